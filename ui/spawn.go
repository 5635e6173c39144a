package ui

import (
	"iter"
	"maps"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/toplevel"
)

// Spawn makes a UI entity, as the last child of parent, which may be one of React's. The zero parent is the main root,
// or the root that a [Node] among the components names. The components say what it is: a [TextInput], a [Slider],
// a [Checkbox], an [Image], a [Clickable] or a [Text], or else a box. It shows from the next [PhaseStyle] on.
//
// The entity is alive at once, except inside a query's loop or a hook: there it is queued on the world's Commands, and
// can already be named as a parent. If parent is dead, the entity is despawned as its children were.
// Spawn copies the keys of a [Style], so that one map can serve many entities.
func Spawn(w *ecs.World, parent ecs.Entity, components ...any) ecs.Entity {
	node := Node{Parent: parent}
	all := make([]any, 0, len(components)+2)
	for _, component := range components {
		switch given := component.(type) {
		case Node:
			node.Root = given.Root
			if parent.IsZero() {
				node.Parent = given.Parent
			}
		case Style:
			all = append(all, maps.Clone(given))
		default:
			all = append(all, component)
		}
	}
	all = append(all, node, Box{})

	// A parent that is not alive may be waiting in the queue itself.
	if w.Locked() || !node.Parent.IsZero() && !w.Alive(node.Parent) {
		e := w.Commands().Spawn(all...)
		w.Commands().Run(func(w *ecs.World) { attach(w, node.Parent, e) })
		return e
	}
	e := w.Spawn(all...)
	attach(w, node.Parent, e)
	return e
}

func attach(w *ecs.World, parent, child ecs.Entity) {
	if !parent.IsZero() && w.Parent(child).IsZero() && !w.AddChild(parent, child) {
		w.Despawn(child)
	}
}

// RootChildren is [ecs.World.Children] for a root, which is no entity. It visits React's nodes and the game's alike, and
// none if the world has no UI. The loop may change the tree.
func RootChildren(w *ecs.World, root string) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		lister := ecs.Resource[toplevel.Lister](w)
		if lister == nil {
			return
		}
		for _, child := range lister.List(root) {
			if w.Alive(child) && !yield(child) {
				return
			}
		}
	}
}
