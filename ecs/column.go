package ecs

import (
	"reflect"
	"slices"
	"unsafe"
)

// tick orders writes against the runs of queries.
type tick uint64

type rowTicks struct{ added, changed tick }

func (t *rowTicks) raise(to rowTicks) {
	t.added = max(t.added, to.added)
	t.changed = max(t.changed, to.changed)
}

// chunkRows is how many rows share a summary of their ticks.
const chunkRows = 128

// column stores one component type for all rows of a table. Its array has the real element type, so the garbage
// collector sees the pointers in it.
type column struct {
	component *component
	array     reflect.Value // a slice whose length is the capacity
	base      unsafe.Pointer
	// changed has a tick for each row. So has added, but only once a query has asked for Added of this type.
	changed, added []tick
	// allChanged stands for a write to every row, so that a pass by column costs nothing for each row.
	allChanged tick
	// No row's ticks are later than its chunk's, or than newest. Added and Changed skip by them.
	chunks []rowTicks
	newest rowTicks
}

// firstTick is a world's first time. It stands for the adding of a row that no query could yet tell from any other.
const firstTick tick = 1

func (c *column) ticksAt(row int) rowTicks {
	if !c.component.tracksAdded {
		return rowTicks{firstTick, c.changed[row]}
	}
	return rowTicks{c.added[row], c.changed[row]}
}

// trackAdded starts to keep the time at which each row gained a component.
func (w *World) trackAdded(c *component) {
	if c.tracksAdded {
		return
	}
	c.tracksAdded = true
	for _, t := range w.tables {
		if col := t.column(c.id); col != nil {
			col.added = slices.Repeat([]tick{firstTick}, len(col.changed))
		}
	}
}

// stamp sets a row's ticks, and keeps the summaries true.
func (c *column) stamp(row int, ticks rowTicks) {
	c.changed[row] = ticks.changed
	if c.component.tracksAdded {
		c.added[row] = ticks.added
	}
	c.chunks[row/chunkRows].raise(ticks)
	c.newest.raise(ticks)
}

func (c *column) markChanged(row int, now tick) {
	c.changed[row] = now
	c.chunks[row/chunkRows].changed = now
	c.newest.changed = now
}

func (c *column) changedAt(row int) tick { return max(c.changed[row], c.allChanged) }

// spreadAllChanged must precede the arrival of a row, which would otherwise share in an earlier write.
func (c *column) spreadAllChanged() {
	if c.allChanged == 0 {
		return
	}
	for row := range c.changed {
		c.changed[row] = c.changedAt(row)
	}
	all := rowTicks{changed: c.allChanged}
	for chunk := range c.chunks {
		c.chunks[chunk].raise(all)
	}
	c.newest.raise(all)
	c.allChanged = 0
}

// push adds a row that holds the zero value, and returns it.
func (c *column) push(ticks rowTicks) int {
	c.spreadAllChanged()
	row := len(c.changed)
	if !c.array.IsValid() || row == c.array.Len() {
		size := max(8, 2*row)
		grown := reflect.MakeSlice(reflect.SliceOf(c.component.typ), size, size)
		if row > 0 {
			reflect.Copy(grown, c.array)
		}
		c.array, c.base = grown, grown.UnsafePointer()
	}
	if row/chunkRows == len(c.chunks) {
		c.chunks = append(c.chunks, rowTicks{})
	}
	c.changed = append(c.changed, 0)
	if c.component.tracksAdded {
		c.added = append(c.added, 0)
	}
	c.stamp(row, ticks)
	return row
}

func (c *column) pushFrom(from *column, row int) {
	to := c.push(rowTicks{from.ticksAt(row).added, from.changedAt(row)})
	c.array.Index(to).Set(from.array.Index(row))
}

// swapRemove moves the last row into the gap.
func (c *column) swapRemove(row int) {
	last := len(c.changed) - 1
	vacated := c.array.Index(last)
	if row != last {
		c.array.Index(row).Set(vacated)
		c.stamp(row, c.ticksAt(last))
	}
	vacated.SetZero()
	c.changed = c.changed[:last]
	c.added = c.added[:min(last, len(c.added))]
	c.chunks = c.chunks[:(last+chunkRows-1)/chunkRows]
}

// values views a column as a slice. A missing column gives nil.
func values[T any](c *column) []T {
	if c == nil {
		return nil
	}
	return unsafe.Slice((*T)(c.base), len(c.changed))
}

// at points into the result of values. A missing column gives nil.
func at[T any](values []T, row int) *T {
	if values == nil {
		return nil
	}
	return &values[row]
}
