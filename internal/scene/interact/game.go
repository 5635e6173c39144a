package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// ageInput ends what lasts for one tick.
func ageInput(game *ui.Input) {
	ageButtons(game.Keys)
	ageButtons(game.Pad)
	if len(game.Gamepads) > 0 {
		agePads(game)
	}
	for i := range game.Mouse {
		game.Mouse[i] = ui.Button{Held: game.Mouse[i].Held}
	}
	game.Touches = slices.DeleteFunc(game.Touches, func(t ui.Touch) bool { return !t.Held })
	for i := range game.Touches {
		game.Touches[i].Pressed = false
	}
	game.Wheel = ui.Point{}
}

func agePads(game *ui.Input) {
	game.Gamepads = slices.DeleteFunc(game.Gamepads, func(pad *ui.Gamepad) bool { return pad.Disconnected })
	for _, pad := range game.Gamepads {
		pad.Connected = false
		ageButtons(pad.Buttons)
	}
}

func ageButtons[K comparable](buttons map[K]ui.Button) {
	for name, button := range buttons {
		if button.Held {
			buttons[name] = ui.Button{Held: true}
		} else {
			delete(buttons, name)
		}
	}
}

func pressed(b ui.Button) ui.Button {
	return ui.Button{Pressed: true, Held: true, Released: b.Released}
}

func released(b ui.Button) ui.Button { return ui.Button{Pressed: b.Pressed, Released: true} }

// heldTouch returns a finger that the game has, or nil.
func heldTouch(game *ui.Input, id int) *ui.Touch {
	for i := range game.Touches {
		if touch := &game.Touches[i]; touch.ID == id && touch.Held {
			return touch
		}
	}
	return nil
}

func pointOf(v geom.Vec) ui.Point { return ui.Point{X: float64(v.X), Y: float64(v.Y)} }
