package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/uitest"
)

func TestApplesBuyBoots(t *testing.T) {
	g := newGame(uitest.Bundle(t, "ui/main.tsx"))
	hud := uitest.Drive(t, g.hud, g.step)
	hud.CheckTypes("ui/game.gen.ts")

	hud.Find("Apples: 0")
	hud.Wait(3 * time.Second)
	hud.Find("Apples: 1")

	g.player.Apples = 4
	hud.Click("#buy")
	hud.Find("Apples: 1")
	hud.Find("Twice as fast")
	if g.player.x != width/2 {
		t.Errorf("a click on the shop walked the player to %v", g.player.x)
	}

	hud.Key("ArrowLeft")
	if want := width/2 - 2*startingSpeed; g.player.x != want {
		t.Errorf("one step in boots ended at %v, want %v", g.player.x, want)
	}
}
