// Package recipes plays the samples of docs/recipes.md, with both their halves.
package recipes

import (
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

type Line struct {
	From string `json:"from"`
	Text string `json:"text"`
}

type Hit struct {
	ID     int     `json:"id"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Damage int     `json:"damage"`
}

type game struct {
	menu   *koromo.UI
	charge float64
	paused bool
	played []string
}

func (g *game) cast() { g.charge = 0 }

func (g *game) play(sound string) { g.played = append(g.played, sound) }

func (g *game) playSounds() {
	for _, event := range g.menu.Events() {
		if event.Sound != "" {
			g.play(event.Sound)
		}
	}
}

func TestTheRecipesWork(t *testing.T) {
	t.Parallel()
	menu := koromo.New(koromo.Options{Source: uitest.Bundle(t, "main.tsx")})
	g := &game{menu: menu, charge: 1}
	reactbridge.Live(menu, "charge", &g.charge)
	reactbridge.Handle(menu, "cast", g.cast)
	reactbridge.Store(menu, "paused", &g.paused)
	reactbridge.Handle(menu, "resume", func() { g.paused = false })
	chat := reactbridge.NewEvent[Line](menu, "chat")
	reactbridge.Handle(menu, "say", func(text string) { chat.Emit(Line{From: "You", Text: text}) })
	menu.SetCamera(ui.Camera{
		Project: func(p ui.WorldPoint) (ui.Point, bool) { return ui.Point{X: p.X, Y: p.Y}, true },
	})
	hits := reactbridge.NewEvent[Hit](menu, "hit")
	screen := uitest.Drive(t, menu, g.playSounds)
	screen.CheckTypes("game.gen.ts")

	screen.Key("q")
	if g.charge != 0 {
		t.Error("the hotkey has not cast the skill")
	}

	screen.Click("Buy")
	screen.Click("Sell")
	screen.Click("Leave")
	if !slices.Equal(g.played, []string{"hovered", "coin", "denied", "hovered", "activated"}) {
		t.Errorf("the shop played %v", g.played)
	}

	screen.Click(uitest.ByRole(ui.RoleTextBox, "Message"))
	screen.Type("Hello")
	screen.Key("Enter")
	screen.Find("You: Hello")

	hits.Emit(Hit{ID: 1, X: 400, Y: 300, Damage: 12})
	screen.Wait(100 * time.Millisecond)
	screen.Find("12")
	screen.Wait(time.Second)
	if screen.Has("12") {
		t.Error("the damage number is still there")
	}

	g.paused = true
	screen.Wait(time.Second)
	screen.Click("Resume")
	if g.paused {
		t.Error("the game is still paused")
	}
}

func TestTheWindowMovesAndTheMenuOpens(t *testing.T) {
	t.Parallel()
	screen := uitest.Mount(t, "colony.tsx")
	screen.Drag("50,50", "1270,150")
	if box := screen.Find("Colonists").Box; box.X != 1280-320 || box.Y != 140 {
		t.Errorf("the title bar is at %v", box)
	}

	screen.Pad(ui.PadDown, ui.PadNorth)
	screen.Find("Banish")
	screen.Pad(ui.PadConfirm)
	if screen.Has("Banish") {
		t.Error("the menu is still open")
	}
}
