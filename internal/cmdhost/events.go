package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
)

const (
	focusEvents = scene.EventSet(1<<scene.EventFocus | 1<<scene.EventBlur)
	touchEvents = scene.EventSet(1<<scene.EventPress | 1<<scene.EventDrag | 1<<scene.EventRelease)
)

func (v *view) listensToAny(events ...string) bool {
	for _, event := range events {
		if v.wire.Listens(event) {
			return true
		}
	}
	return false
}

// listened returns the scene's events that the script's listeners need.
func (v *view) listened() (set scene.EventSet) {
	add := func(needed scene.EventSet, events ...string) {
		if v.listensToAny(events...) {
			set |= needed
		}
	}
	add(scene.EventClick.Set(), "press")
	add(scene.EventDoubleClick.Set(), "doublePress")
	add(scene.EventMouseEnter.Set()|scene.EventMouseLeave.Set(), "hover")
	add(scene.EventLayout.Set(), "layout")
	add(focusEvents, "focus", "blur")
	add(touchEvents, "longPress", "pan", "pinch", "rotate", "swipeLeft", "swipeRight", "swipeUp", "swipeDown")
	return set
}

// gestureFlags lets keys and pads reach whatever can be pressed, and keeps a finger's gesture from scrolling.
func (v *view) gestureFlags() scene.Flag {
	focusable := v.wire.Listens("press") || v.kind.children == inNode && v.listensToAny("focus", "blur")
	return flagIf(focusable && v.kind.is != scene.Portal, scene.Focusable) |
		flagIf(v.listensToAny("pan", "pinch", "rotate"), scene.CapturesPointer)
}

func (h *Host) handle(e *scene.Event) {
	target := h.parts[e.Node]
	if target == nil {
		return
	}
	v, own := target.view, target == &target.view.part
	switch e.Kind {
	case scene.EventPress, scene.EventDrag, scene.EventRelease:
		h.touch(e)
	case scene.EventClick, scene.EventDoubleClick:
		if e.Pointer.Present && h.unclickable {
			return
		}
		name := map[bool]string{false: "press", true: "doublePress"}[e.Kind == scene.EventDoubleClick]
		if listener := h.listener(e.Node, name); listener != nil {
			listener.emit(name, point(listener.local(e)))
		}
	case scene.EventMouseEnter, scene.EventMouseLeave:
		payload := point(e.Pointer.Offset)
		payload["hovered"] = e.Kind == scene.EventMouseEnter
		v.emit("hover", payload)
	case scene.EventFocus, scene.EventBlur:
		payload := fields{}
		if v.kind.holds == words {
			payload["value"] = v.value.text
		}
		v.emit(map[bool]string{false: "blur", true: "focus"}[e.Kind == scene.EventFocus], payload)
	case scene.EventLayout:
		if own {
			v.emit("layout", fields{"x": e.Rect.X, "y": e.Rect.Y, "width": e.Rect.W, "height": e.Rect.H})
		}
	}
	h.act(e)
}

// act gives an event to the nearest part that hears it, up to a portal.
func (h *Host) act(e *scene.Event) {
	for n := e.Node; n != nil; n = n.Parent() {
		if p := h.parts[n]; p != nil && p.hears&e.Kind.Set() != 0 {
			p.act(e)
			return
		}
		if e.Kind > scene.EventFocusIn || n.Kind() == scene.Portal {
			return
		}
	}
}

// listener returns the nearest view at or above a node that listens for one of some gestures. A control keeps the
// pointer from those around it, and so does a portal.
func (h *Host) listener(n *scene.Node, events ...string) *view {
	for inControl := false; n != nil; n = n.Parent() {
		p := h.parts[n]
		if p == nil || p.kind == scene.Portal {
			return nil
		}
		switch p.kind {
		case scene.Button, scene.Checkbox, scene.Field:
			inControl = true
		case scene.Slider:
			inControl = p.act != nil
		}
		if p != &p.view.part {
			continue
		}
		if p.view.listensToAny(events...) {
			return p.view
		}
		if inControl {
			return nil
		}
	}
	return nil
}

// local returns where an event is in the view's box. A press by key or pad is at its centre.
func (v *view) local(e *scene.Event) geom.Vec {
	own, _ := v.node.Rect()
	if !e.Pointer.Present {
		return own.Size().Mul(0.5)
	}
	target, _ := e.Node.Rect()
	return e.Pointer.Offset.Add(target.Min()).Sub(own.Min())
}

func point(at geom.Vec) fields { return fields{"x": at.X, "y": at.Y} }
