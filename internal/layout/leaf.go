package layout

import "github.com/koromo-ui/koromo/internal/geom"

// hasOwnContent reports whether the node has a Measurer to ask.
func (n *Node) hasOwnContent() bool { return n.measurer != nil && !n.replaced }

// childless reports whether the node's inside is at most its Measurer. Most nodes are so, and are
// sized here without being entered as containers.
func (n *Node) childless() bool { return n.first == nil && n.Style().Display != DisplayGrid }

func (e *Engine) ask(n *Node, room Constraints) Measurement {
	e.Stats.Measures++
	m := n.measurer.Measure(room)
	if !validSize(m.Size.X) || !validSize(m.Size.Y) {
		e.fault(n, ErrRange)
	}
	return m
}

// ownWidths returns the min-content and max-content widths of the node's own content.
func (e *Engine) ownWidths(n *Node) span {
	if !n.hasOwnContent() {
		return span{}
	}
	narrow := fromMeasured(e.ask(n, Constraints{Width: Space{Mode: SpaceMinContent}}).Size.X)
	return span{narrow, max(narrow, fromMeasured(e.ask(n, Constraints{}).Size.X))}
}

// measureOwn measures the node's own content in a content box. Content that took
// no more than this height when it had no limit is not asked again.
func (e *Engine) measureOwn(n *Node, width, height unit) Measurement {
	k := &n.cache
	if k.hasOwn && unit(k.ownSpace[horizontal]) == width {
		if was := unit(k.ownSpace[vertical]); was == height || was == indefinite && k.own.Size.Y <= height.px() {
			return k.own
		}
	}
	room := Constraints{Width: Exact(width.px())}
	if height != indefinite {
		room.Height = Exact(height.px())
	}
	m := e.ask(n, room)
	k.own, k.ownSpace[horizontal], k.ownSpace[vertical], k.hasOwn = m, int32(width), int32(height), true
	return m
}

// leafWidths is contentWidths for a childless node.
func (e *Engine) leafWidths(n *Node) span {
	if !n.hasOwnContent() {
		return span{}
	}
	k := &n.cache
	if !k.hasWidths {
		w := e.ownWidths(n)
		k.widths[0], k.widths[1], k.hasWidths = int32(w.min), int32(w.max), true
	}
	return span{unit(k.widths[0]), unit(k.widths[1])}
}

// leafHeight returns the height that a childless item's content asks for in a border box.
func (it *item) leafHeight(width, height unit) unit {
	it.n.cache.consulted = true
	if !it.n.hasOwnContent() {
		return it.edges[vertical]
	}
	own := it.e.measureOwn(it.n, width.less(it.edges[horizontal]), height.less(it.edges[vertical]))
	return (fromMeasured(own.Size.Y) + it.edges[vertical]).bounded()
}

// arrangeLeaf is the short way to arrange a childless node that has no edges and whose content fits.
// It reports whether the node was such.
func (e *Engine) arrangeLeaf(n *Node, f *frame) bool {
	if n.traits&hasEdges != 0 || !n.childless() {
		return false
	}
	size := n.box.Rect.Size()
	if n.hasOwnContent() {
		if own := e.measureOwn(n, f.width, f.height).Size; own.X > size.X || own.Y > size.Y {
			return false
		}
	}
	n.box.Content, n.box.ContentOrigin = size, geom.Vec{}
	return true
}
