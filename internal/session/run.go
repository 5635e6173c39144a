package session

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"sync"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// burstEvents is the number of events past which a turn has a backlog, even if they all come from one tick.
const burstEvents = 64

// runner is the state that belongs to the JS goroutine.
type runner struct {
	Config
	session  *Session
	vm       engine.VM
	watchdog watchdog
	sources  sources
	due      float64
	started  time.Time
}

// run is the JS goroutine. It may outlive the session, since a VM cannot be stopped inside a built-in function.
func (s *Session) run() {
	r := &runner{Config: s.config, session: s, due: math.Inf(1), started: time.Now()}
	vm, err := r.Engine.Start(engine.Options{Prelude: prelude(), Host: r.receive, MaxHeapBytes: r.MaxHeapBytes})
	if err == nil {
		defer vm.Close()
		r.vm = vm
		r.watchdog = watchdog{limit: r.MaxTurn, expire: sync.OnceFunc(func() { s.stopLongTurn(vm) })}
		err = r.sendStorage()
	}
	if err == nil {
		err = s.serve(r)
	}
	if err != nil {
		s.fail(r.fatal(err))
	}
}

// sendStorage gives the VM the stored items before it has a script, so that a module can read them as it loads.
func (r *runner) sendStorage() error {
	if r.Storage == nil {
		return nil
	}
	stored := message{kind: kindStorage, id: uint64(r.MaxStorageBytes), body: r.Storage.Items()}
	return r.vm.Deliver([]string{stored.encode()})
}

// serve runs turns until the session or the VM ends.
func (s *Session) serve(r *runner) error {
	for {
		s.mu.Lock()
		if s.dead {
			s.mu.Unlock()
			return nil
		}
		s.vm, s.due = r.vm, r.due
		if s.hasWork() {
			work, now := s.ready, s.now
			backlog := s.readySince < now || work.events > burstEvents
			s.ready = queue{}
			s.turns++
			s.due = math.Inf(1) // the turn is about to run the timers that are due
			s.mu.Unlock()
			if err := r.turn(now, work.messages, backlog); err != nil {
				return err
			}
			continue
		}
		wasBusy := s.busy
		s.busy = false
		s.mu.Unlock()
		if wasBusy {
			s.callHost(r.Host.Idle)
		}
		select {
		case <-s.wake:
		case <-s.done:
		case reply := <-s.heap:
			reply <- r.vm.HeapBytes()
		}
	}
}

func (r *runner) turn(now time.Duration, messages []*message, backlog bool) error {
	r.watchdog.start()
	defer r.watchdog.pause()
	clock := message{kind: kindClock, body: strconv.FormatInt(int64(now), 10)}
	batch := []string{clock.encode()}
	if r.session.realTime.Load() {
		batch = append(batch, (&message{kind: kindRealTime}).encode())
	}
	if backlog && len(messages) > 0 {
		batch = append(batch, (&message{kind: kindBacklog}).encode())
	}
	for _, m := range messages {
		switch {
		case m.channels != nil:
			batch = m.channels.appendEncoded(batch)
		case m.script != nil:
			if err := r.vm.Deliver(batch); err != nil {
				return err
			}
			batch = nil
			if err := r.load(*m.script); err != nil {
				return err
			}
		default:
			batch = append(batch, m.encode())
		}
	}
	return r.vm.Deliver(batch)
}

// stopLongTurn interrupts the VM. One that stops soon reports where it was. One that is held in a built-in function is
// given up, and the fault has no place.
func (s *Session) stopLongTurn(vm engine.VM) {
	vm.Interrupt()
	grace := min(max(s.config.MaxTurn/4, 250*time.Millisecond), time.Second)
	time.AfterFunc(grace, func() { s.fail(Fault{Message: longTurnMessage(s.config.MaxTurn)}) })
}

func longTurnMessage(limit time.Duration) string {
	return fmt.Sprintf("the script was stopped: one turn ran longer than Limits.Turn, %v", limit)
}

func (r *runner) fatal(err error) Fault {
	stopped, wasStopped := errors.AsType[*engine.Stopped](err)
	switch {
	case !wasStopped:
		return Fault{Message: fmt.Sprintf("the %s engine failed: %v", r.Engine.Name(), err)}
	case stopped.OutOfMemory:
		text := fmt.Sprintf("the script was stopped: out of memory, past Limits.HeapBytes, %d", r.MaxHeapBytes)
		return r.sources.fault(text, stopped.Stack, "")
	}
	return r.sources.fault(longTurnMessage(r.MaxTurn), stopped.Stack, "")
}

// fail ends the session with a fatal fault, unless it has ended already.
func (s *Session) fail(fault Fault) {
	s.hostMu.Lock()
	defer s.hostMu.Unlock()
	if !s.end() {
		return
	}
	fault.Fatal = true
	s.config.Host.Fault(fault)
	// The session stays busy until here, so that whoever waits for it finds the fault.
	s.mu.Lock()
	s.busy = false
	s.mu.Unlock()
	s.config.Host.Idle()
}

// callHost runs a call to the Host, unless the session has ended.
func (s *Session) callHost(call func()) {
	s.hostMu.Lock()
	defer s.hostMu.Unlock()
	if !s.Dead() {
		call()
	}
}

// waitForHost is callHost for a call in the middle of a turn, whose time does not count towards the turn.
func (r *runner) waitForHost(call func()) {
	r.watchdog.pause()
	defer r.watchdog.resume()
	r.session.callHost(call)
}
