package ecs_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

func TestFixedStepsCoverTheTimeWhateverTheFrames(t *testing.T) {
	t.Parallel()
	app, random := ecs.NewApp(), rand.New(rand.NewPCG(5, 6))
	clock, fixed := ecs.Resource[ecs.Time](app.World()), ecs.Resource[ecs.FixedTime](app.World())
	var covered, frame time.Duration
	app.AddSystems(ecs.FixedUpdate, func(*ecs.World) {
		covered += clock.Delta
		equal(t, "the fixed clock", *clock, ecs.Time{Delta: fixed.Timestep, Elapsed: covered, Steps: clock.Steps})
	})
	app.AddSystems(ecs.Update, func(*ecs.World) {
		equal(t, "Update's delta", clock.Delta, frame)
		equal(t, "the time covered and left", covered+fixed.Overstep(), clock.Elapsed)
		equal(t, "less than a timestep is left", fixed.OverstepFraction() < 1, true)
	})
	for range 500 {
		frame = time.Duration(random.Int64N(int64(50 * time.Millisecond)))
		app.Step(frame)
	}
}

func TestFixedStepsCatchUpOnlySoFar(t *testing.T) {
	t.Parallel()
	app, runs := ecs.NewApp(), 0
	app.AddSystems(ecs.FixedUpdate, func(*ecs.World) { runs++ })
	app.Step(time.Hour)
	app.Step(0)
	equal(t, "the runs in a quarter of a second", runs, 15)

	fixed := ecs.Resource[ecs.FixedTime](app.World())
	fixed.Timestep = time.Second
	app.Step(time.Second)
	equal(t, "the runs after a timestep above MaxDelta", runs, 16)
	fixed.Timestep = 0
	mustPanic(t, "Timestep must be positive", func() { app.Step(0) })
}

func TestAFixedSystemMissesNoEventOfFasterFrames(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	reader := ecs.NewReader[int](app.World())
	var sent, read []int
	app.AddSystems(ecs.FixedUpdate, func(*ecs.World) { read = append(read, reader.Read()...) })
	app.AddSystems(ecs.Update, func(w *ecs.World) {
		sent = append(sent, len(sent))
		ecs.Send(w, len(sent)-1)
	})
	for range 100 {
		app.Step(2 * time.Millisecond)
	}
	app.Step(time.Second)
	equal(t, "the events", read, sent[:100])

	for range 2000 {
		app.Step(0)
	}
	equal(t, "the events kept on a stopped clock", len(reader.Read()), 1)
}

func TestAGamesOwnPhaseNamedFixedUpdateStaysOrdinary(t *testing.T) {
	t.Parallel()
	var ran journal
	app := ecs.NewApp().AddPhaseAfter("FixedUpdate", ecs.Update)
	app.AddSystems("FixedUpdate", ran.note("own")).AddSystems(ecs.Update, ran.note("update"))
	app.Step(time.Second)
	equal(t, "one step", ran.take(), "update own")
}

func TestAnEventWaitsAThousandFramesForAFixedStep(t *testing.T) {
	t.Parallel()
	for frames, want := range map[int]int{1000: 1, 1003: 0} {
		app := ecs.NewApp()
		reader := ecs.NewReader[int](app.World())
		read := 0
		app.AddSystems(ecs.FixedUpdate, func(*ecs.World) { read += len(reader.Read()) })
		app.Step(time.Second)
		ecs.Send(app.World(), 1)
		for range frames - 1 {
			app.Step(0)
		}
		app.Step(time.Second)
		equal(t, "the events read", read, want)
	}
}
