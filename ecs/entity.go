package ecs

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// Entity names one thing in a [World]. It is safe to store: once the thing is despawned, the value never names
// another. The zero Entity names nothing.
type Entity struct{ index, generation uint32 }

// EntityFromBits is the inverse of [Entity.Bits].
func EntityFromBits(bits uint64) Entity { return Entity{uint32(bits), uint32(bits >> 32)} }

// Bits returns the entity as index + generation × 2^32. The result is below 2^53, so JavaScript holds it exactly.
func (e Entity) Bits() uint64 { return uint64(e.generation)<<32 | uint64(e.index) }

// IsZero reports whether e is the zero Entity.
func (e Entity) IsZero() bool { return e == Entity{} }

// String returns the index and the generation, as in "12v3".
func (e Entity) String() string { return fmt.Sprintf("%dv%d", e.index, e.generation) }

// MarshalJSON writes [Entity.Bits] as a number.
func (e Entity) MarshalJSON() ([]byte, error) { return strconv.AppendUint(nil, e.Bits(), 10), nil }

// UnmarshalJSON reads what [Entity.MarshalJSON] writes.
func (e *Entity) UnmarshalJSON(data []byte) error {
	var bits uint64
	if err := json.Unmarshal(data, &bits); err != nil {
		return err
	}
	*e = EntityFromBits(bits)
	return nil
}

// lastGeneration keeps Bits below 2^53. A slot that reaches it is retired instead of wrapping round.
const lastGeneration = 1<<21 - 1

// slot tells where an entity's components are. Its table is nil while the slot is free or only reserved.
type slot struct {
	table      *table
	row        uint32
	generation uint32
}

type entityPool struct {
	slots []slot
	free  []uint32
}

func (p *entityPool) reserve() Entity {
	if n := len(p.free); n > 0 {
		index := p.free[n-1]
		p.free = p.free[:n-1]
		return Entity{index, p.slots[index].generation}
	}
	p.slots = append(p.slots, slot{generation: 1})
	return Entity{uint32(len(p.slots) - 1), 1}
}

func (p *entityPool) release(e Entity) {
	p.slots[e.index] = slot{generation: e.generation + 1}
	if e.generation < lastGeneration {
		p.free = append(p.free, e.index)
	}
}

// locate returns the slot of a live entity, or nil.
func (p *entityPool) locate(e Entity) *slot {
	if int(e.index) < len(p.slots) {
		if s := &p.slots[e.index]; s.generation == e.generation && s.table != nil {
			return s
		}
	}
	return nil
}
