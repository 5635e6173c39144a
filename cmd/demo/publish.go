package main

import (
	"time"

	"github.com/koromo-ui/koromo/cmd/demo/internal/art"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// greetingSeconds is how long the hero speaks at the start of a run.
const greetingSeconds = 9

// notice is a banner that shows for a moment.
type notice struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	Icon  string `json:"icon,omitempty"`
}

// publish names all that the UI may read and call. The test of ui/game.gen.ts turns it into TypeScript.
func (g *game) publish() {
	// What changes now and then is a store: React renders when it does.
	reactbridge.StoreFunc(g.ui, "screen", g.screen.Get)
	reactbridge.Store(g.ui, "settings", &g.settings)
	reactbridge.Store(g.ui, "hero", &g.hero)
	reactbridge.Store(g.ui, "bag", &g.bag)
	reactbridge.Store(g.ui, "offers", &g.offers)
	reactbridge.Store(g.ui, "best", &g.best)
	reactbridge.Store(g.ui, "newRecord", &g.newRecord)
	reactbridge.StoreFunc(g.ui, "stats", g.stats)
	reactbridge.StoreFunc(g.ui, "upgrades", g.skillTree)
	reactbridge.StoreFunc(g.ui, "greeting", func() bool { return g.seconds < greetingSeconds })
	reactbridge.StoreFunc(g.ui, "save", g.save)
	// The window is asked, since the player can also leave full screen by Escape or by the system's own controls.
	reactbridge.StoreFunc(g.ui, "fullscreen", g.platform.isFullscreen)
	reactbridge.Query[enemy](g.ui, "enemies")
	g.notice = reactbridge.NewEvent[notice](g.ui, "notice")

	// What changes all the time is live: Go shows it, and no JavaScript runs.
	reactbridge.Live(g.ui, "score", &g.score)
	reactbridge.Live(g.ui, "beaten", &g.beaten)
	reactbridge.Live(g.ui, "level", &g.level)
	reactbridge.Live(g.ui, "wave", &g.wave)
	reactbridge.Live(g.ui, "seconds", &g.seconds)
	reactbridge.LiveFunc(g.ui, "clock", func() time.Duration { return time.Duration(g.seconds) * time.Second })
	reactbridge.LiveFunc(g.ui, "experience", func() float64 { return float64(g.pearls) / float64(g.pearlsNeeded()) })
	reactbridge.LiveFunc(g.ui, "dash", g.dash.share)
	reactbridge.LiveFunc(g.ui, "sizzle", g.sizzle.share)
	reactbridge.LiveComponent(g.ui, "health.points", func(h *health) float64 { return h.points })
	reactbridge.LiveComponent(g.ui, "health.most", func(h *health) float64 { return h.most })
	reactbridge.LiveComponent(g.ui, "health.share", func(h *health) float64 { return h.points / h.most })

	reactbridge.Handle(g.ui, "start", g.start)
	reactbridge.Handle(g.ui, "pause", g.turn(playScreen, pauseScreen))
	reactbridge.Handle(g.ui, "resume", g.turn(pauseScreen, playScreen))
	reactbridge.Handle(g.ui, "openBag", g.turn(playScreen, bagScreen))
	reactbridge.Handle(g.ui, "closeBag", g.turn(bagScreen, playScreen))
	reactbridge.Handle(g.ui, "dash", func() { g.intent.dash = true })
	reactbridge.Handle(g.ui, "sizzle", func() { g.intent.sizzle = true })
	reactbridge.Handle(g.ui, "giveUp", g.giveUp)
	reactbridge.Handle(g.ui, "showTitle", func() { g.screen.SetNext(titleScreen) })
	reactbridge.Handle(g.ui, "quit", g.ui.Quit)
	reactbridge.Handle(g.ui, "choose", g.choose)
	reactbridge.Handle(g.ui, "moveItem", g.bag.swap)
	reactbridge.Handle(g.ui, "configure", g.apply)
	reactbridge.Handle(g.ui, "setFullscreen", g.platform.setFullscreen)
	reactbridge.Handle(g.ui, "restore", g.restore)

	g.ui.SetBundle("Fizz", fizz{})
	g.ui.SetPainter("minimap", g.view.drawMinimap)
	g.ui.SetCamera(ui.Camera{
		Locate: func(id uint64) (ui.WorldPoint, bool) {
			if b := ecs.Get[body](g.world, ecs.EntityFromBits(id)); b != nil {
				// Bars float above heads, whatever the UI's scale.
				return ui.WorldPoint{X: b.at.x, Y: b.at.y - 1.4*b.radius}, true
			}
			return ui.WorldPoint{}, false
		},
		Project: func(p ui.WorldPoint) (ui.Point, bool) {
			at := g.view.toScreen(vec{p.X, p.Y})
			return ui.Point{X: at.x, Y: at.y}, true
		},
	})
	g.ui.SetImage("shrimp", art.Shrimp(256, 0))
	for name, icon := range art.Icons(128) {
		g.ui.SetImage(name, icon)
	}
}

// turn goes to a screen only from another, since a call may arrive after the game has moved on.
func (g *game) turn(from, to screen) func() {
	return func() {
		if g.screen.Get() == from {
			g.screen.SetNext(to)
		}
	}
}
