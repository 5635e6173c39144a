package entities

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/internal/toplevel"
	"github.com/koromo-ui/koromo/ui"
)

// A client's node has the place that its client gives it, and the world's hierarchy follows. For a spawned node it is
// the other way round.

func (e *Entities) watchHierarchy() {
	for entity, info := range ecs.NewQuery1[ui.Node](e.world).All() {
		if info.ID == 0 {
			e.unplaced = append(e.unplaced, entity)
		}
	}
	// These were spawned before the UI was made. Their indices are all that is left of their order.
	slices.SortFunc(e.unplaced, func(a, b ecs.Entity) int { return indexOf(a) - indexOf(b) })
	for _, entity := range e.unplaced {
		e.adoptStatedParent(entity)
	}
	ecs.OnAdd[ui.Node](e.world, e.nodeAdded)
	ecs.OnRemove[ui.Node](e.world, func(_ *ecs.World, entity ecs.Entity) {
		if n := e.NodeOf(entity); n != nil {
			e.despawned = append(e.despawned, n)
		}
	})
	ecs.OnReparent(e.world, func(_ *ecs.World, entity ecs.Entity) {
		if entity == e.linking {
			e.linking = ecs.Entity{}
		} else if has[ui.Node](e, entity) {
			e.noteMove(entity)
		}
	})
}

func (e *Entities) noteMove(entity ecs.Entity) {
	e.unplaced = append(e.unplaced, entity)
	if !e.isSpawned(entity) {
		e.strayed[entity] = true
	}
}

func (e *Entities) nodeAdded(_ *ecs.World, entity ecs.Entity) {
	info := ecs.Get[ui.Node](e.world, entity)
	switch n := e.creating; {
	case n != nil:
		e.creating = nil
		n.Entity = entity
		e.index(n)
		*info = infoOf(n)
	// One with an id is only a copy of a client's.
	case info.ID == 0:
		e.unplaced = append(e.unplaced, entity)
		e.adoptStatedParent(entity)
	}
}

// adoptStatedParent puts a new entity under the parent that its ui.Node names.
func (e *Entities) adoptStatedParent(entity ecs.Entity) {
	parent := ecs.Get[ui.Node](e.world, entity).Parent
	if parent.IsZero() {
		return
	}
	e.world.Commands().Run(func(w *ecs.World) {
		if w.Parent(entity).IsZero() && !w.AddChild(parent, entity) {
			w.Despawn(entity)
		}
	})
}

// link gives the entity of a client's node the node's place.
func (e *Entities) link(n *tree.Node) {
	parent := parentOf(n)
	if len(e.unplaced) > 0 && e.isWithin(parent, n.Entity) {
		// A move of the game's is in the way. It will be put back, and this one made then.
		e.noteMove(n.Entity)
		return
	}
	var next ecs.Entity
	if e.world.Alive(parent) {
		next = e.successor(n)
	}
	e.linking = n.Entity
	switch {
	case !next.IsZero():
		e.world.InsertBefore(next, n.Entity)
	case !e.world.AddChild(parent, n.Entity):
		e.world.RemoveParent(n.Entity)
	}
	e.linking = ecs.Entity{}
}

func (e *Entities) isWithin(entity, ancestor ecs.Entity) bool {
	for !entity.IsZero() && entity != ancestor {
		entity = e.world.Parent(entity)
	}
	return entity == ancestor
}

// successor returns the entity that a client's node belongs just ahead of, or the zero Entity for the end. It goes by the
// client's nodes alone, since the game may have moved its own since the last Read.
func (e *Entities) successor(n *tree.Node) ecs.Entity {
	parent := n.Parent.Entity
	isLinked := func(sibling *tree.Node) bool {
		return !sibling.Type.Spawned && !e.strayed[sibling.Entity] && e.world.Parent(sibling.Entity) == parent
	}
	var passed *tree.Node
	for next := n.Next; next != nil; next = next.Next {
		if isLinked(next) {
			if passed != nil {
				e.unplaced = append(e.unplaced, passed.Entity)
			}
			return next.Entity
		}
		if next.Type.Spawned && next.Alive() {
			passed = next
		}
	}
	for previous := n.Prev; previous != nil; previous = previous.Prev {
		if isLinked(previous) {
			return e.world.NextSibling(previous.Entity)
		}
		if previous.Type.Spawned && previous.Alive() {
			e.unplaced = append(e.unplaced, previous.Entity)
		}
	}
	return e.world.FirstChild(parent)
}

// place follows the game's spawns and moves. What its hooks add meanwhile waits for the next Read.
func (e *Entities) place() {
	if len(e.unplaced) == 0 {
		return
	}
	var entities, waiting []ecs.Entity
	for _, entity := range e.unplaced {
		if e.waits(entity) {
			waiting = append(waiting, entity)
		} else {
			entities = append(entities, entity)
		}
	}
	e.unplaced = waiting
	e.putBack(entities)
	// All leave before any arrives, so that a parent and a child can change places.
	for _, entity := range entities {
		if n := e.NodeOf(entity); n != nil && n.Type.Spawned && n.Parent != e.parentFor(entity) {
			n.Detach()
		}
	}
	arranged := map[*tree.Node]bool{}
	for _, entity := range entities {
		n, parent := e.NodeOf(entity), e.parentFor(entity)
		switch {
		case !has[ui.Node](e, entity):
		case parent == nil:
			e.reportNoRoot(entity)
		case parent != parent.Root.Container:
			if !arranged[parent] {
				arranged[parent] = true
				e.arrange(parent)
			}
		case !e.isSpawned(entity):
		case n == nil || n.Parent == nil:
			e.insert(entity, parent, nil)
		}
	}
	// What found no place has no node, until it is moved again.
	for _, entity := range entities {
		if n := e.NodeOf(entity); n != nil && n.Type.Spawned && n.Parent == nil {
			e.unbuild(n)
		}
	}
}

// putBack undoes the game's moves of a client's nodes.
func (e *Entities) putBack(entities []ecs.Entity) {
	var moved []*tree.Node
	for _, entity := range entities {
		if n := e.NodeOf(entity); n != nil && !n.Type.Spawned {
			moved = append(moved, n)
			e.linking = entity
			e.world.RemoveParent(entity)
			e.linking = ecs.Entity{}
		}
	}
	for _, entity := range entities {
		delete(e.strayed, entity)
	}
	for _, n := range moved {
		e.link(n)
		e.forest.Notice(fault(n, "parent", "only React can move its own node, so the move was put back"))
	}
}

// parentFor returns the node that a spawned entity belongs in: its parent's, or a root's container if its parent is no
// UI entity. It returns nil if there is no such node yet.
func (e *Entities) parentFor(entity ecs.Entity) *tree.Node {
	if parent := e.world.Parent(entity); has[ui.Node](e, parent) {
		return e.NodeOf(parent)
	}
	if root := e.forest.Root(e.rootOf(entity)); root != nil {
		return root.Container
	}
	return nil
}

// rootOf returns the root that an entity asks to hang from, or "" if it is not a UI entity or has one for a parent.
func (e *Entities) rootOf(entity ecs.Entity) string {
	info := ecs.Get[ui.Node](e.world, entity)
	if info == nil || has[ui.Node](e, e.world.Parent(entity)) {
		return ""
	}
	return cmp.Or(info.Root, toplevel.MainRoot)
}

func (e *Entities) reportNoRoot(entity ecs.Entity) {
	var known []string
	for _, root := range e.forest.Roots {
		known = append(known, root.ID)
	}
	// A UI that is closed has no roots.
	if id := e.rootOf(entity); id != "" && len(known) > 0 {
		message := "the node is not shown: " + suggest.Unknown("root", id, known)
		e.forest.Notice(ui.Diagnostic{Entity: entity, Property: "ui.Node", Message: message})
	}
}

// arrange gives a node's spawned children the order of their entities, making the nodes of those that are new.
func (e *Entities) arrange(parent *tree.Node) {
	cursor := parent.First
	for child := range e.world.Children(parent.Entity) {
		for cursor != nil && (!cursor.Alive() || !e.owns(cursor)) {
			cursor = cursor.Next
		}
		n := e.NodeOf(child)
		switch {
		case n != nil && (n == cursor || !n.Type.Spawned && n.Parent == parent):
			cursor = n.Next
		case n == nil && e.isSpawned(child), n != nil && n.Type.Spawned:
			e.insert(child, parent, cursor)
		}
	}
}

// isSpawned reports whether an entity is a UI entity of the game's own.
func (e *Entities) isSpawned(entity ecs.Entity) bool {
	info := ecs.Get[ui.Node](e.world, entity)
	return info != nil && info.ID == 0
}

// topLevel lists the entities that hang from a root, or will after the next Read.
func (e *Entities) topLevel(id string) (entities []ecs.Entity) {
	root := e.forest.Root(id)
	if root == nil {
		return nil
	}
	listed := map[ecs.Entity]bool{}
	add := func(entity ecs.Entity) {
		if !listed[entity] && e.rootOf(entity) == id {
			listed[entity] = true
			entities = append(entities, entity)
		}
	}
	for n := range root.Container.Children() {
		add(n.Entity)
	}
	for _, entity := range e.unplaced {
		if e.isSpawned(entity) {
			add(entity)
		}
	}
	return entities
}
