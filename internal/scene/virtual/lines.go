package virtual

import "sort"

// lineIDs bounds the ids of lines. They start in the middle, so that a list can grow either way.
const lineIDs = 1 << 30

// lines knows where each line of a list starts. No operation's cost depends on how many there are, bar a logarithm.
type lines struct {
	count         int
	estimate, gap float64
	// first is the id of line 0. A line keeps its id while others come and go before it.
	first int
	// excess holds by id how much longer than the estimate each measured line is, and sums is a Fenwick tree of that.
	excess, sums map[int]float64
}

func newLines(estimate, gap float64) lines {
	return lines{estimate: estimate, gap: gap, first: lineIDs / 2}
}

// resize changes the number of lines, of which some were added at the start, or with a negative number trimmed.
func (l *lines) resize(count, prepended int) {
	l.count = count
	l.first -= prepended
	// A log that is trimmed for ever must not remember the lines that have gone.
	const spare = 256
	if count == 0 || l.first < 1 || l.first > lineIDs-count || len(l.excess) > 2*count+spare {
		l.compact()
	}
}

func (l *lines) compact() {
	old := *l
	*l = newLines(old.estimate, old.gap)
	l.count = old.count
	for id, excess := range old.excess {
		if line := id - old.first; line >= 0 && line < l.count {
			l.set(line, l.estimate+excess)
		}
	}
}

func (l *lines) length(line int) float64 { return l.estimate + l.excess[l.first+line] }

func (l *lines) set(line int, length float64) {
	id := l.first + line
	change := length - l.estimate - l.excess[id]
	if change == 0 {
		return
	}
	if l.excess == nil {
		l.excess, l.sums = map[int]float64{}, map[int]float64{}
	}
	l.excess[id] = length - l.estimate
	for ; id < lineIDs; id += id & -id {
		l.sums[id] += change
	}
}

func (l *lines) excessBefore(id int) (sum float64) {
	for id--; id > 0; id -= id & -id {
		sum += l.sums[id]
	}
	return sum
}

func (l *lines) start(line int) float64 {
	start := float64(line) * (l.estimate + l.gap)
	if l.sums == nil {
		return start
	}
	return start + (l.excessBefore(l.first+line) - l.excessBefore(l.first))
}

func (l *lines) total() float64 { return max(0, l.start(l.count)-l.gap) }

// at returns the last line that starts at or before a place, or else the first.
func (l *lines) at(place float64) int {
	return max(0, sort.Search(l.count, func(line int) bool { return l.start(line) > place })-1)
}
