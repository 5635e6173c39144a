package main

import (
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestTheMenuChangesTheSettingsAndQuits(t *testing.T) {
	menu := uitest.New(t, reactbridge.Options{})
	quit := false
	addMenu(menu.App(), func() { quit = true })
	menu.Ticks(1)

	menu.Pad(ui.PadConfirm, ui.PadLeft)
	menu.Find("Volume: 60")
	menu.Click("Music")
	menu.Click("#name")
	menu.Type("m")
	menu.Click("Back")
	menu.Find("Welcome, Adam")
	if got, want := *ecs.Resource[settings](menu.World()), (settings{name: "Adam", volume: 60}); got != want {
		t.Errorf("the settings are %+v, want %+v", got, want)
	}

	menu.Key("ArrowDown", "Enter")
	if !quit {
		t.Error("the keys did not pass the disabled button and quit")
	}
}
