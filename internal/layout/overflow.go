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
	for child := n.first; child != nil; child = child.next {
		child.addOverflow(&area)
	}
	if s.scrolls() {
		area.dropUnreachable(port, s)
	}
	box.ContentOrigin = geom.Vec{X: area.left - port.left, Y: area.top - port.top}
	box.Content = geom.Vec{X: area.right - area.left, Y: area.bottom - area.top}
	if box.Content.X < 0 || box.Content.Y < 0 { // borders that had to be clamped
		box.Content = geom.Vec{}
	}
}

// addOverflow adds n's border box, and whatever shows outside it, to its parent's area.
func (n *Node) addOverflow(area *bounds) {
	box, s := &n.box, n.Style()
	b := bounds{box.Rect.X, box.Rect.Y, box.Rect.X + box.Rect.W, box.Rect.Y + box.Rect.H}
	if !s.scrolls() {
		border := &box.readRim().border
		x, y := b.left+border.Left+box.ContentOrigin.X, b.top+border.Top+box.ContentOrigin.Y
		if s.OverflowX == OverflowVisible {
			b.include(x, b.top, x+box.Content.X, b.bottom)
		}
		if s.OverflowY == OverflowVisible {
			b.include(b.left, y, b.right, y+box.Content.Y)
		}
	}
	if b.right > b.left && b.bottom > b.top {
		area.include(b.left, b.top, b.right, b.bottom)
	}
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
