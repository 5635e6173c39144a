package session

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// runner is the state that belongs to the JS goroutine.
type runner struct {
	Config
	vm       engine.VM
	watchdog watchdog
	sources  sources
	due      float64
}

func (s *Session) run() {
	defer close(s.done)
	r := &runner{Config: s.config, due: math.Inf(1)}
	err := s.serve(r)

	s.mu.Lock()
	closed := s.closed
	s.dead, s.queue, s.vm = true, queue{}, nil
	s.mu.Unlock()
	if !closed {
		r.Host.Fault(r.fatal(err))
	}
	s.mu.Lock()
	s.busy = false
	s.mu.Unlock()
	if !closed {
		r.Host.Idle()
	}
}

// serve runs turns until the session is closed or the VM ends.
func (s *Session) serve(r *runner) error {
	vm, err := r.Engine.Start(engine.Options{Prelude: prelude(), Host: r.receive, MaxHeapBytes: r.MaxHeapBytes})
	if err != nil {
		return err
	}
	defer vm.Close()
	r.vm = vm
	r.watchdog = watchdog{limit: r.MaxTurn, bite: vm.Interrupt}
	for {
		s.mu.Lock()
		s.vm, s.due = vm, r.due
		if s.closed {
			s.mu.Unlock()
			return nil
		}
		if s.hasWork() {
			messages, now := s.queue.take(), s.now
			s.turns++
			s.due = math.Inf(1) // the turn is about to run the timers that are due
			s.mu.Unlock()
			if err := r.turn(now, messages); err != nil {
				return err
			}
			continue
		}
		wasBusy := s.busy
		s.busy = false
		s.mu.Unlock()
		if wasBusy {
			r.Host.Idle()
		}
		select {
		case <-s.wake:
		case reply := <-s.heap:
			reply <- vm.HeapBytes()
		}
	}
}

func (r *runner) turn(now time.Duration, messages []*message) error {
	r.watchdog.start()
	defer r.watchdog.pause()
	clock := message{kind: kindClock, body: strconv.FormatInt(int64(now), 10)}
	batch := []string{clock.encode()}
	for _, m := range messages {
		if m.kind != "" {
			batch = append(batch, m.encode())
		}
		if m.script == nil {
			continue
		}
		if err := r.vm.Deliver(batch); err != nil {
			return err
		}
		batch = nil
		if err := r.vm.Load(r.sources.add(*m.script)); err != nil {
			return err
		}
	}
	return r.vm.Deliver(batch)
}

func (r *runner) fatal(err error) Fault {
	fault := Fault{Message: fmt.Sprintf("the %s engine failed: %v", r.Engine.Name(), err)}
	if stopped, ok := errors.AsType[*engine.Stopped](err); ok {
		text := fmt.Sprintf("the script was stopped: one turn ran longer than Limits.Turn, %v", r.MaxTurn)
		if stopped.OutOfMemory {
			text = fmt.Sprintf("the script was stopped: out of memory, past Limits.HeapBytes, %d", r.MaxHeapBytes)
		}
		fault = r.sources.fault(text, stopped.Stack, "")
	}
	fault.Fatal = true
	return fault
}

// watchdog bites when a turn has run for its limit, pauses aside.
type watchdog struct {
	limit   time.Duration
	bite    func()
	timer   *time.Timer
	left    time.Duration
	resumed time.Time
}

func (w *watchdog) start() {
	w.left = w.limit
	w.resume()
}

func (w *watchdog) resume() {
	w.resumed = time.Now()
	switch {
	case w.left <= 0:
		w.bite()
	case w.timer == nil:
		w.timer = time.AfterFunc(w.left, w.bite)
	default:
		w.timer.Reset(w.left)
	}
}

func (w *watchdog) pause() {
	if w.timer != nil {
		w.timer.Stop()
	}
	w.left -= time.Since(w.resumed)
}
