package uitest

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

// Gamepad is one of several pads. It connects when it is first used.
type Gamepad struct {
	ui *UI
	id int
}

// Gamepad returns the pad with a number from 1. It is that player's, until the game says otherwise.
// [UI.Pad] and its like use the first.
func (u *UI) Gamepad(number int) Gamepad {
	u.t.Helper()
	if number < 1 || number > ui.MaxPlayers {
		u.t.Fatalf("uitest: a pad's number is from 1 to %d, not %d", ui.MaxPlayers, number)
	}
	return Gamepad{ui: u, id: number - 1}
}

func (g Gamepad) send(event input.Event) {
	event.Gamepad = g.id
	g.ui.driver.Tick(0, event)
}

// Connect plugs the pad in, as one of a kind. One that is in already is pulled out first.
func (g Gamepad) Connect(kind ui.PadKind) {
	g.ui.driver.Tick(0,
		input.Event{Kind: input.PadDisconnect, Gamepad: g.id},
		input.Event{Kind: input.PadConnect, Gamepad: g.id, Info: &ui.Gamepad{Kind: kind, Player: g.id + 1}})
}

// Disconnect pulls it out.
func (g Gamepad) Disconnect() { g.send(input.Event{Kind: input.PadDisconnect}) }

// Press presses and releases buttons, one after another.
func (g Gamepad) Press(buttons ...ui.PadButton) {
	for _, button := range buttons {
		g.ui.driver.Pad(g.id, button)
	}
}

// Down presses a button and holds it.
func (g Gamepad) Down(button ui.PadButton) { g.send(input.Event{Kind: input.PadDown, Pad: button}) }

// Up releases it.
func (g Gamepad) Up(button ui.PadButton) { g.send(input.Event{Kind: input.PadUp, Pad: button}) }

// LeftStick leans the left stick, from -1 to 1, until the next call.
func (g Gamepad) LeftStick(x, y float64) {
	g.send(input.Event{Kind: input.Stick, Side: input.Left, At: vec(x, y)})
}

// RightStick leans the right one.
func (g Gamepad) RightStick(x, y float64) {
	g.send(input.Event{Kind: input.Stick, Side: input.Right, At: vec(x, y)})
}

// Triggers sets the triggers' travel, from 0 to 1. It does not press them as buttons.
func (g Gamepad) Triggers(left, right float64) {
	g.send(input.Event{Kind: input.Triggers, At: vec(left, right)})
}

func vec(x, y float64) geom.Vec { return geom.Vec{X: float32(x), Y: float32(y)} }

// Pad presses and releases the first pad's buttons, one after another.
func (u *UI) Pad(buttons ...ui.PadButton) { u.Gamepad(1).Press(buttons...) }

// PadDown presses a button of the first pad and holds it.
func (u *UI) PadDown(button ui.PadButton) { u.Gamepad(1).Down(button) }

// PadUp releases it.
func (u *UI) PadUp(button ui.PadButton) { u.Gamepad(1).Up(button) }

// Stick leans the first pad's left stick, from -1 to 1, until the next call.
func (u *UI) Stick(x, y float64) { u.Gamepad(1).LeftStick(x, y) }
