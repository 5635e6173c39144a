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

	parent   ecs.Entity
	children []ecs.Entity
}

type hookCall struct {
	hook   string
	entity ecs.Entity
}

// model is the simplest thing that behaves as a world should.
type model struct {
	entities       map[ecs.Entity]*modelEntity
	added, changed map[ecs.Entity]bool
	removed        []ecs.Entity
	// calls counts the hook calls that are due, less those that have come.
	calls map[hookCall]int
}

func (m *model) setScore(e ecs.Entity, s score) {
	if me := m.entities[e]; me != nil {
		if me.score == nil {
			m.added[e] = true
			m.calls[hookCall{"add", e}]++
		}
		me.score, m.changed[e] = &s, true
	}
}

func (m *model) removeScore(e ecs.Entity) {
	if me := m.entities[e]; me != nil && me.score != nil {
		me.score, m.removed = nil, append(m.removed, e)
		m.calls[hookCall{"remove", e}]++
		delete(m.added, e)
		delete(m.changed, e)
	}
}

func (m *model) despawn(e ecs.Entity) {
	me := m.entities[e]
	if me == nil {
		return
	}
	for _, child := range slices.Clone(me.children) {
		m.despawn(child)
	}
	m.detach(e)
	m.removeScore(e)
	delete(m.entities, e)
}

func (m *model) detach(e ecs.Entity) {
	if parent := m.entities[m.entities[e].parent]; parent != nil {
		parent.children = slices.DeleteFunc(parent.children, func(child ecs.Entity) bool { return child == e })
	}
	m.entities[e].parent = ecs.Entity{}
}

func (m *model) place(e ecs.Entity) (parent ecs.Entity, index int) {
	parent = m.entities[e].parent
	if parent.IsZero() {
		return parent, 0
	}
	return parent, slices.Index(m.entities[parent].children, e)
}

// reparent puts e under parent, before next or else last.
func (m *model) reparent(e, parent, next ecs.Entity) {
	oldParent, oldIndex := m.place(e)
	m.detach(e)
	if p := m.entities[parent]; p != nil {
		index := slices.Index(p.children, next)
		if index < 0 {
			index = len(p.children)
		}
		p.children = slices.Insert(p.children, index, e)
		m.entities[e].parent = parent
	}
	if newParent, newIndex := m.place(e); newParent != oldParent || newIndex != oldIndex {
		m.calls[hookCall{"reparent", e}]++
	}
}

func (m *model) contains(root, e ecs.Entity) bool {
	return e == root || !e.IsZero() && m.contains(root, m.entities[e].parent)
}

// editTree moves e with respect to another entity. Either may be dead.
func (m *model) editTree(t *testing.T, w *ecs.World, random *rand.Rand, e, other ecs.Entity) {
	if m.entities[e] == nil || m.entities[other] == nil {
		if w.AddChild(other, e) || w.InsertBefore(other, e) {
			t.Fatalf("%v and %v were joined, though one is dead", e, other)
		}
		return
	}
	parent, next := other, ecs.Entity{}
	edit := func() { w.AddChild(other, e) }
	switch choice := random.IntN(5); {
	case choice == 0:
		parent = ecs.Entity{}
		edit = func() { w.RemoveParent(e) }
	case choice > 2 && other != e && !m.entities[other].parent.IsZero():
		parent, next = m.entities[other].parent, other
		edit = func() { w.InsertBefore(other, e) }
	}
	if m.contains(e, parent) {
		mustPanic(t, "would make a cycle", edit)
		return
	}
	edit()
	m.reparent(e, parent, next)
}

func (m *model) listen(t *testing.T, w *ecs.World) {
	hear := func(hook string) ecs.Hook {
		return func(w *ecs.World, e ecs.Entity) {
			if hook != "reparent" && ecs.Get[score](w, e) == nil {
				t.Errorf("the %s hook cannot read the score of %v", hook, e)
			}
			m.calls[hookCall{hook, e}]--
		}
	}
	ecs.OnAdd[score](w, hear("add"))
	ecs.OnRemove[score](w, hear("remove"))
	ecs.OnReparent(w, hear("reparent"))
}

func visited(q *ecs.Query1[score]) map[ecs.Entity]bool {
	seen := map[ecs.Entity]bool{}
	for e := range q.All() {
		seen[e] = true
	}
	return seen
}

func TestWorldMatchesModel(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) { runModel(t, rand.New(rand.NewPCG(seed, 1))) })
	}
}

func runModel(t *testing.T, random *rand.Rand) {
	w := ecs.NewWorld()
	m := &model{map[ecs.Entity]*modelEntity{}, map[ecs.Entity]bool{}, map[ecs.Entity]bool{}, nil, map[hookCall]int{}}
	m.listen(t, w)
	added, changed := ecs.NewQuery1[score](w, ecs.Added[score]()), ecs.NewQuery1[score](w, ecs.Changed[score]())
	removed := ecs.NewRemoved[score](w)
	thawed := ecs.NewQuery2[score, label](w, ecs.Optional[label](), ecs.Without[frozen](), ecs.Mutates[score]())
	ever := []ecs.Entity{{}}
	for step := range 400 {
		e := ever[random.IntN(len(ever))]
		me := m.entities[e]
		switch random.IntN(16) {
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
					m.setScore(e, *me.score+1)
					if *me.score%7 == 0 {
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
		case 11:
			changed.MarkSeen(e)
			delete(m.changed, e)
		default:
			recent := ever[max(0, len(ever)-8):]
			m.editTree(t, w, random, recent[random.IntN(len(recent))], recent[random.IntN(len(recent))])
		}
		m.mustMatch(t, w, ever)
	}
}

func (m *model) mustMatch(t *testing.T, w *ecs.World, ever []ecs.Entity) {
	if w.Len() != len(m.entities) {
		t.Fatalf("%d entities, want %d", w.Len(), len(m.entities))
	}
	for call, missing := range m.calls {
		if missing != 0 {
			t.Fatalf("%d too few calls of %+v", missing, call)
		}
	}
	clear(m.calls)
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
		if children := slices.Collect(w.Children(e)); w.Parent(e) != want.parent || !slices.Equal(children, want.children) {
			t.Fatalf("%v is under %v and over %v, want %v and %v", e, w.Parent(e), children, want.parent, want.children)
		}
		if got := ecs.Get[frozen](w, e) != nil; got != want.frozen {
			t.Fatalf("%v frozen: %v", e, got)
		}
	}
}
