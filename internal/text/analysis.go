package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

const (
	objectRune = '\uFFFC'
	// maxGraphemeRunes cuts endless piles of marks, whose shaping takes quadratic time.
	maxGraphemeRunes = 64
)

// analysis is a paragraph's text with all that Unicode says about it, before any font is involved.
type analysis struct {
	runes  []rune
	chars  []char
	levels []uint8

	segmenter segmenter.Segmenter
	bidi      bidiResolver
}

// char is what is known of one rune.
type char struct {
	offset int32
	span   int32
	script language.Script
	flags  cellFlags
	base   uint8 // the bidi level of the text between newlines that holds it
}

// analyze returns the length of the spans' text in bytes.
func (a *analysis) analyze(spans []Span, options Options) int32 {
	length := a.decode(spans)
	if simpleASCII(a.runes) {
		a.segmentASCII()
	} else {
		a.segment()
	}
	a.markCharacters(options)
	a.resolveLevels(options.Direction)
	return length
}

// decode fills runes and chars. Each byte of invalid UTF-8 becomes U+FFFD.
func (a *analysis) decode(spans []Span) (offset int32) {
	a.runes, a.chars = a.runes[:0], a.chars[:0]
	for i := range spans {
		span := &spans[i]
		if span.Inline {
			a.add(objectRune, char{offset: offset, span: int32(i), flags: isObject})
		} else {
			for at, r := range span.Text {
				c := char{offset: offset + int32(at), span: int32(i)}
				if span.Style.Transform != TransformNone {
					r = a.changeCase(r, &c, &span.Style, span.Text[at:])
				}
				a.add(r, c)
			}
		}
		offset += int32(len(span.Text))
	}
	return offset
}

func (a *analysis) add(r rune, c char) { a.runes, a.chars = append(a.runes, r), append(a.chars, c) }

// changeCase returns what to show for r, the first rune of rest. Where that takes two runes it adds the first.
func (a *analysis) changeCase(r rune, c *char, style *Style, rest string) rune {
	var special unicode.SpecialCase
	if primary, _, _ := strings.Cut(style.Language, "-"); strings.EqualFold(primary, "tr") || strings.EqualFold(primary, "az") {
		special = unicode.TurkishCase
	}
	switch style.Transform {
	case TransformUppercase:
		if r == 'ß' {
			a.add('S', *c)
			c.flags |= isExpansion
			return 'S'
		}
		return special.ToUpper(r)
	case TransformLowercase:
		if r == 'Σ' && a.insideWord() {
			if next, _ := utf8.DecodeRuneInString(rest[len("Σ"):]); !unicode.IsLetter(next) {
				return 'ς'
			}
		}
		return special.ToLower(r)
	}
	if a.insideWord() {
		return r
	}
	return special.ToTitle(r)
}

// insideWord reports whether the runes so far end in part of a word.
func (a *analysis) insideWord() bool {
	n := len(a.runes)
	if n > 0 && (a.runes[n-1] == '\'' || a.runes[n-1] == '’') {
		n--
	}
	return n > 0 && unicode.In(a.runes[n-1], unicode.L, unicode.N, unicode.M)
}

// simpleASCII reports whether the text breaks after its spaces and nowhere else, as most labels do.
func simpleASCII(runes []rune) bool {
	for i, r := range runes {
		if alphanumeric(r) || r == ' ' {
			continue
		}
		before, after := ' ', ' '
		if i > 0 {
			before = runes[i-1]
		}
		if i+1 < len(runes) {
			after = runes[i+1]
		}
		switch r {
		case '#', '&', '*', '<', '=', '>', '@', '_', '\'', '"':
			continue
		case '.', ',', ':', ';':
			if before != ' ' {
				continue
			}
		case '!', '?', '%':
			if alphanumeric(before) && after == ' ' {
				continue
			}
		case '/':
			if digit(before) && digit(after) {
				continue
			}
		}
		return false
	}
	return true
}

func digit(r rune) bool        { return r >= '0' && r <= '9' }
func letter(r rune) bool       { return r|0x20 >= 'a' && r|0x20 <= 'z' }
func alphanumeric(r rune) bool { return letter(r) || digit(r) }

func (a *analysis) segmentASCII() {
	for i := range a.chars {
		a.chars[i].flags |= startsGrapheme
		if i > 0 && a.runes[i-1] == ' ' && a.runes[i] != ' ' {
			a.chars[i].flags |= startsWord
		}
	}
}

func (a *analysis) segment() {
	a.segmenter.Init(a.runes)
	for graphemes := a.segmenter.GraphemeIterator(); graphemes.Next(); {
		g := graphemes.Grapheme()
		for i := g.Offset; i < g.Offset+len(g.Text); i++ {
			c := &a.chars[i]
			if (i-g.Offset)%maxGraphemeRunes == 0 || (c.flags|a.chars[i-1].flags)&isObject != 0 {
				c.flags |= startsGrapheme
			}
		}
	}
	for words := a.segmenter.LineIterator(); words.Next(); {
		if at := words.Line().Offset; at > 0 {
			a.chars[at].flags |= startsWord
		}
	}
}

// markCharacters flags white space and the places to wrap, and gives punctuation and digits the script around them.
func (a *analysis) markCharacters(options Options) {
	wrap := options.Wrap
	script := firstScript(a.runes, options.linesApart)
	for i, r := range a.runes {
		c := &a.chars[i]
		// Most characters are these, and need nothing more.
		if c.flags == startsGrapheme && script == language.Latin && wrap != WrapCharacter && alphanumeric(r) {
			c.script = script
			continue
		}
		if c.flags&isExpansion != 0 {
			c.flags &^= startsGrapheme
		}
		if own := scriptOf(r); own.Strong() {
			script = own
		}
		c.script = script
		if r == '\n' && options.linesApart {
			script = firstScript(a.runes[i+1:], true)
		}
		if c.flags&startsGrapheme == 0 {
			continue
		}
		alone := i+1 == len(a.runes) || a.chars[i+1].flags&startsGrapheme != 0
		switch {
		case r > ' ' && r < 0x7F:
		case r == ' ' && alone:
			c.flags |= isSpace | stretches
		case r == '\t':
			c.flags |= isSpace | isTab | isControl
		case (r >= '\n' && r <= '\r') || r == 0x85 || r == 0x2028 || r == 0x2029:
			c.flags |= isNewline | isControl
		case r == 0x3000 && alone:
			c.flags |= isSpace
		case r == 0xA0, r >= 0x3001 && r <= 0x9FFF, r >= 0xFF01 && r <= 0xFF60:
			c.flags |= stretches
		case alone && invisible(r) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r):
			c.flags |= isControl
		}
		if wrap == WrapNone || i == 0 || c.flags&isSpace != 0 {
			continue
		}
		// Like CSS break-all, wrapping by character still keeps punctuation with its letter.
		if c.flags&startsWord != 0 || (wrap == WrapCharacter && !unicode.IsPunct(r) && !unicode.In(a.runes[i-1], unicode.Ps, unicode.Pi)) {
			c.flags |= wrapsBefore
		}
	}
}

// firstScript returns the script of the first letter that has one, or else Latin. With inLine it stops at a newline.
func firstScript(runes []rune, inLine bool) language.Script {
	for _, r := range runes {
		if script := scriptOf(r); script.Strong() {
			return script
		}
		if inLine && r == '\n' {
			break
		}
	}
	return language.Latin
}

func scriptOf(r rune) language.Script {
	if r < utf8.RuneSelf {
		if letter(r) {
			return language.Latin
		}
		return language.Common
	}
	if script := language.LookupScript(r); script != language.Unknown {
		return script
	}
	return language.Common
}

func (a *analysis) resolveLevels(direction Direction) {
	a.levels = zeroed(a.levels, len(a.runes))
	if direction != DirectionRTL && !slices.ContainsFunc(a.runes, mayBeRightToLeft) {
		return
	}
	for start := 0; start < len(a.runes); {
		end := start
		for end < len(a.runes) && a.chars[end].flags&isNewline == 0 {
			end++
		}
		end = a.graphemeEnd(end)
		base := a.bidi.resolve(a.runes[start:end], direction, a.levels[start:end])
		for ; start < end; start++ {
			a.chars[start].base = base
		}
	}
}

// graphemeEnd returns where the grapheme that holds rune i ends.
func (a *analysis) graphemeEnd(i int) int {
	for i++; i < len(a.chars); i++ {
		if a.chars[i].flags&startsGrapheme != 0 {
			return i
		}
	}
	return len(a.chars)
}
