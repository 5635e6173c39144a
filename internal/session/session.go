package session

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// Session is one running script. Its methods are safe for concurrent use, and only HeapBytes waits for JS.
// Messages keep their order and are copied; a dead session drops them.
type Session struct {
	config Config
	wake   chan struct{}
	heap   chan chan int64
	// done is closed when the session ends.
	done chan struct{}
	// hostMu keeps calls to the Host apart: a fatal fault may come from a timer, and not from the JS goroutine.
	hostMu   sync.Mutex
	realTime atomic.Bool

	mu sync.Mutex
	// staged holds the messages since the last Flush, and ready those that JS may take. So JS never sees half of a tick.
	staged, ready queue
	// readySince is the clock's reading when the oldest ready message was flushed.
	readySince time.Duration
	now        time.Duration
	due        float64 // of the next timer, in nanoseconds: a float, so that it compares as it does in JS
	busy       bool
	dead       bool
	turns      uint64
	vm         engine.VM
}

// Start begins to load the script, and returns at once.
func Start(config Config) *Session {
	s := &Session{
		config: config.withDefaults(),
		wake:   make(chan struct{}, 1),
		heap:   make(chan chan int64),
		done:   make(chan struct{}),
		now:    config.Now,
		due:    math.Inf(1),
	}
	s.Update(config.Script)
	s.Flush(config.Now)
	go s.run()
	return s
}

// Render mounts the app in a root, or updates it there.
func (s *Session) Render(root string) { s.push(&message{kind: kindRender, name: root}) }

// Unmount removes the app from a root.
func (s *Session) Unmount(root string) { s.push(&message{kind: kindUnmount, name: root}) }

// Event sends an event to a node; an empty payload is null. With coalesce, it absorbs a waiting event of the same
// root, id, kind and pointer, unless an event without coalesce lies between them. A full queue is an error.
func (s *Session) Event(root string, id uint64, kind string, payloadJSON []byte, coalesce bool) error {
	if !s.push(&message{kind: kindEvent, name: root, id: id, event: kind, body: string(payloadJSON), coalesces: coalesce}) {
		return s.overflow(kind)
	}
	return nil
}

// TextEvent is Event for a payload of strings and integers, which may be long. The script's goroutine writes its JSON.
func (s *Session) TextEvent(root string, id uint64, kind string, payload map[string]any) error {
	if !s.push(&message{kind: kindEvent, name: root, id: id, event: kind, payload: payload}) {
		return s.overflow(kind)
	}
	return nil
}

// Publish sets a channel's value. It replaces the values and patches of that channel that still wait.
func (s *Session) Publish(channel string, json []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.dead {
		s.staged.changes().publish(channel, string(json))
	}
}

// PatchRows changes some rows of a channel. It merges with the channel's waiting patch, and keeps the patch's slices.
func (s *Session) PatchRows(channel string, patch Patch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.dead {
		s.staged.changes().patch(channel, patch)
	}
}

// Emit sends a one-off event to the app. A full queue is an error.
func (s *Session) Emit(name string, json []byte) error {
	if !s.push(&message{kind: kindEmit, name: name, body: string(json)}) {
		return s.overflow(name)
	}
	return nil
}

// Resolve answers a call or a command.
func (s *Session) Resolve(callID uint64, json []byte) {
	s.push(&message{kind: kindResolve, id: callID, body: string(json)})
}

// Update evaluates another module in the living VM. If its default export has a render function, that is the app
// from then on. Nothing is rendered again unless the module or the caller asks for it.
func (s *Session) Update(script engine.Script) {
	script.SourceMap = append([]byte(nil), script.SourceMap...)
	s.push(&message{script: &script})
}

func (s *Session) push(m *message) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dead || s.staged.add(m, s.config.MaxQueued-s.ready.events)
}

func (s *Session) overflow(what string) error {
	return fmt.Errorf("the event %q was dropped: %d events already wait for the script, which is the limit",
		what, s.config.MaxQueued)
}

// Flush sets the clock, which never runs backwards, and hands over the queued messages. It reports whether that gave
// JS work: a message or a due timer.
func (s *Session) Flush(now time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.now = max(s.now, now)
	if len(s.ready.messages) == 0 {
		s.readySince = s.now
	}
	s.ready.merge(s.staged)
	s.staged = queue{}
	if !s.hasWork() {
		return false
	}
	s.busy = true
	s.signal()
	return true
}

// SetRealTime says whether performance.now runs on within a turn. React yields only if it does.
func (s *Session) SetRealTime(runs bool) { s.realTime.Store(runs) }

func (s *Session) hasWork() bool {
	return !s.dead && (len(s.ready.messages) > 0 || s.due <= float64(s.now))
}

func (s *Session) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Busy reports whether JS has work at the present clock.
func (s *Session) Busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.busy
}

// Dead reports whether the VM has ended, by a fatal fault or by Close.
func (s *Session) Dead() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dead
}

// Turns counts the turns of JS that have begun.
func (s *Session) Turns() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.turns
}

// HeapBytes waits until JS is idle, collects garbage and returns the size of the JS heap. It is 0 for a dead session
// and on an engine that cannot tell.
func (s *Session) HeapBytes() int64 {
	reply := make(chan int64)
	select {
	case s.heap <- reply:
		return <-reply
	case <-s.done:
		return 0
	}
}

// Close interrupts the script, and returns at once. The VM is freed when it has stopped. A call to the Host that has
// begun may still finish, and no other follows.
func (s *Session) Close() {
	s.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy = false
}

// end marks the session as dead and interrupts its VM. It reports whether the session was alive.
func (s *Session) end() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dead {
		return false
	}
	if s.vm != nil {
		s.vm.Interrupt()
	}
	s.dead = true
	s.vm = nil
	s.staged, s.ready = queue{}, queue{}
	close(s.done)
	return true
}
