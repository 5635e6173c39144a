package scene

import (
	"time"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

const (
	blinkTime = 530 * time.Millisecond
	// fieldEms is the width of a field that is given none.
	fieldEms = 10
)

// field is the state of a text field: its editor, its props and how it is shown.
type field struct {
	editor edit.Editor

	asked, initial, placeholder string
	controlled, started         bool
	maxLength                   int

	// shift is how far the text is scrolled, and follow asks for the caret to be brought into view.
	shift            geom.Vec
	follow, upstream bool
	// column is the x that moves between lines aim for.
	column    float32
	hasColumn bool

	caretOn   bool
	wokeAt    time.Duration
	selection [2]int // the last that the client heard of
}

func (n *Node) field() *field { return n.extras.widget.field }

func (f *field) set(p *Prop) {
	switch p.Key {
	case KeyValue:
		f.asked, f.controlled = p.Text, p.Set
	case KeyDefaultValue:
		f.initial = p.Text
	case KeyPlaceholder:
		f.placeholder = p.Text
	case KeyMaxLength:
		f.maxLength = int(max(0, min(p.Number, edit.MaxBytes)))
	}
}

func (f *field) sync(n *Node, w *widget) {
	f.editor.Configure(edit.Options{MaxLength: f.maxLength, Multiline: n.has(Multiline), Password: n.has(Password)})
	seen := f.editor.Revision()
	if w.answers {
		seen = w.seen
	}
	if f.controlled {
		f.follow = f.editor.SetValue(f.asked, seen) && n == n.scene().focused || f.follow
	} else if !f.started {
		f.editor.SetValue(f.initial, seen)
	}
	f.started = true
	mirror(n, ui.Text{Value: f.editor.Value()})
	n.markText()
}

func (f *field) showsPlaceholder() bool { return f.editor.Value() == "" && !f.editor.Composing() }

// span returns what the field shows, and adapts the options to it.
func (f *field) span(n *Node, options *text.Options) text.Span {
	options.MaxLines, options.Ellipsis, options.Wrap = 0, false, text.WrapNone
	if n.has(Multiline) {
		options.Wrap = text.WrapWordOrCharacter
	}
	span := text.Span{Text: f.editor.Display(), Style: n.shown.Inherited.Text.Font}
	if f.showsPlaceholder() {
		span.Text = f.placeholder
	}
	return span
}

// fieldMeasurer gives a field a width that does not follow its text, and the height of its lines.
type fieldMeasurer struct{ node *Node }

func (m fieldMeasurer) Measure(c layout.Constraints) layout.Measurement {
	width := fieldEms * m.node.shown.Inherited.Text.Font.Size
	switch c.Width.Mode {
	case layout.SpaceMinContent:
		width = 0
	case layout.SpaceExact:
		width = c.Width.Size
	}
	size, baseline := m.node.text.shaped.Measure(width + widthSlack)
	return layout.Measurement{Size: geom.Vec{X: width, Y: size.Y}, Baseline: baseline}
}

func (f *field) caret() text.Caret {
	_, offset := f.editor.DisplaySelection()
	return text.Caret{Offset: offset, Upstream: f.upstream}
}

func (f *field) caretRect(n *Node) geom.Rect { return n.text.shaped.CaretRect(f.caret()) }

// extent returns the area that the lines take.
func (f *field) extent(n *Node) (extent geom.Rect) {
	for i, line := range n.text.shaped.Lines() {
		if i == 0 {
			extent = line.Rect
		}
		extent = extent.Union(line.Rect)
	}
	return extent
}

// place breaks the lines, and scrolls the caret into view if it has moved.
func (f *field) place(n *Node, window geom.Rect) {
	n.text.shaped.Layout(window.W + widthSlack)
	if caret := f.caretRect(n); f.follow {
		f.shift.X = geom.Clamp(f.shift.X, caret.X+1-window.W, caret.X)
		f.shift.Y = geom.Clamp(f.shift.Y, caret.Max().Y-window.H, caret.Y)
	}
	f.follow, f.shift = false, f.clamped(n, f.shift)
}

func (f *field) clamped(n *Node, shift geom.Vec) geom.Vec {
	extent, window := f.extent(n), n.contentRect()
	if !n.has(Multiline) {
		return geom.Vec{X: geom.Clamp(shift.X, min(0, extent.X), max(0, extent.Max().X+1-window.W))}
	}
	return geom.Vec{Y: geom.Clamp(shift.Y, 0, extent.Max().Y-window.H)}
}

// corner returns where the paragraph starts. A single line is centred in the height.
func (f *field) corner(n *Node) geom.Vec {
	window := n.contentRect()
	if !n.has(Multiline) {
		window.Y += (window.H - f.extent(n).H) / 2
	}
	return window.Min().Sub(f.shift)
}

// scroll returns the part of a wheel's move that the field has no use for.
func (f *field) scroll(n *Node, delta geom.Vec) geom.Vec {
	old := f.shift
	if f.shift = f.clamped(n, old.Add(delta)); f.shift != old {
		n.markPlace()
	}
	return delta.Sub(f.shift.Sub(old))
}

// wake shows the caret at once, and restarts its blink.
func (f *field) wake(n *Node) {
	f.caretOn, f.wokeAt, f.follow = true, n.scene().now(), true
	n.markPlace()
}

func (f *field) blur(n *Node) {
	f.editor.Compose("", 0, 0)
	if !n.has(Multiline) {
		f.shift = geom.Vec{}
	}
	n.markText()
}

func (s *Scene) blink() {
	if n := s.focused; n != nil && n.kind == Field {
		f := n.field()
		if on := (s.now()-f.wokeAt)/blinkTime%2 == 0; on != f.caretOn {
			f.caretOn, n.root.needsPaint = on, true
		}
	}
}

// Caret returns where the focused field's caret is on the game's screen, for an input method's window.
func (s *Scene) Caret() (rect geom.Rect, editing bool) {
	n := s.focused
	if n == nil || n.kind != Field || n.text == nil || n.has(ReadOnly|Password) {
		return geom.Rect{}, false
	}
	f := n.field()
	rect = n.toViewport().Bounds(f.caretRect(n).Moved(f.corner(n)))
	top, bottom := n.root.ToGame(rect.Min()), n.root.ToGame(rect.Max())
	return geom.Rect{X: top.X, Y: top.Y, H: bottom.Y - top.Y}, true
}

// Selection returns a field's selection, in JavaScript's indices.
func (n *Node) Selection() (start, end int) {
	if n.kind != Field {
		return 0, 0
	}
	editor := &n.field().editor
	start, end = editor.Range()
	return editor.ToUTF16(start), editor.ToUTF16(end)
}

// Select sets a field's selection, in JavaScript's indices.
func (n *Node) Select(start, end int) {
	if n.kind == Field {
		f := n.field()
		f.editor.Select(f.editor.FromUTF16(start), f.editor.FromUTF16(end))
		f.moved(n)
	}
}

// Shown returns the text that a field draws: masked, with any composition, or its placeholder.
func (n *Node) Shown() string {
	if n.kind != Field || n.shown == nil {
		return n.LineText()
	}
	return n.field().span(n, new(text.Options)).Text
}
