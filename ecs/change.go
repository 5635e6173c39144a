package ecs

// MarkSeen has [Added] and [Changed], in this query alone, pass over what has been written to e so far. Call it after
// your own write to a component that the query watches. Other queries still see that write, and this one sees the next.
func (q *query) MarkSeen(e Entity) {
	if !q.world.Alive(e) {
		return
	}
	if missing := int(e.index) + 1 - len(q.seen); missing > 0 {
		q.seen = append(q.seen, make([]tick, missing)...)
	}
	q.seen[e.index] = q.world.now
	q.world.now++
}

// nextStretch returns the first stretch of matching rows from a row on. It is empty if there is none.
func (q *query) nextStretch(t *table, row int) (from, to int) {
	rows := len(t.entities)
	if len(q.added)+len(q.changed) == 0 {
		return row, rows
	}
	if !q.mayMatchTable(t) {
		return rows, rows
	}
	from = q.firstMatch(t, row)
	to = from
	for to < rows && q.acceptsRow(t, to) {
		to++
	}
	return from, to
}

// firstMatch returns the first matching row from a row on, or else the number of rows.
func (q *query) firstMatch(t *table, row int) int {
	for row < len(t.entities) {
		switch {
		case row%chunkRows == 0 && !q.mayMatchChunk(t, row/chunkRows):
			row += chunkRows
		case q.acceptsRow(t, row):
			return row
		default:
			row++
		}
	}
	return len(t.entities)
}

func (q *query) mayMatchTable(t *table) bool {
	return q.laterThan(q.lastRun, t, func(c *column) rowTicks { return c.newest })
}

func (q *query) mayMatchChunk(t *table, chunk int) bool {
	return q.laterThan(q.lastRun, t, func(c *column) rowTicks { return c.chunks[chunk] })
}

func (q *query) acceptsRow(t *table, row int) bool {
	since := q.lastRun
	if index := int(t.entities[row].index); index < len(q.seen) {
		since = max(since, q.seen[index])
	}
	return q.laterThan(since, t, func(c *column) rowTicks { return c.ticksAt(row) })
}

// laterThan reports whether the ticks of every watched column are later than since.
func (q *query) laterThan(since tick, t *table, ticksOf func(*column) rowTicks) bool {
	for _, id := range q.added {
		if ticksOf(t.byID[id]).added <= since {
			return false
		}
	}
	for _, id := range q.changed {
		if col := t.byID[id]; max(ticksOf(col).changed, col.allChanged) <= since {
			return false
		}
	}
	return true
}
