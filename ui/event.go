package ui

import "github.com/koromo-ui/koromo/ecs"

// Event is one thing that the player did to the UI, whether React or a system made the control. Read the stream with
// ecs.NewReader[ui.Event], or in a plain game with the UI's Events method.
//
// An act gives one event, for the control and not for its parts or ancestors. What input causes directly is sent in
// [PhaseInput], so the same tick's systems see it. What follows from a commit, such as Opened, is sent in [PhaseStyle].
type Event struct {
	Kind EventKind
	// Entity is the control's. For Closed, it may already have been despawned.
	Entity ecs.Entity
	Role   Role
	// Label is the control's label prop, or else the text that it shows. A field's is its placeholder.
	Label string
	// Value is a bool for a checkbox or a switch, a float64 for a slider and a string for a field, each after the change.
	// For an option, a radio button, a tab or a Select it is the choice's value, a string or a float64. A password is not given.
	Value  any
	TestID string
	// Sound names what to play, and is empty for nothing. It is the Kind's own name, such as "activated", unless the
	// control's sound prop gives another. A focus that the player did not move by a key or a pad has none.
	Sound string
	// Device is the one that was used last.
	Device Device
	// Player is the one whose node the control is, or else whose key or pad acted. It is 0 if there is neither.
	Player int
}

// EventKind says what the player did.
type EventKind string

// The kinds of Event.
const (
	// Hovered is the mouse coming over a control.
	Hovered EventKind = "hovered"
	// Focused is a control taking the focus.
	Focused EventKind = "focused"
	// Activated is a click by any device, a field's Enter, or the lifting of something to drag.
	Activated EventKind = "activated"
	// Changed is a new value, a new choice or a drop. A control that gives this does not also give Activated.
	Changed EventKind = "changed"
	// Denied is a press on a disabled control, or a move with nowhere to go.
	Denied EventKind = "denied"
	// Opened and Closed are a dialog's or a menu's.
	Opened EventKind = "opened"
	Closed EventKind = "closed"
)
