package main

import (
	"math"
	"math/rand/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const (
	designWidth, designHeight = 1280, 720
	arenaRadius               = 1000
)

// screen is the game's state, and says what the UI shows. The arena moves only on the first two.
type screen string

const (
	titleScreen   screen = "title"
	playScreen    screen = "play"
	pauseScreen   screen = "pause"
	bagScreen     screen = "bag"
	upgradeScreen screen = "upgrade"
	overScreen    screen = "over"
)

// body is the component of all that has a place in the arena.
type body struct {
	at, velocity vec
	radius       float64
}

func (b *body) touches(other *body) bool {
	return b.at.minus(other.at).length() < b.radius+other.radius
}

type health struct {
	points, most float64
	// flash is the seconds for which a hit still shows.
	flash float64
}

// run is what one game starts afresh.
type run struct {
	hero                  ecs.Entity
	seconds               float64
	wave, level, pearls   int
	score, beaten, chests int
	shot, dash, sizzle    cooldown
	facing                vec
	ranks                 map[string]int
	offers                []upgrade
	bag                   inventory
	autopilot, newRecord  bool
	// intent is the player's, kept from the frame that reads it to the next fixed step.
	intent     intent
	thumbstick thumbstick
}

type game struct {
	run
	screen   *ecs.State[screen]
	settings settings
	best     int

	platform platform
	uiEvents *ecs.Reader[ui.Event]
	world    *ecs.World
	ui       *koromo.UI
	view     *view
	random   *rand.Rand
	notice   reactbridge.Event[notice]

	bodies    *ecs.Query1[body]
	enemies   *ecs.Query3[body, health, enemy]
	shots     *ecs.Query2[body, shot]
	pickups   *ecs.Query2[body, pickup]
	particles *ecs.Query2[body, particle]
	fizzing   *ecs.Query2[ui.Box, ui.Interaction]
}

func newGame(options koromo.Options, platform platform) *game {
	// Outside a menu, the arrows and the stick steer the hero.
	options.NoNavigation = true
	app := ecs.NewApp().AddPlugins(koromo.Plugin(options))
	w := app.World()
	g := &game{
		platform: platform, uiEvents: ecs.NewReader[ui.Event](w),
		world: w, ui: koromo.From(w), random: rand.New(rand.NewPCG(1, 2)),
		bodies: ecs.NewQuery1[body](w), enemies: ecs.NewQuery3[body, health, enemy](w),
		shots: ecs.NewQuery2[body, shot](w), pickups: ecs.NewQuery2[body, pickup](w),
		particles: ecs.NewQuery2[body, particle](w),
		fizzing:   ecs.NewQuery2[ui.Box, ui.Interaction](w, ecs.With[fizz]()),
	}
	g.screen = ecs.InitState(app, titleScreen)
	g.view = newView(g)
	g.publish()
	g.apply(defaultSettings())
	g.schedule(app)
	return g
}

func (g *game) schedule(app *ecs.App) {
	app.AddSystems(ecs.OnEnter(titleScreen), g.startAutopilot)
	app.AddSystems(ecs.OnExit(playScreen), g.letGo)
	app.AddSystems(ecs.OnEnter(upgradeScreen), g.levelUp)
	app.AddSystems(ecs.OnEnter(overScreen), g.keepRecord)
	app.AddSystems(ecs.Update, g.playSounds)
	app.Schedule(ecs.PreUpdate, g.readIntent).RunIf(ecs.InState(playScreen))

	const arena ecs.SystemSet = "arena"
	app.ConfigureSets(ecs.FixedUpdate, arena).RunIf(ecs.InState(titleScreen, playScreen))
	for _, system := range []func(seconds float64){
		g.keepTime, g.controlHero, g.steerEnemies, g.move, g.landShots, g.hurtHero, g.collect, g.fizzButtons, g.fade,
		g.view.follow,
	} {
		app.Schedule(ecs.FixedUpdate, g.atGameSpeed(system)).InSet(arena)
	}
	app.Schedule(ecs.FixedUpdate, g.judge).After(arena).RunIf(ecs.InState(playScreen))
}

func (g *game) atGameSpeed(system func(seconds float64)) ecs.System {
	clock := ecs.Resource[ecs.Time](g.world)
	return func(*ecs.World) { system(clock.Delta.Seconds() * float64(g.settings.Speed) / 100) }
}

func (g *game) start() {
	g.resetRun()
	g.screen.SetNext(playScreen)
}

func (g *game) resetRun() {
	for e := range g.bodies.All() {
		g.world.Commands().Despawn(e)
	}
	g.world.Commands().Apply()
	g.run = run{level: 1, facing: vec{x: 1}, ranks: map[string]int{}, bag: startingBag()}
	g.hero = g.world.Spawn(body{radius: 20}, health{points: 100, most: 100})
	g.view.centre = vec{}
}

// startAutopilot has the game play itself behind the title menu.
func (g *game) startAutopilot(*ecs.World) {
	g.resetRun()
	g.autopilot = true
	g.ranks["spread"] = 2
	g.growSwarm(3)
}

func (g *game) heroBody() *body     { return ecs.Get[body](g.world, g.hero) }
func (g *game) heroHealth() *health { return ecs.Get[health](g.world, g.hero) }

func (g *game) between(least, most float64) float64 { return least + (most-least)*g.random.Float64() }
func (g *game) anyHeading() vec                     { return heading(g.between(0, 2*math.Pi)) }

func (g *game) move(seconds float64) {
	for _, b := range g.bodies.All() {
		b.at = b.at.plus(b.velocity.times(seconds))
	}
	g.heroBody().at = g.heroBody().at.atMost(arenaRadius - 50)
}

// pearlsNeeded is the price of the next level.
func (r *run) pearlsNeeded() int { return 3 + 4*r.level + r.level*r.level/2 }

// judge ends the run, or stops it for an upgrade.
func (g *game) judge(*ecs.World) {
	switch {
	case g.heroHealth().points <= 0:
		g.screen.SetNext(overScreen)
	case g.pearls >= g.pearlsNeeded():
		g.screen.SetNext(upgradeScreen)
	}
}

func (g *game) levelUp(*ecs.World) {
	g.pearls -= g.pearlsNeeded()
	g.level++
	g.offers = g.drawOffers()
}

// giveUp leaves a paused run. Its score counts, as that of a lost one does.
func (g *game) giveUp(w *ecs.World) {
	if g.screen.Get() == pauseScreen {
		g.keepRecord(w)
		g.screen.SetNext(titleScreen)
	}
}

func (g *game) keepRecord(*ecs.World) {
	g.newRecord = g.score > g.best
	g.best = max(g.best, g.score)
}
