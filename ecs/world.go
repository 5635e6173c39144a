package ecs

import (
	"fmt"
	"reflect"
)

// World holds entities, their components, resources and events.
//
// A pointer to a component is good until the next change of structure: a spawn, a despawn, a component added or
// removed, or a change of parent. Such a change panics while a query or a [Hook] runs; use [World.Commands] there.
type World struct {
	pool        entityPool
	alive       int
	components  map[typeKey]*component
	cache       [256]cachedComponent // by cacheSlot
	tables      []*table
	tablesBySet map[string]*table
	resources   map[typeKey]any
	events      map[reflect.Type]any
	queues      []interface{ age() }
	commands    Commands
	now         tick
	openQueries int
	openLoops   int    // counts the loops over All, which take no lock
	version     uint64 // counts the changes of structure
	hooks       hooks
	links       []links // by entity index, up to the last entity that has had a parent or a child
}

// NewWorld returns an empty world.
func NewWorld() *World {
	w := &World{
		components:  map[typeKey]*component{},
		tablesBySet: map[string]*table{},
		resources:   map[typeKey]any{},
		events:      map[reflect.Type]any{},
		now:         firstTick,
	}
	w.commands.world = w
	w.tableOf(nil)
	return w
}

// Len returns the number of live entities.
func (w *World) Len() int { return w.alive }

// Alive reports whether e has been spawned and not despawned.
func (w *World) Alive(e Entity) bool { return w.pool.locate(e) != nil }

// Spawn makes an entity with the given component values. It panics if one is nil or a pointer.
func (w *World) Spawn(components ...any) Entity {
	w.mustBeUnlocked("Spawn")
	t := w.tableWith(w.tables[0], components)
	e := w.pool.reserve()
	w.alive++
	w.store(e, t, components)
	return e
}

// Insert gives e the component values, replacing those of the same types. It reports whether e is alive.
func (w *World) Insert(e Entity, components ...any) bool {
	s := w.pool.locate(e)
	if s == nil {
		return false
	}
	t := w.tableWith(s.table, components)
	if t != s.table {
		w.mustBeUnlocked("Insert")
	}
	w.store(e, t, components)
	return true
}

// Despawn ends e and all its descendants, and reports whether it was alive.
func (w *World) Despawn(e Entity) bool {
	if !w.Alive(e) {
		return false
	}
	w.mustBeUnlocked("Despawn")
	queued := len(w.commands.queue)
	if w.hooks.onComponents {
		for member := e; !member.IsZero(); member = w.nextInSubtree(e, member) {
			w.fireRemoved(member)
		}
	}
	// From the leaves up, and with no recursion, since a tree may be very deep.
	for member := e; w.Alive(e); {
		if child := w.FirstChild(member); !child.IsZero() {
			member = child
			continue
		}
		parent := w.Parent(member)
		w.unlink(member)
		w.move(member, nil)
		w.pool.release(member)
		w.alive--
		member = parent
	}
	w.commands.applyFrom(queued)
	return true
}

// Get returns e's component for reading, or nil if e lacks it or is dead. A write through the pointer works, but
// [Changed] does not notice it: use [Mut] for that.
func Get[T any](w *World, e Entity) *T {
	col, row := w.cell(e, reflect.TypeFor[T]())
	return at(values[T](col), row)
}

// Mut is [Get] for writing: it marks the component as changed.
func Mut[T any](w *World, e Entity) *T {
	col, row := w.cell(e, reflect.TypeFor[T]())
	if col != nil {
		w.markChanged(e, col, row)
	}
	return at(values[T](col), row)
}

func (w *World) markChanged(e Entity, col *column, row int) {
	col.markChanged(row, w.now)
	col.component.writes.note(e, w.now)
}

// Set adds or replaces one component, without allocating. It reports whether e is alive.
func Set[T any](w *World, e Entity, value T) bool {
	s := w.pool.locate(e)
	if s == nil {
		return false
	}
	c := w.component(reflect.TypeFor[T]())
	added := s.table.column(c.id) == nil
	if added {
		w.mustBeUnlocked("Set")
		w.move(e, w.toggle(s.table, c))
	}
	col := s.table.column(c.id)
	values[T](col)[s.row] = value
	w.markChanged(e, col, int(s.row))
	if added {
		queued := len(w.commands.queue)
		w.fire(c.onAdd, e)
		w.commands.applyFrom(queued)
	}
	return true
}

// Remove takes a component from e and reports whether it had one.
func Remove[T any](w *World, e Entity) bool { return w.RemoveType(e, reflect.TypeFor[T]()) }

// RemoveType is [Remove] for a type that is known only at run time.
func (w *World) RemoveType(e Entity, typ reflect.Type) bool {
	col, _ := w.cell(e, typ)
	if col == nil {
		return false
	}
	w.mustBeUnlocked("Remove")
	queued := len(w.commands.queue)
	w.fire(col.component.onRemove, e)
	w.move(e, w.toggle(w.pool.locate(e).table, col.component))
	w.commands.applyFrom(queued)
	return true
}

func (w *World) cell(e Entity, typ reflect.Type) (*column, int) {
	s, c := w.pool.locate(e), w.lookUp(typ)
	if s == nil || c == nil {
		return nil, 0
	}
	return s.table.column(c.id), int(s.row)
}

func (w *World) component(typ reflect.Type) *component {
	if c := w.lookUp(typ); c != nil {
		return c
	}
	if typ == nil || typ.Kind() == reflect.Pointer {
		panic(fmt.Sprintf("ecs: a component must be a value, not %v: pass the struct itself, or put the pointer in one", typ))
	}
	c := &component{id: componentID(len(w.components)), typ: typ}
	key := keyOf(typ)
	w.components[key] = c
	w.cache[cacheSlot(key)] = cachedComponent{key, c}
	return c
}

func (w *World) tableWith(t *table, components []any) *table {
	for _, value := range components {
		if c := w.component(reflect.TypeOf(value)); t.column(c.id) == nil {
			t = w.toggle(t, c)
		}
	}
	return t
}

func (w *World) store(e Entity, t *table, components []any) {
	s := &w.pool.slots[e.index]
	before := s.table
	if before != t {
		w.move(e, t)
	}
	for _, value := range components {
		col := t.column(w.component(reflect.TypeOf(value)).id)
		col.array.Index(int(s.row)).Set(reflect.ValueOf(value))
		w.markChanged(e, col, int(s.row))
	}
	if before != t && w.hooks.onComponents {
		queued := len(w.commands.queue)
		w.fireAdded(e, before, t)
		w.commands.applyFrom(queued)
	}
}

// Locked reports whether a query or a [Hook] is running, so that a change of structure must go through [World.Commands].
// After a panic in a loop over All, it stays true until the step ends.
func (w *World) Locked() bool { return w.hooks.running || w.openQueries > 0 || w.openLoops > 0 }

func (w *World) mustBeUnlocked(operation string) {
	if w.hooks.running {
		panic("ecs: " + operation + " changes the world's structure while a hook runs: defer it with World.Commands")
	}
	if w.openQueries > 0 {
		panic("ecs: " + operation + " changes the world's structure while a query runs: defer it with World.Commands")
	}
}
