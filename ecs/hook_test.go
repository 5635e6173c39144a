package ecs_test

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

func TestAHookSeesAllThatTheCallAdded(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	var texts []string
	ecs.OnAdd[score](w, func(w *ecs.World, e ecs.Entity) { texts = append(texts, ecs.Get[label](w, e).text) })
	e := w.Spawn(score(1), label{"spawned"})
	w.Insert(e, score(2), frozen{})
	w.Insert(w.Spawn(), score(1), label{"inserted"})
	w.Commands().Spawn(score(1), label{"deferred"})
	w.Commands().Apply()
	equal(t, "the calls", texts, []string{"spawned", "inserted", "deferred"})
}

func TestAHooksCommandsRunAtOnceAndEarlierOnesWait(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	ecs.OnAdd[score](w, func(w *ecs.World, e ecs.Entity) { w.Commands().Insert(e, label{}) })
	ecs.OnAdd[label](w, func(w *ecs.World, e ecs.Entity) { w.Commands().Insert(e, frozen{}) })
	earlier := w.Commands().Spawn(score(1))
	later := w.Commands().Spawn()
	equal(t, "the second hook's component", ecs.Get[frozen](w, w.Spawn(score(2))) != nil, true)
	equal(t, "the earlier spawn is alive", w.Alive(earlier), false)
	w.Commands().Apply()
	equal(t, "both after Apply", ecs.Get[frozen](w, earlier) != nil && w.Alive(later), true)
}

func TestAHookMayNotChangeStructureItself(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	ecs.OnRemove[score](w, func(w *ecs.World, e ecs.Entity) { w.Despawn(e) })
	e := w.Spawn(score(1))
	mustPanic(t, "while a hook runs", func() { w.Despawn(e) })
	equal(t, "a spawn afterwards", w.Alive(w.Spawn()), true)
}

func TestRemoveHooksSeeTheWholeSubtreeParentsFirst(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	under := func(parent ecs.Entity, text string) ecs.Entity {
		e := w.Spawn(label{text})
		w.AddChild(parent, e)
		return e
	}
	root := under(ecs.Entity{}, "root")
	branch := under(root, "branch")
	under(under(branch, "a"), "a1")
	under(branch, "b")
	under(root, "kept")
	var heard []string
	ecs.OnRemove[label](w, func(w *ecs.World, e ecs.Entity) {
		heard = append(heard, ecs.Get[label](w, w.Parent(e)).text+">"+ecs.Get[label](w, e).text)
	})
	w.Despawn(branch)
	equal(t, "the calls", heard, []string{"root>branch", "branch>a", "a>a1", "branch>b"})
	equal(t, "the entities left", w.Len(), 2)
}

func TestALoopOverChildrenMayMoveAndDespawnThem(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	parent, a, b, c := w.Spawn(), w.Spawn(), w.Spawn(), w.Spawn()
	for _, child := range []ecs.Entity{a, b, c} {
		w.AddChild(parent, child)
	}
	var visits []ecs.Entity
	for child := range w.Children(parent) {
		visits = append(visits, child)
		w.Despawn(b)
		w.AddChild(parent, child)
	}
	equal(t, "the visits", visits, []ecs.Entity{a, c})
	equal(t, "the children", slices.Collect(w.Children(parent)), visits)
	equal(t, "the first one's sibling", w.NextSibling(a), c)
	mustPanic(t, "has none", func() { w.InsertBefore(parent, a) })
}

// Work that grew with the depth or the width at each edit would take minutes here.
func TestVeryDeepAndWideTreesAreBuiltAndDespawned(t *testing.T) {
	t.Parallel()
	w := ecs.NewWorld()
	removed := 0
	ecs.OnRemove[frozen](w, func(*ecs.World, ecs.Entity) { removed++ })
	root := w.Spawn()
	tip := root
	for range 100_000 {
		w.AddChild(root, w.Spawn())
		child := w.Spawn(frozen{})
		w.AddChild(tip, child)
		tip = child
	}
	w.Despawn(root)
	equal(t, "the entities", w.Len(), 0)
	equal(t, "the hook's calls", removed, 100_000)
}
