package ecs_test

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

func TestAWorldIsLockedOnlyInsideQueriesAndHooks(t *testing.T) {
	t.Parallel()
	type mark struct{}
	w := ecs.NewWorld()
	var got []bool
	note := func() { got = append(got, w.Locked()) }
	ecs.OnAdd[mark](w, func(*ecs.World, ecs.Entity) { note() })
	w.Spawn(mark{})
	note()
	marks := ecs.NewQuery1[mark](w)
	marks.Each(func(ecs.Entity, *mark) { note() })
	for range marks.All() {
		for range marks.All() {
			break
		}
		note()
	}
	note()
	func() {
		defer func() { _ = recover() }()
		for range marks.All() {
			panic("in the body")
		}
	}()
	w.EndStep()
	note()
	if want := []bool{true, false, true, true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALateQueryForAddedSeesOldEntitiesOnce(t *testing.T) {
	t.Parallel()
	type mark struct{}
	w := ecs.NewWorld()
	old := w.Spawn(mark{})
	added := ecs.NewQuery1[mark](w, ecs.Added[mark]())
	run := func() (entities []ecs.Entity) {
		for e := range added.All() {
			entities = append(entities, e)
		}
		return entities
	}
	first := run()
	w.Insert(old, 1)
	young := w.Spawn(mark{}, 1)
	if second := run(); !slices.Equal(first, []ecs.Entity{old}) || !slices.Equal(second, []ecs.Entity{young}) {
		t.Errorf("got %v and then %v, want %v and then %v", first, second, old, young)
	}
}
