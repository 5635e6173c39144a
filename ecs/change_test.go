package ecs_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

// The model test's tables are smaller than one chunk of ticks. These have many, and rows move between them.
func TestChangedAndAddedHoldAcrossLargeTables(t *testing.T) {
	t.Parallel()
	w, random := ecs.NewWorld(), rand.New(rand.NewPCG(3, 4))
	changed, added := ecs.NewQuery1[score](w, ecs.Changed[score]()), ecs.NewQuery1[score](w, ecs.Added[score]())
	thawed := ecs.NewQuery1[score](w, ecs.Without[frozen](), ecs.Mutates[score]())
	wantChanged, wantAdded := map[ecs.Entity]bool{}, map[ecs.Entity]bool{}
	spawn := func() ecs.Entity {
		e := w.Spawn(score(0))
		wantChanged[e], wantAdded[e] = true, true
		return e
	}
	entities := make([]ecs.Entity, 1000)
	for i := range entities {
		entities[i] = spawn()
	}
	for step := range 5000 {
		i := random.IntN(len(entities))
		e := entities[i]
		switch choice := random.IntN(100); {
		case choice < 20:
			*ecs.Mut[score](w, e)++
			wantChanged[e] = true
		case choice < 45:
			ecs.Set(w, e, frozen{})
		case choice < 65:
			ecs.Remove[frozen](w, e)
		case choice < 80:
			w.Despawn(e)
			delete(wantChanged, e)
			delete(wantAdded, e)
			entities[i] = spawn()
		case choice < 82:
			for visited := range thawed.All() {
				wantChanged[visited] = true
				if visited == e {
					break
				}
			}
		case choice < 92:
			equal(t, fmt.Sprint("changed at step ", step), visited(changed), wantChanged)
			clear(wantChanged)
		default:
			equal(t, fmt.Sprint("added at step ", step), visited(added), wantAdded)
			clear(wantAdded)
		}
	}
}

func TestMarkSeenHidesAWriteFromOneQueryOnly(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	mine, theirs := ecs.NewQuery1[score](w, ecs.Changed[score]()), ecs.NewQuery1[score](w, ecs.Changed[score]())
	e, other := w.Spawn(score(1)), w.Spawn(score(1))
	mine.MarkSeen(e)
	equal(t, "mine", visited(mine), map[ecs.Entity]bool{other: true})
	equal(t, "theirs", theirs.Count(), 2)

	mine.MarkSeen(e)
	ecs.Set(w, e, score(2))
	equal(t, "mine after a later write", visited(mine), map[ecs.Entity]bool{e: true})
}

func TestMarkSeenKeepsAnEarlierWriteToAnotherEntity(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	changed := ecs.NewQuery1[score](w, ecs.Changed[score]())
	mine, other := w.Spawn(score(1)), w.Spawn(score(1))
	visited(changed)
	ecs.Set(w, other, score(2))
	for range 2 {
		ecs.Set(w, mine, score(2))
		changed.MarkSeen(mine)
	}
	equal(t, "changed", visited(changed), map[ecs.Entity]bool{other: true})
}

func TestAnyChangedHoldsOnceAfterEachKindOfWrite(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	changed := ecs.AnyChanged(w, ecs.Changed[label](), ecs.Changed[score]())
	var e ecs.Entity
	for i, write := range []func(){
		func() { e = w.Spawn(score(1)) },
		func() { ecs.Set(w, e, label{"a"}) },
		func() { *ecs.Mut[score](w, e)++ },
		func() { visited(ecs.NewQuery1[score](w, ecs.Mutates[score]())) },
	} {
		write()
		equal(t, fmt.Sprint("after write ", i), []bool{changed(w), changed(w)}, []bool{true, false})
	}
	w.Spawn(struct{ unwatched int }{})
	equal(t, "after a write to another type", changed(w), false)
}

func TestAllGivesNilForAMissingOptionalComponent(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	for i := range 3 {
		w.Spawn(score(i))
		w.Spawn(score(10+i), label{fmt.Sprint("n", i)})
	}
	var got []string
	for _, row := range ecs.NewQuery2[score, label](w, ecs.Optional[label]()).All() {
		s, l := row.Get()
		got = append(got, fmt.Sprint(*s, l))
	}
	equal(t, "the rows", got, []string{"0 <nil>", "1 <nil>", "2 <nil>", "10 &{n0}", "11 &{n1}", "12 &{n2}"})
}

func TestAllRefusesAChangeOfStructureAndLeavesNoLock(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	w.Spawn(score(1))
	mustPanic(t, "defer it with World.Commands", func() {
		for e := range ecs.NewQuery1[score](w).All() {
			w.Despawn(e)
		}
	})
	equal(t, "a spawn afterwards", w.Alive(w.Spawn()), true)
}

func BenchmarkChanged100k(b *testing.B) {
	w := ecs.NewWorld()
	var middle ecs.Entity
	for i := range 100_000 {
		if e := w.Spawn(score(i)); i == 50_000 {
			middle = e
		}
	}
	changed, all := ecs.NewQuery1[score](w, ecs.Changed[score]()), ecs.NewQuery1[score](w)
	skip := func(ecs.Entity, *score) {}
	b.Run("baseline-every-row", func(b *testing.B) {
		for b.Loop() {
			all.Each(skip)
		}
	})
	b.Run("no-write", func(b *testing.B) {
		for b.Loop() {
			changed.Each(skip)
		}
	})
	b.Run("one-write", func(b *testing.B) {
		for b.Loop() {
			*ecs.Mut[score](w, middle)++
			changed.Each(skip)
		}
	})
}
