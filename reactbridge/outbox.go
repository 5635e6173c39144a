package reactbridge

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/ui"
)

// Event sends one-off events of one name to useGameEvent.
type Event[T any] struct {
	bridge *Bridge
	name   string
}

// NewEvent names an event.
func NewEvent[T any](host Host, name string) Event[T] {
	host.bridge().eventTypes[name] = reflect.TypeFor[T]()
	return Event[T]{host.bridge(), name}
}

// Emit sends a value, after this tick's stores, to the components that are mounted then. Any goroutine may call it, and
// it never waits. The value is encoded before Emit returns. Once the UI is closed, Emit does nothing.
func (e Event[T]) Emit(value T) {
	if e.bridge.closed() {
		return
	}
	data, err := jsonvalue.Encode(value)
	if err != nil {
		e.bridge.outbox.addFault(fmt.Sprintf("the event %q cannot be sent: %v", e.name, err))
	} else if !e.bridge.outbox.addEvent(e.name, data) {
		e.bridge.outbox.addFault(fmt.Sprintf("the event %q was lost: %d events already wait for the next step, which is the limit",
			e.name, session.DefaultMaxQueued))
	}
}

// outgoing is a game's event, or the answer to a call.
type outgoing struct {
	isAnswer bool
	callID   uint64
	name     string
	data     []byte
}

// outbox holds events and answers, in order, until the tick's stores have been sent. It is safe for concurrent use.
type outbox struct {
	mu       sync.Mutex
	messages []outgoing
	events   int
	// faults wait here because only the game's goroutine may report them.
	faults []string
}

func (o *outbox) addAnswer(callID uint64, data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.messages = append(o.messages, outgoing{isAnswer: true, callID: callID, data: data})
}

// addEvent reports whether there was room.
func (o *outbox) addEvent(name string, data []byte) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.events >= session.DefaultMaxQueued {
		return false
	}
	o.events++
	o.messages = append(o.messages, outgoing{name: name, data: data})
	return true
}

func (o *outbox) addFault(message string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.faults) < session.DefaultMaxQueued && !slices.Contains(o.faults, message) {
		o.faults = append(o.faults, message)
	}
}

func (o *outbox) hasAnswer() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.messages) > o.events
}

// take removes and returns the events and answers.
func (o *outbox) take() []outgoing {
	o.mu.Lock()
	defer o.mu.Unlock()
	messages := o.messages
	o.messages, o.events = nil, 0
	return messages
}

func (o *outbox) takeFaults() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	faults := o.faults
	o.faults = nil
	return faults
}

func (b *Bridge) sendOutbox() {
	for _, m := range b.outbox.take() {
		if m.isAnswer {
			b.script.Resolve(m.callID, m.data)
		} else if err := b.script.Emit(m.name, m.data); err != nil {
			b.report(ui.Error, fmt.Sprintf("the event %q was lost: %v", m.name, err))
		}
	}
}
