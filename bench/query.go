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

func againstSlices() (result, error) {
	return compareMoves(func(query *ecs.Query2[position, velocity]) { query.Columns(move) })
}

func eachAgainstSlices() (result, error) { return compareMoves(moveEach) }

func compareMoves(system func(*ecs.Query2[position, velocity])) (result, error) {
	const count = 100_000
	world := ecs.NewWorld()
	for range count {
		world.Spawn(position{}, velocity{1, 2})
	}
	query := ecs.NewQuery2[position, velocity](world, ecs.Mutates[position]())
	positions, velocities := make([]position, count), slices.Repeat([]velocity{{1, 2}}, count)
	c := wallClock()
	return compare(3000,
		func() (time.Duration, error) { return c.time(func() { system(query) }), nil },
		func() (time.Duration, error) { return c.time(func() { move(nil, positions, velocities) }), nil })
}
