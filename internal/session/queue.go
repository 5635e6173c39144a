package session

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// The kinds of message, as prelude/messages.js names them.
const (
	kindClock    = "clock"
	kindRealTime = "realTime"
	kindBacklog  = "backlog"
	kindStorage  = "storage"
	kindRender   = "render"
	kindUnmount  = "unmount"
	kindEvent    = "event"
	kindPublish  = "publish"
	kindPatch    = "patch"
	kindEmit     = "emit"
	kindResolve  = "resolve"
)

type message struct {
	kind  string // empty if script or channels is set
	name  string // a root, a channel or an emit's name
	id    uint64
	event string
	body  string // JSON
	// payload, if set, is a body that has yet to be written as JSON.
	payload   map[string]any
	coalesces bool
	script    *engine.Script
	channels  *channelChanges
}

// encode writes a line of JSON and then the body, which JS parses apart, so that a bad body costs only its message.
func (m *message) encode() string {
	head, _ := json.Marshal([]any{m.kind, m.name, m.id, m.event})
	if m.payload != nil {
		body, _ := json.Marshal(m.payload) // TextEvent takes only what cannot fail
		return string(head) + "\n" + string(body)
	}
	return string(head) + "\n" + strings.ToValidUTF8(m.body, "\uFFFD")
}

// isEvent reports whether the message counts against MaxQueued.
func (m *message) isEvent() bool { return m.kind == kindEvent || m.kind == kindEmit }

// queue holds messages that JS has not yet taken, and merges those that describe a state.
type queue struct {
	messages []*message
	events   int
	// channels is one of the messages, or nil. All the channels change together, in the place of the first change. So
	// React renders once for them, and each later event or answer sees a state that is at least as new as it is.
	channels *channelChanges
}

// changes returns the waiting changes of the channels, to add to.
func (q *queue) changes() *channelChanges {
	if q.channels == nil {
		q.channels = newChannelChanges()
		q.messages = append(q.messages, &message{channels: q.channels})
	}
	return q.channels
}

// add appends a message, or reports that it is an event and there are maxEvents already.
func (q *queue) add(m *message, maxEvents int) bool {
	if m.coalesces {
		q.absorbEarlier(m)
	}
	if m.isEvent() {
		if q.events >= maxEvents {
			return false
		}
		q.events++
	}
	q.messages = append(q.messages, m)
	return true
}

// absorbEarlier folds an earlier event of the same stream into m, unless a discrete event has come since.
func (q *queue) absorbEarlier(m *message) {
	for i, old := range slices.Backward(q.messages) {
		if old.kind != kindEvent {
			continue
		}
		if !old.coalesces {
			return
		}
		if sameStream(old, m) {
			m.body = addDistances(m.event, old.body, m.body)
			q.messages = slices.Delete(q.messages, i, i+1)
			q.events--
			return
		}
	}
}

// merge adds the messages of a later queue, which must not be used again.
func (q *queue) merge(later queue) {
	if len(q.messages) == 0 {
		*q = later
		return
	}
	maxEvents := q.events + later.events
	for _, m := range later.messages {
		switch {
		case m.channels != nil:
			q.changes().merge(m.channels)
		case m.kind == kindUnmount:
			q.unmount(m)
		default:
			q.add(m, maxEvents)
		}
	}
}

// unmount cancels the renders of a root that has gone before the script got to them.
func (q *queue) unmount(m *message) {
	q.messages = slices.DeleteFunc(q.messages, func(old *message) bool { return old.kind == kindRender && old.name == m.name })
	if !slices.ContainsFunc(q.messages, func(old *message) bool { return old.kind == kindUnmount && old.name == m.name }) {
		q.messages = append(q.messages, m)
	}
}
