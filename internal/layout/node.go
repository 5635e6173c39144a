package layout

import "github.com/koromo-ui/koromo/internal/geom"

// Node is one box of a layout tree. The zero value has the default style. It must not be copied once in use.
type Node struct {
	// Owner is the caller's, to get from a Node back to what embeds it.
	Owner any

	// What a parent reads of every child comes next to it, to share a cache line.
	next, first *Node
	style       *Style
	measurer    Measurer
	children    int32
	traits      traits
	replaced    bool // measurer is a Replaced
	arranged    bool // the children's boxes are right for cache.frame
	placed      bool // the node has had a box since it was inserted

	// firstDirty lists, through nextDirty, the children with work to do while this node itself has none.
	firstDirty, nextDirty *Node

	box   placement
	cache cache

	parent, last, prev *Node
}

// Box is the result of layout for one node, unrounded. Under display: none it is all zero.
type Box struct {
	// Rect is the border box, relative to the parent's border box.
	Rect                    geom.Rect
	Border, Padding, Margin geom.Sides[float32]
	// Content is the scrollable size, as scrollWidth and scrollHeight: never less than the padding box.
	Content geom.Vec
	// ContentOrigin is where that area starts, from the padding box's corner. In a scroll container it is zero,
	// or negative where content overflows backwards: right to left, or in a reversed flex container.
	ContentOrigin geom.Vec
}

// placement is a Box as it is kept.
type placement struct {
	Rect                   geom.Rect
	Content, ContentOrigin geom.Vec
	// rim is nil until the node has one, which most never do.
	rim *rim
}

type rim struct{ border, padding, margin geom.Sides[float32] }

// noRim is read-only.
var noRim rim

func (p *placement) readRim() *rim {
	if p.rim == nil {
		return &noRim
	}
	return p.rim
}

func (p *placement) writeRim() *rim {
	if p.rim == nil {
		p.rim = new(rim)
	}
	return p.rim
}

// Box returns the node's box from the last Compute.
func (n *Node) Box() Box {
	r := n.box.readRim()
	return Box{n.box.Rect, r.border, r.padding, r.margin, n.box.Content, n.box.ContentOrigin}
}

// HasRim is false only for a Box with no border, padding or margin.
func (n *Node) HasRim() bool { return n.box.rim != nil }

// Rect is the Rect of Box.
func (n *Node) Rect() geom.Rect { return n.box.Rect }

// defaultStyle is read-only.
var defaultStyle = DefaultStyle()

// Style returns the node's style, which the caller must not change.
func (n *Node) Style() *Style {
	if n.style == nil {
		return &defaultStyle
	}
	return n.style
}

// SetStyle gives the node a style, which may be shared; nil is the default. An equal style dirties nothing.
func (n *Node) SetStyle(s *Style) {
	old := n.Style()
	n.style = s
	s = n.Style()
	if s == old || *s == *old {
		return
	}
	n.traits = traitsOf(s)
	n.MarkDirty()
	if n.parent != nil {
		n.parent.childChanged(old.inFlow() || s.inFlow())
	}
}

// SetMeasurer gives the node content of its own, or with nil takes it away.
func (n *Node) SetMeasurer(m Measurer) {
	wasReplaced := n.replaced
	n.measurer = m
	_, n.replaced = m.(Replaced)
	n.MarkDirty()
	if n.parent != nil && wasReplaced != n.replaced {
		n.parent.childChanged(n.Style().inFlow())
	}
}

// MarkDirty says that the node's Measurer would now answer differently.
func (n *Node) MarkDirty() {
	for n.dirtyAlone() {
		n = n.parent
	}
}

// dirtyAlone dirties n, and reports whether its parent's size may depend on that.
func (n *Node) dirtyAlone() bool {
	consulted := n.cache.consulted
	n.cache.consulted = false
	n.cache.forget()
	n.needArranging()
	if !consulted || n.parent == nil {
		return false
	}
	if !n.Style().inFlow() {
		n.parent.needArranging()
		return false
	}
	return true
}

// childChanged dirties a parent. A child that is out of flow cannot change the parent's size,
// but a first or last child changes which of the parent's caches are in use.
func (n *Node) childChanged(inFlow bool) {
	if inFlow || n.first == n.last {
		n.MarkDirty()
	} else {
		n.needArranging()
	}
}

// needArranging has the next run arrange n's children again, and leaves it a trail from the root to n.
func (n *Node) needArranging() {
	wasDirty := n.Dirty()
	n.arranged, n.firstDirty = false, nil
	for p := n.parent; !wasDirty && p != nil && p.arranged; n, p = p, p.parent {
		wasDirty = p.firstDirty != nil
		n.nextDirty, p.firstDirty = p.firstDirty, n
	}
}

// Dirty reports whether Compute has work to do at or below the node.
func (n *Node) Dirty() bool { return !n.arranged || n.firstDirty != nil }

// Parent returns the node's parent, or nil.
func (n *Node) Parent() *Node { return n.parent }

// FirstChild returns the node's first child, or nil.
func (n *Node) FirstChild() *Node { return n.first }

// LastChild returns the node's last child, or nil.
func (n *Node) LastChild() *Node { return n.last }

// Next returns the sibling after the node, or nil.
func (n *Node) Next() *Node { return n.next }

// Prev returns the sibling before the node, or nil.
func (n *Node) Prev() *Node { return n.prev }

// InsertBefore moves child to just before the child named before, or with nil to the end.
// The caller must rule out cycles.
func (n *Node) InsertBefore(child, before *Node) {
	if before != nil && before.parent != n {
		panic("layout: InsertBefore: before is not a child of this node")
	}
	if child == before {
		return
	}
	child.Detach()
	child.parent, child.next = n, before
	if before == nil {
		child.prev, n.last = n.last, child
	} else {
		child.prev, before.prev = before.prev, child
	}
	if child.prev == nil {
		n.first = child
	} else {
		child.prev.next = child
	}
	n.children++
	child.placed = false
	n.childChanged(child.Style().inFlow())
}

// Detach takes the node, with its subtree, out of its parent.
func (n *Node) Detach() {
	p := n.parent
	if p == nil {
		return
	}
	if n.prev == nil {
		p.first = n.next
	} else {
		n.prev.next = n.next
	}
	if n.next == nil {
		p.last = n.prev
	} else {
		n.next.prev = n.prev
	}
	n.parent, n.prev, n.next, n.nextDirty = nil, nil, nil, nil
	p.children--
	p.childChanged(n.Style().inFlow())
}
