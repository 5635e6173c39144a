package ui

// Input is the resource that holds this tick's input, less the UI's share. A press that the UI takes is hidden
// whole: the game sees neither its start, nor its hold, nor its end.
type Input struct {
	// Keys is by physical key, named as the DOM's KeyboardEvent.code: "KeyW", "Space", "ArrowUp", "ShiftLeft".
	Keys map[string]Button
	// Pad is by button, over all gamepads.
	Pad map[PadButton]Button
	// Gamepads lists the gamepads, in the order in which they came. Each pointer stays the same while its pad is connected.
	Gamepads []*Gamepad
	// KeyboardPlayer is whose the keyboard is. It starts as 1, and the game may set it. With 0 it is nobody's.
	KeyboardPlayer int
	// Mouse is by [MouseButton].
	Mouse [mouseButtons]Button
	// Touches lists the fingers that came down outside the UI.
	Touches []Touch
	// Cursor is in the pixels of the game's screen.
	Cursor Point
	// Wheel is in logical pixels, positive right and down.
	Wheel Point
	// Stick is the left stick, from -1 to 1, positive right and down. It is zero while it moves the focus.
	Stick Point
	// OverUI says that the mouse is over a node that stops it.
	OverUI bool
	// Typing says that the focused node takes every key.
	Typing bool
	// Device is the one that was used last.
	Device Device
}

// Button is the state of a key or button. Pressed and Released last for one tick, and may come in the same one.
type Button struct{ Pressed, Held, Released bool }

// Touch is one finger, in the pixels of the game's screen.
type Touch struct {
	ID int
	At Point
	Button
}

// Point is a position or a distance.
type Point struct{ X, Y float64 }

// MouseButton numbers the buttons as the DOM does.
type MouseButton uint8

// The mouse buttons.
const (
	MouseLeft MouseButton = iota
	MouseMiddle
	MouseRight
	MouseBack
	MouseForward
	mouseButtons
)

// PadButton names a gamepad button by its place in the standard layout.
type PadButton string

// Device is a kind of input device.
type Device string

// The devices.
const (
	DeviceMouse    Device = "mouse"
	DeviceTouch    Device = "touch"
	DeviceKeyboard Device = "keyboard"
	DeviceGamepad  Device = "gamepad"
)
