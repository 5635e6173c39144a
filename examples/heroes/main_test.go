package main

import (
	"maps"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestTwoPlayersChooseAndNameHeroesAtOnceByPadAndHearIt(t *testing.T) {
	t.Parallel()
	screen := uitest.Mount(t, "ui/main.tsx")
	got := newParty(screen)
	screen.CheckTypes("ui/game.gen.ts")

	// Each row is a button and a line for player 1, and then the same for player 2.
	type step struct {
		button ui.PadButton
		heard  string
	}
	expect := func(want ...ui.Narration) {
		t.Helper()
		if heard := screen.Narrated(); !slices.Equal(heard, want) {
			t.Fatalf("heard %+v, want %+v", heard, want)
		}
	}
	line := func(player int, text string) ui.Narration {
		return ui.Narration{Text: text, Language: "en", Player: player, Interrupt: true}
	}
	play := func(rows [][2]step) {
		t.Helper()
		for _, row := range rows {
			for i, s := range row {
				screen.Gamepad(i + 1).Press(s.button)
				expect(line(i+1, s.heard))
			}
		}
		if nodes := append(screen.Unlabeled(), screen.Unreachable()...); len(nodes) > 0 {
			t.Errorf("these controls shut some players out: %v", nodes)
		}
	}

	expect(line(1, "Player 1. Knight, radio button, selected, 1 of 3"), line(2, "Player 2. Knight, radio button, selected, 1 of 3"))
	play([][2]step{
		{{ui.PadRight, "Ranger, radio button, 2 of 3"}, {ui.PadRight, "Ranger, radio button, 2 of 3"}},
		{{ui.PadConfirm, "selected"}, {ui.PadRight, "Witch, radio button, 3 of 3"}},
		{{ui.PadDown, "Name, text field, empty"}, {ui.PadConfirm, "selected"}},
		{{ui.PadConfirm, "Name, keyboard. 1, key"}, {ui.PadDown, "Name, text field, empty"}},
		{{ui.PadDown, "q, key"}, {ui.PadConfirm, "Name, keyboard. 1, key"}},
	})
	if open := len(screen.FindAll("@keyboard")); open != 2 {
		t.Fatalf("%d keyboards are open", open)
	}
	play([][2]step{
		{{ui.PadLeftTrigger, "Shift"}, {ui.PadLeftTrigger, "Shift"}},
		{{ui.PadDown, "a, key"}, {ui.PadDown, "q, key"}},
		{{ui.PadConfirm, "A"}, {ui.PadLeft, "p, key"}},
		{{ui.PadLeft, "hyphen, key"}, {ui.PadConfirm, "P"}},
		{{ui.PadConfirm, "-"}, {ui.PadLeft, "o, key"}},
		{{ui.PadWest, "- deleted"}, {ui.PadConfirm, "o"}},
		{{ui.PadLeft, "l, key"}, {ui.PadStart, "Name, text field, Po"}},
		{{ui.PadConfirm, "l"}, {ui.PadDown, "Ready, button"}},
		{{ui.PadBack, "Name, text field, Al"}, {ui.PadConfirm, "Change"}},
	})
	screen.Gamepad(1).Press(ui.PadDown, ui.PadConfirm)
	expect(line(1, "Ready, button"), line(1, "Change"), ui.Narration{Text: "Al the Ranger and Po the Witch set out", Language: "en"})
	if want := (party{1: {1, "Ranger", "Al"}, 2: {2, "Witch", "Po"}}); !maps.Equal(got, want) {
		t.Errorf("the party is %v, want %v", got, want)
	}
}
