package vmtest

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// StandardPad returns a pad at rest that has every button and axis of the standard layout.
func StandardPad(id ebiten.GamepadID, sdlID, name string) vmhost.GamepadState {
	pad := vmhost.GamepadState{
		ID: id, SDLID: sdlID, Name: name,
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		pad.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	return pad
}
