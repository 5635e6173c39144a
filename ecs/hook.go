package ecs

import "reflect"

// Hook hears of a change to one entity, inside the call that makes it. It may read anything, write to components that
// exist, set resources and send events. It must leave changes of structure to [World.Commands]: those that it queues are
// applied before the outermost call that fired a hook returns, and commands queued earlier go on waiting.
type Hook func(*World, Entity)

type hooks struct {
	onComponents bool // whether any component has a hook
	onReparent   []Hook
	running      bool
}

// OnAdd calls hook whenever an entity gains a T from now on, once all the components of that call are in place.
// Replacing a T does not call it. The hooks of one type run in the order they were given.
func OnAdd[T any](w *World, hook Hook) {
	c := w.component(reflect.TypeFor[T]())
	c.onAdd = append(c.onAdd, hook)
	w.hooks.onComponents = true
}

// OnRemove calls hook just before an entity loses its T, by removal or by despawning. When a subtree is despawned, all
// its hooks run while it is still whole, a parent's before its children's.
func OnRemove[T any](w *World, hook Hook) {
	c := w.component(reflect.TypeFor[T]())
	c.onRemove = append(c.onRemove, hook)
	w.hooks.onComponents = true
}

// OnReparent calls hook after an entity is given another parent, none, or another place among its siblings. It is not
// called for the siblings that shift, nor for despawning. [World.Parent] and [World.NextSibling] give the new place.
func OnReparent(w *World, hook Hook) { w.hooks.onReparent = append(w.hooks.onReparent, hook) }

func (w *World) fire(hooks []Hook, e Entity) {
	if len(hooks) == 0 {
		return
	}
	w.hooks.running = true
	defer func() { w.hooks.running = false }()
	for _, hook := range hooks {
		hook(w, e)
	}
}

// fireAdded runs the hooks of the components that e has gained. A new entity has no table before.
func (w *World) fireAdded(e Entity, before, after *table) {
	for _, col := range after.columns {
		if before == nil || before.column(col.component.id) == nil {
			w.fire(col.component.onAdd, e)
		}
	}
}

func (w *World) fireRemoved(e Entity) {
	for _, col := range w.pool.locate(e).table.columns {
		w.fire(col.component.onRemove, e)
	}
}
