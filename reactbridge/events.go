package reactbridge

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// eventName is what follows "on" in a handler's name. In lower case it is the event's type.
func eventName(kind scene.EventKind) string {
	return [scene.EventKinds]string{
		scene.EventScroll: "Scroll", scene.EventKeyDown: "KeyDown", scene.EventKeyUp: "KeyUp", scene.EventPadDown: "PadDown",
		scene.EventPadUp: "PadUp", scene.EventBack: "Back", scene.EventWheel: "Wheel", scene.EventPress: "Press",
		scene.EventRelease: "Release", scene.EventClick: "Click", scene.EventDoubleClick: "DoubleClick",
		scene.EventContextMenu: "ContextMenu", scene.EventAuxClick: "AuxClick", scene.EventMouseMove: "MouseMove",
		scene.EventDrag: "Drag", scene.EventFocusIn: "FocusIn", scene.EventMouseEnter: "MouseEnter", scene.EventHover: "Hover",
		scene.EventMouseLeave: "MouseLeave", scene.EventFocus: "Focus", scene.EventBlur: "Blur", scene.EventHotkey: "Hotkey",
		scene.EventChange: "Change", scene.EventSubmit: "Submit", scene.EventSelect: "Select", scene.EventLayout: "Layout",
		scene.EventDismiss: "Dismiss", scene.EventDragStart: "DragStart", scene.EventDragEnd: "DragEnd",
		scene.EventDragEnter: "DragEnter", scene.EventDragLeave: "DragLeave", scene.EventDrop: "Drop",
		scene.EventTransitionEnd: "TransitionEnd", scene.EventAnimationEnd: "AnimationEnd", scene.EventAnchorLost: "AnchorLost",
	}[kind]
}

// sendEvents queues the scene's events for the script, and reports whether there were any.
func (b *Bridge) sendEvents() (sent bool) {
	b.scene.TakeEvents(func(e *scene.Event) {
		root := e.Node.Root().ID()
		m := b.mount(root)
		if m != nil && m.commands != nil {
			m.commands.input = append(m.commands.input, *e)
			return
		}
		if b.script == nil || m == nil || m.stale || !wanted(e) {
			return
		}
		kind := strings.ToLower(eventName(e.Kind))
		payload, err := json.Marshal(payloadOf(e))
		if err == nil {
			err = b.script.Event(root, e.Node.ID(), kind, payload, coalesces(e))
		}
		if err != nil {
			b.report(ui.Error, fmt.Sprintf("a %s event was lost: %v", kind, err))
		}
		sent = true
	})
	return b.sendCommandEvents() || sent
}

// wanted keeps koromo's own kinds of event from a client that has not asked for them, and may not know them.
func wanted(e *scene.Event) bool {
	switch e.Kind {
	case scene.EventPress, scene.EventRelease, scene.EventClick, scene.EventMouseEnter, scene.EventMouseLeave,
		scene.EventMouseMove, scene.EventDrag, scene.EventWheel, scene.EventScroll, scene.EventKeyDown, scene.EventKeyUp,
		scene.EventFocus, scene.EventBlur, scene.EventChange:
		return true
	}
	return e.Heard
}

// coalesces reports whether a newer event of the kind makes a waiting one needless.
func coalesces(e *scene.Event) bool {
	switch e.Kind {
	case scene.EventMouseMove, scene.EventDrag:
		return e.Pointer.ID == input.Mouse
	case scene.EventChange:
		_, isSlider := e.Node.SliderValue()
		return isSlider
	}
	return e.Kind == scene.EventScroll || e.Kind == scene.EventLayout
}

type object = map[string]any

func payloadOf(e *scene.Event) object {
	switch e.Kind {
	case scene.EventFocus, scene.EventBlur, scene.EventFocusIn:
		return nil
	case scene.EventScroll:
		return object{"scrollLeft": e.At.X, "scrollTop": e.At.Y, "deltaX": e.Delta.X, "deltaY": e.Delta.Y}
	case scene.EventWheel:
		return object{"deltaX": e.Delta.X, "deltaY": e.Delta.Y, "deltaMode": 0}
	case scene.EventKeyDown, scene.EventKeyUp:
		payload := withModifiers(e, object{"key": e.Key, "code": e.Code, "repeat": e.Repeat})
		if e.Text != "" {
			payload["text"] = e.Text
		}
		return payload
	case scene.EventPadDown, scene.EventPadUp:
		return object{"button": e.Key, "repeat": e.Repeat}
	case scene.EventHotkey:
		return object{"key": e.Key}
	case scene.EventChange:
		return object{"value": e.Value, "revision": e.Revision}
	case scene.EventSubmit:
		return object{"value": e.Value}
	case scene.EventSelect:
		return object{"start": e.Range[0], "end": e.Range[1]}
	case scene.EventLayout:
		return object{"x": e.Rect.X, "y": e.Rect.Y, "width": e.Rect.W, "height": e.Rect.H}
	case scene.EventDragEnd:
		return object{"dropped": e.Value}
	case scene.EventDragEnter, scene.EventDragLeave, scene.EventDrop:
		return object{"source": e.Source, "kind": e.Text}
	case scene.EventTransitionEnd, scene.EventAnimationEnd:
		return object{"name": e.Text}
	}
	if !e.Pointer.Present {
		return object{}
	}
	return withModifiers(e, pointerPayload(&e.Pointer))
}

func pointerPayload(p *scene.PointerData) object {
	fromCenter := func(offset, size float32) float32 {
		if size == 0 {
			return 0
		}
		return offset/size - 0.5
	}
	kind := "touch"
	if p.ID == input.Mouse {
		kind = "mouse"
	}
	return object{
		"x": fromCenter(p.Offset.X, p.Size.X), "y": fromCenter(p.Offset.Y, p.Size.Y), "normalized": true, "cursorOver": p.Over,
		"clientX": p.Client.X, "clientY": p.Client.Y, "offsetX": p.Offset.X, "offsetY": p.Offset.Y,
		"movementX": p.Movement.X, "movementY": p.Movement.Y, "button": p.Button, "pointerId": p.ID, "pointerType": kind,
	}
}

func withModifiers(e *scene.Event, payload object) object {
	payload["shiftKey"], payload["ctrlKey"] = e.Modifiers&input.Shift != 0, e.Modifiers&input.Control != 0
	payload["altKey"], payload["metaKey"] = e.Modifiers&input.Alt != 0, e.Modifiers&input.Meta != 0
	return payload
}
