package ui

import "github.com/koromo-ui/koromo/ecs"

// Node is on every UI entity. The UI writes it and the other components here; a game reads them, and may add its own.
// Despawning a UI entity destroys the node and its descendants.
type Node struct {
	Root string
	// Type is the node's type on the wire, or "#text" for a bare text.
	Type string
	ID   uint64
	// Parent is zero for a child of the root, and for a node that is not attached.
	Parent ecs.Entity
}

// Box is a node's border box in logical pixels from its viewport's corner, after scrolling and before transforms.
// It is all zero while the node is not displayed.
type Box struct {
	X, Y, Width, Height float32
	Displayed           bool
}

// Text is a text node's own content, or a text field's value.
type Text struct{ Value string }

// TestID is a node's testID prop. A node without one lacks the component.
type TestID string

// Interaction is a node's state. A node gains the component when it first has one of these.
type Interaction struct{ Hovered, Pressed, Focused, Checked bool }
