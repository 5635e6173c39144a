package ecs_test

import (
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

func TestRunPhaseRunsOnePhaseWithTheClockStopped(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	clock := ecs.Resource[ecs.Time](app.World())
	var seen []ecs.Time
	updates := 0
	app.AddSystems(ecs.Update, func(*ecs.World) { updates++ })
	app.AddSystems(ecs.Last, func(*ecs.World) { seen = append(seen, *clock) })

	app.BeginStep(time.Second, ecs.Update)
	app.RunPhase(ecs.Last)
	app.FinishStep()

	want := []ecs.Time{{Elapsed: time.Second, Steps: 1}, {Delta: time.Second, Elapsed: time.Second, Steps: 1}}
	if !slices.Equal(seen, want) || updates != 1 {
		t.Errorf("Last saw %v, want %v; Update ran %d times, want once", seen, want, updates)
	}
}

func TestSystemThatRunsItsOwnPhaseIsNotEnteredAgain(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	var order []string
	app.AddSystems(ecs.Update, func(*ecs.World) {
		order = append(order, "first")
		app.RunPhase(ecs.Update)
		if !app.InSystem() {
			t.Error("InSystem is false in a system")
		}
	}, func(*ecs.World) { order = append(order, "second") })
	app.Step(0)
	if want := []string{"first", "second", "second"}; !slices.Equal(order, want) || app.InSystem() {
		t.Errorf("the systems ran as %q, want %q; InSystem is %v afterwards", order, want, app.InSystem())
	}
}

func TestPostponedCloseReleasesOnceWhenItIsRepeated(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	busy, released := true, 0
	app.PostponeClose(func() bool { return busy })
	app.OnClose(func() {
		released++
		app.Close()
	})
	app.Close()
	if released != 0 {
		t.Fatal("a postponed Close released the plugin")
	}
	busy = false
	app.Close()
	if released != 1 {
		t.Errorf("the plugin was released %d times, want once", released)
	}
}
