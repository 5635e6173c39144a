package ecs

import (
	"cmp"
	"fmt"
	"iter"
)

// links place an entity in its tree. They lie beside the tables, so that a change of parent moves no components.
// The first child's previous is the last child.
type links struct{ parent, firstChild, previous, next link }

// link is a live entity's index plus one, or 0 for none. It is half an Entity, and every UI node has four.
type link uint32

func linkTo(e Entity) link {
	if e.IsZero() {
		return 0
	}
	return link(e.index + 1)
}

func (w *World) follow(l link) Entity {
	if l == 0 {
		return Entity{}
	}
	return Entity{uint32(l - 1), w.pool.slots[l-1].generation}
}

func (w *World) linksAt(l link) *links { return &w.links[l-1] }

// AddChild makes child the last child of parent, taking it from where it was. It reports whether both are alive.
// It panics if parent is child or one of its descendants.
func (w *World) AddChild(parent, child Entity) bool {
	if !w.Alive(parent) || !w.Alive(child) {
		return false
	}
	w.reparent("AddChild", child, parent, Entity{})
	return true
}

// InsertBefore puts child just ahead of sibling, under sibling's parent. It reports whether both are alive.
// It panics if sibling has no parent, or is one of child's descendants.
func (w *World) InsertBefore(sibling, child Entity) bool {
	if !w.Alive(sibling) || !w.Alive(child) {
		return false
	}
	parent := w.Parent(sibling)
	if parent.IsZero() {
		panic(fmt.Sprintf("ecs: InsertBefore needs a sibling that has a parent, and %v has none", sibling))
	}
	if sibling != child {
		w.reparent("InsertBefore", child, parent, sibling)
	}
	return true
}

// RemoveParent takes child from its parent, and reports whether it had one. Child lives on, with its own children.
func (w *World) RemoveParent(child Entity) bool {
	if w.Parent(child).IsZero() {
		return false
	}
	w.reparent("RemoveParent", child, Entity{}, Entity{})
	return true
}

// Parent returns e's parent, or the zero Entity.
func (w *World) Parent(e Entity) Entity { return w.follow(w.linksOf(e).parent) }

// FirstChild returns parent's first child, or the zero Entity.
func (w *World) FirstChild(parent Entity) Entity { return w.follow(w.linksOf(parent).firstChild) }

// NextSibling returns the child of e's parent that follows e, or the zero Entity.
func (w *World) NextSibling(e Entity) Entity { return w.follow(w.linksOf(e).next) }

// Children visits the children that parent has when the loop starts, in order. The loop may change the tree: a child
// that has left by its turn is skipped.
func (w *World) Children(parent Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		children := make([]Entity, 0, 32)
		for child := w.linksOf(parent).firstChild; child != 0; child = w.linksAt(child).next {
			children = append(children, w.follow(child))
		}
		for _, child := range children {
			if w.Parent(child) == parent && !yield(child) {
				return
			}
		}
	}
}

func (w *World) linksOf(e Entity) links {
	if int(e.index) < len(w.links) && w.Alive(e) {
		return w.links[e.index]
	}
	return links{}
}

// nextInSubtree steps through root's subtree, parents first. After the last entity it returns the zero Entity.
func (w *World) nextInSubtree(root, e Entity) Entity {
	if child := w.FirstChild(e); !child.IsZero() {
		return child
	}
	for ; e != root; e = w.Parent(e) {
		if next := w.NextSibling(e); !next.IsZero() {
			return next
		}
	}
	return Entity{}
}

// reparent puts child under parent, ahead of next. A zero next means last, and a zero parent means none.
func (w *World) reparent(operation string, child, parent, next Entity) {
	if old := w.linksOf(child); old.parent == linkTo(parent) && old.next == linkTo(next) {
		return
	}
	w.mustBeUnlocked(operation)
	if w.contains(child, parent) {
		panic(fmt.Sprintf("ecs: %s would make a cycle: %v cannot go under %v, which is in its own subtree", operation, child, parent))
	}
	w.version++
	w.unlink(child)
	if !parent.IsZero() {
		w.link(child, parent, next)
	}
	queued := len(w.commands.queue)
	w.fire(w.hooks.onReparent, child)
	w.commands.applyFrom(queued)
}

// contains reports whether e is root or one of its descendants.
func (w *World) contains(root, e Entity) bool {
	if w.linksOf(root).firstChild == 0 {
		return e == root
	}
	for !e.IsZero() && e != root {
		e = w.Parent(e)
	}
	return e == root
}

func (w *World) link(child, parent, next Entity) {
	if missing := int(max(child.index, parent.index)) + 1 - len(w.links); missing > 0 {
		w.links = append(w.links, make([]links, missing)...)
	}
	self, up := linkTo(child), &w.links[parent.index]
	own := w.linksAt(self)
	own.parent = linkTo(parent)
	own.next = linkTo(next)
	if up.firstChild == 0 {
		up.firstChild = self
		own.previous = self
		return
	}
	after := w.linksAt(cmp.Or(own.next, up.firstChild))
	own.previous = after.previous
	after.previous = self
	if own.next == up.firstChild {
		up.firstChild = self
	} else {
		w.linksAt(own.previous).next = self
	}
}

func (w *World) unlink(child Entity) {
	old := w.linksOf(child)
	if old.parent == 0 {
		return
	}
	up := w.linksAt(old.parent)
	w.linksAt(cmp.Or(old.next, up.firstChild)).previous = old.previous
	if up.firstChild == linkTo(child) {
		up.firstChild = old.next
	} else {
		w.linksAt(old.previous).next = old.next
	}
	w.links[child.index] = links{firstChild: old.firstChild}
}
