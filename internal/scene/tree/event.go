package tree

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

// EventKind says what happened, and so which of an Event's fields count.
type EventKind uint8

// EventSet is a set of kinds, such as those that a node has handlers for.
type EventSet uint64

// Set returns the set of this one kind.
func (k EventKind) Set() EventSet { return 1 << k }

// Has reports whether a kind is in the set.
func (s EventSet) Has(k EventKind) bool { return s&k.Set() != 0 }

// Event is something that a node's client may want to know.
type Event struct {
	Kind EventKind
	Node *Node
	// Heard says that a handler waits for it.
	Heard bool
	// Player is whose the node is, or else whose key or pad acted.
	Player int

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

// The phases of a pinch, as its event's Text.
const (
	PhaseStart = "start"
	PhaseMove  = "move"
	PhaseEnd   = "end"
)

// PointerData is where a pointer was, in logical pixels.
type PointerData struct {
	Present, Over bool
	// ID is input.Mouse or a finger's number.
	ID     int
	Button ui.MouseButton
	// Client is from the viewport's corner, and Offset from that of the node's box, whose size is Size.
	Client, Offset, Size, Movement geom.Vec
}

// Hears reports whether an event on n would reach a handler. n may be nil.
func (n *Node) Hears(kind EventKind) bool {
	wanted := kind.handlers()
	for ; n != nil; n = n.Parent {
		if n.Handlers&wanted != 0 {
			return true
		}
		if !BubblingEvents.Has(kind) {
			break
		}
	}
	return false
}

// Emit queues an event on n, which may be nil, and reports whether a handler waits for it.
func (n *Node) Emit(event Event) (heard bool) {
	if n == nil || n == n.Root.Container || !n.Alive() {
		return false
	}
	if n.Type.Spawned {
		return emitFromSpawned(n, event)
	}
	event.Node = n
	event.Heard = n.Hears(event.Kind)
	if event.Heard || n.Root.Dialect.UnheardEvents {
		event.Player = actorOn(n)
		f := n.Forest()
		f.events = append(f.events, event)
	}
	return event.Heard
}

// TakeEvents hands over the queued events, in order.
func (f *Forest) TakeEvents(take func(*Event)) {
	for i := 0; i < len(f.events); i++ {
		take(&f.events[i])
	}
	clear(f.events)
	f.events = f.events[:0]
}
