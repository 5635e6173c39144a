package replication

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// AppendBinary appends the frame in its shortest form. If any table would refuse it, it returns b as it was and an [Error].
func (f *Frame) AppendBinary(b []byte) ([]byte, error) {
	w := writer{data: append(b, version, 0), start: len(b)}
	if f.Full {
		w.data[w.start+1] = flagFull
	}
	w.require(validPrecision(f.Precision), BadPrecision)
	w.data = binary.LittleEndian.AppendUint32(w.data, math.Float32bits(f.Precision))

	w.list(len(f.Despawns))
	for _, id := range f.Despawns {
		w.id(id)
	}
	w.list(len(f.Spawns))
	for i := range f.Spawns {
		spawn := &f.Spawns[i]
		w.id(spawn.ID)
		for _, q := range spawn.At {
			w.require(within(q, MaxInteger), PositionRange)
			w.data = binary.AppendVarint(w.data, q)
		}
		w.components(spawn.Components)
	}
	w.list(len(f.Updates))
	for i := range f.Updates {
		w.update(&f.Updates[i])
	}
	if w.err != nil {
		return b, w.err
	}
	return w.data, nil
}

// Size returns the bytes that the update takes as the first in a frame, which is the most that it can take.
func (u *Update) Size() int {
	size := varintSize(uint64(u.ID)) + 1
	for _, delta := range u.Delta {
		if delta != 0 {
			size += varintSize(uint64(delta<<1 ^ delta>>63))
		}
	}
	if len(u.Components) > 0 {
		size += varintSize(uint64(len(u.Components)))
	}
	for _, c := range u.Components {
		if c.Removed {
			size += 2
		} else {
			size += 1 + varintSize(uint64(len(c.Data))+1) + len(c.Data)
		}
	}
	return size
}

func varintSize(n uint64) int { return (bits.Len64(n|1) + 6) / 7 }

// writer keeps the first fault and writes on.
type writer struct {
	data  []byte
	start int
	err   *Error
	// last is the list's latest id, unless first is set.
	last  ID
	first bool
}

func (w *writer) require(ok bool, reason Reason) {
	if !ok && w.err == nil {
		w.err = &Error{reason, len(w.data) - w.start}
	}
}

func (w *writer) list(count int) {
	w.require(count <= maxCount, BadCount)
	w.data, w.last, w.first = binary.AppendUvarint(w.data, uint64(count)), 0, true
}

func (w *writer) id(id ID) {
	w.require(w.first || id > w.last, IDOrder)
	w.require(id <= MaxInteger, IDRange)
	w.data, w.last, w.first = binary.AppendUvarint(w.data, uint64(id-w.last)), id, false
}

func (w *writer) update(u *Update) {
	w.id(u.ID)
	mask := len(w.data)
	w.data = append(w.data, 0)
	for axis, delta := range u.Delta {
		if delta != 0 {
			w.require(within(delta, 2*MaxInteger), PositionRange)
			w.data[mask] |= 1 << axis
			w.data = binary.AppendVarint(w.data, delta)
		}
	}
	if len(u.Components) > 0 {
		w.data[mask] |= hasComponents
		w.components(u.Components)
	}
}

func (w *writer) components(components []Component) {
	w.require(len(components) <= maxComponents, ComponentCount)
	w.data = binary.AppendUvarint(w.data, uint64(len(components)))
	for _, c := range components {
		if c.Removed {
			w.data = append(w.data, c.ID, 0)
		} else {
			w.data = append(binary.AppendUvarint(append(w.data, c.ID), uint64(len(c.Data))+1), c.Data...)
		}
	}
}
