package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
)

// A box in a line of text stays a child of the text's box, but out of flow and at its natural size. The line keeps a slot
// of that size for it, and placing moves it there. When layout gives it another size, the text is shaped again.

// slotRounds bounds the layouts that slots ask for in a row. A box in the line of such a box needs one more for each level.
const slotRounds = 8

func sitsInLine(n *tree.Node) bool {
	parent, extras := n.Parent, n.ReadExtras()
	if parent == nil || parent.Kind != tree.Text && parent.Kind != tree.Span || n.Root.Dialect.BoxesOverText {
		return false
	}
	pinned := extras.Anchor != nil || extras.Shift != nil && extras.Shift.Pinned
	return !pinned && !n.IsInline() && n.Kind != tree.Portal && n.Style.Layout.Position != layout.PositionAbsolute
}

// syncSlot gives a box that has just been styled a slot, or takes that away.
func syncSlot(n *tree.Node, appears bool) {
	slot := n.ReadExtras().Slot
	switch {
	case sitsInLine(n):
		if slot == nil {
			slot = &tree.Slot{Size: n.Box.Rect().Size(), Opacity: 1}
			n.WriteExtras().Slot = slot
		}
		if appears || slot.Style != n.Style.Layout {
			slot.Style = n.Style.Layout
			n.Parent.MarkText()
		}
	case slot != nil:
		n.Extras.Slot = nil
		n.Marks &^= tree.HiddenByAnchor
		n.Parent.MarkText()
	}
}

// slotted returns the layout style of a box in a line. Nothing in it depends on the text's size, which depends on the box's.
func slotted(own *layout.Style) *layout.Style {
	st := *own
	st.Position = layout.PositionAbsolute
	st.Inset = geom.Sides[layout.Length]{Left: layout.Px(0), Top: layout.Px(0)}
	st.Margin = layout.DefaultStyle().Margin
	for _, size := range [...]*layout.Length{&st.Width, &st.Height, &st.MinWidth, &st.MinHeight, &st.MaxWidth, &st.MaxHeight} {
		if size.HasPercent || size.Kind == layout.KindFitContent {
			*size = layout.Auto()
		}
	}
	for _, padding := range [...]*layout.Length{&st.Padding.Top, &st.Padding.Right, &st.Padding.Bottom, &st.Padding.Left} {
		*padding = layout.Px(padding.Resolve(0))
	}
	// With a height, a ratio gives the width.
	if st.Width.IsAuto() && (st.AspectRatio == 0 || st.Height.IsAuto()) {
		st.Width = layout.MaxContent()
	}
	return &st
}

// followSlot follows a layout that has changed n's box.
func (f *Flow) followSlot(n *tree.Node) {
	if slot := n.ReadExtras().Slot; slot != nil && n.Is(tree.Displayed) && slot.Size != n.Box.Rect().Size() {
		slot.Size = n.Box.Rect().Size()
		n.Parent.MarkText()
		f.slotsResized = true
	}
}

// gatherSlot adds the span that makes room for a box. It belongs to the box's parent, whose background lies behind it.
func (s *shaper) gatherSlot(box *tree.Node) {
	margins := inlineMargins(box)
	for len(s.boxes) < len(s.spans) {
		s.boxes = append(s.boxes, nil)
	}
	s.boxes = append(s.boxes, box)
	s.pieces = append(s.pieces, box.Parent)
	s.spans = append(s.spans, text.Span{
		Style:  box.Parent.Style.Inherited.Text.Font,
		Inline: true,
		Middle: box.Style.Layout.AlignSelf != layout.AlignBaseline,
		Size:   box.Extras.Slot.Size.Add(geom.Vec{X: margins.Left + margins.Right}),
	})
}

// keepBoxes hands the gathered boxes to their paragraph.
func (s *shaper) keepBoxes(n *tree.Node) {
	if len(s.boxes) == 0 && n.ReadExtras().Text == nil {
		return
	}
	for len(s.boxes) > 0 && len(s.boxes) < len(s.spans) {
		s.boxes = append(s.boxes, nil)
	}
	state := tree.WriteText(n)
	clear(state.Boxes)
	state.Boxes = append(state.Boxes[:0], s.boxes...)
	clear(s.boxes)
	s.boxes = s.boxes[:0]
}

func hasSlots(n *tree.Node) bool {
	state := n.ReadExtras().Text
	return state != nil && len(state.Boxes) > 0
}

// placeSlots puts each box where its strip is. One with no strip is cut off or not yet revealed, and so is hidden.
func placeSlots(n *tree.Node) {
	state := n.Extras.Text
	for _, box := range state.Boxes {
		if box != nil && box.Extras.Slot != nil {
			box.Marks |= tree.HiddenByAnchor
		}
	}
	for i := range state.Spans {
		strip := &state.Spans[i]
		box := state.Boxes[strip.Run.Span]
		if box == nil || box.Extras.Slot == nil || !box.Is(tree.Displayed) {
			continue
		}
		box.Marks &^= tree.HiddenByAnchor
		slot, rect := box.Extras.Slot, strip.Run.Rect.Inset(inlineMargins(box))
		slot.Corner = rect.Min().Add(strip.Transform.Apply(rect.Center()).Sub(rect.Center()))
		slot.Opacity = strip.Opacity
		for span := box.Parent; span.IsInline(); span = span.Parent {
			slot.Opacity *= span.Style.Opacity
		}
	}
}
