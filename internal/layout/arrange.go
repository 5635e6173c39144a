package layout

import "github.com/koromo-ui/koromo/internal/geom"

// arrange writes the boxes of the container's children, and so on down.
func (c *container) arrange() {
	c.arranging = true
	c.layout()
}

// place gives an in-flow child its box at a position in the container's border box, plus its relative offset.
func (c *container) place(it *item, f *frame, at [2]unit, height unit) {
	if c.s.scrolls() && c.s.Display != DisplayGrid {
		x, y := it.margin[horizontal], it.margin[vertical]
		c.reach(ends{at[horizontal] - x.start, at[horizontal] + f.width + x.end}, ends{at[vertical] - y.start, at[vertical] + height + y.end})
	}
	if it.n.traits&hasInset != 0 {
		for a := range at {
			start, end := insets(it.s, axis(a), c.rtl)
			if basis := it.basis[a]; start.definite(basis) {
				at[a] += start.against(basis)
			} else if end.definite(basis) {
				at[a] -= end.against(basis)
			}
		}
	}
	c.placeAt(it, f, at, height)
}

func (c *container) placeAt(it *item, f *frame, at [2]unit, height unit) {
	if c.rtl {
		at[horizontal] = c.width - at[horizontal] - f.width
		it.margin[horizontal] = ends{it.margin[horizontal].end, it.margin[horizontal].start}
	}
	it.commit(f, at[horizontal], at[vertical], height)
}

func insets(s *Style, a axis, rtl bool) (start, end *Length) {
	switch {
	case a == vertical:
		return &s.Inset.Top, &s.Inset.Bottom
	case rtl:
		return &s.Inset.Right, &s.Inset.Left
	}
	return &s.Inset.Left, &s.Inset.Right
}

// commit writes the item's box and brings its subtree up to date.
func (it *item) commit(f *frame, x, y, height unit) {
	e, n := it.e, it.n
	old := n.box
	box := &n.box
	box.Rect = geom.Rect{X: x.bounded().px(), Y: y.bounded().px(), W: f.width.px(), H: height.px()}
	h, v := it.margin[horizontal], it.margin[vertical]
	box.Margin = geom.Sides[float32]{Top: v.start.px(), Right: h.end.px(), Bottom: v.end.px(), Left: h.start.px()}

	inside := *f
	inside.flags &^= wantBaseline
	if !n.arranged || n.cache.frame != inside.key() {
		n.writeEdges(f.basis)
		e.arrange(n, &inside)
	} else {
		e.arrangeDirtyChildren(n)
	}
	if !n.placed || *box != old {
		n.placed = true
		e.changed = append(e.changed, n)
		if max(f.width, height, x, y, -x, -y) >= unlimited {
			e.fault(n, ErrRange)
		}
	}
}

func (n *Node) writeEdges(basis unit) {
	if n.traits&hasEdges == 0 {
		n.box.Border, n.box.Padding = geom.Sides[float32]{}, geom.Sides[float32]{}
		return
	}
	border := func(px float32) float32 { return max(0, fromPx(px)).px() }
	padding := func(l *Length) float32 { return max(0, l.against(basis)).px() }
	b, p := &n.style.Border, &n.style.Padding
	n.box.Border = geom.Sides[float32]{
		Top: border(b.Top), Right: border(b.Right), Bottom: border(b.Bottom), Left: border(b.Left),
	}
	n.box.Padding = geom.Sides[float32]{
		Top: padding(&p.Top), Right: padding(&p.Right), Bottom: padding(&p.Bottom), Left: padding(&p.Left),
	}
}

// arrange lays out n's inside in a frame, whatever its state.
func (e *Engine) arrange(n *Node, f *frame) {
	if n.traits&outOfRange != 0 {
		e.fault(n, ErrRange)
	}
	if f.flags&hidden != 0 {
		for child := n.first; child != nil; child = child.next {
			e.hide(child)
		}
	} else {
		var c container
		c.init(e, n, f)
		c.arrange()
		n.findScrollableArea()
	}
	n.cache.frame, n.arranged, n.firstDirty, n.nextDirty = f.key(), true, nil, nil
}

// arrangeDirtyChildren follows the trail to the relayout boundaries below n, whose own boxes stand.
func (e *Engine) arrangeDirtyChildren(n *Node) {
	overflowChanged := false
	for child := n.firstDirty; child != nil; child = n.firstDirty {
		n.firstDirty, child.nextDirty = child.nextDirty, nil
		size, origin := child.box.Content, child.box.ContentOrigin
		if child.arranged {
			e.arrangeDirtyChildren(child)
		} else {
			f := child.cache.frame.frame()
			e.arrange(child, &f)
		}
		if child.box.Content != size || child.box.ContentOrigin != origin {
			e.changed = append(e.changed, child)
			overflowChanged = overflowChanged || !child.Style().scrolls()
		}
	}
	if overflowChanged {
		n.findScrollableArea()
	}
}

// hide zeroes the boxes of a subtree under display: none.
func (e *Engine) hide(n *Node) {
	if !n.placed || n.box != (Box{}) {
		n.box, n.placed = Box{}, true
		e.changed = append(e.changed, n)
	}
	if f := (frame{flags: hidden}); !n.arranged || n.cache.frame != f.key() {
		e.arrange(n, &f)
	} else {
		e.arrangeDirtyChildren(n)
	}
}
