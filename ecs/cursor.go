package ecs

import "unsafe"

// cursor steps through a query's stretches for All. With no defer, a panic in the loop's body could not unlock the
// world. So a cursor takes no lock, and notices a change of structure afterwards.
type cursor struct {
	query    *query
	tables   []*table // those not yet finished; the stretch is in the first
	from, to int
	version  uint64
}

func (q *query) cursor() cursor {
	q.world.openLoops++
	return cursor{query: q, tables: q.candidates(), version: q.world.version}
}

// next leaves one stretch for the next, and reports whether there is one.
func (c *cursor) next() bool {
	if c.from < c.to {
		c.query.markWritten(c.tables[0], c.from, c.to)
	}
	for len(c.tables) > 0 {
		c.from, c.to = c.query.nextStretch(c.tables[0], c.to)
		if c.from < c.to {
			return true
		}
		c.tables, c.to = c.tables[1:], 0
	}
	c.close()
	c.query.endRun()
	return false
}

// stopAfter ends the run at a row of the stretch.
func (c *cursor) stopAfter(row int) {
	c.close()
	if c.version != c.query.world.version {
		panic("ecs: the body of a loop over All changed the world's structure: defer it with World.Commands")
	}
	c.query.markWritten(c.tables[0], c.from, c.from+row+1)
	c.query.endRun()
}

// close allows for a step that has ended inside the loop, and has reset the count.
func (c *cursor) close() {
	w := c.query.world
	w.openLoops = max(0, w.openLoops-1)
}

func (c *cursor) entities() []Entity { return c.tables[0].entities[c.from:c.to] }

// cells returns the stretch's values of the query's nth type.
func (c *cursor) cells(nth int) cells {
	col := c.tables[0].column(c.query.fetched[nth])
	if col == nil {
		return cells{}
	}
	return cells{unsafe.Add(col.base, uintptr(c.from)*col.component.typ.Size()), ^uintptr(0)}
}

// cells finds a column's values with no branch or bounds check. The zero cells give nil for every row.
type cells struct {
	first unsafe.Pointer
	mask  uintptr // for an offset: all ones, or zero where the column is missing
}

func cellAt[T any](c cells, row int) *T {
	var value *T
	return (*T)(unsafe.Add(c.first, uintptr(row)*unsafe.Sizeof(*value)&c.mask))
}
