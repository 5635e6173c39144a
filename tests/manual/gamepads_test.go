package manual

import (
	"log"

	"github.com/koromo-ui/koromo/ui"
)

func steer(ui.Point, float64, bool) {}

func Example_gamepads() {
	in := new(ui.Input)
	for _, pad := range in.Gamepads {
		if pad.Disconnected {
			log.Printf("player %d has lost their %s", pad.Player, pad.Name)
		}
	}
	second := in.GamepadOf(2)
	steer(second.LeftStick, second.RightTrigger, second.Buttons[ui.PadConfirm].Pressed)
}
