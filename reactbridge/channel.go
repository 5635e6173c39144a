package reactbridge

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// channelLength bounds the messages that wait for the game.
const channelLength = 1024

// ErrFull is the error of a push while the channel is full. The game's next step makes room.
var ErrFull = errors.New("reactbridge: the channel is full")

// message is work for the game's goroutine. Frames, calls and commands share one channel, and so keep their order.
type message struct {
	// from is nil for a push from Go.
	from  *scriptHost
	bytes int
	run   func(*Bridge)
}

// channel is bounded both in messages and in bytes. One message may go past the second bound.
type channel struct {
	messages chan message
	bytes    atomic.Int64
	maxBytes int64
	closed   atomic.Bool
	// room and idle wake the script's goroutine and the game's.
	room, idle chan struct{}
}

func newChannel(maxBytes int) *channel {
	return &channel{
		messages: make(chan message, channelLength), maxBytes: int64(maxBytes),
		room: make(chan struct{}, 1), idle: make(chan struct{}, 1),
	}
}

func (c *channel) offer(m message) bool {
	if c.bytes.Load() >= c.maxBytes {
		return false
	}
	select {
	case c.messages <- m:
		c.bytes.Add(int64(m.bytes))
		return true
	default:
		return false
	}
}

// push is offer for the game's own messages.
func (c *channel) push(m message) error {
	if c.closed.Load() {
		return ErrClosed
	}
	if !c.offer(m) {
		return ErrFull
	}
	return nil
}

func signal(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Push queues a BRRP frame for the next step, as if a script had sent it. Any goroutine may call it, and it never
// waits. It returns a *brrp.Error for a frame that does not decode, [ErrFull] and [ErrClosed].
func (b *Bridge) Push(frame []byte) error {
	if limit := b.options.Limits.FrameBytes; len(frame) > limit {
		return fmt.Errorf("a frame of %d bytes is past the limit of %d (Limits.FrameBytes)", len(frame), limit)
	}
	decoded, err := brrp.Decode(frame)
	if err != nil {
		return err
	}
	return b.channel.push(b.frameMessage(nil, decoded, frame))
}

// script is a running session, with what the game's goroutine keeps about it.
type script struct {
	*session.Session
	host scriptHost
	// removed names the roots whose late ops are no fault.
	removed  map[string]bool
	preloads []*scriptPreload
	// reducedMotion is what the script has been told.
	reducedMotion bool
	devices       toldDevices
	// ctx ends when the script is stopped, and with it the context of each of asyncCalls.
	ctx        context.Context
	cancel     context.CancelFunc
	asyncCalls map[uint64]*asyncCall
}

func newScript(b *Bridge) *script {
	ctx, cancel := context.WithCancel(context.Background())
	return &script{
		host: scriptHost{bridge: b, stopped: ctx.Done()}, removed: map[string]bool{},
		ctx: ctx, cancel: cancel, asyncCalls: map[uint64]*asyncCall{},
		devices: toldDevices{keyboardPlayer: 1},
	}
}

// scriptHost turns what a script sends into messages. Its methods run one at a time, off the game's goroutine,
// but for send, which the script's async calls use too.
type scriptHost struct {
	bridge  *Bridge
	stopped <-chan struct{}
}

func (h *scriptHost) send(bytes int, run func(*Bridge)) {
	h.put(message{from: h, bytes: bytes, run: run})
}

func (h *scriptHost) put(m message) {
	c := h.bridge.channel
	for !c.offer(m) {
		select {
		case <-c.room:
		case <-h.stopped:
			// This script may have taken the signal that its successor waits for.
			signal(c.room)
			return
		}
	}
}

func (h *scriptHost) Frame(frame brrp.Frame, data []byte) {
	h.put(h.bridge.frameMessage(h, frame, data))
}

func (h *scriptHost) Call(name, argsJSON string, callID uint64) {
	h.send(len(argsJSON), func(b *Bridge) { b.call(name, argsJSON, callID) })
}

func (h *scriptHost) Command(root string, id uint64, name, argsJSON string, callID uint64) {
	h.send(len(argsJSON), func(b *Bridge) { nodeCommands{b}.run(root, id, name, argsJSON, callID) })
}

func (h *scriptHost) EntityID(id uint64) (uint64, bool) { return h.bridge.entities.find(id) }

func (h *scriptHost) Console(level, text string) {
	if level == "warn" || level == "error" {
		text = level + ": " + text
	}
	h.send(len(text), func(b *Bridge) {
		_ = b.gate.Call("Options.Console", func() { _, _ = fmt.Fprintln(b.options.Console, text) })
	})
}

func (h *scriptHost) Fault(fault session.Fault) {
	diagnostic := ui.Diagnostic{
		Severity: ui.Error, Message: fault.Message, File: fault.File, Line: fault.Line, Column: fault.Column,
		CodeFrame: fault.CodeFrame, Stack: fault.Stack, ComponentStack: fault.ComponentStack,
	}
	if fault.Fatal {
		diagnostic.Severity = ui.Fatal
	}
	if fault.Notice {
		diagnostic.Severity = ui.Warning
		h.send(len(fault.Message), func(b *Bridge) { b.scene.Notice(diagnostic) })
		return
	}
	h.send(len(fault.Message), func(b *Bridge) { b.scene.Report(diagnostic) })
}

func (h *scriptHost) Idle() {
	signal(h.bridge.channel.idle)
}
