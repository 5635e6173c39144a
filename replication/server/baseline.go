package server

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/replication"
)

// baseline is what one connection has been told.
type baseline struct {
	// known is in order of id.
	known     []told
	precision float32
}

type told struct {
	id     replication.ID
	at     replication.Point
	sentAt uint64
}

// candidate is an update that the budget has yet to admit.
type candidate struct {
	// update is an index into the frame's updates, and known one into the next baseline.
	update, known int32
	priority      float64
}

// differ builds frames. Its memory serves one connection after another.
type differ struct {
	budget     int
	tick       uint64
	frame      replication.Frame
	components []replication.Component
	candidates []candidate
	chosen     []bool
	next       []told
}

// diff returns the frame that brings a baseline up to what is seen, and records it as sent.
// The frame is valid until the next call.
func (d *differ) diff(b *baseline, seen []sighting, c *catalog, full bool) *replication.Frame {
	f := &d.frame
	*f = replication.Frame{
		Full: full || b.precision != c.precision, Precision: c.precision,
		Despawns: f.Despawns[:0], Spawns: f.Spawns[:0], Updates: f.Updates[:0],
	}
	d.tick, d.components, d.candidates, d.next = c.tick, d.components[:0], d.candidates[:0], d.next[:0]
	old := b.known
	for _, s := range seen {
		for ; len(old) > 0 && old[0].id < s.id; old = old[1:] {
			d.despawn(old[0].id)
		}
		known := len(old) > 0 && old[0].id == s.id
		switch {
		case known && !f.Full:
			d.update(old[0], s)
		case known || s.distance <= 1:
			d.spawn(s.record)
		}
		if known {
			old = old[1:]
		}
	}
	for _, gone := range old {
		d.despawn(gone.id)
	}
	d.spendBudget()
	b.known, b.precision = append(b.known[:0], d.next...), c.precision
	return f
}

func (d *differ) despawn(id replication.ID) {
	if !d.frame.Full {
		d.frame.Despawns = append(d.frame.Despawns, id)
	}
}

func (d *differ) spawn(r *record) {
	first := len(d.components)
	for _, c := range r.components {
		if !c.Removed {
			d.components = append(d.components, c.Component)
		}
	}
	d.frame.Spawns = append(d.frame.Spawns, replication.Spawn{ID: r.id, At: r.at, Components: d.components[first:]})
	d.next = append(d.next, told{r.id, r.at, d.tick})
}

func (d *differ) update(t told, s sighting) {
	d.next = append(d.next, t)
	if s.at == t.at && s.changedAt <= t.sentAt {
		return
	}
	u := replication.Update{ID: t.id, Delta: replication.Point{s.at[0] - t.at[0], s.at[1] - t.at[1], s.at[2] - t.at[2]}}
	if first := len(d.components); s.changedAt > t.sentAt {
		for _, c := range s.components {
			if c.changedAt > t.sentAt {
				d.components = append(d.components, c.Component)
			}
		}
		u.Components = d.components[first:]
	}
	priority := float64(d.tick-t.sentAt+1) / (1 + s.distance)
	d.candidates = append(d.candidates, candidate{int32(len(d.frame.Updates)), int32(len(d.next) - 1), priority})
	d.frame.Updates = append(d.frame.Updates, u)
}

// spendBudget keeps the most urgent update and each later one that fits. The rest pile up against the baseline.
func (d *differ) spendBudget() {
	updates := d.frame.Updates
	if d.budget > 0 {
		slices.SortFunc(d.candidates, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(b.priority, a.priority), cmp.Compare(a.update, b.update))
		})
	}
	d.chosen = append(d.chosen[:0], make([]bool, len(updates))...)
	left := d.budget
	for rank, c := range d.candidates {
		u, t := &updates[c.update], &d.next[c.known]
		if d.budget > 0 {
			size := u.Size()
			if size > left && rank > 0 {
				continue
			}
			left -= size
		}
		d.chosen[c.update], t.sentAt = true, d.tick
		for axis, delta := range u.Delta {
			t.at[axis] += delta
		}
	}
	if d.budget > 0 {
		d.frame.Updates = updates[:0]
		for i, u := range updates {
			if d.chosen[i] {
				d.frame.Updates = append(d.frame.Updates, u)
			}
		}
	}
}
