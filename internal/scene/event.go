package scene

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

// EventKind says what happened, and so which of an Event's fields count.
type EventKind uint8

// The events. Those up to EventFocusIn bubble, and those up to EventMouseLeave make a node stop the pointer.
const (
	EventScroll  EventKind = iota // At is the offset, and Delta
	EventKeyDown                  // Key, Code, Text, Repeat, Modifiers
	EventKeyUp
	EventPadDown // Key, Repeat
	EventPadUp
	EventBack
	EventWheel // Delta
	EventPress // Pointer, Modifiers
	EventRelease
	EventClick
	EventDoubleClick
	EventContextMenu
	EventAuxClick
	EventMouseMove
	EventDrag
	EventFocusIn
	EventMouseEnter
	EventHover // never sent: a second handler of EventMouseEnter
	EventMouseLeave
	EventFocus
	EventBlur
	EventHotkey // Key
	EventChange // Value, Revision
	EventSubmit // Value
	EventSelect // Range
	EventLayout // Rect
	EventDismiss
	EventDragStart
	EventDragEnd   // Value is whether it was dropped
	EventDragEnter // Source, and Text is the kind
	EventDragLeave
	EventDrop
	EventTransitionEnd // Text
	EventAnimationEnd
	EventAnchorLost
	// EventKinds counts them.
	EventKinds
)

// EventSet is a set of kinds: those that a node has handlers for.
type EventSet uint64

// Set returns the set of this one kind.
func (k EventKind) Set() EventSet { return 1 << k }

func (s EventSet) has(k EventKind) bool { return s&k.Set() != 0 }

const (
	pointerHandlers = (1<<(EventMouseLeave+1) - 1<<EventWheel) &^ (1 << EventFocusIn)
	clickHandlers   = 1<<EventClick | 1<<EventDoubleClick
)

// Event is something that a node's client may want to know.
type Event struct {
	Kind EventKind
	Node *Node
	// Heard says that a handler waits for it.
	Heard bool

	// Pointer is zero for a click by key or pad.
	Pointer   PointerData
	Modifiers input.Modifiers
	Repeat    bool
	Key, Code string
	Text      string

	At, Delta geom.Vec
	Rect      geom.Rect
	Value     any
	Revision  uint32
	Range     [2]int
	Source    uint64
}

// PointerData is where a pointer was, in logical pixels.
type PointerData struct {
	Present, Over bool
	// ID is input.Mouse or a finger's number.
	ID     int
	Button ui.MouseButton
	// Client is from the viewport's corner, and Offset from that of the node's box, whose size is Size.
	Client, Offset, Size, Movement geom.Vec
}

// element returns the node that takes n's events: a bare text has none of its own.
func (n *Node) element() *Node {
	if n != nil && n.kind == BareText {
		return n.parent
	}
	return n
}

// hears reports whether an event on n would reach a handler.
func (n *Node) hears(kind EventKind) bool {
	if kind > EventFocusIn {
		return n.handlers.has(kind) || kind == EventMouseEnter && n.handlers.has(EventHover)
	}
	for ; n != nil; n = n.parent {
		if n.handlers.has(kind) {
			return true
		}
	}
	return false
}

// emit queues an event, and reports whether a handler waits for it.
func (s *Scene) emit(n *Node, event Event) (heard bool) {
	if n == nil || n.id == 0 || !n.Alive() {
		return false
	}
	if heard = n.hears(event.Kind); heard || !n.root.Native {
		event.Node, event.Heard = n, heard
		s.events = append(s.events, event)
	}
	return heard
}

// TakeEvents hands over the queued events, in order.
func (s *Scene) TakeEvents(take func(*Event)) {
	for i := 0; i < len(s.events); i++ {
		take(&s.events[i])
	}
	clear(s.events)
	s.events = s.events[:0]
}
