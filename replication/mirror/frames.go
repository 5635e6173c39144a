package mirror

import (
	"maps"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
)

// entry is one mirrored entity.
type entry struct {
	entity ecs.Entity
	row    *replication.Entity
	// path runs from the sample at or before the clock to the confirmed position.
	path    []sample
	gliding bool
}

func (m *Mirror) applyFrame(f *replication.Frame) {
	if !m.clock.observe(m.client.Tick()) {
		m.arrive()
	}
	if f.Full {
		m.dropAbsent()
	} else {
		for _, id := range f.Despawns {
			m.despawn(id)
		}
	}
	for i := range f.Spawns {
		m.spawn(f.Spawns[i].ID, f)
	}
	for i := range f.Updates {
		update := &f.Updates[i]
		e := m.entries[update.ID]
		if update.Delta != (replication.Point{}) {
			m.move(e, f.Precision)
		}
		for _, c := range update.Components {
			m.copyComponent(e, c.ID)
		}
	}
	if f.Precision != m.precision {
		m.precision = f.Precision
		for _, e := range m.entries {
			m.move(e, f.Precision)
		}
	}
}

// dropAbsent despawns what has left the table with no despawn of its own. It goes by id, to be repeatable.
func (m *Mirror) dropAbsent() {
	for _, id := range slices.Sorted(maps.Keys(m.entries)) {
		if m.client.Table().Get(id) == nil {
			m.despawn(id)
		}
	}
}

func (m *Mirror) despawn(id replication.ID) {
	if e := m.entries[id]; e != nil {
		m.world.Despawn(e.entity)
		delete(m.entries, id)
	}
}

// spawn makes a new entity, but a full frame keeps the one that an id has: what the game has attached to it survives a resync.
func (m *Mirror) spawn(id replication.ID, f *replication.Frame) {
	row, e := m.client.Table().Get(id), m.entries[id]
	if e != nil && f.Full && m.world.Alive(e.entity) {
		e.row = row
		m.move(e, f.Precision)
	} else {
		m.despawn(id)
		at := row.At().Position(f.Precision)
		e = &entry{entity: m.world.Spawn(id, at, Confirmed(at)), row: row, path: []sample{{m.clock.latest, at}}}
		m.entries[id] = e
	}
	for _, mapping := range m.options.Components {
		m.copyComponent(e, mapping.ID())
	}
}

// copyComponent leaves the last good value of one that does not decode.
func (m *Mirror) copyComponent(e *entry, id uint8) {
	mapping := m.mappings[id]
	if mapping == nil {
		return
	}
	data, ok := e.row.Component(id)
	if !ok {
		m.world.RemoveType(e.entity, mapping.Type())
		return
	}
	err := mapping.Decode(m.world, e.entity, data)
	if err != nil && !m.failing[id] {
		ecs.Send(m.world, Fault{err})
	}
	m.failing[id] = err != nil
}
