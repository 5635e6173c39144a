package main

import (
	"fmt"

	"github.com/koromo-ui/koromo/ecs"
)

const (
	waveSeconds = 20
	fullSwarm   = 200
)

type species int

const (
	jelly species = iota
	snapper
	crab
)

// enemy is never despawned during a run: once beaten it comes in again from the edge. So its bar lives as long as the
// run does, and React has work only when a wave adds to the swarm.
type enemy struct {
	species                species
	speed, bite, toughness float64
	worth                  int
	tint                   tint
}

func nthEnemy(n int) (e enemy, radius float64) {
	switch {
	case n >= 24 && n%8 == 0:
		return enemy{crab, 48, 18, 70, 50, 0xff828c}, 29
	case n >= 12 && n%4 == 1:
		return enemy{snapper, 135, 7, 12, 20, 0x7df0c8}, 19
	}
	return enemy{jelly, 66, 9, 20, 10, 0xe196ff}, 19
}

func (g *game) keepTime(seconds float64) {
	g.seconds += seconds
	if wave := 1 + int(g.seconds/waveSeconds); g.screen.Get() == playScreen && wave > g.wave {
		g.wave = wave
		g.world.Commands().Spawn(body{at: g.anyHeading().times(g.between(450, 800)), radius: 26}, pickup{chest: true})
		g.notice.Emit(notice{Title: fmt.Sprint("Wave ", wave), Text: fmt.Sprint(g.growSwarm(wave), " hungry mouths, and a chest")})
	}
}

// growSwarm brings the swarm to a wave's size, and returns that.
func (g *game) growSwarm(wave int) int {
	size := min(fullSwarm, 12*wave+wave*wave*4/5)
	for n := g.enemies.Count(); n < size; n++ {
		e, radius := nthEnemy(n)
		e.speed *= g.between(0.85, 1.15)
		b, h := body{radius: radius}, health{}
		g.sendIn(&b, &h, &e)
		if g.seconds < 1 {
			b.at = b.at.times(g.between(0.35, 0.8))
		}
		g.world.Commands().Spawn(b, h, e)
	}
	return size
}

// sendIn puts an enemy beyond the reef, away from the hero, with full health.
func (g *game) sendIn(b *body, h *health, e *enemy) {
	b.at, b.velocity = g.anyHeading().times(arenaRadius+g.between(40, 200)), vec{}
	if b.at.minus(g.heroBody().at).length() < 750 {
		b.at = b.at.times(-1)
	}
	most := e.toughness * g.settings.menace() * (1 + 0.15*float64(max(0, g.wave-1)))
	*h = health{points: most, most: most}
}

func (g *game) steerEnemies(seconds float64) {
	hero := g.heroBody()
	g.enemies.Columns(func(_ []ecs.Entity, bodies []body, healths []health, enemies []enemy) {
		for i := range bodies {
			b := &bodies[i]
			healths[i].flash = max(0, healths[i].flash-seconds)
			b.velocity = b.velocity.towards(hero.at.minus(b.at).unit().times(enemies[i].speed), 4, seconds)
			for j := range i {
				b.avoid(&bodies[j], 14, seconds)
			}
			b.avoid(&body{at: hero.at, radius: hero.radius}, 0, seconds)
		}
	})
}

// avoid eases two bodies apart, until there is a gap between them.
func (b *body) avoid(other *body, gap, seconds float64) {
	way, room := b.at.minus(other.at), b.radius+other.radius+gap
	if way.x*way.x+way.y*way.y < room*room {
		push := way.unit().times((room - way.length()) * min(0.5, 15*seconds))
		b.at, other.at = b.at.plus(push), other.at.minus(push)
	}
}

func (g *game) strike(b *body, h *health, e *enemy, damage float64, push vec) {
	h.points, h.flash, b.velocity = h.points-damage, 0.1, b.velocity.plus(push)
	if h.points > 0 {
		return
	}
	g.score, g.beaten = g.score+e.worth, g.beaten+1
	g.burst(b.at, 9, e.tint)
	g.world.Commands().Spawn(body{at: b.at.atMost(arenaRadius - 60), radius: 8}, pickup{})
	g.sendIn(b, h, e)
}
