package reactbridge

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// sendEvents queues the scene's events for the script, and reports whether there were any.
func (b *Bridge) sendEvents() (sent bool) {
	b.scene.TakeEvents(func(e *tree.Event) {
		m := b.mount(e.Node.Root.ID)
		if m != nil && m.commands != nil {
			m.commands.input = append(m.commands.input, *e)
			return
		}
		if b.script == nil || m == nil || m.stale || !wanted(e) {
			return
		}
		if err := b.script.sendEvent(e); err != nil {
			b.report(ui.Error, fmt.Sprintf("a %s event was lost: %v", e.Kind, err))
		}
		sent = true
	})
	return commandBuffers{b}.sendEvents() || sent
}

func (s *script) sendEvent(e *tree.Event) error {
	root, kind, payload := e.Node.Root.ID, e.Kind.String(), withPlayer(e, payloadOf(e))
	if _, isText := e.Value.(string); isText && !coalesces(e) {
		return s.TextEvent(root, e.Node.ID, kind, payload)
	}
	data, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	return s.Event(root, e.Node.ID, kind, data, coalesces(e))
}

// wanted keeps koromo's own kinds of event from a client that has not asked for them, and may not know them.
func wanted(e *tree.Event) bool { return e.Heard || tree.StandardEvents.Has(e.Kind) }

// coalesces reports whether a newer event of the kind can absorb a waiting one.
func coalesces(e *tree.Event) bool {
	switch e.Kind {
	case tree.EventMouseMove, tree.EventDrag, tree.EventWheel, tree.EventLeftStick, tree.EventRightStick:
		return true
	case tree.EventPinch:
		return e.Text == tree.PhaseMove
	case tree.EventChange:
		return e.Node.Type.Role == ui.RoleSlider
	}
	return e.Kind == tree.EventScroll || e.Kind == tree.EventLayout || e.Kind == tree.EventListRange
}

type object = map[string]any

func payloadOf(e *tree.Event) object {
	switch e.Kind {
	case tree.EventFocus, tree.EventBlur, tree.EventFocusIn:
		return nil
	case tree.EventScroll:
		return object{"scrollLeft": e.At.X, "scrollTop": e.At.Y, "deltaX": e.Delta.X, "deltaY": e.Delta.Y}
	case tree.EventWheel:
		payload := withModifiers(e, pointerPayload(&e.Pointer))
		maps.Copy(payload, object{"deltaX": e.Delta.X, "deltaY": e.Delta.Y, "deltaMode": 0})
		return payload
	case tree.EventPinch:
		p := &e.Pointer
		return object{
			"phase": e.Text, "scale": e.Value, "clientX": p.Client.X, "clientY": p.Client.Y,
			"offsetX": p.Offset.X, "offsetY": p.Offset.Y, "movementX": p.Movement.X, "movementY": p.Movement.Y,
		}
	case tree.EventKeyDown, tree.EventKeyUp:
		payload := withModifiers(e, object{"key": e.Key, "code": e.Code, "repeat": e.Repeat})
		if e.Text != "" {
			payload["text"] = e.Text
		}
		return payload
	case tree.EventPadDown, tree.EventPadUp:
		return object{"button": e.Key, "repeat": e.Repeat}
	case tree.EventLeftStick, tree.EventRightStick:
		return object{"x": e.At.X, "y": e.At.Y}
	case tree.EventStep:
		return object{"to": e.Text}
	case tree.EventHotkey:
		return object{"key": e.Key}
	case tree.EventChange:
		return object{"value": e.Value, "revision": e.Revision}
	case tree.EventSubmit:
		return object{"value": e.Value}
	case tree.EventSelect:
		return object{"start": e.Range[0], "end": e.Range[1]}
	case tree.EventListRange:
		return listRangePayload(e.Value.(tree.ListRange))
	case tree.EventLayout:
		return object{"x": e.Rect.X, "y": e.Rect.Y, "width": e.Rect.W, "height": e.Rect.H}
	case tree.EventLoad:
		return object{"width": e.At.X, "height": e.At.Y}
	case tree.EventError:
		return object{"message": e.Text}
	case tree.EventDragEnd:
		return object{"dropped": e.Value}
	case tree.EventDragEnter, tree.EventDragLeave, tree.EventDrop:
		return object{"source": e.Source, "kind": e.Text}
	case tree.EventTransitionEnd, tree.EventAnimationEnd:
		return object{"name": e.Text}
	}
	if !e.Pointer.Present {
		return object{}
	}
	return withModifiers(e, pointerPayload(&e.Pointer))
}

func pointerPayload(p *tree.PointerData) object {
	fromCenter := func(offset, size float32) float32 {
		if size == 0 {
			return 0
		}
		return offset/size - 0.5
	}
	kind := "touch"
	if p.ID == input.Mouse || p.ID == input.NoPointer {
		kind = "mouse"
	}
	return object{
		"x": fromCenter(p.Offset.X, p.Size.X), "y": fromCenter(p.Offset.Y, p.Size.Y), "normalized": true, "cursorOver": p.Over,
		"clientX": p.Client.X, "clientY": p.Client.Y, "offsetX": p.Offset.X, "offsetY": p.Offset.Y,
		"movementX": p.Movement.X, "movementY": p.Movement.Y, "button": p.Button, "pointerId": p.ID, "pointerType": kind,
	}
}

// withPlayer leaves the payloads of bevy-react's client as its own host sends them.
func withPlayer(e *tree.Event, payload object) object {
	if e.Player == tree.Everyone || e.Node.Root.Dialect.UnheardEvents {
		return payload
	}
	if payload == nil {
		payload = object{}
	}
	payload["player"] = e.Player
	return payload
}

func withModifiers(e *tree.Event, payload object) object {
	payload["shiftKey"], payload["ctrlKey"] = e.Modifiers&input.Shift != 0, e.Modifiers&input.Control != 0
	payload["altKey"], payload["metaKey"] = e.Modifiers&input.Alt != 0, e.Modifiers&input.Meta != 0
	return payload
}
