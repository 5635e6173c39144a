package text

import "github.com/koromo-ui/koromo/internal/geom"

// Letter is the smallest part of a run that can be drawn alone: a grapheme with its marks, a ligature, an inline object
// or an ellipsis.
type Letter struct {
	// Rect is as high as its run.
	Rect geom.Rect
	// First and Last number its graphemes, in the order of the whole text.
	First, Last int32
	// Joined says that a stroke ties it to the letter before, as in Arabic.
	Joined bool

	start, end int32 // cells
}

// Numbering counts a paragraph's graphemes. The zero value is ready for Count.
type Numbering struct {
	// beforeCell and beforeSpan hold the graphemes ahead of each cell and each span, and then the total.
	beforeCell, beforeSpan []int32
}

// Count numbers a paragraph that was set from that many spans.
func (n *Numbering) Count(p *Paragraph, spans int) {
	n.beforeCell = n.beforeCell[:0]
	var count int32
	for _, c := range p.cells[:p.textCells] {
		n.beforeCell = append(n.beforeCell, count)
		if c.flags&startsGrapheme != 0 {
			count++
		}
	}
	n.beforeCell = append(n.beforeCell, count)

	n.beforeSpan = n.beforeSpan[:0]
	var start int32
	for _, it := range p.items {
		if start >= p.textCells {
			break
		}
		for len(n.beforeSpan) <= int(it.span) {
			n.beforeSpan = append(n.beforeSpan, n.beforeCell[start])
		}
		start = it.end
	}
	for len(n.beforeSpan) <= spans {
		n.beforeSpan = append(n.beforeSpan, count)
	}
}

// Before returns the number of graphemes ahead of a span. For the index after the last span, that is all of them.
func (n *Numbering) Before(span int) int32 { return n.beforeSpan[span] }

// AppendLetters appends the letters of one of a line's runs, in the order of the text.
func (p *Paragraph) AppendLetters(dst []Letter, line *Line, run *Run, numbers *Numbering) []Letter {
	if run.kind == ellipsisRun {
		// It takes the place of the first letter that it hides.
		var next int32
		for _, other := range p.LineRuns(line) {
			if other.kind != ellipsisRun {
				next = max(next, numbers.beforeCell[other.end])
			}
		}
		return append(dst, Letter{Rect: run.Rect, First: next, Last: next, start: run.start, end: run.end})
	}
	for g := p.graphemes(run); g.next(); {
		rect := geom.Rect{X: g.left, Y: run.Rect.Y, W: g.right - g.left, H: run.Rect.H}
		flags := p.cells[g.start].flags
		number := numbers.beforeCell[g.start+1] - 1
		if flags&insideLigature != 0 && g.start > run.start {
			ligature := &dst[len(dst)-1]
			ligature.Rect = ligature.Rect.Union(rect)
			ligature.Last = number
			ligature.end = g.end
			continue
		}
		dst = append(dst, Letter{Rect: rect, First: number, Last: number, Joined: flags&isJoined != 0, start: g.start, end: g.end})
	}
	return dst
}

// Part returns the piece of a run that holds some neighbouring letters of it. Their glyphs stay where they were.
func (p *Paragraph) Part(run *Run, letters []Letter) Run {
	first, last := &letters[0], &letters[len(letters)-1]
	part := *run
	if first.start == run.start && last.end == run.end {
		return part
	}
	part.start, part.end = first.start, last.end
	part.Rect = first.Rect.Union(last.Rect)
	part.Digest = p.digest(&part)
	return part
}

// Hangs reports whether the run is spaces that hang past a wrap.
func (r *Run) Hangs() bool { return r.kind == hangingRun }
