package layout

import "github.com/koromo-ui/koromo/internal/geom"

// Node is one box of a layout tree. The zero value has the default style. It must not be copied once in use.
type Node struct {
	// Owner is the caller's, to get from a Node back to what embeds it.
	Owner any

	parent, first, last, next, prev *Node

	style    *Style
	measurer Measurer
	box      Box
	dirty    bool
}

// Box is the result of layout for one node, unrounded. Under display: none it is all zero.
type Box struct {
	// Rect is the border box, relative to the parent's border box.
	Rect                    geom.Rect
	Border, Padding, Margin geom.Sides[float32]
	// Content is the scrollable size, as scrollWidth and scrollHeight: never less than the padding box.
	Content geom.Vec
}

// Box returns the node's box from the last Compute.
func (n *Node) Box() Box { return n.box }

// Style returns the node's style, which the caller must not change.
func (n *Node) Style() *Style { return n.style }

// SetStyle gives the node a style, which may be shared; nil is the default. An equal style dirties nothing.
func (n *Node) SetStyle(s *Style) { n.style = s }

// SetMeasurer gives the node content of its own, or with nil takes it away.
func (n *Node) SetMeasurer(m Measurer) { n.measurer = m }

// MarkDirty says that the node's Measurer would now answer differently.
func (n *Node) MarkDirty() { n.dirty = true }

// Dirty reports whether Compute has work to do at or below the node.
func (n *Node) Dirty() bool { return n.dirty }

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
	n.parent, n.prev, n.next = nil, nil, nil
}
