package main

// event is a row of the table of events.
type event struct {
	// Name follows "on" in the handler's name and "Event" in Go's. In lower case it is the type on the wire.
	Name string
	// Type is the TypeScript type of the handler's argument, and Doc describes the handler there.
	Type, Doc string
	// Payload describes what is sent, and Fields names the fields of tree.Event that hold it.
	Payload, Fields string

	// Bubbles says that the client passes it to the target's ancestors.
	Bubbles bool
	// StopsPointer says that a handler for it makes its node stop the pointer.
	StopsPointer bool
	// Continuous says that it comes in streams, so that React may batch its updates.
	Continuous bool
	// Standard says that bevy-react's client knows it, and so gets it with no handler.
	Standard bool
	// OwnedByClass keeps it off the handlers of every element: a class of node lists it among its props.
	OwnedByClass bool
	// Alias names another row, which is never sent, and whose handler this event calls first.
	Alias string
	// Unsent marks such a row.
	Unsent bool
}

func events() []event {
	const (
		pointer       = "Pointer"
		pointerFields = "Pointer, Modifiers"
		key           = "`key`, `code`, `repeat`, the modifiers, and `text` if it typed any"
		keyFields     = "Key, Code, Text, Repeat, Modifiers"
		drop          = "`source`, the dragged node's id, and `kind`"
		dropFields    = "Source, and Text is the kind"
		named         = "UIEvent & { readonly name: string }"
	)
	return []event{
		{
			Name: "Press", Type: "PointerEvent", Doc: "A pointer comes down, or Enter, Space or a pad's confirm button does.",
			Payload: "Pointer. For a key or a pad it is at the centre, with a `pointerId` of -1", Fields: pointerFields,
			Bubbles: true, StopsPointer: true, Standard: true,
		},
		{Name: "Release", Type: "PointerEvent", Payload: pointer, Fields: pointerFields, Bubbles: true, StopsPointer: true, Standard: true},
		{
			Name: "Click", Type: "ClickEvent", Payload: "Pointer; `{}` for a click by key or pad", Fields: pointerFields,
			Bubbles: true, StopsPointer: true, Standard: true,
		},
		{Name: "DoubleClick", Type: "PointerEvent", Payload: pointer, Fields: pointerFields, Bubbles: true, StopsPointer: true},
		{
			Name: "ContextMenu", Type: "PointerEvent", Doc: "A click of the right button. With `contextMenu`, also a long press, the menu key or a pad's north button.",
			Payload: "Pointer, for the right button", Fields: pointerFields, Bubbles: true, StopsPointer: true,
		},
		{
			Name: "AuxClick", Type: "PointerEvent", Doc: "A click of any button but the left and the right.",
			Payload: "Pointer, for the other buttons", Fields: pointerFields, Bubbles: true, StopsPointer: true,
		},
		{
			Name: "MouseEnter", Type: "PointerEvent", Payload: pointer, Fields: pointerFields, Alias: "Hover",
			StopsPointer: true, Continuous: true, Standard: true,
		},
		{Name: "Hover", Type: "PointerEvent", Doc: "The same as `onMouseEnter`.", StopsPointer: true, Unsent: true},
		{Name: "MouseLeave", Type: "PointerEvent", Payload: pointer, Fields: pointerFields, StopsPointer: true, Continuous: true, Standard: true},
		{
			Name: "MouseMove", Type: "PointerEvent", Payload: pointer, Fields: pointerFields,
			Bubbles: true, StopsPointer: true, Continuous: true, Standard: true,
		},
		{
			Name: "Drag", Type: "PointerEvent", Doc: "The pointer moves while the node is pressed.", Payload: pointer, Fields: pointerFields,
			Bubbles: true, StopsPointer: true, Continuous: true, Standard: true,
		},
		{
			Name: "Wheel", Type: "WheelEvent & PointerEvent", Payload: "Pointer, with `deltaX` and `deltaY` in px; `deltaMode` 0", Fields: "Delta, Pointer, Modifiers",
			Bubbles: true, StopsPointer: true, Continuous: true, Standard: true,
		},
		{
			Name: "Pinch", Type: "PinchEvent", Doc: "Two fingers move inside the node.", StopsPointer: true, Continuous: true,
			Payload: "`phase` (`start`, `move`, `end`), `scale` since the start, and the midpoint's `clientX`, `offsetX`, `movementX` and their `Y`s",
			Fields:  "Text is the phase, Value the scale, and Pointer the midpoint",
		},
		{
			Name: "Scroll", Type: "ScrollEvent", Payload: "`scrollLeft`, `scrollTop`, `deltaX`, `deltaY`", Fields: "At is the offset, and Delta",
			Bubbles: true, Continuous: true, Standard: true,
		},
		{Name: "KeyDown", Type: "KeyEvent", Payload: key, Fields: keyFields, Bubbles: true, Standard: true},
		{Name: "KeyUp", Type: "KeyEvent", Payload: key, Fields: keyFields, Bubbles: true, Standard: true},
		{Name: "PadDown", Type: "PadEvent", Payload: "`button`, `repeat`", Fields: "Key, Repeat", Bubbles: true},
		{Name: "PadUp", Type: "PadEvent", Payload: "`button`, `repeat`", Fields: "Key, Repeat", Bubbles: true},
		{
			Name: "LeftStick", Type: "StickEvent", Doc: "The left stick moves. It then does not move the focus.",
			Payload: "`x`, `y`", Fields: "At", Continuous: true,
		},
		{
			Name: "RightStick", Type: "StickEvent", Doc: "The right stick moves. It then does not scroll.",
			Payload: "`x`, `y`", Fields: "At", Continuous: true,
		},
		{
			Name: "Step", Type: `UIEvent & { readonly to: "previous" | "next" | "first" | "last" }`,
			Payload: "`to`: `previous`, `next`, `first` or `last`", Fields: "Text", OwnedByClass: true,
		},
		{Name: "Back", Type: "UIEvent", Doc: "Escape, or a pad's back button.", Payload: "`{}`: Escape or a pad's back button", Bubbles: true},
		{Name: "Hotkey", Type: "UIEvent & { readonly key: string }", Payload: "`key`, as written in `hotkeys`", Fields: "Key"},
		{Name: "Focus", Type: "UIEvent", Payload: "null", Standard: true},
		{Name: "Blur", Type: "UIEvent", Payload: "null", Standard: true},
		{Name: "FocusIn", Type: "UIEvent", Doc: "This node or one inside it has taken focus.", Payload: "null", Bubbles: true},
		{Name: "Change", Payload: "`value`, `revision`", Fields: "Value, Revision", Standard: true, OwnedByClass: true},
		{Name: "Submit", Type: "UIEvent & { readonly value: string }", Payload: "`value`", Fields: "Value", OwnedByClass: true},
		{
			Name: "Select", Type: "UIEvent & { readonly start: number; readonly end: number }", Payload: "`start`, `end`", Fields: "Range",
			OwnedByClass: true,
		},
		{Name: "KeyboardRequest", Type: "UIEvent", Payload: "`{}`: a pad's confirm button, which with this handler does not submit", OwnedByClass: true},
		{Name: "Layout", Type: "LayoutEvent", Payload: "`x`, `y` within the parent, `width`, `height`", Fields: "Rect", Continuous: true},
		{Name: "Dismiss", Type: "UIEvent", Payload: "`{}`: a press outside a portal and its parent, a back that nothing in it hears, or its parent leaving the view", OwnedByClass: true},
		{Name: "DragStart", Type: "UIEvent", Payload: "`{}`"},
		{Name: "DragEnd", Type: "UIEvent & { readonly dropped: boolean }", Payload: "`dropped`", Fields: "Value says whether it was dropped"},
		{Name: "DragEnter", Type: "DropEvent", Payload: drop, Fields: dropFields, Continuous: true},
		{Name: "DragLeave", Type: "DropEvent", Payload: drop, Fields: dropFields, Continuous: true},
		{Name: "Drop", Type: "DropEvent", Payload: drop, Fields: dropFields},
		{Name: "TransitionEnd", Type: named, Payload: "`name`", Fields: "Text"},
		{Name: "AnimationEnd", Type: named, Payload: "`name`", Fields: "Text"},
		{
			Name: "ListRange", Type: "UIEvent & { readonly from: number; readonly to: number; readonly anchored: boolean; readonly serial: number; readonly end?: number }",
			Payload: "`from`, `to`, `anchored`, `serial`, and `end` while it follows that", Fields: "Value is a ListRange",
			Continuous: true, OwnedByClass: true,
		},
		{Name: "AnchorLost", Type: "UIEvent", Payload: "`{}`: the anchor's entity has died, and the node is hidden"},
		{
			Name: "Load", Type: "UIEvent & { readonly width: number; readonly height: number }",
			Payload: "`width`, `height` of the image, in its own pixels", Fields: "At is the size", OwnedByClass: true,
		},
		{Name: "Error", Type: "UIEvent & { readonly message: string }", Payload: "`message`: why the image failed", Fields: "Text", OwnedByClass: true},
	}
}
