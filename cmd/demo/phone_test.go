package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func (p player) tap(target string) {
	p.t.Helper()
	p.Touch(target).Lift()
	p.Wait(time.Second / 2)
}

func (p player) click(target string) {
	p.t.Helper()
	p.Click(target)
	p.Wait(time.Second / 2)
}

func TestOneThumbSwimsWhileTheOtherDashes(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	g := p.game
	p.Resize(390, 844, 3)
	p.tap("#play")
	equal(t, "whether a key is shown", p.Has("#dash-key"), false)
	// The greeting lies where a thumb would, and must not take it.
	thumb := p.Touch("#greeting")
	p.Ticks(1)
	thumb.Move("195,300")
	p.Ticks(20)
	if at := g.heroBody().at; at.y > -30 {
		t.Fatalf("the hero swam to %v, want up", at)
	}

	other := p.Touch("#dash")
	p.Ticks(2)
	equal(t, "dashing before the finger lifts", g.dashing(), true)
	other.Lift()
	p.tap("#sizzle")
	equal(t, "the sizzle", g.sizzle.left > 0, true)

	stray := p.Touch("100,400")
	stray.Move("20,400")
	p.Ticks(1)
	equal(t, "whether the first thumb still steers", g.intent.swim.y < -0.9, true)
	stray.Lift()
	thumb.Lift()
	p.Ticks(1)
	equal(t, "the way with no finger down", g.intent.swim, vec{})

	p.tap("#openBag")
	finger := p.Touch("#item-trident")
	finger.Move("#slot-0")
	finger.Lift()
	equal(t, "the damage with the trident", g.stats().Damage, 15)
}

func TestEveryScreenFitsAndIsReadable(t *testing.T) {
	t.Parallel()
	for _, size := range [][3]int{{390, 844, 3}, {844, 390, 3}, {1280, 720, 1}} {
		for _, zoom := range []int{100, 120} {
			t.Run(fmt.Sprintf("%dx%d at %d%%", size[0], size[1], zoom), func(t *testing.T) {
				t.Parallel()
				p := newPlayer(t)
				p.Resize(size[0], size[1], float64(size[2]))
				p.game.settings.Zoom = zoom
				p.game.apply(p.game.settings)
				unit := p.ToScreen(reactbridge.MainRoot, ui.Point{X: 100}).X / 100 / float64(size[2])
				equal(t, "the window's pixels in a logical one", fmt.Sprintf("%.2f", unit), fmt.Sprintf("%.2f", p.game.settings.zoom()))
				room := ui.Box{Width: float32(float64(size[0]) / unit), Height: float32(float64(size[1]) / unit)}
				press := p.tap
				if size[2] == 1 {
					press = p.click
				}
				tour(p, press, func(targets ...string) { p.checkApart(room, targets) })
			})
		}
	}
}

// tour visits each screen, and names the nodes that must be in view there.
func tour(p player, press func(target string), check func(targets ...string)) {
	p.Ticks(1)
	check("DEEP", "#play", "#open-settings", "#quit", "#swim-hint", "#bag-hint")
	press("#open-settings")
	check("#name", "#difficulty", "#speed", "#volume", "#zoom", "#bars", "#fullscreen", "#done")
	press("#done")
	press("#play")
	p.game.score, p.game.beaten = 123450, 9876
	p.Ticks(1)
	check("#vitals", "#clock", "#score", "#pause", "#openBag", "#map", "#greeting", "#dash", "#sizzle")
	press("#pause")
	check("Paused", "#resume", "#open-settings", "#open-tree", "#leave")
	press("#open-tree")
	check("#skill-flame", "#skill-pearl", "#skill-spread", "#done")
	press("#done")
	press("#resume")
	press("#openBag")
	check("#slot-0", "#slot-2", "#slot-3", "#slot-14", "#confirm-hint", "#done")
	press("#done")

	p.game.pearls = p.game.pearlsNeeded()
	p.Wait(time.Second)
	check("Level 2", "#offer-0", "#offer-1", "#offer-2", "#confirm-hint")
	equal(p.t, "whether the skills show beneath the level-up's hint", p.Has("#dash"), false)
	press("#offer-2")
	equal(p.t, "the screen after a choice", p.game.screen.Get(), playScreen)
	p.game.screen.SetNext(overScreen)
	p.Wait(time.Second)
	check("You were delicious", "#again", "#leave")
}

// checkApart fails unless each target lies within the room, and on none of the others.
func (p player) checkApart(room ui.Box, targets []string) {
	p.t.Helper()
	for i, target := range targets {
		a := p.Find(target).Box
		if a.X < 0 || a.Y < 0 || a.X+a.Width > room.Width || a.Y+a.Height > room.Height {
			p.t.Errorf("%s is at %v, and the screen is %v", target, a, room)
		}
		for _, other := range targets[:i] {
			b := p.Find(other).Box
			if a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height {
				p.t.Errorf("%s at %v lies on %s at %v", target, a, other, b)
			}
		}
	}
}

func TestTheHUDKeepsOutOfANotch(t *testing.T) {
	t.Parallel()
	p := playing(t)
	p.Resize(844, 390, 3)
	p.SetSafeArea(ui.Insets{Left: 47})
	equal(t, "the left of the vitals", p.Find("#vitals").Box.X, 57)
}
