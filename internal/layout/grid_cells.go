package layout

import (
	"math/bits"
	"slices"
)

// occupancy records which cells of a grid are taken, one bit each, while its items are placed.
type occupancy struct {
	words  []uint64
	stride int // words in a row
	// resume is where the last search for a shape ended. Cells only fill up, so the next may start there.
	resume map[shape]cell
	budget int
}

type cell struct{ row, column int }

// shape is what a search looks for: a size, and maybe a fixed row or column.
type shape struct{ rows, columns, row, column int }

const (
	anyColumn = -1
	// placementBudget bounds the words read and written for one grid. Past it, items may overlap.
	placementBudget = 1 << 22
	wordsPerTrack   = 16 // that cost about as much time as one track
)

func (o *occupancy) reset(columns int) {
	o.words, o.stride, o.budget = o.words[:0], (columns+63)/64, placementBudget
	if o.resume == nil {
		o.resume = map[shape]cell{}
	}
	clear(o.resume)
}

func (o *occupancy) exhausted() bool { return o.budget <= 0 }

// mask returns the bits of one word that lie in a run of columns.
func mask(word int, columns interval) uint64 {
	from, to := max(columns.start-word*64, 0), min(columns.end-word*64, 64)
	return ^uint64(0) >> (64 - (to - from)) << from
}

func (o *occupancy) fill(rows, columns interval) {
	if have, need := len(o.words), rows.end*o.stride; have < need {
		o.words = slices.Grow(o.words, need-have)[:need]
		clear(o.words[have:])
	}
	for row := rows.start; row < rows.end && !o.exhausted(); row++ {
		for word := columns.start / 64; word*64 < columns.end && word < o.stride; word++ {
			o.words[row*o.stride+word] |= mask(word, columns)
			o.budget--
		}
	}
}

// obstacle returns a taken cell of an area, as far down and along as it finds one.
func (o *occupancy) obstacle(rows, columns interval) (cell, bool) {
	for row := min(rows.end, len(o.words)/o.stride) - 1; row >= rows.start && !o.exhausted(); row-- {
		for word := min((columns.end-1)/64, o.stride-1); word >= columns.start/64; word-- {
			o.budget--
			if taken := o.words[row*o.stride+word] & mask(word, columns); taken != 0 {
				return cell{row, word*64 + bits.Len64(taken) - 1}, true
			}
		}
	}
	return cell{}, false
}

// firstFree returns the first column, from this one on, where an area fits in these rows.
func (o *occupancy) firstFree(rows interval, column, columns int) int {
	for {
		taken, found := o.obstacle(rows, interval{column, column + columns})
		if !found {
			return column
		}
		column = taken.column + 1
	}
}

// findInRows finds room for an item that is locked to some rows. Unless dense, it goes after earlier such items.
func (o *occupancy) findInRows(rows interval, columns int, dense bool) cell {
	key := shape{row: rows.start + 1}
	if dense {
		key.rows, key.columns = rows.len(), columns
	}
	at := cell{rows.start, o.firstFree(rows, o.resume[key].column, columns)}
	o.resume[key] = cell{column: at.column + columns}
	return at
}

// find returns the first place for a shape, from a cursor on, in a grid of this width and greatest height.
func (o *occupancy) find(want shape, at cell, width, height int) cell {
	if want.column != anyColumn {
		if want.column < at.column {
			at.row++
		}
		at.column = want.column
		for {
			taken, found := o.obstacle(interval{at.row, at.row + want.rows}, interval{at.column, at.column + want.columns})
			if !found {
				return at
			}
			at.row = taken.row + 1
		}
	}
	for ; at.row < height && !o.exhausted(); at = (cell{row: at.row + 1}) {
		at.column = o.firstFree(interval{at.row, at.row + want.rows}, at.column, want.columns)
		if at.column+want.columns <= width {
			return at
		}
	}
	return cell{row: height}
}
