package server

import (
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// role says what may become of a queued message.
type role uint8

const (
	roleRejection role = iota // never thrown out
	roleWhole                 // a snapshot or a full frame, which needs nothing before it
	roleDelta                 // a frame that is useless without the one before
)

type message struct {
	data []byte
	role role
}

// outbox is one connection's queue. Pushing never waits.
type outbox struct {
	limits *Limits
	// ready wakes the writer, and ended is closed once farewell is set.
	ready, ended chan struct{}
	farewell     websocket.CloseError

	mu       sync.Mutex
	messages []message
	// broken is set while the client lacks a frame that the next delta would need.
	broken bool
	// stall runs from when the queue fills until a message, or a piece of one, leaves.
	stall *time.Timer
}

func newOutbox(limits *Limits) *outbox {
	return &outbox{limits: limits, ready: make(chan struct{}, 1), ended: make(chan struct{}), broken: true}
}

func (o *outbox) full() bool { return len(o.messages) >= o.limits.OutboundMessages }

// needsWhole reports whether the next frame must be a full one.
func (o *outbox) needsWhole() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.broken || o.full()
}

func (o *outbox) push(m message) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.full() {
		o.messages = slices.DeleteFunc(o.messages, func(m message) bool { return m.role != roleRejection })
		o.broken = true
	}
	if o.full() {
		o.tooSlow()
	}
	// A rejection from another goroutine can break the stream after the tick has asked needsWhole.
	if o.farewell.Code != 0 || o.broken && m.role == roleDelta {
		return
	}
	o.messages, o.broken = append(o.messages, m), o.broken && m.role != roleWhole
	if o.full() && o.stall == nil {
		var timer *time.Timer
		timer = time.AfterFunc(o.limits.Stall, func() {
			o.mu.Lock()
			defer o.mu.Unlock()
			if o.stall == timer {
				o.tooSlow()
			}
		})
		o.stall = timer
	}
	wake(o.ready)
}

// progressed tells the queue that a large message is still leaving, which is no stall.
func (o *outbox) progressed() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.stopStall()
}

func (o *outbox) stopStall() {
	if o.stall != nil {
		o.stall.Stop()
		o.stall = nil
	}
}

func (o *outbox) pop() (data []byte, ok bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.stopStall()
	if len(o.messages) == 0 {
		return nil, false
	}
	data = o.messages[0].data
	o.messages = slices.Delete(o.messages, 0, 1)
	return data, true
}

func (o *outbox) tooSlow() {
	o.endLocked(websocket.StatusTryAgainLater, "the client is too slow")
}

// end takes no more messages. Those that are queued may still leave. Only the first call counts.
func (o *outbox) end(code websocket.StatusCode, reason string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.endLocked(code, reason)
}

func (o *outbox) endLocked(code websocket.StatusCode, reason string) {
	if o.farewell.Code == 0 {
		o.farewell = websocket.CloseError{Code: code, Reason: reason}
		close(o.ended)
	}
}

func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
