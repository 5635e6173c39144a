package layout

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// bounds is a rectangle by its edges.
type bounds struct{ left, top, right, bottom float32 }

func (b *bounds) include(left, top, right, bottom float32) {
	// No NaN gets here, and plain comparisons are much faster than min and max on floats.
	if left < b.left {
		b.left = left
	}
	if top < b.top {
		b.top = top
	}
	if right > b.right {
		b.right = right
	}
	if bottom > b.bottom {
		b.bottom = bottom
	}
}

// noBounds is read-only. Including anything in it gives that thing.
var noBounds = bounds{math.MaxFloat32, math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}

// reach adds in-flow content to the scrollable area. A scroll container keeps its padding around it.
func (c *container) reach(x, y ends) {
	if c.rtl {
		x = ends{c.width - x.end, c.width - x.start}
	}
	c.n.cache.reach.include(x.start.bounded().px(), y.start.bounded().px(), x.end.bounded().px(), y.end.bounded().px())
}

// findScrollableArea sets Content and ContentOrigin from the children's boxes (Overflow 2.2).
func (n *Node) findScrollableArea() {
	children := noBounds
	for child := n.first; child != nil; child = child.next {
		box := &child.box
		b := child.overflow(box.Rect.Min(), box.ContentOrigin, box.Content)
		if b.right > b.left && b.bottom > b.top {
			children.include(b.left, b.top, b.right, b.bottom)
		}
	}
	n.box.ContentOrigin, n.box.Content = n.scrollableArea(children)
}

// scrollableArea returns ContentOrigin and Content, for children that show within some bounds.
func (n *Node) scrollableArea(children bounds) (origin, size geom.Vec) {
	box, s := &n.box, n.Style()
	border := &box.readRim().border
	port := bounds{border.Left, border.Top, box.Rect.W - border.Right, box.Rect.H - border.Bottom}
	area := port
	reach := &n.cache.reach
	if !s.scrolls() {
		area.include(reach.left, reach.top, reach.right, reach.bottom)
	} else if pad := &box.readRim().padding; *reach != noBounds {
		area.include(reach.left-pad.Left, reach.top-pad.Top, reach.right+pad.Right, reach.bottom+pad.Bottom)
	}
	area.include(children.left, children.top, children.right, children.bottom)
	if s.scrolls() {
		area.dropUnreachable(port, s)
	}
	origin = geom.Vec{X: area.left - port.left, Y: area.top - port.top}
	size = geom.Vec{X: area.right - area.left, Y: area.bottom - area.top}
	if size.X < 0 || size.Y < 0 { // borders that had to be clamped
		size = geom.Vec{}
	}
	return origin, size
}

// overflow bounds n's border box with its corner at a point, and whatever of a scrollable area shows outside it.
func (n *Node) overflow(at, origin, size geom.Vec) bounds {
	box, s := &n.box, n.Style()
	b := bounds{at.X, at.Y, at.X + box.Rect.W, at.Y + box.Rect.H}
	if s.scrolls() {
		return b
	}
	border := &box.readRim().border
	x, y := b.left+border.Left+origin.X, b.top+border.Top+origin.Y
	if s.OverflowX == OverflowVisible {
		b.include(x, b.top, x+size.X, b.bottom)
	}
	if s.OverflowY == OverflowVisible {
		b.include(b.left, y, b.right, y+size.Y)
	}
	return b
}

// Area returns ContentOrigin and Content as one rectangle.
func (n *Node) Area() geom.Rect {
	return geom.Rect{W: n.box.Content.X, H: n.box.Content.Y}.At(n.box.ContentOrigin)
}

// AreaWith is Area for children that a caller has transformed, and that now show within a rectangle of n's border box.
func (n *Node) AreaWith(children geom.Rect) geom.Rect {
	b := noBounds
	if !children.Empty() {
		b = bounds{children.X, children.Y, children.Max().X, children.Max().Y}
	}
	origin, size := n.scrollableArea(b)
	return geom.Rect{W: size.X, H: size.Y}.At(origin)
}

// Overflow bounds the border box and whatever of an area shows outside it, from that box's corner.
func (n *Node) Overflow(area geom.Rect) geom.Rect {
	b := n.overflow(geom.Vec{}, area.Min(), area.Size())
	return geom.Rect{X: b.left, Y: b.top, W: b.right - b.left, H: b.bottom - b.top}
}

// flowsBackwards reports, for each axis, whether a flex container fills from the end.
func (s *Style) flowsBackwards() [2]bool {
	switch {
	case s.Display != DisplayFlex:
		return [2]bool{}
	case s.column():
		return [2]bool{s.FlexWrap == WrapReverse, s.reversed()}
	}
	return [2]bool{s.reversed(), s.FlexWrap == WrapReverse}
}

// dropUnreachable cuts off what lies behind the corner that scrolling starts from.
func (b *bounds) dropUnreachable(port bounds, s *Style) {
	back := s.flowsBackwards()
	if back[horizontal] != (s.Direction == RTL) {
		b.right = port.right
	} else {
		b.left = port.left
	}
	if back[vertical] {
		b.bottom = port.bottom
	} else {
		b.top = port.top
	}
}
