package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/replication/mirror"
	"github.com/koromo-ui/koromo/uitest"
)

func TestAMatch(t *testing.T) {
	screen := uitest.New(t, reactbridge.Options{Source: uitest.Bundle(t, "ui/main.tsx")})
	h, err := startHost(t.Context(), 0, func(err error) { t.Error(err) })
	if err == nil {
		err = startBot(t.Context(), h, "Ebi")
	}
	if err != nil {
		t.Fatal(err)
	}
	g, err := newGame(screen.Bridge, h)
	if err != nil {
		t.Fatal(err)
	}
	screen.CheckTypes("ui/game.gen.ts")
	// The server runs on the real clock.
	until := func(what string, done func() bool) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Second / 60) {
			if screen.Ticks(1); time.Now().After(deadline) {
				t.Fatalf("gave up waiting for %s:\n%s", what, screen.Dump())
			}
		}
	}
	seated := func() bool { return screen.Has("#row-You") && screen.Has("#row-Ebi") && !screen.Has("#banner") }
	until("both players", seated)
	until("the bot to score", func() bool { return screen.Find("#row-Ebi").Text != "Ebi 0" })

	start := ecs.Get[position](g.world, g.me).X
	screen.KeyDown("d")
	screen.Ticks(5)
	screen.KeyUp("d")
	screen.Ticks(1)
	predicted := *ecs.Get[position](g.world, g.me)
	if tag := screen.Find("#tag-You").Box; predicted.X < start+4*stride || distance(predicted, position{X: tag.X + tag.Width/2, Y: tag.Y + tag.Height + 20}) > 2 {
		t.Errorf("from x %v the player is at %v, and the tag at %v", start, predicted, tag)
	}
	until("the acks", func() bool { return len(g.Pending()) == 0 })
	if confirmed := position(*ecs.Get[mirror.Confirmed](g.world, g.me)); distance(confirmed, predicted) > 0.05 {
		t.Errorf("predicted %v, but the server says %v", predicted, confirmed)
	}

	screen.Click("#cheer")
	until("the cheer", func() bool { return screen.Has("Hooray!") })
	screen.Click("#restart")
	until("the banner", func() bool { return screen.Has("#banner") })
	until("the new match", func() bool { return seated() && !screen.Has("Hooray!") })
}
