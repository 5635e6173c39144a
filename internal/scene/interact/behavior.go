package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Clicker is a behaviour that acts on a click, by any device.
type Clicker interface {
	Click()
}

// PartClicker is a behaviour with parts that do something else than click it.
type PartClicker interface {
	// ClickPart takes a pointer's click inside the control, and reports whether it fell on such a part.
	ClickPart(target *tree.Node) (used bool)
}

// Confirmer is a behaviour for which Enter, Space and a pad's confirm button do something else than click.
type Confirmer interface {
	Confirm()
}

// Stepper is a behaviour whose value the directions change.
type Stepper interface {
	// StepAxis returns the axis whose directions it takes.
	StepAxis() geom.Axis
	// Step reports whether the value could go that way.
	Step(direction geom.Direction) (moved bool)
	// Jump takes Home, End, PageUp or PageDown.
	Jump(key string)
}

// Grabber is a behaviour that follows a pointer from its press.
type Grabber interface {
	// Grab returns what the pointer does from now on. With nil, the press may still become a pan or a drag.
	Grab(press Press) Gesture
}

// AxisGrabber is a Grabber that is dragged along one axis. A finger that moves across it scrolls the box around it.
type AxisGrabber interface {
	Grabber
	GrabAxis() geom.Axis
}

// Press is a pointer that has come down on a control.
type Press struct {
	// Target is the control, or the part of it under the pointer.
	Target *tree.Node
	// At is in the logical pixels of the control's Rect.
	At geom.Vec
	// Clicks is 2 for the second press of a double click, and so on.
	Clicks       int
	Shift, Touch bool
}

// Gesture is what a held pointer does. Its points are in the logical pixels of its node's Rect.
type Gesture interface {
	Move(at geom.Vec)
	// Hold is called in each tick, whether or not the pointer has moved.
	Hold(at geom.Vec)
	End()
}

// Wheeler is a behaviour that scrolls something of its own.
type Wheeler interface {
	// Wheel returns the part of a wheel's move that it has no use for.
	Wheel(delta geom.Vec) (left geom.Vec)
}

// FocusFollower is a behaviour that acts when its node gains or loses the focus.
type FocusFollower interface {
	FocusChanged(focused bool)
}

// KeySink is a behaviour whose node takes every key while it has the focus.
type KeySink interface {
	SinksKeys()
}

// Typist is a KeySink that edits text itself.
type Typist interface {
	KeySink
	// Key acts on a key, and reports whether it meant anything.
	Key(key, typed string, held input.Modifiers) bool
	// Insert takes text that came with no new key.
	Insert(text string)
	// Replace puts an input method's text in place of a range, which counts bytes from the caret.
	Replace(text string, around [2]int)
	// Compose shows an input method's unfinished text.
	Compose(text string, selection [2]int)
	Composing() bool
	// Multiline says that Up and Down move the caret.
	Multiline() bool
	// TabbedTo follows a Tab that has brought the focus.
	TabbedTo()
	// Editing describes it to an input method, with its caret in the logical pixels of the node's Rect. It reports
	// false if nothing can be typed.
	Editing() (Editing, bool)
	// CaretAfter returns where that caret will be once a text has been typed.
	CaretAfter(typed string) geom.Rect
}
