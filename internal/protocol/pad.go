package main

import "strings"

// padButton is a row of the table of a gamepad's buttons.
type padButton struct {
	Name string
	// Place follows "StandardGamepadButton" in Ebitengine's name for it.
	Place string
}

// Constant returns the name of the button's ui.PadButton.
func (b padButton) Constant() string { return "Pad" + strings.ToUpper(b.Name[:1]) + b.Name[1:] }

func padButtons() []padButton {
	return []padButton{
		{"up", "LeftTop"}, {"down", "LeftBottom"}, {"left", "LeftLeft"}, {"right", "LeftRight"},
		{"confirm", "RightBottom"}, {"back", "RightRight"}, {"west", "RightLeft"}, {"north", "RightTop"},
		{"leftBumper", "FrontTopLeft"}, {"rightBumper", "FrontTopRight"},
		{"leftTrigger", "FrontBottomLeft"}, {"rightTrigger", "FrontBottomRight"},
		{"select", "CenterLeft"}, {"start", "CenterRight"},
		{"leftStick", "LeftStick"}, {"rightStick", "RightStick"},
		{"home", "CenterCenter"},
	}
}
