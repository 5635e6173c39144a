// Package input is the devices' raw input as plain values, which a window and a test produce alike.
package input

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// Kind says which of an Event's fields count.
type Kind uint8

// The kinds of Event.
const (
	Move          Kind = iota // Pointer, At
	Down                      // Pointer, At, Button
	Up                        // Pointer, At, Button
	CancelTouch               // Pointer is a finger that the system has taken over: it lifts with no click
	Wheel                     // At is the distance in logical pixels
	KeyDown                   // Code, Key, Text
	KeyUp                     // Code
	Text                      // Text that came with no new key press
	Compose                   // Text is an input method's unfinished text, and Selection is in its bytes
	Replace                   // Text takes the place of Selection, which counts bytes from the caret
	EndTyping                 // the player has put the system's keyboard away
	PadDown                   // Gamepad, Pad
	PadUp                     // Gamepad, Pad
	Stick                     // Gamepad, Side, At
	Triggers                  // Gamepad; At has the left one's travel as X and the right one's as Y
	PadConnect                // Gamepad, Info
	PadDisconnect             // Gamepad
	LockMouse                 // the game has captured the cursor
	UnlockMouse               // it has let the cursor go
	Cancel                    // the window lost focus: all presses end, and none clicks
)

// Mouse is the Pointer of the mouse. Fingers count from 1.
const Mouse = 0

// NoPointer is the id in a press that a key or a pad has made.
const NoPointer = -1

// Event is one thing that a device did. Positions are in the pixels of the game's screen.
type Event struct {
	Kind    Kind
	Button  ui.MouseButton
	Pointer int
	At      geom.Vec
	// Code is the physical key and Key its meaning, both as the DOM names them.
	Code, Key string
	Text      string
	Selection [2]int
	// Pad names a button by its place, before any swap of confirm and back.
	Pad ui.PadButton
	// Gamepad is a pad's id, from 0.
	Gamepad int
	Side    Side
	// Info describes a new pad. With no Player, it gets the lowest that is free.
	Info *ui.Gamepad
}

// Side says which of a pad's two sticks is meant.
type Side uint8

// The sides.
const (
	Left Side = iota
	Right
)

// Modifiers is the set of modifier keys that are held.
type Modifiers uint8

// The modifiers.
const (
	Shift Modifiers = 1 << iota
	Control
	Alt
	Meta
)

// ModifierOf returns the modifier with a DOM key name, or zero.
func ModifierOf(key string) Modifiers {
	switch key {
	case "Shift":
		return Shift
	case "Control", "Ctrl":
		return Control
	case "Alt":
		return Alt
	case "Meta":
		return Meta
	}
	return 0
}
