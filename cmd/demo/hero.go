package main

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

const (
	dashSeconds = 0.25
	shotRange   = 480
	shotSpeed   = 680
)

type cooldown struct{ left, whole float64 }

// use starts the wait, and reports whether the last one was over.
func (c *cooldown) use(seconds float64) bool {
	if c.left > 0 {
		return false
	}
	c.left, c.whole = seconds, seconds
	return true
}

// share is how much of the wait is left, from 1 to 0.
func (c *cooldown) share() float64 { return c.left / max(c.whole, 1e-9) }

// intent is what the hero is asked to do in one tick. With no aim, it shoots at the nearest enemy.
type intent struct {
	swim, aim    vec
	dash, sizzle bool
}

// playersIntent sees only the input that the UI has left.
func (g *game) playersIntent(in *ui.Input) intent {
	held := func(pad ui.PadButton, keys ...string) float64 {
		if in.Pad[pad].Held || slices.ContainsFunc(keys, func(key string) bool { return in.Keys[key].Held }) {
			return 1
		}
		return 0
	}
	want := intent{
		swim: vec{
			held(ui.PadRight, "KeyD", "ArrowRight") - held(ui.PadLeft, "KeyA", "ArrowLeft"),
			held(ui.PadDown, "KeyS", "ArrowDown") - held(ui.PadUp, "KeyW", "ArrowUp"),
		},
		dash:   in.Keys["Space"].Pressed || in.Pad[ui.PadConfirm].Pressed,
		sizzle: in.Keys["KeyE"].Pressed || in.Mouse[ui.MouseRight].Pressed || in.Pad[ui.PadWest].Pressed,
	}
	if stick := (vec{in.Stick.X, in.Stick.Y}); stick.length() > 0.2 {
		want.swim = stick
	}
	if lean := g.thumbstick.follow(in.Touches, stickRadius*g.view.scale); lean.length() > 0.2 {
		want.swim = lean
	}
	if in.Mouse[ui.MouseLeft].Held {
		want.aim = g.view.toArena(vec{in.Cursor.X, in.Cursor.Y}).minus(g.heroBody().at)
	}
	return want
}

// readIntent runs in every frame. A press lasts one frame, which may have no fixed step, so it is kept until one comes.
func (g *game) readIntent(*ecs.World) {
	want := g.playersIntent(g.ui.Input())
	want.dash = want.dash || g.intent.dash
	want.sizzle = want.sizzle || g.intent.sizzle
	g.intent = want
}

// letGo forgets the player's input when a menu opens.
func (g *game) letGo(*ecs.World) { g.intent, g.thumbstick = intent{}, thumbstick{} }

// autopilotsIntent swims in a ring.
func (g *game) autopilotsIntent() intent {
	at := g.heroBody().at
	return intent{
		swim:   heading(at.angle() + 0.4).times(480).minus(at).unit().times(0.5),
		sizzle: g.nearestEnemy(at).length() < 70,
	}
}

// nearestEnemy returns the way to it.
func (g *game) nearestEnemy(from vec) vec {
	nearest := vec{x: 4 * arenaRadius}
	for _, row := range g.enemies.All() {
		b, _, _ := row.Get()
		if way := b.at.minus(from); way.length() < nearest.length() {
			nearest = way
		}
	}
	return nearest
}

func (r *run) dashing() bool { return r.dash.left > 0 && r.dash.whole-r.dash.left < dashSeconds }

func (g *game) controlHero(seconds float64) {
	want, stats, hero := g.intent, g.stats(), g.heroBody()
	g.intent.dash, g.intent.sizzle = false, false
	if g.autopilot {
		want = g.autopilotsIntent()
	}
	for _, c := range []*cooldown{&g.shot, &g.dash, &g.sizzle} {
		c.left = max(0, c.left-seconds)
	}
	if want.swim != (vec{}) {
		g.facing = want.swim.unit()
	}
	if want.dash && g.dash.use(2) {
		hero.velocity = g.facing.times(3.4 * stats.Speed)
	}
	if g.dashing() {
		g.burst(hero.at, 2, foam)
	} else {
		hero.velocity = hero.velocity.towards(want.swim.atMost(1).times(stats.Speed), 10, seconds)
	}
	if want.sizzle && g.sizzle.use(8) {
		g.blast(hero.at, stats)
	}
	if want.aim == (vec{}) {
		if want.aim = g.nearestEnemy(hero.at); want.aim.length() > shotRange {
			return
		}
	}
	if g.shot.use(1 / stats.Rate) {
		for i := range int(stats.Shots) {
			way := heading(want.aim.angle() + 0.16*(float64(i)-(stats.Shots-1)/2))
			g.world.Commands().Spawn(body{hero.at, way.times(shotSpeed), 9}, shot{stats.Damage, shotRange * 1.2 / shotSpeed})
		}
	}
}

func (g *game) blast(at vec, stats stats) {
	for _, row := range g.enemies.All() {
		b, h, e := row.Get()
		if way := b.at.minus(at); way.length() < stats.Blast+b.radius {
			g.strike(b, h, e, 2*stats.Damage, way.unit().times(750))
		}
	}
	g.world.Commands().Spawn(body{at: at, radius: stats.Blast}, particle{look: shockwave, tint: ember, life: 0.45})
	g.burst(at, 24, ember)
	g.view.jolt(10)
}

type shot struct{ damage, life float64 }

func (g *game) landShots(seconds float64) {
	for entity, row := range g.shots.All() {
		at, s := row.Get()
		s.life -= seconds
		for _, row := range g.enemies.All() {
			b, h, e := row.Get()
			if s.life > 0 && at.touches(b) {
				s.life = 0
				g.burst(at.at, 2, ember)
				g.strike(b, h, e, s.damage, at.velocity.times(0.25))
			}
		}
		if s.life <= 0 {
			g.world.Commands().Despawn(entity)
		}
	}
}

func (g *game) hurtHero(seconds float64) {
	hero, life, stats := g.heroBody(), g.heroHealth(), g.stats()
	life.most, life.flash = stats.Health, max(0, life.flash-seconds)
	life.points = min(life.most, life.points+stats.Healing*seconds)
	if life.flash > 0 || g.dashing() || g.screen.Get() == titleScreen {
		return
	}
	bite := 0.0
	for _, row := range g.enemies.All() {
		b, _, e := row.Get()
		if hero.touches(b) {
			bite = math.Max(bite, e.bite)
		}
	}
	if bite > 0 {
		life.points, life.flash = max(0, life.points-bite*g.settings.menace()*(1-stats.Armour)), 0.45
		g.burst(hero.at, 8, ember)
		g.view.jolt(7)
	}
}
