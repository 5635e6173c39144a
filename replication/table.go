package replication

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// Table is the entities that a stream of frames describes. The zero value is empty. One goroutine uses it.
type Table struct {
	entities  map[ID]*Entity
	precision float32
	decoder   decoder
}

// Entity is one row of a table. It changes with the table.
type Entity struct {
	at Point
	// components are in order of id.
	components []Component
}

// Apply checks a whole frame and then applies it. A refused frame changes nothing, and gives an [*Error].
// The frame that it returns points into data, and is valid until the next Apply.
func (t *Table) Apply(data []byte) (*Frame, error) {
	if err := t.decoder.decode(data, t); err != nil {
		t.decoder = decoder{}
		return nil, err
	}
	f := &t.decoder.frame
	if t.precision = f.Precision; f.Full || t.entities == nil {
		t.entities = make(map[ID]*Entity, len(f.Spawns))
	}
	for _, id := range f.Despawns {
		delete(t.entities, id)
	}
	for _, spawn := range f.Spawns {
		e := &Entity{at: spawn.At}
		e.change(spawn.Components)
		t.entities[spawn.ID] = e
	}
	for i := range f.Updates {
		update, e := &f.Updates[i], t.decoder.targets[i]
		if e == nil {
			e = t.entities[update.ID]
		}
		for axis, delta := range update.Delta {
			e.at[axis] += delta
		}
		e.change(update.Components)
	}
	return f, nil
}

// Len returns the number of entities.
func (t *Table) Len() int { return len(t.entities) }

// Precision returns that of the latest frame, or 0 before the first.
func (t *Table) Precision() float32 { return t.precision }

// Get returns an entity, or nil.
func (t *Table) Get(id ID) *Entity { return t.entities[id] }

// All visits the entities in no set order.
func (t *Table) All() iter.Seq2[ID, *Entity] { return maps.All(t.entities) }

// At returns where the entity is, in steps of its table's precision.
func (e *Entity) At() Point { return e.at }

// Component returns a component's bytes, which are valid until the next frame.
func (e *Entity) Component(id uint8) (data []byte, ok bool) {
	if i, ok := e.search(id); ok {
		return e.components[i].Data, true
	}
	return nil, false
}

func (e *Entity) search(id uint8) (int, bool) {
	return slices.BinarySearchFunc(e.components, id, func(c Component, id uint8) int { return cmp.Compare(c.ID, id) })
}

func (e *Entity) change(changes []Component) {
	for _, c := range changes {
		switch i, present := e.search(c.ID); {
		case present && c.Removed:
			e.components = slices.Delete(e.components, i, i+1)
		case present:
			e.components[i].Data = append(e.components[i].Data[:0], c.Data...)
		case !c.Removed:
			e.components = slices.Insert(e.components, i, Component{ID: c.ID, Data: slices.Clone(c.Data)})
		}
	}
}
