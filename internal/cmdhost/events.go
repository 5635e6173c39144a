package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

const (
	focusEvents = tree.EventSet(1<<tree.EventFocus | 1<<tree.EventBlur)
	touchEvents = tree.EventSet(1<<tree.EventPress | 1<<tree.EventDrag | 1<<tree.EventRelease)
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
func (v *view) listened() (set tree.EventSet) {
	add := func(needed tree.EventSet, events ...string) {
		if v.listensToAny(events...) {
			set |= needed
		}
	}
	add(tree.EventClick.Set(), "press")
	add(tree.EventDoubleClick.Set(), "doublePress")
	add(tree.EventMouseEnter.Set()|tree.EventMouseLeave.Set(), "hover")
	add(tree.EventLayout.Set(), "layout")
	add(focusEvents, "focus", "blur")
	add(touchEvents, "longPress", "pan", "pinch", "rotate", "swipeLeft", "swipeRight", "swipeUp", "swipeDown")
	return set
}

// gestureFlags lets keys and pads reach whatever can be pressed, and keeps a finger's gesture from scrolling.
func (v *view) gestureFlags() tree.Flag {
	focusable := v.wire.Listens("press") || v.kind.children == inNode && v.listensToAny("focus", "blur")
	return flagIf(focusable && v.kind.is != widgets.Portal, tree.Focusable) |
		flagIf(v.listensToAny("pan", "pinch", "rotate"), tree.CapturesPointer)
}

func (h *Host) handle(e *tree.Event) {
	target := h.parts[e.Node]
	if target == nil {
		return
	}
	v, own := target.view, target == &target.view.part
	switch e.Kind {
	case tree.EventPress, tree.EventDrag, tree.EventRelease:
		if e.Pointer.ID == input.NoPointer {
			return
		}
		h.touch(e)
	case tree.EventClick, tree.EventDoubleClick:
		if e.Pointer.Present && h.unclickable {
			return
		}
		name := map[bool]string{false: "press", true: "doublePress"}[e.Kind == tree.EventDoubleClick]
		if listener := h.listener(e.Node, name); listener != nil {
			listener.emit(name, point(listener.local(e)))
		}
	case tree.EventMouseEnter, tree.EventMouseLeave:
		payload := point(e.Pointer.Offset)
		payload["hovered"] = e.Kind == tree.EventMouseEnter
		v.emit("hover", payload)
	case tree.EventFocus, tree.EventBlur:
		payload := fields{}
		if v.kind.holds == words {
			payload["value"] = v.value.text
		}
		v.emit(map[bool]string{false: "blur", true: "focus"}[e.Kind == tree.EventFocus], payload)
	case tree.EventLayout:
		if own {
			v.emit("layout", fields{"x": e.Rect.X, "y": e.Rect.Y, "width": e.Rect.W, "height": e.Rect.H})
		}
	}
	h.act(e)
}

// act gives an event to the nearest part that hears it, up to a portal.
func (h *Host) act(e *tree.Event) {
	for n := e.Node; n != nil; n = n.Parent {
		if p := h.parts[n]; p != nil && p.hears&e.Kind.Set() != 0 {
			p.act(e)
			return
		}
		if !tree.BubblingEvents.Has(e.Kind) || n.Kind == tree.Portal {
			return
		}
	}
}

// listener returns the nearest view at or above a node that listens for one of some gestures. A control keeps the
// pointer from those around it, and so does a portal.
func (h *Host) listener(n *tree.Node, events ...string) *view {
	for inControl := false; n != nil; n = n.Parent {
		p := h.parts[n]
		if p == nil || p.kind == widgets.Portal {
			return nil
		}
		switch p.kind {
		case widgets.Button, widgets.Checkbox, widgets.Field:
			inControl = true
		case widgets.Slider:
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
func (v *view) local(e *tree.Event) geom.Vec {
	own := v.node.Rect
	if !e.Pointer.Present {
		return own.Size().Mul(0.5)
	}
	return e.Pointer.Offset.Add(e.Node.Rect.Min()).Sub(own.Min())
}

func point(at geom.Vec) fields { return fields{"x": at.X, "y": at.Y} }
