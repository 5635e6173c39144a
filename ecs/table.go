package ecs

import (
	"encoding/binary"
	"reflect"
	"slices"
	"unsafe"
)

type componentID int32

// typeKey is the address of a type's descriptor, which a map finds several times faster than a reflect.Type.
type typeKey unsafe.Pointer

// keyOf reads the interface's data word, which is nil for a nil type.
func keyOf(typ reflect.Type) typeKey { return (*[2]typeKey)(unsafe.Pointer(&typ))[1] }

type component struct {
	id      componentID
	typ     reflect.Type
	removed *eventQueue[Entity] // nil until somebody listens
	// tracksAdded says that a query has asked for Added of this type.
	tracksAdded bool
	writes      writeLog

	onAdd, onRemove []Hook
}

// cachedComponent spares most look-ups the map. A new type takes its slot from any older one.
type cachedComponent struct {
	key       typeKey
	component *component
}

// cacheSlot is the top byte of a Fibonacci hash of the address.
func cacheSlot(key typeKey) uint8 { return uint8(uint64(uintptr(key)) * 0x9e3779b97f4a7c15 >> 56) }

// lookUp returns a type's component, or nil if the world has not met it.
func (w *World) lookUp(typ reflect.Type) *component {
	key := keyOf(typ)
	if cached := &w.cache[cacheSlot(key)]; cached.key == key {
		return cached.component
	}
	return w.components[key]
}

// table holds all entities that have one set of components.
type table struct {
	entities []Entity
	columns  []*column // in order of id
	byID     []*column // indexed by id; nil where absent
	toggled  []*table  // indexed by id: the table with that component added or taken away, once known
}

func (t *table) column(id componentID) *column {
	if int(id) < len(t.byID) {
		return t.byID[id]
	}
	return nil
}

// toggle returns the table that differs from t by one component.
func (w *World) toggle(t *table, c *component) *table {
	if missing := int(c.id) + 1 - len(t.toggled); missing > 0 {
		t.toggled = append(t.toggled, make([]*table, missing)...)
	}
	if t.toggled[c.id] == nil {
		var set []*component
		for _, col := range t.columns {
			if col.component != c {
				set = append(set, col.component)
			}
		}
		if t.column(c.id) == nil {
			set = append(set, c)
		}
		t.toggled[c.id] = w.tableOf(set)
	}
	return t.toggled[c.id]
}

func (w *World) tableOf(set []*component) *table {
	slices.SortFunc(set, func(a, b *component) int { return int(a.id - b.id) })
	var key []byte
	for _, c := range set {
		key = binary.AppendUvarint(key, uint64(c.id))
	}
	if t := w.tablesBySet[string(key)]; t != nil {
		return t
	}
	t := &table{byID: make([]*column, len(w.components))}
	for _, c := range set {
		t.byID[c.id] = &column{component: c}
		t.columns = append(t.columns, t.byID[c.id])
	}
	w.tablesBySet[string(key)] = t
	w.tables = append(w.tables, t)
	return t
}

// move puts an entity in another table, or in none. Components that it gains start as zero values.
func (w *World) move(e Entity, to *table) {
	w.version++
	s := &w.pool.slots[e.index]
	from, row := s.table, int(s.row)
	if to != nil {
		for _, col := range to.columns {
			if from != nil && from.column(col.component.id) != nil {
				col.pushFrom(from.column(col.component.id), row)
			} else {
				col.push(rowTicks{w.now, w.now})
			}
		}
		s.table, s.row = to, uint32(len(to.entities))
		to.entities = append(to.entities, e)
	}
	if from == nil {
		return
	}
	for _, col := range from.columns {
		col.swapRemove(row)
		if c := col.component; c.removed != nil && (to == nil || to.column(c.id) == nil) {
			c.removed.send(e)
		}
	}
	last := len(from.entities) - 1
	if row != last {
		from.entities[row] = from.entities[last]
		w.pool.slots[from.entities[row].index].row = uint32(row)
	}
	from.entities = from.entities[:last]
}
