package scene

import (
	"errors"
	"fmt"
)

// Errors that refuse one edit.
var (
	ErrDuplicate = errors.New("the id is in use")
	ErrCycle     = errors.New("a node cannot be put inside itself")
)

// Create makes an unattached node.
func (r *Root) Create(id uint64, typ *Type) (*Node, error) {
	if id == 0 || r.Node(id) != nil {
		return nil, ErrDuplicate
	}
	s := r.scene
	if s.nodes >= s.limits.Nodes {
		return nil, fmt.Errorf("the limit of %d nodes is reached (Limits.Nodes)", s.limits.Nodes)
	}
	n := &Node{root: r, typ: typ, kind: typ.Kind, id: id}
	n.box.Owner = n
	r.nodes.Set(id, n)
	s.nodes++
	s.spawn(n)
	switch n.kind {
	case Checkbox, DragSlider, Slider, Field:
		n.more().widget = newWidget(n)
	case Portal, Tooltip:
		n.more().portal = newPortal(n.kind)
	}
	return n, nil
}

// Insert moves child ahead of before, or to the end if before is not one of n's children.
func (n *Node) Insert(child, before *Node) error {
	if before == child && child.parent == n {
		return nil
	}
	if child.parent != n {
		if err := n.admit(child); err != nil {
			return err
		}
	}
	if before != nil && before.parent != n {
		before = nil
	}
	moved := child.parent != n
	child.unlink()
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
	n.markChildren()
	if moved {
		child.box.Detach()
		child.markStyle(styleSubtree)
		n.scene().mirrorParent(child)
		if !n.is(displayed) {
			child.conceal()
		}
	}
	return nil
}

// admit refuses a cycle or excess depth, and otherwise raises the heights of n and its ancestors.
func (n *Node) admit(child *Node) error {
	depth := 0
	for p := n; p != nil; p = p.parent {
		if p == child {
			return ErrCycle
		}
		if p != n.root.container {
			depth++
		}
	}
	// Heights never fall by themselves, so only an exact one may refuse.
	limit := n.scene().limits.Depth
	if depth+1+int(child.height) > limit && depth+1+int(child.exactHeight()) > limit {
		return fmt.Errorf("the tree would be deeper than the limit of %d (Limits.Depth)", limit)
	}
	for p, height := n, child.height+1; p != nil && p.height < height; p, height = p.parent, height+1 {
		p.height = height
	}
	return nil
}

func (n *Node) exactHeight() int32 {
	n.height = 0
	for c := n.first; c != nil; c = c.next {
		n.height = max(n.height, c.exactHeight()+1)
	}
	return n.height
}

func (n *Node) unlink() {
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
	p.markChildren()
}

// Detach takes the node out of its parent. It stays alive.
func (n *Node) Detach() {
	n.conceal()
	n.unlink()
	n.box.Detach()
	n.scene().mirrorParent(n)
}

// Destroy frees the node and its descendants. If it has an exit animation, its picture stays until that ends.
func (n *Node) Destroy() {
	if !n.startExit() {
		n.Discard()
		return
	}
	n.free()
	n.scene().ghosts.add(n)
}

// Discard is Destroy with no exit animation.
func (n *Node) Discard() {
	n.free()
	n.Detach()
}

// Clear destroys the node's children.
func (n *Node) Clear() {
	for c := n.first; c != nil; {
		next := c.next
		if c.Alive() {
			c.Destroy()
		}
		c = next
	}
}

func (n *Node) free() {
	s := n.scene()
	n.visit(func(d *Node) bool {
		if !d.Alive() {
			return false
		}
		d.marks |= destroyed
		d.root.nodes.Delete(d.id)
		s.nodes--
		s.despawn(d)
		return true
	})
}

// startExit begins the subtree's exit animations, and reports whether there are any. Descendants' play only under a
// portal or a node with its own, lest one small exit keep a whole screen standing.
func (n *Node) startExit() bool {
	if !n.is(displayed) || n.kind != Portal && (n.shown.Motion == nil || n.shown.Motion.Exit == nil) {
		return false
	}
	playing := false
	n.visit(func(d *Node) bool {
		if d.player != nil && d.shown.Motion != nil && d.shown.Motion.Exit != nil {
			playing = d.player.Exit(n.scene().now()) || playing
			d.marks |= exiting
			d.markStyle(styleSelf)
		}
		return d.is(displayed)
	})
	return playing
}

// buryGhost removes a destroyed subtree whose exits have ended, and reports whether it must wait longer.
func buryGhost(n *Node) bool {
	playing := false
	n.visit(func(d *Node) bool {
		playing = playing || d.is(exiting) && d.is(displayed)
		return !playing
	})
	if !playing {
		n.Detach()
	}
	return playing
}
