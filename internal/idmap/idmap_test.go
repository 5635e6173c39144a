package idmap

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestActsAsAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var m Map[int]
	model := map[uint64]int{}
	pick := func() uint64 { return random.Uint64N(40) + random.Uint64N(2)<<52 }
	for step := 1; step < 5000; step++ {
		// Deletions outweigh the rest for a while, so that pages come and go.
		if id := pick(); random.IntN(1000) < step%1000 {
			m.Delete(id)
			delete(model, id)
		} else {
			m.Set(id, step)
			model[id] = step
		}
		if id := pick(); m.Get(id) != model[id] || !slices.Equal(slices.Collect(m.IDs()), slices.Sorted(maps.Keys(model))) {
			t.Fatalf("step %d: id %d has %d, not %d; the ids are %v", step, id, m.Get(id), model[id], slices.Collect(m.IDs()))
		}
	}
	for id := range m.IDs() {
		m.Delete(id)
	}
	if len(m.pages) != 0 {
		t.Errorf("an empty map holds %d pages", len(m.pages))
	}
}
