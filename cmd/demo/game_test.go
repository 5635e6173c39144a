package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

// player is the demo under test.
type player struct {
	*uitest.UI
	t        *testing.T
	game     *game
	platform *noPlatform
}

func newPlayer(t *testing.T) player { return savingIn(t, t.TempDir()) }

func savingIn(t *testing.T, folder string) player {
	options := koromo.Options{Source: uitest.Bundle(t, "ui/main.tsx"), Storage: storage.Folder(folder)}
	platform := &noPlatform{}
	g := newGame(options, platform)
	return player{uitest.Drive(t, g.ui, nil), t, g, platform}
}

func playing(t *testing.T) player {
	p := newPlayer(t)
	p.Click("#play")
	p.Ticks(1)
	return p
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestTheGeneratedTypesAreFresh(t *testing.T) { newPlayer(t).CheckTypes("ui/game.gen.ts") }

func TestSixHundredTicksOfBattleRunNoJavaScript(t *testing.T) {
	t.Parallel()
	p := playing(t)
	g := p.game
	// The hero is too sturdy to die and too senior to level up, and the next wave is twenty seconds off.
	g.seconds, g.level, g.ranks["heart"], g.heroHealth().points = 9*waveSeconds, 100, 20, 500
	p.Wait(3 * time.Second)
	equal(t, "the banner of the wave", p.Has("Wave 10 200 hungry mouths, and a chest"), false)
	equal(t, "the enemies", g.enemies.Count(), fullSwarm)
	// On a screen this large, no bar is out of sight.
	p.Resize(6400, 720, 1)
	g.view.size, g.view.scale = vec{6400, 720}, 0.25
	p.Ticks(1)
	bars := p.FindAll("#bar")
	equal(t, "the bars", len(bars), fullSwarm)

	turns, healths, scores := p.Turns(), map[string]bool{}, map[string]bool{}
	for range 60 {
		p.Ticks(10)
		life := g.heroHealth()
		equal(t, "the health shown", p.Find("#health").Text, fmt.Sprint(math.Ceil(life.points), " / ", life.most))
		healths[p.Find("#health").Text], scores[p.Find("#score").Text] = true, true
	}
	equal(t, "the turns of JavaScript", p.Turns(), turns)
	equal(t, "the clock", p.Find("#clock").Text, "3:13")
	if len(healths) < 10 || len(scores) < 2 {
		t.Fatalf("the HUD showed only the healths %v and the scores %v", healths, scores)
	}
	after, i := p.FindAll("#bar"), 0
	g.enemies.Each(func(_ ecs.Entity, b *body, _ *health, _ *enemy) {
		box, head := after[i].Box, g.view.toScreen(b.at.minus(vec{y: 1.4 * b.radius}))
		if foot := (vec{float64(box.X + box.Width/2), float64(box.Y + box.Height)}); foot.minus(head).length() > 1 || box == bars[i].Box {
			t.Errorf("bar %d went from %v to %v, and its enemy's head is at %v", i, bars[i].Box, box, head)
		}
		i++
	})
}

func TestTheHeroGetsOnlyWhatTheUILeaves(t *testing.T) {
	t.Parallel()
	p := playing(t)
	g := p.game
	p.KeyDown("ArrowRight")
	p.Ticks(20)
	p.KeyUp("ArrowRight")
	p.Stick(0, -1)
	p.Ticks(20)
	p.Stick(0, 0)
	if at := g.heroBody().at; at.x < 30 || at.y > -30 {
		t.Fatalf("the hero swam to %v, want right and up", at)
	}

	p.Key("Escape", "Space")
	equal(t, "after Space on Resume", g.screen.Get(), playScreen)
	p.Ticks(1)
	equal(t, "the dash, which the menu's Space must not start", g.dash.left, 0)
	p.Key("Space")
	p.Ticks(1)
	equal(t, "dashing", g.dashing(), true)

	for _, c := range []struct {
		target string
		fires  bool
	}{{"#score", false}, {"900,400", true}} {
		p.Move(c.target)
		p.Down(ui.MouseRight)
		p.Up(ui.MouseRight)
		p.Ticks(1)
		equal(t, "a sizzle from a click on "+c.target, g.sizzle.left > 0, c.fires)
	}
}

func TestTheMouseDragsItemsAndGoMayRefuse(t *testing.T) {
	t.Parallel()
	p := playing(t)
	p.Click("#openBag")
	p.Wait(time.Second)
	p.Move("#item-trident")
	p.Wait(time.Second)
	p.Find("+5 damage")
	p.Drag("#item-trident", "#slot-2")
	equal(t, "a weapon in the charm's slot", p.game.bag[2].Item, nil)
	p.Drag("#item-trident", "#slot-0")
	p.Find("1 × 15")
	p.Drag("#item-trident", "#slot-4")
	p.Find("Sorry, those two cannot trade places.")
	equal(t, "the damage", p.game.stats().Damage, 15)
}

func TestAChestIsAnnouncedAndFillsTheBag(t *testing.T) {
	t.Parallel()
	p := playing(t)
	p.Find("12 hungry mouths, and a chest")
	p.game.pickups.Each(func(_ ecs.Entity, chest *body, _ *pickup) { p.game.heroBody().at = chest.at })
	p.Ticks(1)
	p.Find("Red Chili")
	p.Wait(3 * time.Second)
	equal(t, "the banner after three seconds", p.Has("Red Chili"), false)
	p.Key("i")
	p.Find("#item-chili")
}

func TestSettingsChangeTheGame(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	g := p.game
	p.Click("#open-settings")
	p.Wait(time.Second)
	p.Click("#name")
	p.Type(" Ten")
	for _, target := range []string{"#difficulty", "Scalding", "#bars", "#speed"} {
		p.Click(target)
	}
	p.Key("Home")
	p.Click("#shake")
	p.Key("Home")
	p.Click("#zoom")
	p.Click("80%")
	p.Click("#done")
	p.Wait(time.Second)
	p.Click("#play")
	p.Wait(2 * time.Second)

	equal(t, "the names shown", len(p.FindAll("Ebi Ten")), 3)
	equal(t, "the logical width at 80%", p.Find("#hud").Box.Width, 1600)
	equal(t, "the seconds at half speed", math.Round(10*g.seconds), 10)
	equal(t, "any bar", p.Has("#bar"), false)
	g.enemies.Each(func(_ ecs.Entity, _ *body, h *health, _ *enemy) { equal(t, "a scalding jelly's health", h.most, 32) })
	p.Key("e")
	p.Ticks(1)
	equal(t, "the shake of a sizzle", g.sizzle.left > 0 && g.view.shake == 0, true)
}

func TestTheChosenButtonFizzesThroughItsBundle(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	play := p.Find("#play")
	equal(t, "the bundle on Dive in", ecs.Get[fizz](p.World(), play.Entity) != nil, true)
	p.Ticks(30)
	bubbles := 0
	p.game.particles.Each(func(_ ecs.Entity, b *body, bubble *particle) {
		if at := p.game.view.toScreen(b.at); bubble.tint == foam && math.Abs(at.y-float64(play.Box.Y)) < 100 {
			bubbles++
		}
	})
	if bubbles == 0 {
		t.Fatal("no bubble is near the focused button")
	}
}

func TestABattleIsTheSameAtAnyFrameRate(t *testing.T) {
	t.Parallel()
	play := func(frame time.Duration) string {
		p := playing(t)
		p.game.autopilot = true
		for range 3 * time.Second / frame {
			p.App().Step(frame)
		}
		var swarm []vec
		for _, b := range p.game.bodies.All() {
			swarm = append(swarm, b.at)
		}
		return fmt.Sprint(p.game.seconds, p.game.score, swarm)
	}
	equal(t, "the arena at 20 and at 250 frames a second", play(50*time.Millisecond), play(4*time.Millisecond))
}

func TestALevelUpOffersOnlyWhatIsUnlocked(t *testing.T) {
	t.Parallel()
	g := playing(t).game
	offered := func() string {
		seen := map[string]bool{}
		for range 100 {
			for _, u := range g.drawOffers() {
				seen[u.ID] = true
			}
		}
		return fmt.Sprint(slices.Sorted(maps.Keys(seen)))
	}
	equal(t, "at first", offered(), "[dash flame heart]")
	g.ranks["flame"] = 1
	equal(t, "after Hotter Oil", offered(), "[bolt dash flame heart sizzle]")
}
