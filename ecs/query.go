package ecs

import (
	"fmt"
	"reflect"
	"slices"
)

// query is the part of Query1 to Query6 that does not depend on their types.
type query struct {
	world                    *World
	fetched                  []componentID
	required, excluded       []componentID
	added, changed, mutating []componentID
	matches                  []*table
	tablesSeen               int
	lastRun                  tick
	seen                     []tick // by entity index: the time of MarkSeen
	// watched is the log of one of the types in added and changed, all of which a match has had a write to. It may be nil.
	watched *writeLog
}

func newQuery(w *World, terms []Term, fetched ...reflect.Type) query {
	q := query{world: w}
	for _, typ := range fetched {
		id := w.component(typ).id
		q.fetched = append(q.fetched, id)
		if !slices.Contains(terms, Term{termOptional, typ}) {
			q.required = append(q.required, id)
		}
	}
	for _, term := range terms {
		id := w.component(term.typ).id
		if (term.kind == termOptional || term.kind == termMutates) && !slices.Contains(q.fetched, id) {
			panic(fmt.Sprintf("ecs: Optional and Mutates take one of the query's own types %v, not %v", fetched, term.typ))
		}
		switch term.kind {
		case termWith:
			q.required = append(q.required, id)
		case termWithout:
			q.excluded = append(q.excluded, id)
		case termAdded:
			w.trackAdded(w.component(term.typ))
			q.required, q.added = append(q.required, id), append(q.added, id)
			q.watched = &w.component(term.typ).writes
		case termChanged:
			q.required, q.changed = append(q.required, id), append(q.changed, id)
			q.watched = &w.component(term.typ).writes
		case termMutates:
			q.mutating = append(q.mutating, id)
		}
	}
	return q
}

func (q *query) accepts(t *table) bool {
	for _, id := range q.required {
		if t.column(id) == nil {
			return false
		}
	}
	for _, id := range q.excluded {
		if t.column(id) != nil {
			return false
		}
	}
	return true
}

func (q *query) tables() []*table {
	for _, t := range q.world.tables[q.tablesSeen:] {
		if q.accepts(t) {
			q.matches = append(q.matches, t)
		}
	}
	q.tablesSeen = len(q.world.tables)
	return q.matches
}

// run visits each stretch of neighbouring rows that match. With no Added or Changed term, that is a whole table.
func (q *query) run(visit func(t *table, from, to int)) {
	w := q.world
	w.openQueries++
	defer func() {
		w.openQueries--
		q.endRun()
	}()
	for _, t := range q.candidates() {
		for from, to := q.nextStretch(t, 0); from < to; from, to = q.nextStretch(t, to) {
			visit(t, from, to)
			q.markWritten(t, from, to)
		}
	}
}

func (q *query) endRun() {
	q.lastRun = q.world.now
	q.world.now++
}

func (q *query) markWritten(t *table, from, to int) {
	for _, id := range q.mutating {
		col := t.column(id)
		if col == nil {
			continue
		}
		col.component.writes.noteMany(q.world.now)
		if to-from == len(t.entities) {
			col.allChanged = q.world.now
			continue
		}
		for row := from; row < to; row++ {
			col.markChanged(row, q.world.now)
		}
	}
}

func (q *query) find(e Entity) (*table, int, bool) {
	s := q.world.pool.locate(e)
	if s == nil || !q.accepts(s.table) || !q.acceptsRow(s.table, int(s.row)) {
		return nil, 0, false
	}
	q.markWritten(s.table, int(s.row), int(s.row)+1)
	return s.table, int(s.row), true
}

// Count returns how many entities match now. It does not count as a run for [Added] and [Changed].
func (q *query) Count() int {
	count := 0
	for _, t := range q.candidates() {
		for from, to := q.nextStretch(t, 0); from < to; from, to = q.nextStretch(t, to) {
			count += to - from
		}
	}
	return count
}

// stretch returns some rows of the query's nth type, or nil where an optional one is missing.
func stretch[T any](q *query, nth int, t *table, from, to int) []T {
	if col := t.column(q.fetched[nth]); col != nil {
		return values[T](col)[from:to:to]
	}
	return nil
}
