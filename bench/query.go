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

// move is the same work with no ECS.
//
//go:noinline
func move(positions []position, velocities []velocity) {
	for i := range positions {
		positions[i].X += velocities[i].X
		positions[i].Y += velocities[i].Y
	}
}

// moveEach is a system as a game would write it.
//
//go:noinline
func moveEach(query *ecs.Query2[position, velocity]) {
	for _, row := range query.All() {
		p, v := row.Get()
		p.X += v.X
		p.Y += v.Y
	}
}

func eachAgainstSlices() (result, error) {
	const count = 100_000
	world := ecs.NewWorld()
	for range count {
		world.Spawn(position{}, velocity{1, 2})
	}
	query := ecs.NewQuery2[position, velocity](world, ecs.Mutates[position]())
	positions, velocities := make([]position, count), slices.Repeat([]velocity{{1, 2}}, count)
	c := wallClock()
	return compare(3000,
		func() (time.Duration, error) { return c.time(func() { moveEach(query) }), nil },
		func() (time.Duration, error) { return c.time(func() { move(positions, velocities) }), nil })
}
