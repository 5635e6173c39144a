package layout

import "github.com/koromo-ui/koromo/internal/geom"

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

// findScrollableArea sets Content and ContentOrigin from the children's boxes (Overflow 2.2).
func (n *Node) findScrollableArea() {
	box, s := &n.box, n.Style()
	port := bounds{box.Border.Left, box.Border.Top, box.Rect.W - box.Border.Right, box.Rect.H - box.Border.Bottom}
	area := port
	// A scroll container keeps its padding around the margin boxes of what is in flow.
	scrolls := s.scrolls()
	var pad geom.Sides[float32]
	if scrolls {
		pad = box.Padding
	}
	if reach := n.cache.reach; reach != (geom.Vec{}) {
		x, y := port.left+box.Padding.Left, port.top+box.Padding.Top
		if s.Direction == RTL {
			x = port.right - box.Padding.Right - reach.X
		}
		area.include(x-pad.Left, y, x+reach.X+pad.Right, y+reach.Y+pad.Bottom)
	}
	for child := n.first; child != nil; child = child.next {
		cs := child.Style()
		if cs.Display == DisplayNone {
			continue
		}
		child.addOverflow(&area)
		if r, m := &child.box.Rect, &child.box.Margin; scrolls && cs.Position != PositionAbsolute {
			area.include(r.X-m.Left-pad.Left, r.Y-m.Top-pad.Top, r.X+r.W+m.Right+pad.Right, r.Y+r.H+m.Bottom+pad.Bottom)
		}
	}
	if scrolls {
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
		x, y := b.left+box.Border.Left+box.ContentOrigin.X, b.top+box.Border.Top+box.ContentOrigin.Y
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

// dropUnreachable cuts off what lies behind the corner that scrolling starts from.
func (b *bounds) dropUnreachable(port bounds, s *Style) {
	var backX, backY bool
	if s.Display == DisplayFlex {
		backX, backY = s.reversed(), s.FlexWrap == WrapReverse
		if s.column() {
			backX, backY = backY, backX
		}
	}
	if backX != (s.Direction == RTL) {
		b.right = port.right
	} else {
		b.left = port.left
	}
	if backY {
		b.bottom = port.bottom
	} else {
		b.top = port.top
	}
}
