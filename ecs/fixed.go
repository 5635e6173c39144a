package ecs

import (
	"fmt"
	"time"
)

// FixedUpdate runs just before [Update], once for each whole [FixedTime.Timestep] that has passed: in some steps not at
// all, and in some many times. Its systems see that timestep as [Time.Delta], and the sum of them as [Time.Elapsed].
const FixedUpdate Phase = "FixedUpdate"

// FixedTime is the resource that paces [FixedUpdate]. Its fields may be changed at any time.
type FixedTime struct {
	// Timestep is a sixtieth of a second at first. A step panics if it is not positive.
	Timestep time.Duration
	// MaxDelta is the most time that one step catches up on, a quarter of a second at first, and never less than one
	// Timestep. The rest is dropped, so that a slow frame does not make the next one slower.
	MaxDelta time.Duration

	overstep, elapsed time.Duration
	idleSteps         int // the app's steps that have ended since FixedUpdate last ran
}

// Overstep returns the time that has passed and that [FixedUpdate] has yet to cover.
func (f *FixedTime) Overstep() time.Duration { return f.overstep }

// OverstepFraction returns that as a share of the timestep, for drawing between the last two fixed steps.
func (f *FixedTime) OverstepFraction() float64 { return float64(f.overstep) / float64(f.Timestep) }

func (a *App) runFixedSteps() {
	p, f := a.fixedUpdate, &a.fixed
	if len(p.groups) == 0 {
		return
	}
	clock := a.clock
	defer func() { a.clock = clock }()
	f.overstep += min(max(clock.Delta, 0), max(f.MaxDelta, f.Timestep))
	for f.overstep >= f.Timestep {
		if f.Timestep <= 0 {
			panic(fmt.Sprintf("ecs: FixedTime.Timestep must be positive, not %v", f.Timestep))
		}
		f.overstep -= f.Timestep
		f.elapsed += f.Timestep
		f.idleSteps = 0
		a.clock = Time{Delta: f.Timestep, Elapsed: f.elapsed, Steps: clock.Steps}
		a.run(p)
		a.clock = clock
		a.applyTransitions()
	}
}

// maxHeldSteps bounds the events that pile up while the clock stands still.
const maxHeldSteps = 1000

// holdEvents ends a step, and reports whether the events must stay because FixedUpdate's systems have had no turn.
func (a *App) holdEvents() bool {
	if len(a.fixedUpdate.groups) == 0 {
		return false
	}
	idle := a.fixed.idleSteps
	a.fixed.idleSteps++
	return idle > 0 && idle < maxHeldSteps
}
