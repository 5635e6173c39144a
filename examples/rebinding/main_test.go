package main

import (
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestRebindingByPadAndKeys(t *testing.T) {
	screen := uitest.Mount(t, "ui/main.tsx")
	got := newControls(screen)
	screen.CheckTypes("ui/game.gen.ts")

	screen.Pad(ui.PadConfirm, ui.PadWest)
	screen.Pad(ui.PadDown, ui.PadConfirm, ui.PadBack)
	screen.Key("ArrowDown")
	screen.KeyDown("Enter")
	screen.Wait(time.Second)
	screen.KeyUp("Enter")
	screen.Key("ShiftRight", "Enter", "Escape")
	screen.Pad(ui.PadConfirm)
	screen.Wait(6 * time.Second)
	screen.Pad(ui.PadDown)

	want := controls{{"jump", "Space", ui.PadWest}, {"attack", "KeyF", ui.PadBack}, {"map", "ShiftRight", ui.PadSelect}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	screen.Pad(ui.PadConfirm, ui.PadDown, ui.PadConfirm)
	screen.Find("Управление")
}
