package ecs

import (
	"reflect"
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
	ticks     []rowTicks
	// allChanged stands for a write to every row, so that a pass by column costs nothing for each row.
	allChanged tick
	// No row's ticks are later than its chunk's, or than newest. Added and Changed skip by them.
	chunks []rowTicks
	newest rowTicks
}

// stamp sets a row's ticks, and keeps the summaries true.
func (c *column) stamp(row int, ticks rowTicks) {
	c.ticks[row] = ticks
	c.chunks[row/chunkRows].raise(ticks)
	c.newest.raise(ticks)
}

func (c *column) markChanged(row int, now tick) {
	c.ticks[row].changed = now
	c.chunks[row/chunkRows].changed = now
	c.newest.changed = now
}

func (c *column) changedAt(row int) tick { return max(c.ticks[row].changed, c.allChanged) }

// spreadAllChanged must precede the arrival of a row, which would otherwise share in an earlier write.
func (c *column) spreadAllChanged() {
	if c.allChanged == 0 {
		return
	}
	for row := range c.ticks {
		c.ticks[row].changed = c.changedAt(row)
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
	row := len(c.ticks)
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
	c.ticks = append(c.ticks, rowTicks{})
	c.stamp(row, ticks)
	return row
}

func (c *column) pushFrom(from *column, row int) {
	to := c.push(rowTicks{from.ticks[row].added, from.changedAt(row)})
	c.array.Index(to).Set(from.array.Index(row))
}

// swapRemove moves the last row into the gap.
func (c *column) swapRemove(row int) {
	last := len(c.ticks) - 1
	vacated := c.array.Index(last)
	if row != last {
		c.array.Index(row).Set(vacated)
		c.stamp(row, c.ticks[last])
	}
	vacated.SetZero()
	c.ticks = c.ticks[:last]
	c.chunks = c.chunks[:(last+chunkRows-1)/chunkRows]
}

// values views a column as a slice. A missing column gives nil.
func values[T any](c *column) []T {
	if c == nil {
		return nil
	}
	return unsafe.Slice((*T)(c.base), len(c.ticks))
}

// at points into the result of values. A missing column gives nil.
func at[T any](values []T, row int) *T {
	if values == nil {
		return nil
	}
	return &values[row]
}
