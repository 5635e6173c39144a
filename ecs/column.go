package ecs

import (
	"reflect"
	"unsafe"
)

// tick orders writes against the runs of queries.
type tick uint64

type rowTicks struct{ added, changed tick }

// column stores one component type for all rows of a table. Its array has the real element type, so the garbage
// collector sees the pointers in it.
type column struct {
	component *component
	array     reflect.Value // a slice whose length is the capacity
	base      unsafe.Pointer
	ticks     []rowTicks
	// allChanged stands for a write to every row, so that a pass by column costs nothing for each row.
	allChanged tick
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
	c.ticks = append(c.ticks, ticks)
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
		c.ticks[row] = c.ticks[last]
	}
	vacated.SetZero()
	c.ticks = c.ticks[:last]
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
