package reactbridge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// maxRunningCalls bounds the goroutines that a script can start.
const maxRunningCalls = 1024

// HandleAsync is [Handle] for work that takes time. Each call runs the function on a goroutine of its own, and the
// promise settles when it returns. Use struct{} for T or R where there is no argument or no result.
//
// The context ends when the script aborts the call, when the script is restarted and when the UI is closed.
// The function must touch the game's state only inside [WithWorld].
func HandleAsync[T, R any](host Host, name string, function func(ctx context.Context, arg T) (R, error)) {
	host.bridge().calls[name] = &handler{
		function: reflect.ValueOf(function), args: reflect.TypeFor[T](), result: reflect.TypeFor[R](),
		takesFirst: true, fails: true, async: true,
	}
}

// PendingCalls counts the calls of [HandleAsync] that have yet to end, aborted ones included. A game that must finish a
// save can put off quitting until it is zero.
func PendingCalls(host Host) int {
	b := host.bridge()
	running := int(b.runningCalls.Load())
	if b.script == nil {
		return running
	}
	// A function may have returned while its answer is still on the way.
	return max(running, len(b.script.asyncCalls))
}

// asyncCall is one run of a function of HandleAsync. Its context holds it under callKey.
type asyncCall struct {
	name   string
	id     uint64
	asker  *script
	cancel context.CancelFunc
	// visit is set while a function of WithWorld runs, and is closed when that returns.
	visit atomic.Pointer[chan struct{}]
}

type callKey struct{}

func (c *asyncCall) start(b *Bridge, h *handler, argsJSON string) {
	if b.runningCalls.Load() >= maxRunningCalls {
		b.answer(c.asker, c.id, nil, fmt.Errorf("the call %q was refused: %d calls are running, which is the limit", c.name, maxRunningCalls))
		return
	}
	b.runningCalls.Add(1)
	var ctx context.Context
	ctx, c.cancel = context.WithCancel(context.WithValue(c.asker.ctx, callKey{}, c))
	c.asker.asyncCalls[c.id] = c
	unions := b.unions
	go func() {
		defer b.runningCalls.Add(-1)
		var data []byte
		// This error stands if the function ends its goroutine, as a test's Fatal does.
		err := fmt.Errorf("the call %q ended without returning", c.name)
		defer func() {
			if cause := recover(); cause != nil {
				err = c.reportPanic(cause)
			}
			c.finish(data, err)
		}()
		data, err = h.run(ctx, c.name, argsJSON, unions)
	}()
}

func (c *asyncCall) reportPanic(cause any) error {
	err := fmt.Errorf("the call %q panicked: %v", c.name, cause)
	fault := ui.Diagnostic{Severity: ui.Error, Message: err.Error(), Stack: string(debug.Stack())}
	c.asker.host.send(0, func(b *Bridge) { b.scene.Report(fault) })
	return err
}

func (c *asyncCall) finish(data []byte, err error) {
	c.cancel()
	c.asker.host.send(len(data), func(b *Bridge) {
		delete(c.asker.asyncCalls, c.id)
		b.answer(c.asker, c.id, data, err)
	})
}

// abort ends a call's context. It does nothing for a call that has been answered.
func (s *script) abort(callID uint64) {
	if call := s.asyncCalls[callID]; call != nil {
		call.cancel()
	}
}

// WithWorld runs a function on the game's goroutine, in the UI's next update, and waits for it. The function may do all
// that a function of [Handle] may. ctx is the one that [HandleAsync] gave, or one made from it.
//
// If ctx ends first, the function never runs, and WithWorld returns the context's error. It also returns a panic of
// the function as an error. The game's goroutine must not call it, since that would wait for itself.
func WithWorld(ctx context.Context, function func(*ecs.World)) error {
	call, found := ctx.Value(callKey{}).(*asyncCall)
	if !found {
		return errors.New("reactbridge: WithWorld needs the context that HandleAsync gave")
	}
	if call.insideVisit() {
		return errors.New("reactbridge: WithWorld was called from inside WithWorld")
	}
	// Whichever goroutine sets claimed decides whether the function runs.
	var claimed atomic.Bool
	result := make(chan error, 1)
	call.asker.host.send(0, func(b *Bridge) {
		if ctx.Err() == nil && claimed.CompareAndSwap(false, true) {
			result <- call.visitWorld(b, function)
		}
	})
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
	case <-call.asker.ctx.Done(): // ctx may come from context.WithoutCancel
	}
	if claimed.CompareAndSwap(false, true) {
		return cmp.Or(ctx.Err(), context.Canceled)
	}
	return <-result
}

func (c *asyncCall) visitWorld(b *Bridge, function func(*ecs.World)) error {
	visit := make(chan struct{})
	c.visit.Store(&visit)
	defer close(visit)
	defer c.visit.Store(nil)
	b.calledSincePublish = true
	return b.gate.Call(fmt.Sprintf("the call %q", c.name), func() {
		function(b.app.World())
		b.app.World().Commands().Apply()
	})
}

// insideVisit tells a nested WithWorld, which would freeze the game, from one on another goroutine of the call.
// Only for the first does the running function never return.
func (c *asyncCall) insideVisit() bool {
	visit := c.visit.Load()
	if visit == nil {
		return false
	}
	select {
	case <-*visit:
		return false
	case <-time.After(time.Second):
		return true
	}
}
