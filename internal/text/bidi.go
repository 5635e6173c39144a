package text

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// This file is the Unicode Bidirectional Algorithm (UAX #9), with its rule numbers. The resolvers in go-text and
// x/text report directions rather than levels, which misplaces a number between Hebrew and English, and take
// quadratic time on long text.

const (
	maxBidiLevel    = 125
	maxBracketDepth = 63
)

// bidiResolver holds the algorithm's buffers.
type bidiResolver struct {
	classes  []bidi.Class // as looked up, but with each FSI decided
	types    []bidi.Class // after overrides, with BN for what X9 removes
	explicit []uint8
	pdi      []int32 // for an isolate initiator, its PDI, or zero
	done     []bool
	isolates []int32

	sequence []int32 // one isolating run sequence
	resolved []bidi.Class
	closer   []int32 // for an opening bracket in the sequence, its partner, or zero
}

// mayBeRightToLeft is a quick test for the blocks that hold right-to-left letters and the directional controls.
func mayBeRightToLeft(r rune) bool {
	return r >= 0x590 && (r <= 0x8FF || r == 0x200F || (r >= 0x202A && r <= 0x202E) || (r >= 0x2066 && r <= 0x2069) ||
		(r >= 0xFB1D && r <= 0xFDFF) || (r >= 0xFE70 && r <= 0xFEFE) || (r >= 0x10800 && r <= 0x10FFF) || (r >= 0x1E800 && r <= 0x1EFFF))
}

func isolateInitiator(c bidi.Class) bool { return c == bidi.LRI || c == bidi.RLI || c == bidi.FSI }

func directionOf(level uint8) bidi.Class {
	if level&1 == 1 {
		return bidi.R
	}
	return bidi.L
}

// strongDirection is L or R for what counts as such in rules N0 and N1, and ON for the rest.
func strongDirection(c bidi.Class) bidi.Class {
	switch c {
	case bidi.L:
		return bidi.L
	case bidi.R, bidi.EN, bidi.AN:
		return bidi.R
	}
	return bidi.ON
}

// zeroed returns n zero values, in s's storage if it is large enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// resolve writes the level of each rune of one paragraph, and returns the paragraph's own.
func (b *bidiResolver) resolve(text []rune, direction Direction, levels []uint8) (base uint8) {
	n := len(text)
	b.classes, b.types, b.explicit = zeroed(b.classes, n), zeroed(b.types, n), zeroed(b.explicit, n)
	b.pdi, b.done = zeroed(b.pdi, n), zeroed(b.done, n)
	if first := b.classify(text); direction == DirectionRTL || (direction == DirectionAuto && first == bidi.RLI) {
		base = 1
	}
	b.explicitLevels(base)
	for i := range text {
		switch {
		case b.types[i] == bidi.BN && i == 0:
			levels[i] = base
		case b.types[i] == bidi.BN:
			levels[i] = levels[i-1]
		case !b.done[i]:
			b.resolveSequence(text, i, base, levels)
		}
	}
	// L1: separators, and white space before them or at the end, take the paragraph's level.
	trailing := true
	for i, c := range slices.Backward(b.classes) {
		blank := c == bidi.WS || c == bidi.PDI || isolateInitiator(c) || b.types[i] == bidi.BN
		if trailing = c == bidi.S || c == bidi.B || (trailing && blank); trailing {
			levels[i] = base
		}
	}
	return base
}

// classify pairs the isolates (BD9) and finds their directions (P2). It returns the paragraph's as LRI or RLI, or FSI for none.
func (b *bidiResolver) classify(text []rune) bidi.Class {
	paragraph, open := bidi.FSI, b.isolates[:0]
	for i, r := range text {
		properties, _ := bidi.LookupRune(r)
		c := properties.Class()
		b.classes[i] = c
		innermost := &paragraph
		if len(open) > 0 {
			innermost = &b.classes[open[len(open)-1]]
		}
		switch {
		case isolateInitiator(c):
			open = append(open, int32(i))
		case c == bidi.PDI && len(open) > 0:
			b.pdi[open[len(open)-1]], open = int32(i), open[:len(open)-1]
		case *innermost == bidi.FSI && c == bidi.L:
			*innermost = bidi.LRI
		case *innermost == bidi.FSI && (c == bidi.R || c == bidi.AL):
			*innermost = bidi.RLI
		}
	}
	b.isolates = open
	return paragraph
}

// explicitLevels applies X1 to X9.
func (b *bidiResolver) explicitLevels(base uint8) {
	type embedding struct {
		level             uint8
		override, isolate bool
	}
	stack := append(make([]embedding, 0, maxBidiLevel+2), embedding{level: base})
	var isolates, excessIsolates, excessEmbeddings int
	for i, c := range b.classes {
		switch {
		case c == bidi.PDI && excessIsolates > 0:
			excessIsolates--
		case c == bidi.PDI && isolates > 0:
			for !stack[len(stack)-1].isolate {
				stack = stack[:len(stack)-1]
			}
			stack, isolates, excessEmbeddings = stack[:len(stack)-1], isolates-1, 0
		case c != bidi.PDF || excessIsolates > 0:
		case excessEmbeddings > 0:
			excessEmbeddings--
		case len(stack) > 1 && !stack[len(stack)-1].isolate:
			stack = stack[:len(stack)-1]
		}
		top := stack[len(stack)-1]
		embeds, isolate := c == bidi.LRE || c == bidi.RLE || c == bidi.LRO || c == bidi.RLO, isolateInitiator(c)
		b.explicit[i], b.types[i] = top.level, c
		if embeds || c == bidi.PDF || c == bidi.BN {
			b.types[i] = bidi.BN
		} else if top.override {
			b.types[i] = directionOf(top.level)
		}
		if !embeds && !isolate {
			continue
		}
		level := (top.level + 2) &^ 1
		if c == bidi.RLE || c == bidi.RLO || c == bidi.RLI {
			level = (top.level + 1) | 1
		}
		switch {
		case level <= maxBidiLevel && excessIsolates == 0 && excessEmbeddings == 0:
			stack = append(stack, embedding{level, c == bidi.LRO || c == bidi.RLO, isolate})
			if isolate {
				isolates++
			}
		case isolate:
			excessIsolates++
		case excessIsolates == 0:
			excessEmbeddings++
		}
	}
}

// resolveSequence gathers the isolating run sequence that begins at start (X10) and resolves it.
func (b *bidiResolver) resolveSequence(text []rune, start int, base uint8, levels []uint8) {
	level, last := b.explicit[start], start
	b.sequence, b.resolved = b.sequence[:0], b.resolved[:0]
	for i := start; i < len(text); i++ {
		if b.types[i] == bidi.BN {
			continue
		}
		if b.explicit[i] != level {
			if int(b.pdi[last]) < i {
				break
			}
			i = int(b.pdi[last])
		}
		b.sequence, b.resolved = append(b.sequence, int32(i)), append(b.resolved, b.types[i])
		b.done[i], last = true, i
	}
	beside := func(i, step int) bidi.Class {
		for i += step; i >= 0 && i < len(text); i += step {
			if b.types[i] != bidi.BN {
				return directionOf(max(level, b.explicit[i]))
			}
		}
		return directionOf(max(level, base))
	}
	sos, eos := beside(start, -1), beside(last, 1)
	if isolateInitiator(b.classes[last]) {
		eos = directionOf(max(level, base))
	}
	resolveWeak(b.resolved, sos)
	b.pairBrackets(text)
	b.resolveBrackets(sos, directionOf(level))
	resolveNeutral(b.resolved, sos, eos, directionOf(level))
	for k, i := range b.sequence { // I1 and I2
		switch c := b.resolved[k]; {
		case c == directionOf(level):
			levels[i] = level
		case level&1 == 0 && c != bidi.R:
			levels[i] = level + 2
		default:
			levels[i] = level + 1
		}
	}
}

// resolveWeak applies W1 to W7. It leaves separators as they are, since the later rules take them as neutral.
func resolveWeak(types []bidi.Class, sos bidi.Class) {
	previous, strong := sos, sos
	for i, c := range types {
		if c == bidi.NSM {
			c = previous
		}
		if previous = c; isolateInitiator(c) || c == bidi.PDI {
			previous = bidi.ON
		}
		switch {
		case c == bidi.L || c == bidi.R:
			strong = c
		case c == bidi.AL:
			strong, c = c, bidi.R
		case c == bidi.EN && strong == bidi.AL:
			c = bidi.AN
		}
		types[i] = c
	}
	for i := 1; i+1 < len(types); i++ {
		before, c := types[i-1], types[i]
		if before == types[i+1] && ((before == bidi.EN && (c == bidi.ES || c == bidi.CS)) || (before == bidi.AN && c == bidi.CS)) {
			types[i] = before
		}
	}
	for i := 1; i < len(types); i++ {
		if types[i] == bidi.ET && types[i-1] == bidi.EN {
			types[i] = bidi.EN
		}
	}
	for i := len(types) - 2; i >= 0; i-- {
		if types[i] == bidi.ET && types[i+1] == bidi.EN {
			types[i] = bidi.EN
		}
	}
	strong = sos
	for i, c := range types {
		if c == bidi.L || c == bidi.R {
			strong = c
		} else if c == bidi.EN && strong == bidi.L {
			types[i] = bidi.L
		}
	}
}

// pairBrackets applies BD16.
func (b *bidiResolver) pairBrackets(text []rune) {
	b.closer = zeroed(b.closer, len(b.sequence))
	open := make([]int, 0, maxBracketDepth)
	for k, i := range b.sequence {
		if b.resolved[k] != bidi.ON {
			continue
		}
		switch properties, _ := bidi.LookupRune(text[i]); {
		case !properties.IsBracket():
		case !properties.IsOpeningBracket():
			for depth, opener := range slices.Backward(open) {
				if closes(text[b.sequence[opener]], text[i]) {
					b.closer[opener], open = int32(k), open[:depth]
					break
				}
			}
		case len(open) == maxBracketDepth:
			return
		default:
			open = append(open, k)
		}
	}
}

// closes reports whether two brackets are a pair. Unicode keeps partners one or two places apart, with few exceptions.
func closes(opening, closing rune) bool {
	switch opening {
	case 0x2329, 0x3008: // canonical equivalents
		return closing == 0x232A || closing == 0x3009
	case 0x298D:
		return closing == 0x2990
	case 0x298F:
		return closing == 0x298E
	}
	return closing == opening+1 || closing == opening+2
}

// resolveBrackets applies N0.
func (b *bidiResolver) resolveBrackets(sos, embedding bidi.Class) {
	before := sos
	for k, end := range b.closer {
		if end != 0 {
			direction := bidi.ON
			for _, c := range b.resolved[k+1 : end] {
				if strong := strongDirection(c); strong == embedding {
					direction = embedding
					break
				} else if strong != bidi.ON {
					direction = before
				}
			}
			for _, at := range [...]int{k, int(end)} {
				b.resolved[at] = direction
				for at++; at < len(b.sequence) && b.types[b.sequence[at]] == bidi.NSM; at++ {
					b.resolved[at] = direction
				}
			}
		}
		if strong := strongDirection(b.resolved[k]); strong != bidi.ON {
			before = strong
		}
	}
}

// resolveNeutral applies N1 and N2.
func resolveNeutral(types []bidi.Class, sos, eos, embedding bidi.Class) {
	before, first := sos, 0
	for i := 0; i <= len(types); i++ {
		after := eos
		if i < len(types) {
			after = strongDirection(types[i])
		}
		if after == bidi.ON {
			continue
		}
		if before != after {
			before = embedding
		}
		for ; first < i; first++ {
			types[first] = before
		}
		before, first = after, i+1
	}
}

// reorder puts a line's runs in visual order (L2).
func reorder(runs []Run) {
	var highest uint8
	for i := range runs {
		highest = max(highest, runs[i].level)
	}
	for level := highest; level > 0; level-- {
		for i := 0; i < len(runs); i++ {
			first := i
			for i < len(runs) && runs[i].level >= level {
				i++
			}
			slices.Reverse(runs[first:i])
		}
	}
}
