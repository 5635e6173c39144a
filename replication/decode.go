package replication

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// decoder reads a frame and checks it against a table, which it leaves alone. Its memory serves frame after frame.
type decoder struct {
	reader
	frame      Frame
	components []Component
	// targets has the entity of each update, or nil for one that this frame spawns.
	targets []*Entity
}

func (d *decoder) decode(data []byte, t *Table) *Error {
	// These point into the last frame's bytes, and would keep them alive.
	clear(d.components)
	clear(d.targets)
	f := &d.frame
	*f = Frame{Despawns: f.Despawns[:0], Spawns: f.Spawns[:0], Updates: f.Updates[:0]}
	d.reader, d.components, d.targets = reader{data: data}, d.components[:0], d.targets[:0]

	d.require(d.byte() == version, BadVersion)
	f.Full = d.byte()&flagFull != 0
	if b := d.bytes(4, Truncated); b != nil {
		f.Precision = math.Float32frombits(binary.LittleEndian.Uint32(b))
	}
	d.require(validPrecision(f.Precision), BadPrecision)
	for id := range d.ids {
		f.Despawns = append(f.Despawns, id)
	}
	for id := range d.ids {
		d.spawn(id)
	}
	for id := range d.ids {
		d.update(id, t)
	}
	d.field = d.at
	d.require(d.at == len(data), Trailing)
	return d.err
}

func (d *decoder) spawn(id ID) {
	spawn := Spawn{ID: id}
	for axis := range spawn.At {
		spawn.At[axis] = d.signed()
		d.require(within(spawn.At[axis], MaxInteger), PositionRange)
	}
	spawn.Components = d.componentList()
	d.frame.Spawns = append(d.frame.Spawns, spawn)
}

func (d *decoder) update(id ID, t *Table) {
	target, from, known := d.find(id, t)
	d.require(known, UnknownEntity)
	update, mask := Update{ID: id}, d.byte()
	for axis := range update.Delta {
		if mask&(1<<axis) != 0 {
			delta := d.signed()
			d.require(within(delta, 2*MaxInteger) && within(from[axis]+delta, MaxInteger), PositionRange)
			update.Delta[axis] = delta
		}
	}
	if mask&hasComponents != 0 {
		update.Components = d.componentList()
	}
	d.frame.Updates, d.targets = append(d.frame.Updates, update), append(d.targets, target)
}

// find says where an entity will be once this frame's despawns and spawns are done.
func (d *decoder) find(id ID, t *Table) (target *Entity, at Point, known bool) {
	f := &d.frame
	if i, ok := slices.BinarySearchFunc(f.Spawns, id, func(s Spawn, id ID) int { return cmp.Compare(s.ID, id) }); ok {
		return nil, f.Spawns[i].At, true
	}
	_, despawned := slices.BinarySearch(f.Despawns, id)
	if target = t.entities[id]; target == nil || despawned || f.Full {
		return nil, Point{}, false
	}
	return target, target.at, true
}

func (d *decoder) componentList() []Component {
	first, count := len(d.components), d.varint()
	for ; count > 0 && d.require(count <= maxComponents, ComponentCount); count-- {
		c := Component{ID: d.byte()}
		n := d.varint()
		if c.Removed = n == 0; !c.Removed && d.require(n-1 <= MaxInteger, ComponentSize) {
			c.Data = d.bytes(n-1, ComponentTruncated)
		}
		d.components = append(d.components, c)
	}
	return slices.Clip(d.components[first:])
}
