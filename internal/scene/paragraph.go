package scene

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// widthSlack keeps the rounding of "width less padding" from wrapping a line that was measured to fit.
const widthSlack = 1.0 / 128

// paragraph is the shaped text of a node and of the inline nodes that it owns.
type paragraph struct {
	shaped text.Paragraph
	// pieces holds the node of each span. It is nil where the owner is the only one.
	pieces []*Node
	empty  bool
}

// Measure sizes the text for layout.
func (p *paragraph) Measure(c layout.Constraints) layout.Measurement {
	if p.empty {
		return layout.Measurement{}
	}
	width := c.Width.Size + widthSlack
	switch c.Width.Mode {
	case layout.SpaceMaxContent:
		width = float32(math.Inf(1))
	case layout.SpaceMinContent:
		width = p.shaped.MinContentWidth()
	}
	size, baseline := p.shaped.Measure(width)
	return layout.Measurement{Size: size, Baseline: baseline}
}

func (n *Node) isText() bool { return n.kind == Text || n.kind == Span || n.kind == BareText }

// isInline reports whether the node is a piece of its parent's line, with no box of its own.
func (n *Node) isInline() bool {
	return (n.kind == Span || n.kind == BareText || n.kind == InlineImage) &&
		n.parent != nil && (n.parent.kind == Text || n.parent.kind == Span)
}

// joinsPrevious reports whether the node is a bare text that its neighbour's paragraph shows.
func (n *Node) joinsPrevious() bool {
	return n.kind == BareText && n.prev != nil && n.prev.kind == BareText && n.root.Native
}

// textOwner returns the node whose paragraph shows n.
func (n *Node) textOwner() *Node {
	for n.isInline() {
		n = n.parent
	}
	for n.joinsPrevious() {
		n = n.prev
	}
	return n
}

// piece returns the node that a run of n's paragraph belongs to.
func (n *Node) piece(run *text.Run) *Node {
	if n.text.pieces == nil {
		return n
	}
	return n.text.pieces[run.Span]
}

// markText asks for the paragraph that shows n to be shaped again.
func (n *Node) markText() {
	if owner := n.textOwner(); owner.isText() || owner.kind == Field {
		n.scene().reshaping.add(owner)
	}
}

func (n *Node) setContent(content string) {
	if !n.isText() || n.content == content {
		return
	}
	n.content = content
	mirror(n, ui.Text{Value: content})
	if n.is(displayed) {
		n.markText()
	}
}

func (s *Scene) reshapeTexts() {
	if s.reshaping.sweep(s.reshape); len(s.reshaped) == 0 {
		return
	}
	s.engine.Remeasure(s.reshaped)
	s.noteLayout()
	clear(s.reshaped)
	s.reshaped = s.reshaped[:0]
}

func (s *Scene) reshape(n *Node) (keep bool) {
	if !n.is(displayed) {
		return false
	}
	if n.textOwner() != n {
		n.markText()
		return false
	}
	s.Stats.Shaped++
	if n.text == nil {
		n.text = new(paragraph)
		if n.kind == Field {
			n.box.SetMeasurer(fieldMeasurer{n})
		} else {
			n.box.SetMeasurer(n.text)
		}
	} else {
		s.reshaped = append(s.reshaped, &n.box)
	}
	options := n.shown.Inherited.Text.Options
	s.spans, s.pieces = s.spans[:0], s.pieces[:0]
	if n.kind == Field {
		s.spans = append(s.spans, n.field().span(n, &options))
	} else {
		s.gather(n)
	}
	p := n.text
	if p.pieces = p.pieces[:0]; len(s.pieces) > 1 {
		p.pieces = append(p.pieces, s.pieces...)
	} else {
		p.pieces = nil
	}
	p.empty = true
	for i := range s.spans {
		p.empty = p.empty && s.spans[i].Text == "" && !s.spans[i].Inline
	}
	p.shaped.Set(s.fonts.library, s.spans, options)
	clear(s.pieces)
	if n.kind == BareText {
		n.showBox(!p.empty)
	}
	n.marks &^= joined
	n.markPlace()
	return false
}

// showBox keeps a bare text with nothing to show from taking a gap or a grid cell.
func (n *Node) showBox(shown bool) {
	if shown {
		n.box.SetStyle(n.shown.Layout)
	} else {
		n.box.SetStyle(&n.scene().hiddenStyle)
	}
}

// gather lists the spans of n's paragraph.
func (s *Scene) gather(n *Node) {
	s.gatherInline(n)
	for next := n.next; n.kind == BareText && next != nil && next.joinsPrevious(); next = next.next {
		if next.is(displayed) {
			next.text, next.reach = nil, geom.Rect{}
			next.marks |= joined
			next.showBox(false)
			s.gatherInline(next)
		}
	}
}

func (s *Scene) gatherInline(n *Node) {
	span := text.Span{Text: n.content, Style: n.shown.Inherited.Text.Font}
	if n.kind == InlineImage {
		span.Text, span.Inline = "", true
		span.Middle = n.shown.Layout.AlignSelf != layout.AlignBaseline
		span.Size = s.engine.ComputeDetached(&n.box, layout.Space{}, layout.Space{})
		margin := &n.shown.Layout.Margin
		span.Size.X += margin.Left.Resolve(0) + margin.Right.Resolve(0)
	}
	s.spans, s.pieces = append(s.spans, span), append(s.pieces, n)
	for c := n.first; c != nil; c = c.next {
		if c.isInline() && c.is(displayed) {
			s.gatherInline(c)
		}
	}
}

// lines returns n's paragraph, broken at its final width. A text that is never in view is spared that.
func (n *Node) lines() *text.Paragraph {
	if n.kind != Field {
		n.text.shaped.Layout(n.contentRect().W + widthSlack)
	}
	return &n.text.shaped
}

// placeText gives each inline node the bounds of its runs.
func (n *Node) placeText() {
	if n.text == nil || n.text.pieces == nil && n.kind != Field {
		return
	}
	content := n.contentRect()
	if n.kind == Field {
		n.field().place(n, content)
		return
	}
	inline := n.text.pieces[1:]
	for _, piece := range inline {
		piece.rect = geom.Rect{X: content.X, Y: content.Y}
	}
	runs := n.lines().Runs()
	for i := range runs {
		rect := runs[i].Rect.Moved(content.Min())
		piece := n.piece(&runs[i])
		if piece.kind == InlineImage {
			margin := &piece.shown.Layout.Margin
			rect = rect.Inset(geom.Sides[float32]{Left: margin.Left.Resolve(0), Right: margin.Right.Resolve(0)})
		}
		for ; piece != nil && (piece.isInline() || piece.is(joined)); piece = piece.parent {
			piece.rect = union(piece.rect, rect)
		}
	}
	for _, piece := range inline {
		piece.mirrorBox()
	}
}

// textReach bounds what n's paragraph paints: glyphs may stand out of their lines.
func (n *Node) textReach() geom.Rect {
	content := n.contentRect()
	if n.text.pieces == nil {
		size, _ := n.text.shaped.Measure(content.W + widthSlack)
		// A line that is too wide overflows at its end, which may be either side.
		over := max(0, size.X-content.W)
		return geom.Rect{X: content.X - over, Y: content.Y, W: content.W + 2*over, H: size.Y}.Grown(n.inkMargin())
	}
	var reach geom.Rect
	runs := n.lines().Runs()
	for i := range runs {
		reach = union(reach, runs[i].Rect.Grown(max(runs[i].Size/2, n.piece(&runs[i]).inkMargin())))
	}
	return reach.Moved(content.Min())
}

// inkMargin is how far the glyphs of n's style, and their outline and shadows, may stand out of a line.
func (n *Node) inkMargin() float32 {
	inherited, p := n.shown.Inherited, &n.scene().painter
	margin := inherited.Text.Font.Size/2 + inherited.TextOutline.Width
	p.shadows = n.shown.AppendTextShadows(p.shadows[:0], 1)
	for _, shadow := range p.shadows {
		margin += shadow.Offset.Len() + 2*shadow.Blur
	}
	return margin
}

// Text returns what a text node shows, inline descendants included, or a field's value.
func (n *Node) Text() (content string, isText bool) {
	if n.kind == Field {
		return n.field().editor.Value(), true
	}
	if !n.isText() {
		return "", false
	}
	content = n.content
	for c := n.first; c != nil; c = c.next {
		if c.isInline() && c.Alive() && !c.has(Hidden) {
			piece, _ := c.Text()
			content += piece
		}
	}
	return content, true
}

// Lines returns the number of lines that a displayed text node takes.
func (n *Node) Lines() int {
	owner := n.textOwner()
	if !n.is(displayed) || owner.text == nil || owner.text.empty && n.kind != Field {
		return 0
	}
	lines := owner.lines().Lines()
	if owner == n {
		return len(lines)
	}
	count := 0
	for i := range lines {
		runs := owner.text.shaped.LineRuns(&lines[i])
		for j := range runs {
			if owner.piece(&runs[j]).within(n) {
				count++
				break
			}
		}
	}
	return count
}

// LineText returns what reads as one text with n: for a bare text, its neighbours too. It is empty for a follower.
func (n *Node) LineText() string {
	if n.joinsPrevious() {
		return ""
	}
	content, _ := n.Text()
	for next := n.next; n.kind == BareText && next != nil && next.joinsPrevious(); next = next.next {
		content += next.content
	}
	return content
}
