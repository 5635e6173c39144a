package ui

import (
	"image"

	"github.com/koromo-ui/koromo/ecs"
)

// InputMode says which keys a field wants from a phone's keyboard, in HTML's words. It does not limit what can be typed.
// The zero value is as InputModeText.
type InputMode string

// The input modes.
const (
	InputModeText    InputMode = "text"
	InputModeNumeric InputMode = "numeric"
	InputModeDecimal InputMode = "decimal"
	InputModeTel     InputMode = "tel"
	InputModeEmail   InputMode = "email"
	InputModeURL     InputMode = "url"
	InputModeSearch  InputMode = "search"
)

// KeyboardRequest is a player's wish to edit a field by pad, for a game that opens its platform's own keyboard.
type KeyboardRequest struct {
	// Entity is the field's.
	Entity ecs.Entity
	// Player is the one whose field it is, or else whose pad was pressed.
	Player int
	// Label names the field, and Text is its value, which for a password is not masked.
	Label, Text string
	Field       TextInput
	// Bounds is where the field lies on the game's screen, for a keyboard that keeps clear of it.
	Bounds image.Rectangle
	// Done replaces the field's text, as far as its MaxLength allows, and submits it. It may be called from any
	// goroutine, and does nothing once the field has gone. If the player cancels, do not call it. Its errors are
	// those of a push: the UI is closed, or its channel is full.
	Done func(text string) error
}
