package main

import (
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// action is a key, and the button of a pad that does the same.
type action struct {
	key string
	pad ui.PadButton
}

func TestEveryMenuByGamepadAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Gamepad(1).Connect("xbox")
	playMenus(p, "A", func(a action) { p.Pad(a.pad) })
}

func TestEveryMenuByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	playMenus(p, "Space", func(a action) { p.Key(a.key) })
}

func playMenus(p player, dashHint string, do func(action)) {
	var (
		up, down    = action{"ArrowUp", ui.PadUp}, action{"ArrowDown", ui.PadDown}
		left, right = action{"ArrowLeft", ui.PadLeft}, action{"ArrowRight", ui.PadRight}
		confirm     = action{"Enter", ui.PadConfirm}
		back        = action{"Escape", ui.PadBack}
		pause, bag  = action{"Escape", ui.PadStart}, action{"i", ui.PadNorth}
		t, g        = p.t, p.game
	)
	// press ends on a screen, with the focus on a node.
	press := func(screen screen, focus string, actions ...action) {
		t.Helper()
		for _, a := range actions {
			do(a)
			p.Ticks(2)
		}
		equal(t, "the screen", g.screen.Get(), screen)
		equal(t, "the focus", p.Focused().TestID, focus)
	}

	press(titleScreen, "play")
	press(titleScreen, "difficulty", down, confirm)
	press(titleScreen, "name", up)
	press(titleScreen, "difficulty-60", down, confirm, up)
	press(titleScreen, "speed", confirm, down, right)
	press(titleScreen, "shake", down, left, left)
	press(titleScreen, "volume", down, right)
	press(titleScreen, "zoom", down, confirm, down, confirm)
	press(titleScreen, "bars", down, confirm)
	equal(t, "the settings", g.settings, settings{Name: "Ebi", Difficulty: 60, Speed: 110, Shake: 40, Volume: 70, Zoom: 110})
	press(titleScreen, "done", down, down)
	press(titleScreen, "open-settings", confirm)
	press(playScreen, "", up, confirm)
	p.Find(dashHint)

	press(pauseScreen, "resume", pause)
	press(pauseScreen, "difficulty", down, confirm)
	press(pauseScreen, "open-settings", back)
	press(pauseScreen, "skill-flame", down, confirm)
	press(pauseScreen, "skill-heart", right)
	press(pauseScreen, "skill-lemon", down)
	p.Find("Needs Extra Batter")
	press(pauseScreen, "open-tree", back)
	press(playScreen, "", up, up, confirm)
	press(playScreen, "", pause, pause)

	press(bagScreen, "item-trident", bag, right)
	p.Wait(time.Second)
	p.Find("Cocktail Trident")
	press(bagScreen, "item-trident", confirm, left, confirm)
	equal(t, "the damage with the trident", g.stats().Damage, 15)
	press(bagScreen, "item-lemon", right, right, confirm, down, confirm)
	equal(t, "the slot under the lemon's", g.bag[8].Item.Icon, "lemon")
	press(playScreen, "", back)
	press(playScreen, "", bag, bag)

	g.pearls = g.pearlsNeeded()
	p.Ticks(1)
	press(upgradeScreen, "offer-0", confirm, pause, bag)
	p.Wait(time.Second)
	chosen := g.offers[1].ID
	press(playScreen, "", right, confirm)
	equal(t, "the rank of "+chosen, g.ranks[chosen], 1)

	die := func() {
		g.heroHealth().points = 1
		g.world.Spawn(*g.heroBody(), health{points: 1e6, most: 1e6}, enemy{bite: 50})
		p.Wait(time.Second)
	}
	die()
	press(overScreen, "again", back)
	press(playScreen, "", confirm)
	equal(t, "the level of a new run", g.level, 1)
	die()
	press(titleScreen, "play", right, confirm)
	press(pauseScreen, "leave", confirm, pause, down, down, down)
	press(titleScreen, "quit", confirm, down, down)
}

func TestTheSwitchFollowsAWindowThatLeavesFullScreen(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Click("#open-settings")
	p.Wait(time.Second)
	isOn := func() bool { return ecs.Get[ui.Checkbox](p.World(), p.Find("#fullscreen").Entity).Checked }
	p.Click("#fullscreen")
	p.Wait(time.Second)
	equal(t, "the switch and the window", [2]bool{isOn(), p.platform.fullscreen}, [2]bool{true, true})
	p.platform.fullscreen = false // as a browser does on Escape
	p.Ticks(1)
	equal(t, "the switch after that", isOn(), false)
	p.Click("#bars")
	equal(t, "the window after another setting has changed", p.platform.fullscreen, false)
}

func TestPromptsMatchThePad(t *testing.T) {
	t.Parallel()
	p := playing(t)
	p.Find("E")
	for kind, label := range map[ui.PadKind]string{"xbox": "X", "nintendo": "Y"} {
		p.Gamepad(1).Connect(kind)
		p.Ticks(1)
		equal(t, "the sizzle's button on "+string(kind), p.Find("#sizzle-key").Text, label)
		p.Gamepad(1).Disconnect()
	}
}

func TestMenusHaveSoundsUntilTheVolumeIsOff(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	heard := func(keys ...string) string {
		p.platform.played = nil
		for _, key := range keys {
			p.Key(key)
			p.Ticks(2)
		}
		for _, sound := range p.platform.played {
			equal(t, "whether there is a tune for "+sound, len(synthesize(tunes()[sound])) > 0, true)
		}
		return strings.Join(p.platform.played, " ")
	}
	equal(t, "the title", heard("ArrowDown", "ArrowLeft", "Enter"), "focused denied activated opened")
	equal(t, "the settings", heard("ArrowDown", "ArrowRight", "Escape"), "focused changed closed")
	heard("ArrowUp", "Enter")
	p.game.pearls = p.game.pearlsNeeded()
	p.Wait(time.Second)
	equal(t, "a level-up", heard("Enter"), "upgrade closed")
	p.game.settings.Volume = 0
	equal(t, "the pause with no volume", heard("Escape", "ArrowDown"), "")
}
