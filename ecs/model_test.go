package ecs_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

type (
	score  int
	label  struct{ text string }
	frozen struct{}
)

type modelEntity struct {
	score  *score
	label  *label
	frozen bool
}

// model is the simplest thing that behaves as a world should.
type model struct {
	entities       map[ecs.Entity]*modelEntity
	added, changed map[ecs.Entity]bool
	removed        []ecs.Entity
}

func (m *model) setScore(e ecs.Entity, s score) {
	if me := m.entities[e]; me != nil {
		if me.score == nil {
			m.added[e] = true
		}
		me.score, m.changed[e] = &s, true
	}
}

func (m *model) removeScore(e ecs.Entity) {
	if me := m.entities[e]; me != nil && me.score != nil {
		me.score, m.removed = nil, append(m.removed, e)
		delete(m.added, e)
		delete(m.changed, e)
	}
}

func (m *model) despawn(e ecs.Entity) {
	m.removeScore(e)
	delete(m.entities, e)
}

func visited(q *ecs.Query1[score]) map[ecs.Entity]bool {
	seen := map[ecs.Entity]bool{}
	q.Each(func(e ecs.Entity, _ *score) { seen[e] = true })
	return seen
}

func TestWorldMatchesModel(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) { runModel(t, rand.New(rand.NewPCG(seed, 1))) })
	}
}

func runModel(t *testing.T, random *rand.Rand) {
	w := ecs.NewWorld()
	m := &model{map[ecs.Entity]*modelEntity{}, map[ecs.Entity]bool{}, map[ecs.Entity]bool{}, nil}
	added, changed := ecs.NewQuery1[score](w, ecs.Added[score]()), ecs.NewQuery1[score](w, ecs.Changed[score]())
	removed := ecs.NewRemoved[score](w)
	thawed := ecs.NewQuery2[score, label](w, ecs.Optional[label](), ecs.Without[frozen](), ecs.Mutates[score]())
	ever := []ecs.Entity{{}}
	for step := range 400 {
		e := ever[random.IntN(len(ever))]
		me := m.entities[e]
		switch random.IntN(11) {
		case 0, 1:
			e = w.Spawn(score(step))
			if slices.Contains(ever, e) {
				t.Fatalf("%v was handed out twice", e)
			}
			ever, m.entities[e] = append(ever, e), &modelEntity{}
			m.setScore(e, score(step))
		case 2:
			w.Despawn(e)
			m.despawn(e)
		case 3:
			ecs.Set(w, e, score(step))
			m.setScore(e, score(step))
		case 4:
			ecs.Remove[score](w, e)
			m.removeScore(e)
		case 5:
			if l := (label{strconv.Itoa(step)}); w.Insert(e, l, frozen{}) {
				me.label, me.frozen = &l, true
			}
		case 6:
			if ecs.Remove[frozen](w, e) {
				me.frozen = false
			}
		case 7:
			thawed.Each(func(e ecs.Entity, s *score, l *label) {
				if want := m.entities[e].label; (l == nil) != (want == nil) || l != nil && *l != *want {
					t.Fatalf("label of %v is %v, want %v", e, l, want)
				}
				if *s++; *s%7 == 0 {
					w.Commands().Despawn(e)
				}
			})
			w.Commands().Apply()
			for e, me := range m.entities {
				if me.score != nil && !me.frozen {
					if m.setScore(e, *me.score+1); *me.score%7 == 0 {
						m.despawn(e)
					}
				}
			}
		case 8:
			if count, got := changed.Count(), visited(changed); !maps.Equal(got, m.changed) || count != len(got) {
				t.Fatalf("step %d: changed %v (count %d), want %v", step, got, count, m.changed)
			}
			clear(m.changed)
		case 9:
			if got := visited(added); !maps.Equal(got, m.added) {
				t.Fatalf("step %d: added %v, want %v", step, got, m.added)
			}
			clear(m.added)
		case 10:
			order := func(a, b ecs.Entity) int { return int(a.Bits() - b.Bits()) }
			got := slices.SortedFunc(slices.Values(removed.Read()), order)
			if slices.SortFunc(m.removed, order); !slices.Equal(got, m.removed) {
				t.Fatalf("step %d: removed %v, want %v", step, got, m.removed)
			}
			m.removed = nil
			w.EndStep()
		}
		m.mustMatch(t, w, ever)
	}
}

func (m *model) mustMatch(t *testing.T, w *ecs.World, ever []ecs.Entity) {
	if w.Len() != len(m.entities) {
		t.Fatalf("%d entities, want %d", w.Len(), len(m.entities))
	}
	for _, e := range ever {
		want := m.entities[e]
		if w.Alive(e) != (want != nil) {
			t.Fatalf("%v alive: %v", e, w.Alive(e))
		}
		if want == nil {
			want = &modelEntity{}
		}
		if got := ecs.Get[score](w, e); (got == nil) != (want.score == nil) || got != nil && *got != *want.score {
			t.Fatalf("score of %v is %v, want %v", e, got, want.score)
		}
		if got := ecs.Get[frozen](w, e) != nil; got != want.frozen {
			t.Fatalf("%v frozen: %v", e, got)
		}
	}
}
