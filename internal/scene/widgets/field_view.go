package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/draw"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
)

const (
	// fieldEms is the width of a field that is given none.
	fieldEms = 10
	// strokeWidth is that of the caret, and of the line under a composition.
	strokeWidth = 1.5
)

func (f *field) shaped() *text.Paragraph { return &f.node.Paragraph.Shaped }

func (f *field) Editable() *text.Editable { return &f.editable }

func (f *field) showsPlaceholder() bool { return f.editor.Value() == "" && !f.editor.Composing() }

func (f *field) Span(options text.Options) (text.Span, text.Options) {
	options.MaxLines = 0
	options.Ellipsis = false
	options.Wrap = text.WrapNone
	if f.Multiline() {
		options.Wrap = text.WrapWordOrCharacter
	}
	span := text.Span{Text: f.editor.Display(), Style: f.node.Style.Inherited.Text.Font}
	if f.showsPlaceholder() {
		span.Text = f.placeholder
	}
	return span, options
}

// Measure gives the field a width that does not follow its text, and the height of its lines.
func (f *field) Measure(c layout.Constraints) layout.Measurement {
	// Layout asks for a height only at an exact width.
	switch c.Width.Mode {
	case layout.SpaceMinContent:
		return layout.Measurement{}
	case layout.SpaceExact:
		height, baseline := f.shaped().HeightAt(c.Width.Size + tree.WidthSlack)
		return layout.Measurement{Size: geom.Vec{X: c.Width.Size, Y: height}, Baseline: baseline}
	}
	return layout.Measurement{Size: geom.Vec{X: fieldEms * f.node.Style.Inherited.Text.Font.Size}}
}

// PlaceText breaks the lines, and scrolls the caret into view if it has moved.
func (f *field) PlaceText() {
	tree.BreakLines(f.node)
	if f.followCaret {
		f.shift = f.shiftToCaret()
	}
	f.followCaret = false
	f.shift = f.clamped(f.shift)
}

// shiftToCaret returns the nearest shift that shows the caret.
func (f *field) shiftToCaret() geom.Vec {
	window := f.node.ContentRect()
	caret := f.caretRect()
	return geom.Vec{
		X: geom.Clamp(f.shift.X, caret.X+1-window.W, caret.X),
		Y: geom.Clamp(f.shift.Y, caret.Max().Y-window.H, caret.Y),
	}
}

func (f *field) caret() text.Caret {
	_, offset := f.editor.DisplaySelection()
	return text.Caret{Offset: offset, Upstream: f.upstream}
}

// caretRect is from the paragraph's corner.
func (f *field) caretRect() geom.Rect { return f.shaped().CaretRect(f.caret()) }

// extent returns the area that the lines take.
func (f *field) extent() (extent geom.Rect) {
	for i, line := range f.shaped().Lines() {
		if i == 0 {
			extent = line.Rect
		}
		extent = extent.Union(line.Rect)
	}
	return extent
}

func (f *field) clamped(shift geom.Vec) geom.Vec {
	window := f.node.ContentRect()
	if lines := f.shaped().Lines(); f.Multiline() && len(lines) > 0 {
		return geom.Vec{Y: geom.Clamp(shift.Y, 0, lines[len(lines)-1].Rect.Max().Y-window.H)}
	}
	extent := f.extent()
	return geom.Vec{X: geom.Clamp(shift.X, min(0, extent.X), max(0, extent.Max().X+1-window.W))}
}

// corner returns where the paragraph starts. A single line is centred in the height.
func (f *field) corner() geom.Vec {
	window := f.node.ContentRect()
	if !f.Multiline() {
		window.Y += (window.H - f.extent().H) / 2
	}
	return window.Min().Sub(f.shift)
}

func (f *field) Wheel(delta geom.Vec) geom.Vec {
	old := f.shift
	f.shift = f.clamped(old.Add(delta))
	if f.shift != old {
		f.node.MarkPlace()
	}
	return delta.Sub(f.shift.Sub(old))
}

func (f *field) Draw(c *draw.Canvas) {
	if f.node.Paragraph == nil {
		return
	}
	st := f.node.Style
	c.Clip(f.window())
	corner := f.corner()
	anchor, caret := f.editor.DisplaySelection()
	if f.focused() && anchor != caret {
		for _, rect := range f.rectsOf(anchor, caret) {
			c.Fill(rect.Moved(corner), st.Color(st.Inherited.SelectionColor))
		}
	}
	if f.showsPlaceholder() {
		c.Text(corner, st.Color(st.Inherited.PlaceholderColor))
	} else {
		c.Text(corner, st.Inherited.Color)
	}
	if start, end := f.editor.Composition(); start != end {
		for _, rect := range f.rectsOf(start, end) {
			underline := geom.Rect{X: rect.X, Y: rect.Max().Y - strokeWidth, W: rect.W, H: strokeWidth}
			c.Fill(underline.Moved(corner), st.Inherited.Color)
		}
	}
	if f.focused() && anchor == caret && f.caretOn && !f.readOnly() {
		line := f.caretRect().Moved(corner)
		line.W = strokeWidth
		c.VerticalLine(line, st.Color(st.Inherited.CaretColor))
	}
}

// window returns the area in which text shows. One line may use the padding above and below it.
func (f *field) window() geom.Rect {
	window := f.node.ContentRect().Grown(1)
	if !f.Multiline() {
		padding := f.node.PaddingRect()
		window.Y, window.H = padding.Y, padding.H
	}
	return window
}

// rectsOf returns the boxes of a range of the displayed text. They last until the next call.
func (f *field) rectsOf(from, to int) []geom.Rect {
	f.rects = f.shaped().AppendSelection(f.rects[:0], from, to)
	return f.rects
}
