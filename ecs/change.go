package ecs

import "fmt"

// writeLog sums up the writes to one type of component, so that a query often knows without a look that it has no match.
type writeLog struct {
	latest tick
	// entity is what the latest write was to, or zero if that was to many. others is the last write to any other entity.
	entity Entity
	others tick
}

func (l *writeLog) note(e Entity, now tick) {
	if e != l.entity {
		l.others = l.latest
		l.entity = e
	}
	l.latest = now
}

func (l *writeLog) noteMany(now tick) { *l = writeLog{latest: now, others: now} }

// AnyChanged returns a condition that holds if any entity of w has matched one of some [Changed] terms since it was
// last asked. It may also hold for an entity that has gone since. It panics for any other kind of term.
func AnyChanged(w *World, terms ...Term) Condition {
	logs := make([]*writeLog, len(terms))
	for i, term := range terms {
		if term.kind != termChanged {
			panic(fmt.Sprintf("ecs: AnyChanged takes only Changed terms, and that for %v is not one", term.typ))
		}
		logs[i] = &w.component(term.typ).writes
	}
	var lastAsked tick
	return func(*World) bool {
		var latest tick
		for _, log := range logs {
			latest = max(latest, log.latest)
		}
		if latest <= lastAsked {
			return false
		}
		lastAsked = w.now
		w.now++
		return true
	}
}

// MarkSeen has [Added] and [Changed], in this query alone, pass over what has been written to e so far. Call it after
// your own write to a component that the query watches. Other queries still see that write, and this one sees the next.
func (q *query) MarkSeen(e Entity) {
	if !q.world.Alive(e) {
		return
	}
	if q.watched != nil && q.watched.entity == e && q.watched.others <= q.lastRun {
		// Nothing else has been written, so the query is as good as run.
		q.endRun()
		return
	}
	if missing := int(e.index) + 1 - len(q.seen); missing > 0 {
		q.seen = append(q.seen, make([]tick, missing)...)
	}
	q.seen[e.index] = q.world.now
	q.world.now++
}

// candidates returns the tables that may have a match.
func (q *query) candidates() []*table {
	if q.watched != nil && q.watched.latest <= q.lastRun {
		return nil
	}
	return q.tables()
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
