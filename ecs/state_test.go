package ecs_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

type (
	screen  string
	weather string
)

const (
	menu    screen = "menu"
	playing screen = "playing"
)

func statefulApp(ran *journal) (*ecs.App, *ecs.State[screen]) {
	app := ecs.NewApp()
	state := ecs.InitState(app, menu)
	for _, s := range []screen{menu, playing} {
		app.AddSystems(ecs.OnEnter(s), func(*ecs.World) { *ran = append(*ran, "enter:"+string(state.Get())) })
		app.AddSystems(ecs.OnExit(s), func(*ecs.World) { *ran = append(*ran, "exit:"+string(state.Get())) })
	}
	return app, state
}

func TestAStateChangesBetweenPhases(t *testing.T) {
	t.Parallel()
	var ran journal
	app, state := statefulApp(&ran)
	changes := ecs.NewReader[ecs.StateTransition[screen]](app.World())
	app.AddSystems(ecs.Startup, ran.note("startup"))
	app.Schedule(ecs.Update, func(*ecs.World) { state.SetNext(playing) }, func(*ecs.World) { app.RunPhase(ecs.PreUpdate) })
	app.Schedule(ecs.Update, ran.note("update")).RunIf(ecs.InState(menu))
	app.Schedule(ecs.PostUpdate, ran.note("post")).RunIf(ecs.InState(playing))

	app.RunPhase(ecs.Last)
	equal(t, "before Startup", ran.take(), "")
	app.Step(0)
	equal(t, "the first step", ran.take(), "startup enter:menu update exit:menu enter:playing post")
	equal(t, "the events", changes.Read(), []ecs.StateTransition[screen]{{Exited: menu, Entered: playing}})
	app.Step(0)
	equal(t, "a step that asks for the same state", ran.take(), "post")
	state.SetNext(menu)
	app.RunPhase(ecs.Last)
	equal(t, "a phase run apart", ran.take(), "exit:playing enter:menu")
}

func TestStatesOfTwoTypesAreApart(t *testing.T) {
	t.Parallel()
	var ran journal
	app, _ := statefulApp(&ran)
	sky := ecs.InitState(app, weather("menu"))
	app.Step(0)
	sky.SetNext("playing")
	app.Step(0)
	equal(t, "the screen's systems", ran.take(), "enter:menu")
}

func TestStatesThatKeepSendingEachOtherBackDoNotHangAStep(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	state, updates := ecs.InitState(app, menu), 0
	app.AddSystems(ecs.OnEnter(menu), func(*ecs.World) { state.SetNext(playing) })
	app.AddSystems(ecs.OnEnter(playing), func(*ecs.World) { state.SetNext(menu) })
	app.AddSystems(ecs.Update, func(*ecs.World) { updates++ })
	app.Step(0)
	equal(t, "the updates", updates, 1)
}

func TestAMissingOrRepeatedStateIsNamed(t *testing.T) {
	t.Parallel()
	app, _ := statefulApp(new(journal))
	mustPanic(t, `OnEnter(string "menu") is of a type that is no state`, func() { app.AddSystems(ecs.OnEnter("menu")) })
	mustPanic(t, "ecs_test.screen was added twice", func() { ecs.InitState(app, playing) })
	mustPanic(t, "needs the state ecs_test.weather", func() { ecs.InState(weather("rain"))(app.World()) })
}

func TestAChangeOfStateStopsTheFixedStepsThatRemain(t *testing.T) {
	t.Parallel()
	var ran journal
	app, state := statefulApp(&ran)
	app.Schedule(ecs.FixedUpdate, ran.note("fixed"), func(*ecs.World) { state.SetNext(playing) }).RunIf(ecs.InState(menu))
	app.Step(time.Second / 10)
	equal(t, "one long step", ran.take(), "enter:menu fixed exit:menu enter:playing")
}

func TestAStepWithStatesSetsAndFixedStepsAllocatesNothing(t *testing.T) {
	app := ecs.NewApp()
	ecs.InitState(app, menu)
	runs := 0
	app.Schedule(ecs.FixedUpdate, func(*ecs.World) { runs++ }).InSet("physics").RunIf(ecs.InState(menu))
	allocations := testing.AllocsPerRun(9, func() { app.Step(time.Second / 60) })
	equal(t, "the allocations and runs", fmt.Sprint(allocations, runs), "0 10")
}
