package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/uitest"
)

func TestTheHudFollowsTheWorld(t *testing.T) {
	g := newGame(ecs.NewApp().AddPlugins(koromo.Plugin{Source: uitest.Bundle(t, "ui/main.tsx")}))
	hud := uitest.Drive(t, g.hud, nil)
	hud.CheckTypes("ui/game.gen.ts")

	before, turns := hud.Find("#Ada").Box, hud.Turns()
	hud.Wait(3 * time.Second)
	hud.Find("Ada 90%")
	hud.Find("0:03")
	if hud.Find("#Ada").Box == before || hud.Turns() != turns {
		t.Errorf("the bar went from %v to %v in %d turns of JavaScript, want a move and none", before, hud.Find("#Ada").Box, hud.Turns()-turns)
	}

	hud.Click("Charge Ada")
	hud.Find("Ada 100%")
	hud.Find("Batteries: 4")
	for range 5 {
		hud.Click("Charge Bit")
	}
	hud.Find("Sorry, the depot is empty")

	hud.Wait(13 * time.Second)
	hud.Find("Cog ran flat")
	if hud.Has("Charge Cog") {
		t.Error("a lost drone still has its button")
	}
}
