// Plain adds a sharp UI to an ordinary Ebitengine game with a small pixel-art screen: go run ./examples/plain
//
// The lines that the UI needs are marked "UI".
package main

import (
	"errors"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const width, height, startingSpeed = 160, 90, 0.6

// Player is an ordinary struct. React gets what encoding/json would write.
type Player struct {
	Apples int  `json:"apples"`
	Boots  bool `json:"boots"`
	x      float64
}

type apple struct{ x, y float64 }

type game struct {
	hud    *koromo.UI
	player Player
	apples []apple
	ticks  int
}

func main() {
	g := newGame(dev.Source("examples/plain/ui/main.tsx"))
	ebiten.SetWindowTitle("koromo: plain")
	ebiten.SetWindowSize(6*width, 6*height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

func newGame(source reactbridge.Source) *game {
	g := &game{player: Player{x: width / 2}}
	g.hud = koromo.New(koromo.Options{Source: source}) // UI
	reactbridge.Store(g.hud, "player", &g.player)      // UI
	reactbridge.Handle(g.hud, "buyBoots", g.buyBoots)  // UI
	return g
}

func (g *game) Update() error {
	g.hud.Update() // UI
	g.step()
	return nil
}

// DrawFinalScreen scales the game up, and draws the UI over it at the window's own resolution.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	g.hud.DrawFinalScreen(screen, offscreen, geoM) // UI
}

func (g *game) Layout(int, int) (int, int) { return width, height }

func (g *game) step() {
	// A press on the UI is not in here, so a click on the shop does not walk the player there.
	in, p, goal := g.hud.Input(), &g.player, g.player.x
	switch {
	case in.Mouse[ui.MouseLeft].Held:
		goal = in.Cursor.X
	case in.Keys["ArrowLeft"].Held:
		goal = 0
	case in.Keys["ArrowRight"].Held:
		goal = width
	}
	speed := startingSpeed
	if p.Boots {
		speed *= 2
	}
	p.x = max(6, min(width-6, p.x+max(-speed, min(speed, goal-p.x))))

	if g.ticks%60 == 0 {
		g.apples = append(g.apples, apple{x: float64(10 + (70+g.ticks/60*53)%140)})
	}
	g.ticks++
	for i := range g.apples {
		g.apples[i].y += 0.4
	}
	g.apples = slices.DeleteFunc(g.apples, func(a apple) bool {
		caught := a.y > ground-12 && max(a.x-p.x, p.x-a.x) < 8
		if caught {
			p.Apples++
		}
		return caught || a.y > ground
	})
}

func (g *game) buyBoots() error {
	if g.player.Apples < 3 {
		return errors.New("boots cost 3 apples")
	}
	g.player.Apples, g.player.Boots = g.player.Apples-3, true
	return nil
}
