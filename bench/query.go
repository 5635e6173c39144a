package main

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

type (
	position struct{ X, Y float64 }
	velocity struct{ X, Y float64 }
)

// move is one piece of code for both sides, so that where the compiler has put the loop favours neither.
//
//go:noinline
func move(_ []ecs.Entity, positions []position, velocities []velocity) {
	for i := range positions {
		positions[i].X += velocities[i].X
		positions[i].Y += velocities[i].Y
	}
}

func againstSlices() (result, error) {
	const count = 100_000
	world := ecs.NewWorld()
	for range count {
		world.Spawn(position{}, velocity{1, 2})
	}
	query := ecs.NewQuery2[position, velocity](world, ecs.Mutates[position]())
	positions, velocities := make([]position, count), slices.Repeat([]velocity{{1, 2}}, count)
	c := wallClock()
	return compare(3000,
		func() (time.Duration, error) { return c.time(func() { query.Columns(move) }), nil },
		func() (time.Duration, error) { return c.time(func() { move(nil, positions, velocities) }), nil })
}
