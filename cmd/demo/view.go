package main

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/cmd/demo/internal/art"
	"github.com/koromo-ui/koromo/render"
)

const sandSize = 640

// view is the camera, and draws what it sees.
type view struct {
	game *game
	// size is the screen's, and scale is its pixels in one unit of the arena.
	size           vec
	scale          float64
	centre, tremor vec
	shake          float64

	// sprites is nil until the first frame, which a run with no display never has.
	*sprites
}

func newView(g *game) *view { return &view{game: g, size: vec{designWidth, designHeight}, scale: 1} }

func (v *view) toScreen(at vec) vec {
	return at.minus(v.centre).plus(v.tremor).times(v.scale).plus(v.size.times(0.5))
}

func (v *view) toArena(pixel vec) vec {
	return pixel.minus(v.size.times(0.5)).times(1 / v.scale).minus(v.tremor).plus(v.centre)
}

func (v *view) jolt(by float64) { v.shake = max(v.shake, by*float64(v.game.settings.Shake)/100) }

func (v *view) follow(seconds float64) {
	g := v.game
	goal := g.heroBody().at
	if g.screen.Get() == titleScreen {
		goal.x -= 260 // clear of the menu
	}
	v.centre = v.centre.towards(goal, 6, seconds)
	v.shake = max(0, v.shake-30*seconds)
	v.tremor = heading(g.seconds * 97).times(v.shake)
}

func (v *view) draw(screen *ebiten.Image) {
	if v.sprites == nil {
		v.sprites = newSprites()
	}
	v.size = vec{float64(screen.Bounds().Dx()), float64(screen.Bounds().Dy())}
	// A screen of any shape shows the same area of the arena.
	v.scale = math.Sqrt(v.size.x * v.size.y / (designWidth * designHeight))
	v.drawSeabed(screen)
	v.drawPickups(screen)
	v.drawCreatures(screen)
	v.drawLights(screen)
	if stick := v.game.thumbstick; stick.held {
		sprite{image: v.shockwave, at: stick.base, size: 2.4 * stickRadius * v.scale, tint: foam, fade: 0.5}.draw(screen, ebiten.GeoM{})
		sprite{image: v.pearl, at: stick.knob, size: 1.8 * stickRadius * v.scale, fade: 0.4}.draw(screen, ebiten.GeoM{})
	}
}

// put draws a sprite that is placed in the arena, if it can be seen.
func (v *view) put(screen *ebiten.Image, s sprite) {
	s.at, s.size = v.toScreen(s.at), s.size*v.scale
	if off := s.at.minus(v.size.times(0.5)); math.Abs(off.x) < v.size.x/2+s.size && math.Abs(off.y) < v.size.y/2+s.size {
		s.draw(screen, ebiten.GeoM{})
	}
}

func (v *view) drawSeabed(screen *ebiten.Image) {
	// Each tile covers whole pixels, so that no seam shows.
	side, origin := math.Round(sandSize*v.scale), v.toScreen(vec{})
	first := func(origin float64) float64 { return math.Round(origin) - side*math.Ceil(origin/side) }
	for y := first(origin.y); y < v.size.y; y += side {
		for x := first(origin.x); x < v.size.x; x += side {
			options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
			options.GeoM.Scale(side/sandSize, side/sandSize)
			options.GeoM.Translate(x, y)
			screen.DrawImage(v.sand, options)
		}
	}
	for _, s := range v.scenery {
		if s.image != v.rock {
			s.lean = 0.1 * math.Sin(1.3*v.game.seconds+s.at.x)
		}
		v.put(screen, s)
	}
	options := &ebiten.DrawImageOptions{}
	options.GeoM.Scale(v.size.x/float64(v.gloom.Bounds().Dx()), v.size.y/float64(v.gloom.Bounds().Dy()))
	screen.DrawImage(v.gloom, options)
}

func (v *view) drawPickups(screen *ebiten.Image) {
	for _, row := range v.game.pickups.All() {
		b, p := row.Get()
		s := sprite{image: v.chest, at: b.at.plus(vec{y: 3 * math.Sin(4*p.age)}), size: 88}
		if !p.chest {
			s.image, s.size = v.pearl, 28*min(1, pearlSeconds-p.age)
		}
		v.put(screen, s)
	}
}

func (v *view) drawCreatures(screen *ebiten.Image) {
	g := v.game
	shadow := func(b *body) {
		v.put(screen, sprite{image: v.dot, at: b.at.plus(vec{y: 1.6 * b.radius}), size: 1.9 * b.radius, squash: 0.68, tint: 0x020c18, fade: 0.75})
	}
	creature := func(frames *[art.Frames]*ebiten.Image, b *body, phase float64) sprite {
		beat := 7*g.seconds + phase
		return sprite{
			image: frames[int(beat)%art.Frames], at: b.at.plus(vec{y: 2 * math.Sin(beat*math.Pi/4)}), size: 2.9 * b.radius,
			flipped: b.velocity.x < 0, angle: b.velocity.atMost(200).y / 700,
		}
	}
	hero := g.heroBody()
	shadow(hero)
	for _, row := range g.enemies.All() {
		b, _, _ := row.Get()
		shadow(b)
	}
	for _, row := range g.enemies.All() {
		b, h, e := row.Get()
		s := creature(&v.enemies[e.species], b, e.speed)
		s.glare = 20 * h.flash
		v.put(screen, s)
	}
	v.put(screen, sprite{image: v.light, at: hero.at, size: 300, tint: ember, fade: 0.55, glows: true})
	s := creature(&v.shrimp, hero, 0)
	if s.size, s.flipped = 82, g.facing.x < 0; g.heroHealth().flash > 0.25 {
		s.tint = 0xff6060
	}
	v.put(screen, s)
}

func (v *view) drawLights(screen *ebiten.Image) {
	for _, row := range v.game.shots.All() {
		b, _ := row.Get()
		angle := b.velocity.angle()
		v.put(screen, sprite{image: v.light, at: b.at, size: 84, squash: 0.45, angle: angle, tint: 0xff8a2a, glows: true})
		v.put(screen, sprite{image: v.dot, at: b.at, size: 22, squash: 0.6, angle: angle, tint: 0xffe9a8, glows: true})
	}
	for _, row := range v.game.particles.All() {
		b, p := row.Get()
		done := p.age / p.life
		s := sprite{image: v.bubble, at: b.at, size: 2 * b.radius, tint: p.tint, fade: done * done, glows: true}
		switch p.look {
		case spark:
			s.image, s.size = v.dot, 1.4*b.radius*(1-done)
		case shockwave:
			s.image, s.size = v.shockwave, 2*b.radius*(1-math.Pow(1-done, 4))
		}
		v.put(screen, s)
	}
}

// drawMinimap is the painter of a node in the HUD.
func (v *view) drawMinimap(dst *ebiten.Image, area render.Area) {
	g := v.game
	mark := func(at vec, size float64, tint tint) {
		at = at.atMost(arenaRadius).times((area.Width/2 - 5) / arenaRadius).plus(vec{area.Width / 2, area.Height / 2})
		sprite{image: v.dot, at: at, size: size * math.Sqrt(area.Width/164), tint: tint}.draw(dst, area.GeoM)
	}
	for _, row := range g.enemies.All() {
		b, _, e := row.Get()
		mark(b.at, b.radius/5, e.tint)
	}
	for _, row := range g.pickups.All() {
		b, p := row.Get()
		if p.chest {
			mark(b.at, 8+1.5*math.Sin(6*p.age), ember)
		}
	}
	mark(g.heroBody().at, 9, plain)
}
