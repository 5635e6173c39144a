package server

import (
	"bytes"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
)

// catalog is the world in wire form. It is brought up to date once a tick, for all connections to share.
type catalog struct {
	world     *ecs.World
	mappings  []replication.Mapping
	watchers  []func(func(ecs.Entity))
	positions *ecs.Query1[replication.Position]
	report    func(error)
	// failing marks the components whose last encoding failed.
	failing []bool

	tick      uint64
	precision float32
	lastID    replication.ID
	byEntity  map[ecs.Entity]*record
	// records are in order of id, and placed has those of them that have a position.
	records, placed []*record
}

// record is one entity. Ids are never used twice.
type record struct {
	id       replication.ID
	entity   ecs.Entity
	position replication.Position
	at       replication.Point
	global   bool
	// placedAt is the last tick at which it had a position, and changedAt that at which a component changed.
	placedAt, changedAt uint64
	// components has one entry for each mapping, from when the entity is first placed.
	components []versioned
}

type versioned struct {
	replication.Component
	changedAt uint64
}

func newCatalog(w *ecs.World, mappings []replication.Mapping, report func(error)) *catalog {
	c := &catalog{
		world: w, mappings: mappings, report: report, failing: make([]bool, len(mappings)),
		positions: ecs.NewQuery1[replication.Position](w), byEntity: map[ecs.Entity]*record{},
	}
	for _, m := range mappings {
		c.watchers = append(c.watchers, m.Watch(w))
	}
	return c
}

func (c *catalog) record(e ecs.Entity) *record {
	r := c.byEntity[e]
	if r == nil {
		c.lastID++
		r = &record{id: c.lastID, entity: e}
		c.byEntity[e], c.records = r, append(c.records, r)
	}
	return r
}

func (c *catalog) update(tick uint64, precision float32) {
	c.tick, c.precision = tick, precision
	for i, watch := range c.watchers {
		watch(func(e ecs.Entity) {
			if r := c.byEntity[e]; r != nil && r.components != nil {
				c.encode(r, i)
			}
		})
	}
	c.positions.Columns(c.place)
	c.placed = c.placed[:0]
	c.records = slices.DeleteFunc(c.records, func(r *record) bool {
		if r.placedAt == tick {
			c.placed = append(c.placed, r)
		} else if !c.world.Alive(r.entity) {
			delete(c.byEntity, r.entity)
			return true
		}
		return false
	})
}

// place takes entities that all have the same components.
func (c *catalog) place(entities []ecs.Entity, positions []replication.Position) {
	global := ecs.Get[Global](c.world, entities[0]) != nil
	for i, e := range entities {
		r := c.record(e)
		r.position, r.at, r.global, r.placedAt = positions[i], replication.Quantize(positions[i], c.precision), global, c.tick
		if r.components == nil {
			r.components = make([]versioned, len(c.mappings))
			for i, m := range c.mappings {
				r.components[i].Component = replication.Component{ID: m.ID(), Removed: true}
				c.encode(r, i)
			}
		}
	}
}

// encode keeps the last good bytes of a component that fails.
func (c *catalog) encode(r *record, i int) {
	now, err := c.mappings[i].Encode(c.world, r.entity)
	if err != nil && !c.failing[i] {
		c.report(err)
	}
	c.failing[i] = err != nil
	if old := &r.components[i]; err == nil && (now.Removed != old.Removed || !bytes.Equal(now.Data, old.Data)) {
		*old, r.changedAt = versioned{now, c.tick}, c.tick
	}
}
