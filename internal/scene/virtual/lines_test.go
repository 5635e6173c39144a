package virtual

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLinesAgreeWithASliceOfLengths(t *testing.T) {
	t.Parallel()
	const estimate, gap = 30, 2
	random := rand.New(rand.NewPCG(1, 1))
	l := newLines(estimate, gap)
	lengths := slices.Repeat([]float64{estimate}, 200)
	l.resize(len(lengths), -50)
	for step := range 5000 {
		// A log: lines go at the start and come at the end.
		trimmed := random.IntN(3)
		lengths = append(lengths[trimmed:], slices.Repeat([]float64{estimate}, trimmed)...)
		l.resize(len(lengths), -trimmed)
		line := random.IntN(len(lengths))
		lengths[line] = float64(random.IntN(6400)) / 64
		l.set(line, lengths[line])

		line = random.IntN(len(lengths))
		want := float64(line * gap)
		for _, length := range lengths[:line] {
			want += length
		}
		if got := l.start(line); got != want || l.at(want+1) != line {
			t.Fatalf("step %d: line %d starts at %v, want %v; the line there is %d", step, line, got, want, l.at(want+1))
		}
	}
	if len(l.excess) > 1000 {
		t.Fatalf("it remembers %d lines of %d", len(l.excess), len(lengths))
	}
}
