package layout

import "github.com/koromo-ui/koromo/internal/geom"

// arrange writes the boxes of the container's children, and so on down.
func (c *container) arrange() {
	c.arranging = true
	c.layout()
}

// place gives an in-flow child its box at a position in the container's border box, plus its relative offset.
func (c *container) place(it *item, x, y, height unit) {
	if c.s.scrolls() && c.s.Display != DisplayGrid {
		h, v := it.margin[horizontal], it.margin[vertical]
		c.reach(ends{x - h.start, x + it.frame.width + h.end}, ends{y - v.start, y + height + v.end})
	}
	if it.n.traits&hasInset != 0 {
		x, y = x+c.relativeOffset(it, horizontal), y+c.relativeOffset(it, vertical)
	}
	c.placeAt(it, x, y, height)
}

func (c *container) relativeOffset(it *item, a axis) unit {
	switch start, end := insets(it.s, a, c.rtl); {
	case start.definite(it.basis[a]):
		return start.against(it.basis[a])
	case end.definite(it.basis[a]):
		return -end.against(it.basis[a])
	}
	return 0
}

func (c *container) placeAt(it *item, x, y, height unit) {
	if c.rtl {
		x = c.width - x - it.frame.width
		it.margin[horizontal] = ends{it.margin[horizontal].end, it.margin[horizontal].start}
	}
	it.commit(x, y, height)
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
func (it *item) commit(x, y, height unit) {
	e, n, f := it.e, it.n, &it.frame
	box := &n.box
	rect := geom.Rect{X: x.bounded().px(), Y: y.bounded().px(), W: f.width.px(), H: height.px()}
	var margin geom.Sides[float32]
	if n.traits&hasMargin != 0 {
		h, v := it.margin[horizontal], it.margin[vertical]
		margin = geom.Sides[float32]{Top: v.start.px(), Right: h.end.px(), Bottom: v.end.px(), Left: h.start.px()}
	}
	changed := !n.placed || box.Rect != rect
	if box.Rect = rect; box.readRim().margin != margin {
		box.writeRim().margin, changed = margin, true
	}

	size, origin := box.Content, box.ContentOrigin
	f.flags &^= wantBaseline
	if !n.arranged || !n.cache.frame.is(f) {
		changed = n.writeEdges(f.basis) || changed
		e.arrange(n, f)
	} else if n.firstDirty != nil {
		e.arrangeDirtyChildren(n)
	}
	if changed || box.Content != size || box.ContentOrigin != origin {
		n.placed = true
		e.changed = append(e.changed, n)
		if max(f.width, height, x, y, -x, -y) >= unlimited {
			e.fault(n, ErrRange)
		}
	}
}

// writeEdges sets the box's border and padding, and reports whether that changed them.
func (n *Node) writeEdges(basis unit) bool {
	var border, padding geom.Sides[float32]
	if n.traits&hasEdges != 0 {
		b, p := &n.style.Border, &n.style.Padding
		fixed := func(px float32) float32 { return max(0, fromPx(px)).px() }
		used := func(l *Length) float32 { return max(0, l.against(basis)).px() }
		border = geom.Sides[float32]{Top: fixed(b.Top), Right: fixed(b.Right), Bottom: fixed(b.Bottom), Left: fixed(b.Left)}
		padding = geom.Sides[float32]{Top: used(&p.Top), Right: used(&p.Right), Bottom: used(&p.Bottom), Left: used(&p.Left)}
	}
	if old := n.box.readRim(); old.border == border && old.padding == padding {
		return false
	}
	r := n.box.writeRim()
	r.border, r.padding = border, padding
	return true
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
	} else if !e.arrangeLeaf(n, f) {
		var c container
		c.init(e, n, f)
		c.arrange()
		n.findScrollableArea()
	}
	n.cache.frame.set(f)
	n.arranged, n.firstDirty, n.nextDirty = true, nil, nil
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
	if !n.placed || n.Box() != (Box{}) {
		n.box, n.placed = placement{}, true
		e.changed = append(e.changed, n)
	}
	if f := (frame{flags: hidden}); !n.arranged || !n.cache.frame.is(&f) {
		e.arrange(n, &f)
	} else {
		e.arrangeDirtyChildren(n)
	}
}
