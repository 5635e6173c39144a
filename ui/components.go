package ui

import "github.com/koromo-ui/koromo/ecs"

// Node is on every UI entity, and an entity that is given one becomes a UI entity: see [Spawn]. Root and Parent may be
// set then. From there on it is an output: the UI writes it, and puts back what a system writes.
//
// Despawning a UI entity, or removing its Node, destroys the node and its descendants.
type Node struct {
	// Root is the id of the node's root. At a spawn, empty means the main one, and a parent's root comes first.
	Root string
	// Type is the node's type on the wire, or "#text" for a bare text.
	Type string
	// ID is the client's, and 0 for a node that the game has spawned.
	ID uint64
	// Parent is zero for a child of the root, and for a node that is not attached.
	Parent ecs.Entity
}

// Box is a node's border box in logical pixels from its viewport's corner, after scrolling and before transforms.
// It is all zero while the node is not displayed. It is an output.
type Box struct {
	X, Y, Width, Height float32
	Displayed           bool
}

// Interaction is a node's state. Every control has it, and another node gains it with its first state. It is an output.
type Interaction struct{ Hovered, Pressed, Focused, Checked bool }

// Text is a text node's own content, a field's value, or the caption of a spawned control. The last write wins, whether
// it is a system's, React's or the player's. Spawned inside another text, it is a piece of that text's line.
type Text struct{ Value string }

// TestID names a node for tests and in an [Event]. It is React's testID prop, and a node without one lacks the component.
type TestID string

// Label is what narration and an [Event] call a spawned node, in place of its text. It is React's label prop.
type Label string

// Scroll is how far a node's content is scrolled, in logical pixels. A box whose overflow is scroll or auto gains it at its
// first layout. A write scrolls as near to it as the content allows, in that tick's layout.
type Scroll struct{ X, Y float32 }

// Image makes a spawned node a picture, and on one of React's images lies over the src prop.
type Image struct {
	// Source is a path in the assets, or a name that was given to SetImage.
	Source string
}

// Hidden takes a node and its descendants out of layout, painting and input, for as long as the entity has it.
type Hidden struct{}

// Disabled keeps a node and its descendants from input, in their disabled style, for as long as the entity has it.
type Disabled struct{}

// Clickable makes a node a button: it takes the focus, stops the pointer, and gives an [Event] when any device activates
// it. A spawned one centres its content and has a focus ring. The rest of its look is its [Style].
type Clickable struct{}

// Checkbox makes a spawned node a checkbox, with its [Text] as the label. React's checkboxes and switches have it too.
// The player and systems both change it, and React hears a system's change through onChange.
type Checkbox struct{ Checked bool }

// Slider makes a spawned node a slider. React's sliders have it too. The player and systems both change Value, and React
// hears a system's change through onChange.
type Slider struct {
	Value float64
	// Min and Max are the range, which is 0 to 1 if both are zero.
	Min, Max float64
	// Step, unless it is zero, is what Value is rounded to.
	Step float64
}

// TextInput makes a spawned node a text that the player edits. Its value is the entity's [Text].
type TextInput struct {
	Placeholder string
	// MaxLength, unless it is zero, limits what the player can enter.
	MaxLength                     int
	Multiline, Password, ReadOnly bool
	InputMode                     InputMode
}

// InputFocus is the resource that names the focused entity. A system writes it to move the focus, or with the zero Entity
// to clear it. If that node cannot take the focus in the same tick, the focus stays and the resource is put back.
type InputFocus struct{ Entity ecs.Entity }
