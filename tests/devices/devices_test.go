package devices

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/koromo-ui/koromo/internal/vmtest"
)

const (
	dualSense = "030000004c050000e60c000011810000"
	switchPro = "030000007e0500000920000011810000"
	xboxOne   = "030000005e040000ea02000001030000"
)

func press(pad vmhost.GamepadState, button ebiten.StandardGamepadButton) {
	pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
}

func TestTwoPadsChooseAtOnce(t *testing.T) {
	g := start(t)
	pads := []vmhost.GamepadState{vmtest.StandardPad(0, dualSense, "PS5 Controller"), vmtest.StandardPad(1, switchPro, "Nintendo Switch Pro Controller")}
	g.UpdateGamepads(pads)
	g.prints(1, "game: pad 0 comes as 1", "game: pad 1 comes as 2", "pads: 1:PS5 Controller, 2:Nintendo Switch Pro Controller",
		"player 1 holds playstation", "player 2 holds nintendo")

	// The game has swapped the Nintendo pad's buttons.
	pads[1].StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = 1
	press(pads[0], ebiten.StandardGamepadButtonRightBottom)
	press(pads[1], ebiten.StandardGamepadButtonRightRight)
	g.UpdateGamepads(pads)
	g.prints(1, "1 chooses knight", "2 chooses witch")

	pads[0].StandardAxes[ebiten.StandardGamepadAxisRightStickVertical] = 1
	g.UpdateGamepads(pads)
	g.prints(10, "player 1 scrolls past 100", "player 1 scrolls past 200")

	g.UpdateGamepads(pads[1:])
	g.prints(10, "game: pad 0 goes", "pads: 2:Nintendo Switch Pro Controller", "player 1 holds null")

	// Another pad takes the second's id within one tick, and gets the lowest number that is free.
	g.UpdateGamepads([]vmhost.GamepadState{vmtest.StandardPad(1, xboxOne, "Xbox One Controller")})
	g.prints(1, "game: pad 1 goes", "game: pad 1 comes as 1", "pads: 1:Xbox One Controller", "player 1 holds xbox", "player 2 holds other")
}

func TestTheGameReadsBothSticksAndTriggers(t *testing.T) {
	g := start(t)
	var pads []vmhost.GamepadState
	for id := range ebiten.GamepadID(3) {
		pads = append(pads, vmtest.StandardPad(id, xboxOne, "Xbox One Controller"))
	}
	g.UpdateGamepads(pads)
	g.Tick(1)
	third := pads[2]
	third.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = -0.25
	third.StandardAxes[ebiten.StandardGamepadAxisRightStickVertical] = 0.75
	third.StandardButtons[ebiten.StandardGamepadButtonFrontBottomLeft] = vmhost.GamepadStandardButtonState{Value: 0.125}
	press(third, ebiten.StandardGamepadButtonFrontBottomRight)
	press(third, ebiten.StandardGamepadButtonRightTop)
	g.UpdateGamepads(pads)
	g.prints(1, "game: 3 {-0.25 0} {0 0.75} 0.125 1")
}

func TestAPadWithNoLayoutIsGuessedAtAndNamed(t *testing.T) {
	g := start(t)
	const sdlID = "03000000ffff0000eeee000000000000"
	// Its second axis rests at an end, as a pedal does.
	pad := vmhost.GamepadState{SDLID: sdlID, Name: "Arcade", Axes: []float64{0, 1}, Buttons: []bool{true, false}}
	update := func() { g.UpdateGamepads([]vmhost.GamepadState{pad}) }
	update()
	g.prints(1, "game: pad 0 comes as 1", "pads: 1:Arcade", "player 1 holds other", "1 chooses knight",
		`the gamepad "Arcade" (SDL id `+sdlID+`) has no standard layout, so koromo guesses at its buttons; `+
			"give it one with ebiten.UpdateStandardGamepadLayoutMappings")

	pad.Axes[1], pad.Buttons[0] = 0, false
	update()
	g.prints(1)
	pad.Axes[1], pad.Buttons[0] = 1, true
	update()
	g.prints(1, "1 chooses witch")
}

func TestAFingerOpensAFieldForTheInputMethod(t *testing.T) {
	g := start(t)
	g.PressTouch(1, 650, 20)
	g.prints(1)
	g.ReleaseTouch(1)
	g.prints(3)
	if g.TextInput == nil {
		t.Fatal("the field has started no session")
	}
	g.TextInput.SetComposition("Zoe", 3, 3)
	g.prints(1)
	g.TextInput.Commit("Zoë")
	g.prints(1, "the name is Zoë")
}
