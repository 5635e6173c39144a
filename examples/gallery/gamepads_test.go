package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ui"
)

func TestThePadsPageFollowsThreePads(t *testing.T) {
	_, screen := open(t)
	screen.Click("#page-Pads")
	screen.Gamepad(2).Connect(ui.PadKindXbox)
	screen.Gamepad(3).Connect(ui.PadKindNintendo)
	screen.Gamepad(3).Press(ui.PadLeft)
	first := screen.Gamepad(1)
	first.Connect(ui.PadKindPlayStation)
	screen.Click("#difficulty-next")
	first.Press(ui.PadRight)
	screen.Gamepad(2).RightStick(0.7, -0.7)
	screen.Wait(time.Second)
	for _, text := range []string{"Knight", "Thief", "Hard"} {
		screen.Find(text)
	}
	save(t, "Pads", screen.Screenshot())

	screen.Click("Cast Fire")
	first.LeftStick(0.9, 0.4)
	screen.Wait(time.Second)
	save(t, "RadialMenu", screen.Screenshot())
	first.Press(ui.PadConfirm)
	screen.Find("Cast Storm")
}
