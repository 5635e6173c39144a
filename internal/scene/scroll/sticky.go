package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Stick returns how far a sticky node moves from its box in the flow (Position 3, 3.4). The boxes above it must have
// been placed.
func Stick(n *tree.Node, rect geom.Rect) geom.Vec { return stick(n, rect, geom.Vec{}) }

// stick is Stick as it would be if the scroll container were scrolled further.
func stick(n *tree.Node, rect geom.Rect, further geom.Vec) geom.Vec {
	parent, scroller := n.BoxParent(), Container(n)
	if parent == nil {
		return geom.Vec{}
	}
	window := n.Root.Viewport.Bounds()
	if scroller != nil {
		window = scroller.ContentRect().Moved(further)
	}
	room := parent.ContentRect()
	if parent == scroller {
		corner := parent.PaddingRect().Min().Sub(parent.ScrollOffset())
		room = Area(parent).Moved(corner).Inset(parent.Box.Box().Padding)
	}
	st := n.Style.Layout
	basis := parent.ContentRect().W
	room = room.Inset(geom.Sides[float32]{
		Top: st.Margin.Top.Resolve(basis), Right: st.Margin.Right.Resolve(basis),
		Bottom: st.Margin.Bottom.Resolve(basis), Left: st.Margin.Left.Resolve(basis),
	})
	across := stickAlong(geom.Horizontal, rect, window, room, st.Inset.Left, st.Inset.Right, parent.Style.Layout.Direction == layout.RTL)
	return geom.Vec{X: across, Y: stickAlong(geom.Vertical, rect, window, room, st.Inset.Top, st.Inset.Bottom, false)}
}

// stickAlong keeps a box within the insets of a window, as far as its room allows. Where the window is too small for
// both insets, the one at the start wins, or if reversed the one at the end.
func stickAlong(axis geom.Axis, box, window, room geom.Rect, start, end layout.Length, reversed bool) (shift float32) {
	length := axis.Of(window.Size())
	from := axis.Of(window.Min()) + start.Resolve(length)
	to := axis.Of(window.Max()) - end.Resolve(length)
	if lack := axis.Of(box.Size()) - (to - from); lack > 0 && !start.IsAuto() && !end.IsAuto() {
		if reversed {
			from -= lack
		} else {
			to += lack
		}
	}
	if !start.IsAuto() {
		shift += max(0, min(from-axis.Of(box.Min()), axis.Of(room.Max())-axis.Of(box.Max())))
	}
	if !end.IsAuto() {
		shift += min(0, max(to-axis.Of(box.Max()), axis.Of(room.Min())-axis.Of(box.Min())))
	}
	return shift
}
