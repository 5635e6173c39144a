package text

import (
	"math"
	"sort"

	"github.com/koromo-ui/koromo/internal/geom"
)

// newlineWidth is how wide a selected newline looks, in line heights.
const newlineWidth = 0.25

// Caret is a place between two characters.
type Caret struct {
	// Offset is in bytes.
	Offset int
	// Upstream keeps the caret with the character before it. That matters where an offset shows in two places: at a
	// wrap, and where the direction changes.
	Upstream bool
}

// LineAt returns the index in Lines of the line that shows the caret, or -1 if there is no layout.
func (p *Paragraph) LineAt(caret Caret) int {
	if len(p.Lines()) == 0 {
		return -1
	}
	i := sort.Search(len(p.lines)-1, func(i int) bool { return int(p.lines[i+1].Start) > caret.Offset })
	if caret.Upstream && i > 0 && p.lines[i-1].Wrapped && int(p.lines[i].Start) == caret.Offset {
		i--
	}
	return i
}

// LineBounds returns the carets at the start and the end of the line that shows the caret.
func (p *Paragraph) LineBounds(caret Caret) (start, end Caret) {
	i := p.LineAt(caret)
	if i < 0 {
		return Caret{}, Caret{}
	}
	return Caret{Offset: int(p.lines[i].Start)}, Caret{Offset: int(p.lines[i].End), Upstream: true}
}

// CaretRect returns where to draw the caret: a rectangle of no width, as high as its line.
// An offset inside a grapheme counts as its start.
func (p *Paragraph) CaretRect(caret Caret) geom.Rect {
	index := p.LineAt(caret)
	if index < 0 {
		return geom.Rect{}
	}
	line := &p.lines[index]
	offset := int32(max(int(line.Start), min(caret.Offset, int(line.End))))
	rect := geom.Rect{X: line.Rect.X, Y: line.Rect.Y, H: line.Rect.H}
	runs := p.LineRuns(line)
search:
	for i := range runs {
		for g := p.graphemes(&runs[i]); runs[i].kind != ellipsisRun && g.next(); {
			start, end := p.offsetOf(g.start), p.offsetOf(g.end)
			if offset < start || offset > end {
				continue
			}
			leading, trailing := g.edges()
			if rect.X = leading; offset == end {
				rect.X = trailing
			}
			if caret.Upstream == (offset == end) {
				break search
			}
		}
	}
	if line.Wrapped { // spaces may hang outside the box, but the caret stays in it
		rect.X = geom.Clamp(rect.X, min(0, line.Rect.X), max(p.layoutWidth, line.Rect.Max().X))
	}
	return rect
}

// lineNear returns the line at y, or the nearest one. There must be a layout.
func (p *Paragraph) lineNear(y float32) *Line {
	return &p.lines[sort.Search(len(p.lines)-1, func(i int) bool { return p.lines[i+1].Rect.Y > y })]
}

// CaretAt returns the caret that is nearest to a point, which may lie outside the text.
func (p *Paragraph) CaretAt(point geom.Vec) Caret {
	if len(p.Lines()) == 0 {
		return Caret{}
	}
	line := p.lineNear(point.Y)
	best, runs := Caret{Offset: int(line.Start)}, p.LineRuns(line)
	if len(runs) == 0 {
		return best
	}
	x := geom.Clamp(point.X, runs[0].Rect.X, runs[len(runs)-1].Rect.Max().X)
	least := float32(math.MaxFloat32)
	for i := range runs {
		for g := p.graphemes(&runs[i]); runs[i].kind != ellipsisRun && g.next(); {
			distance := max(g.left-x, x-g.right)
			if distance >= least {
				continue
			}
			least, best = distance, Caret{Offset: int(p.offsetOf(g.start))}
			if pastMiddle := x > (g.left+g.right)/2; pastMiddle != g.rtl {
				best = Caret{Offset: int(p.offsetOf(g.end)), Upstream: true}
			}
		}
	}
	return best
}

// SpanAt returns the index of the span whose run holds the point, if any does.
func (p *Paragraph) SpanAt(point geom.Vec) (span int, ok bool) {
	if len(p.Lines()) == 0 {
		return 0, false
	}
	for _, run := range p.LineRuns(p.lineNear(point.Y)) {
		if run.kind != hangingRun && run.Rect.Contains(point) {
			return int(run.Span), true
		}
	}
	return 0, false
}

// AppendSelection appends the rectangles that cover the text between two byte offsets, given in either order.
// A line of mixed directions may need several.
func (p *Paragraph) AppendSelection(dst []geom.Rect, from, to int) []geom.Rect {
	from, to = min(from, to), max(from, to)
	if from == to || len(p.Lines()) == 0 {
		return dst
	}
	for index := p.LineAt(Caret{Offset: from}); index < len(p.lines) && int(p.lines[index].Start) < to; index++ {
		line, first := &p.lines[index], len(dst)
		add := func(left, right float32) {
			if last := len(dst) - 1; last >= first && left-dst[last].Max().X < absoluteSlack {
				dst[last].W = right - dst[last].X
			} else if right > left {
				dst = append(dst, geom.Rect{X: left, Y: line.Rect.Y, W: right - left, H: line.Rect.H})
			}
		}
		newline := !line.Wrapped && index+1 < len(p.lines) && to > int(line.End)
		if newline && line.RightToLeft {
			add(line.Rect.X-newlineWidth*line.Rect.H, line.Rect.X)
		}
		runs := p.LineRuns(line)
		for i := range runs {
			if left, right := p.selected(&runs[i], from, to); left < right {
				add(left, right)
			}
		}
		if right := line.Rect.Max().X; newline && !line.RightToLeft {
			add(right, right+newlineWidth*line.Rect.H)
		}
	}
	return dst
}

// selected returns the extent of a run's graphemes that start in the range.
func (p *Paragraph) selected(run *Run, from, to int) (left, right float32) {
	left, right = math.MaxFloat32, -math.MaxFloat32
	for g := p.graphemes(run); run.kind != ellipsisRun && g.next(); {
		if offset := int(p.offsetOf(g.start)); offset >= from && offset < to {
			left, right = min(left, g.left), max(right, g.right)
		}
	}
	return left, right
}
