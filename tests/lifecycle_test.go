package tests

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/ui"
)

func TestEmitWorksFromAnyGoroutineAndKeepsEachOnesOrder(t *testing.T) {
	t.Parallel()
	const senders, each = 4, 500
	s := mount(t, `const counts = [0, 0, 0, 0];
	function App() {
		useGameEvent("packet", ([sender, n]) => { if (n !== counts[sender]++) throw new Error("out of order"); });
		useGameEvent("ask", () => log(...counts));
		return null;
	}`)
	packet := reactbridge.NewEvent[[2]int](s, "packet")
	s.Settle()
	var group sync.WaitGroup
	for sender := range senders {
		group.Go(func() {
			for n := range each {
				packet.Emit([2]int{sender, n})
				time.Sleep(time.Microsecond)
			}
		})
	}
	s.Ticks(20)
	group.Wait()
	reactbridge.NewEvent[int](s, "ask").Emit(0)
	s.logged("500 500 500 500")

	bad := reactbridge.NewEvent[func()](s, "bad")
	group.Go(func() { bad.Emit(func() {}) })
	group.Wait()
	s.reported(ui.Error, `the event "bad" cannot be sent`)
}

func TestRestartOnEachFaultOfABrokenSourceLetsTheStepEnd(t *testing.T) {
	t.Parallel()
	loads := 0
	var bridge *reactbridge.Bridge
	bridge = reactbridge.New(ecs.NewApp(), reactbridge.Options{
		Source: sourceFunc(func() (engine.Script, error) {
			loads++
			if loads > 100 {
				t.Fatal("Restart and OnDiagnostic call each other without end")
			}
			return engine.Script{}, errors.New("broken")
		}),
		OnDiagnostic: func(ui.Diagnostic) { bridge.Restart() },
	})
	defer bridge.App().Close()
	for range 3 {
		bridge.App().Step(0)
		bridge.Settle()
	}
	equal(t, "the loads: the first, and one more in each step", loads, 4)
}

func TestSettleInAHandlerTakesTheMessagesThatWait(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: reactbridge.Code(`export default { render() {
		for (let i = 0; i < 3; i++) __react_call("load", String(i));
	} }`)})
	var order []int
	reactbridge.Handle(s, "load", func(n int) {
		order = append(order, n)
		equal(t, "the heap is measured", s.HeapBytes() > 0, true)
	})
	s.App().Step(0)
	s.Settle()
	equal(t, "the calls", order, []int{0, 1, 2})
}

// stuckEngine stands for a built-in function that no interrupt reaches: its first VM loads until it is released.
type stuckEngine struct {
	engine.Engine
	first             sync.Once
	entered, released chan struct{}
}

type stuckVM struct {
	engine.VM
	of *stuckEngine
}

func (e *stuckEngine) Start(options engine.Options) (engine.VM, error) {
	vm, err := e.Engine.Start(options)
	e.first.Do(func() { vm = stuckVM{vm, e} })
	return vm, err
}

func (m stuckVM) Load(name, code string) error {
	close(m.of.entered)
	<-m.of.released
	return m.VM.Load(name, code)
}

func TestTheGameDoesNotWaitForAStuckScript(t *testing.T) {
	for name, c := range map[string]struct {
		turn time.Duration
		act  func(screen)
	}{
		"Close": {time.Hour, func(s screen) { s.App().Close() }},
		"Restart": {time.Hour, func(s screen) {
			s.Restart()
			s.logged("main")
		}},
		"Fatal": {time.Second, func(s screen) { s.reported(ui.Fatal, "Limits.Turn") }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			stuck := &stuckEngine{Engine: quickjs.Engine(), entered: make(chan struct{}), released: make(chan struct{})}
			release := sync.OnceFunc(func() { close(stuck.released) })
			s := start(t, reactbridge.Options{
				Source: reactbridge.Code(`export default { render: console.log }`), Engine: stuck, Limits: ui.Limits{Turn: c.turn},
			})
			defer release()
			s.App().Step(0)
			<-stuck.entered
			giveUp := time.AfterFunc(20*time.Second, release)
			c.act(s)
			equal(t, fmt.Sprint(name, " came before the VM ended"), giveUp.Stop(), true)
		})
	}
}
