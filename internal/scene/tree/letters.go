package tree

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

// TextState is what few paragraphs have. flow writes all but the selection.
type TextState struct {
	// Boxes holds, for each span, the box that it makes room for, or nil. It is empty if there are none.
	Boxes []*Node
	// Spans and Letters stand for the runs while Paragraph.Plays is set. Spans has what is revealed of each run, where its
	// spans' transforms put it. Letters has the same glyphs, cut apart where they are animated.
	Spans, Letters []Strip
	// Fit is nil unless the text shrinks to fit.
	Fit TextFit
	// Selection is a range of bytes. widgets writes it.
	Selection [2]int
}

// TextFit sizes a text by its box.
type TextFit interface {
	layout.Measurer
	// Settle shapes the paragraph at the size that fits.
	Settle(p *Paragraph, room geom.Vec)
}

// Strip is a run, or a part of one, and how it is shown. It is in logical pixels from the paragraph's corner.
type Strip struct {
	Run       text.Run
	Transform geom.Affine
	Opacity   float32
	// Color takes the place of the span's, if Colored is set.
	Color   paint.Color
	Colored bool
}

// Slot is the room that a box has in a line of text. flow writes it.
type Slot struct {
	// Style is the box's own layout style, and Size its size, as the line knows them.
	Style *layout.Style
	Size  geom.Vec
	// Corner is where the box lies, from the paragraph's corner.
	Corner geom.Vec
	// Opacity is that of the spans around it.
	Opacity float32
}

// WriteText returns the state of n's paragraph, making it if need be.
func WriteText(n *Node) *TextState {
	extras := n.WriteExtras()
	if extras.Text == nil {
		extras.Text = new(TextState)
	}
	return extras.Text
}

// spanTransforms returns the transforms of an inline node and of the spans around it, together.
func spanTransforms(n *Node) geom.Affine {
	m := geom.Identity()
	for ; n.IsInline() && n.Kind != Shape; n = n.Parent {
		if n.Style != nil && n.Style.HasTransform() {
			m = n.Style.Transform(n.Rect.Size(), 1).About(n.Rect.Min()).Mul(m)
		}
	}
	return m
}
