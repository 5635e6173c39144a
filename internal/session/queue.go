package session

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// The kinds of message, as prelude/messages.js names them.
const (
	kindClock   = "clock"
	kindRender  = "render"
	kindUnmount = "unmount"
	kindEvent   = "event"
	kindPublish = "publish"
	kindPatch   = "patch"
	kindEmit    = "emit"
	kindResolve = "resolve"
)

type message struct {
	kind      string // empty for a script to load, or a message that a later one has replaced
	name      string // a root, a channel or an emit's name
	id        uint64
	event     string
	body      string // JSON
	coalesces bool
	script    *engine.Script
}

// encode writes a line of JSON and then the body, which JS parses apart, so that a bad body costs only its message.
func (m *message) encode() string {
	head, _ := json.Marshal([]any{m.kind, m.name, m.id, m.event})
	return string(head) + "\n" + strings.ToValidUTF8(m.body, "\uFFFD")
}

// queue holds the messages that JS has not yet taken. It may take only the flushed ones.
type queue struct {
	messages []*message
	flushed  int
	limited  int                   // how many count against MaxQueued
	channels map[string][]*message // each channel's values and patches
}

func (m *message) limited() bool { return m.kind == kindEvent || m.kind == kindEmit }

// push adds a message, or reports that there is no room for it.
func (q *queue) push(m *message, limit int) bool {
	if m.coalesces {
		q.dropSuperseded(m)
	}
	switch {
	case m.limited():
		if q.limited >= limit {
			return false
		}
		q.limited++
	case m.kind == kindPublish && len(q.channels[m.name]) > 0:
		q.replaceChannel(m)
		return true
	case m.kind == kindPublish || m.kind == kindPatch:
		if q.channels == nil {
			q.channels = map[string][]*message{}
		}
		q.channels[m.name] = append(q.channels[m.name], m)
	}
	q.messages = append(q.messages, m)
	return true
}

// dropSuperseded removes an earlier event like m, unless a discrete event has come since.
func (q *queue) dropSuperseded(m *message) {
	for i, old := range slices.Backward(q.messages) {
		if old.kind != kindEvent {
			continue
		}
		if !old.coalesces {
			return
		}
		if old.id == m.id && old.event == m.event && old.name == m.name {
			q.messages = slices.Delete(q.messages, i, i+1)
			q.limited--
			if i < q.flushed {
				q.flushed--
			}
			return
		}
	}
}

// replaceChannel puts a value in the place of the channel's first waiting message, so that the events and call
// results behind that one still see a value at least as new.
func (q *queue) replaceChannel(m *message) {
	waiting := q.channels[m.name]
	*waiting[0] = *m
	for _, old := range waiting[1:] {
		*old = message{}
	}
	q.channels[m.name] = waiting[:1]
}

// take removes and returns the flushed messages.
func (q *queue) take() []*message {
	taken := slices.Clone(q.messages[:q.flushed])
	q.messages = slices.Delete(q.messages, 0, q.flushed)
	q.flushed = 0
	for _, m := range taken {
		switch {
		case m.limited():
			q.limited--
		case m.kind == kindPublish || m.kind == kindPatch:
			if q.channels[m.name] = q.channels[m.name][1:]; len(q.channels[m.name]) == 0 {
				delete(q.channels, m.name)
			}
		}
	}
	return taken
}
