package tree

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
	if old := r.Node(id); old != nil && old.Is(Despawned) {
		old.Discard()
	}
	if id == 0 || r.Node(id) != nil {
		return nil, ErrDuplicate
	}
	n, err := newNode(r, typ)
	if err != nil {
		return nil, err
	}
	n.ID = id
	r.nodes.Set(id, n)
	r.Forest.Observer.Created(n)
	return n, nil
}

func newNode(r *Root, typ *Type) (*Node, error) {
	f := r.Forest
	if f.nodes >= f.Limits.Nodes {
		return nil, fmt.Errorf("the limit of %d nodes is reached (Limits.Nodes)", f.Limits.Nodes)
	}
	n := &Node{Root: r, Type: typ, Kind: typ.Kind}
	n.Box.Owner = n
	f.nodes++
	if n.Kind == Portal {
		n.WriteExtras().Portal = &PortalState{Align: centered}
	}
	if IsVector(n) {
		n.WriteExtras().Vector = newVectorState(n)
	}
	if typ.New != nil {
		n.WriteExtras().Behavior = typ.New(n)
	}
	return n, nil
}

// Insert moves child ahead of before, or to the end if before is not one of n's children. For a client's node, the end
// lies ahead of any spawned nodes that are there.
func (n *Node) Insert(child, before *Node) error {
	adopted := child.Parent != n
	if before == child && !adopted {
		return nil
	}
	if adopted {
		if err := admit(n, child); err != nil {
			return err
		}
	}
	if before != nil && before.Parent != n {
		before = nil
	}
	unlink(child)
	if before == nil && !child.Type.Spawned {
		before = firstTrailingSpawned(n)
	}
	link(n, child, before)
	child.Marks |= Inserted
	n.Forest().Observer.Moved(child)
	if adopted {
		child.Box.Detach()
		child.MarkStyle(StyleSubtree)
		if !n.Is(Displayed) {
			Conceal(child)
		}
	}
	if n.Is(Despawned) {
		Despawn(child)
	}
	return nil
}

// admit refuses a cycle or excess depth, and otherwise raises the heights of parent and its ancestors.
func admit(parent, child *Node) error {
	depth := 0
	for p := parent; p != nil; p = p.Parent {
		if p == child {
			return ErrCycle
		}
		if p != parent.Root.Container {
			depth++
		}
	}
	// Heights never fall by themselves, so only an exact one may refuse.
	limit := parent.Forest().Limits.Depth
	if depth+1+int(child.height) > limit && depth+1+int(exactHeight(child)) > limit {
		return fmt.Errorf("the tree would be deeper than the limit of %d (Limits.Depth)", limit)
	}
	height := child.height + 1
	for p := parent; p != nil && p.height < height; p = p.Parent {
		p.height = height
		height++
	}
	return nil
}

func exactHeight(n *Node) int32 {
	n.height = 0
	for c := n.First; c != nil; c = c.Next {
		n.height = max(n.height, exactHeight(c)+1)
	}
	return n.height
}

func link(parent, child, before *Node) {
	child.Parent = parent
	child.Next = before
	if before == nil {
		child.Prev = parent.Last
		parent.Last = child
	} else {
		child.Prev = before.Prev
		before.Prev = child
	}
	if child.Prev == nil {
		parent.First = child
	} else {
		child.Prev.Next = child
	}
	markChildren(parent)
}

func unlink(n *Node) {
	parent := n.Parent
	if parent == nil {
		return
	}
	if n.Prev == nil {
		parent.First = n.Next
	} else {
		n.Prev.Next = n.Next
	}
	if n.Next == nil {
		parent.Last = n.Prev
	} else {
		n.Next.Prev = n.Prev
	}
	n.Parent, n.Prev, n.Next = nil, nil, nil
	markChildren(parent)
}

// Detach takes the node out of its parent. It stays alive.
func (n *Node) Detach() {
	Conceal(n)
	unlink(n)
	n.Box.Detach()
	if n.Alive() {
		n.Forest().Observer.Moved(n)
	}
}

// Destroy frees the node and its descendants. If it has an exit animation, its picture stays until that ends.
func (n *Node) Destroy() {
	if !startExit(n) {
		n.Discard()
		return
	}
	free(n)
	n.Forest().Work.exiting.Add(n)
}

// Discard is Destroy with no exit animation.
func (n *Node) Discard() {
	free(n)
	n.Detach()
}

// Clear destroys the node's children, but for those that the game has spawned.
func (n *Node) Clear() {
	for c := n.First; c != nil; {
		next := c.Next
		if isClients(c) {
			c.Destroy()
		}
		c = next
	}
}

func free(top *Node) {
	f := top.Forest()
	top.Visit(func(n *Node) bool {
		alive := n.Alive()
		if !alive && !n.Is(Despawned) {
			return false
		}
		n.Marks = n.Marks&^Despawned | Destroyed
		n.Root.nodes.Delete(n.ID)
		f.nodes--
		if alive {
			f.Observer.Freed(n)
		}
		return true
	})
}
