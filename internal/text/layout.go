package text

import (
	"math"
	"math/bits"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Line is one line of a layout. All positions are from the paragraph's top left corner.
type Line struct {
	// Rect spans the line's content, without the spaces that hang past a wrap.
	Rect     geom.Rect
	Baseline float32
	// Start and End are byte offsets. They leave out the newline, and any text that an ellipsis hides.
	Start, End int32

	firstRun, endRun int32
	// above is the baseline's distance from the top, free of the rounding in Baseline.
	above float32
	// Wrapped is set if the line ends for lack of room, not at a newline or the end of the text.
	Wrapped bool
	// RightToLeft is the line's base direction.
	RightToLeft bool
}

// Run is a piece of a line in one span, face and direction, or an inline object.
type Run struct {
	// Face is nil for an inline object.
	Face    *Face
	primary *Face
	// Digest is a hash of what [Paragraph.AppendGlyphs] gives for the run, at its Size.
	Digest uint64
	// Rect is as high as the line for text, and is the box itself for an inline object.
	Rect     geom.Rect
	Baseline float32
	// Size is the em size.
	Size float32
	// Span is an index into the spans that the paragraph was set from.
	Span int32

	start, end int32   // cells
	gap        float32 // what justification adds to each stretched cell
	level      uint8
	kind       runKind
}

type runKind uint8

const (
	contentRun runKind = iota
	hangingRun
	ellipsisRun
)

// Glyph is a glyph of a run's face, with its origin on the baseline at Pos.
type Glyph struct {
	ID  uint16
	Pos geom.Vec
}

// Underline returns where the run's underline goes. It is empty for an object, and for spaces that hang past a wrap.
func (r *Run) Underline() geom.Rect { return r.decoration(r.primary.underline) }

// Strikethrough is like [Run.Underline], for a line through the text.
func (r *Run) Strikethrough() geom.Rect { return r.decoration(r.primary.strikethrough) }

func (r *Run) decoration(s stroke) geom.Rect {
	if r.Face == nil || r.kind == hangingRun {
		return geom.Rect{}
	}
	return geom.Rect{X: r.Rect.X, Y: r.Baseline + s.top*r.Size, W: r.Rect.W, H: s.thickness * r.Size}
}

// Lines returns the current layout's lines, from the top. They are valid until the next Set or Layout.
func (p *Paragraph) Lines() []Line {
	if p.placement == nil {
		return nil
	}
	return p.lines
}

// Runs returns the current layout's runs, line by line and from the left. They are valid until the next Set or Layout.
func (p *Paragraph) Runs() []Run {
	if p.placement == nil {
		return nil
	}
	return p.runs
}

// LineRuns returns the runs of one line, from the left.
func (p *Paragraph) LineRuns(line *Line) []Run { return p.runs[line.firstRun:line.endRun] }

// Layout breaks the text into lines and aligns them in a box of the given width. With an infinite or NaN width the box
// is as wide as the text. Repeating the last width costs nothing.
func (p *Paragraph) Layout(width float32) {
	if width = usableWidth(width); width == unlimited {
		width = p.natural.X
	}
	if p.placement == nil {
		p.placement = new(placement)
		p.lines, p.runs = p.oneLine[:0], p.oneRun[:0]
	}
	if len(p.lines) > 0 && width == p.layoutWidth {
		return
	}
	p.lines, p.runs, p.layoutWidth = p.lines[:0], p.runs[:0], width
	var top float64
	for lines := p.breakLines(width, p.options.MaxLines); lines.next(); {
		p.placeLine(&lines, float32(top))
		top += float64(lines.above + lines.below)
	}
}

func (p *Paragraph) placeLine(l *lineBreaker, top float32) {
	base := p.items[l.item].base
	line := Line{
		Rect:     geom.Rect{Y: top, W: l.width, H: l.above + l.below},
		Baseline: top + l.above,
		Start:    p.offsetOf(l.start), End: p.offsetOf(l.end),
		Wrapped: l.wrapped, RightToLeft: base == 1,
		firstRun: int32(len(p.runs)),
		above:    l.above,
	}
	gap := p.justify(l)
	if gap > 0 {
		line.Rect.W = l.maxWidth
	}
	line.Rect.X = p.options.Align.offset(l.maxWidth-line.Rect.W, line.RightToLeft)

	var x float64
	for i, start := l.item, l.start; start < l.end; {
		it := &p.items[i]
		run := newRun(it, &line, start, min(it.end, l.end), gap)
		if start < l.inkEnd {
			run.end = min(run.end, l.inkEnd)
		} else if run.level = base; l.wrapped {
			run.kind = hangingRun
		}
		from := x
		for ; start < run.end; start++ {
			c := &p.cells[start]
			c.advance = float32(p.advanceAt(c, x))
			x += float64(run.advance(c))
		}
		run.Rect.W = float32(x - from)
		p.runs = append(p.runs, run)
		if start == it.end {
			i++
		}
	}
	if l.elided {
		run := newRun(&p.items[len(p.items)-1], &line, p.textCells, int32(len(p.cells)), 0)
		run.Rect.W, run.level, run.kind = p.ellipsisWidth, base, ellipsisRun
		p.runs = append(p.runs, run)
		x += float64(p.ellipsisWidth)
	}
	line.endRun = int32(len(p.runs))

	runs, left := p.LineRuns(&line), float64(line.Rect.X)
	reorder(runs)
	if line.RightToLeft {
		left -= x - float64(line.Rect.W) // what hangs does so on the left
	}
	for i := range runs {
		runs[i].Rect.X = float32(left)
		runs[i].Digest = p.digest(&runs[i])
		left += float64(runs[i].Rect.W)
	}
	p.lines = append(p.lines, line)
}

func (p *Paragraph) digest(run *Run) (sum uint64) {
	mix := func(a float32, b uint32) {
		hi, lo := bits.Mul64(sum^uint64(math.Float32bits(a))<<32^uint64(b)^0xffd1642f7fb428db, 0x9e3779b97f4a7c15)
		sum = hi ^ lo
	}
	mix(run.Rect.X, math.Float32bits(run.Rect.W))
	mix(0, uint32(run.level)<<8|uint32(run.kind))
	for i := run.start; i < run.end; i++ {
		c := &p.cells[i]
		mix(run.advance(c), uint32(c.glyph)<<16|uint32(c.flags&startsGrapheme))
		if d := p.detail(i); d.dx|d.dy != 0 {
			mix(float32(d.dx), uint32(d.dy))
		}
	}
	return sum ^ baselineDigest(run.Baseline)
}

// baselineDigest is a part of a run's digest that can be taken out again, when its line moves.
func baselineDigest(baseline float32) uint64 {
	return uint64(math.Float32bits(baseline)) * 0x9e3779b97f4a7c15
}

func newRun(it *item, line *Line, start, end int32, gap float32) Run {
	run := Run{
		Face: it.face, primary: it.primary, Rect: line.Rect, Baseline: line.Baseline, Size: it.size, Span: it.span,
		start: start, end: end, gap: gap, level: it.level,
	}
	if it.face == nil {
		run.Rect.Y, run.Rect.H = line.Baseline+it.drop-it.size, it.size
	}
	return run
}

func (r *Run) advance(c *cell) float32 {
	if c.flags&stretched != 0 {
		return c.advance + r.gap
	}
	return c.advance
}

// justify marks the cells that widen to fill the line, and returns what each of them gains.
func (p *Paragraph) justify(l *lineBreaker) float32 {
	if p.options.Align != AlignJustify {
		return 0
	}
	count, followed := 0, false
	for i := l.end - 1; i >= l.start; i-- {
		c := &p.cells[i]
		c.flags &^= stretched
		if i >= l.inkEnd || c.flags&startsGrapheme == 0 {
			continue
		}
		if c.flags&isTab != 0 {
			return 0 // tab stops stay where they are
		}
		if followed && c.flags&stretches != 0 {
			c.flags |= stretched
			count++
		}
		followed = true
	}
	if count == 0 || !l.wrapped || l.elided {
		return 0
	}
	return max(0, l.maxWidth-l.width) / float32(count)
}

// offset returns a line's left edge, given the room to spare. A line that overflows does so at its end.
func (a Align) offset(spare float32, rtl bool) float32 {
	right := rtl
	switch {
	case spare < 0:
	case a == AlignCenter:
		return spare / 2
	case a == AlignEnd:
		right = !rtl
	case a == AlignLeft, a == AlignRight:
		right = a == AlignRight
	}
	if right {
		return spare
	}
	return 0
}

func (p *Paragraph) offsetOf(cell int32) int32 {
	if cell >= p.textCells {
		return p.length
	}
	return p.detail(cell).offset
}

// AppendGlyphs appends the glyphs of a run of the current layout, in the order of the text. Spaces have none.
func (p *Paragraph) AppendGlyphs(dst []Glyph, run *Run) []Glyph {
	nudge := run.Size / nudgesPerEm
	for g := p.graphemes(run); g.next(); {
		for i := g.start; i < g.end; i++ {
			if id, d := p.cells[i].glyph, p.detail(i); id != noGlyph {
				dst = append(dst, Glyph{id, geom.Vec{X: g.left + float32(d.dx)*nudge, Y: run.Baseline + float32(d.dy)*nudge}})
			}
		}
	}
	return dst
}

// graphemeWalker steps through a run's graphemes in the order of the text.
type graphemeWalker struct {
	cells []cell
	run   *Run
	pen   float64
	rtl   bool

	start, end  int32 // the current grapheme's cells
	left, right float32
}

func (p *Paragraph) graphemes(run *Run) graphemeWalker {
	g := graphemeWalker{cells: p.cells, run: run, pen: float64(run.Rect.X), end: run.start}
	// An ellipsis is ordered with its line's direction, but shaped left to right.
	if g.rtl = run.level&1 == 1 && run.kind != ellipsisRun; g.rtl {
		g.pen += float64(run.Rect.W)
	}
	return g
}

func (g *graphemeWalker) next() bool {
	if g.start = g.end; g.start >= g.run.end {
		return false
	}
	g.end++
	for g.end < g.run.end && g.cells[g.end].flags&startsGrapheme == 0 {
		g.end++
	}
	from, advance := g.pen, float64(g.run.advance(&g.cells[g.start]))
	if g.rtl {
		advance = -advance
	}
	g.pen += advance
	g.left, g.right = float32(min(from, g.pen)), float32(max(from, g.pen))
	return true
}

// edges returns the x at which the current grapheme begins and ends, in its own direction.
func (g *graphemeWalker) edges() (leading, trailing float32) {
	if g.rtl {
		return g.right, g.left
	}
	return g.left, g.right
}
