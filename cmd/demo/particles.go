package main

import (
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

type look int

const (
	spark look = iota
	bubble
	shockwave
)

// tint is 0xRRGGBB.
type tint uint32

const (
	plain tint = 0xffffff
	ember tint = 0xffb347
	foam  tint = 0x9be8ff
)

type particle struct {
	look      look
	tint      tint
	age, life float64
}

func (g *game) burst(at vec, count int, tint tint) {
	for range count {
		g.world.Commands().Spawn(
			body{at, g.anyHeading().times(g.between(60, 300)), g.between(3, 8)},
			particle{look: look(g.random.IntN(2)), tint: tint, life: g.between(0.3, 0.8)},
		)
	}
}

func (g *game) fade(seconds float64) {
	for e, row := range g.particles.All() {
		b, p := row.Get()
		if p.look != shockwave {
			b.velocity = b.velocity.towards(vec{y: -50}, 4, seconds)
		}
		if p.age += seconds; p.age > p.life {
			g.world.Commands().Despawn(e)
		}
	}
}

// fizz is the bundle that the UI puts on a node with components={["Fizz"]}.
type fizz struct{}

// fizzButtons lets bubbles stream from such a node while it is hovered or focused.
func (g *game) fizzButtons(seconds float64) {
	for _, row := range g.fizzing.All() {
		box, state := row.Get()
		if !state.Hovered && !state.Focused || g.random.Float64() > 14*seconds {
			continue
		}
		edge := g.ui.ToScreen(reactbridge.MainRoot, ui.Point{X: float64(box.X + box.Width), Y: float64(box.Y) + g.between(0, float64(box.Height))})
		g.world.Commands().Spawn(
			body{g.view.toArena(vec{edge.X, edge.Y}), vec{x: g.between(80, 320)}, g.between(3, 9)},
			particle{look: bubble, tint: foam, life: g.between(0.8, 1.6)},
		)
	}
}
