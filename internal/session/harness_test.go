package session_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// target is an engine, and the parts of the contract that docs/engines.md lets it leave out.
type target struct {
	engine.Engine
	limitsHeap, measuresHeap, locatesStops, repliesLate bool
	depth                                               int // of the deepest tree that React can walk
}

// eachEngine runs a test of the conformance suite.
func eachEngine(t *testing.T, test func(*testing.T, target)) {
	for _, on := range targets(t) {
		t.Run(on.Name(), func(t *testing.T) { test(t, on) })
	}
}

// rig is a session and its host, which writes down what it gets.
type rig struct {
	*session.Session
	t    *testing.T
	now  time.Duration
	idle chan struct{}

	mu      sync.Mutex
	lines   []string // console text, calls, commands and frames, in order
	faults  []session.Fault
	notices []session.Fault
	trees   map[string]*tree
	onFrame func()
}

func (on target) start(t *testing.T, script engine.Script, limits session.Config) *rig {
	r := &rig{t: t, idle: make(chan struct{}, 1), trees: map[string]*tree{}, now: limits.Now}
	limits.Engine, limits.Script, limits.Host = on.Engine, script, r
	r.Session = session.Start(limits)
	t.Cleanup(func() {
		r.Close()
		for _, fault := range r.faults {
			t.Errorf("unexpected fault: %s\n%s", fault.Message, fault.Stack)
		}
	})
	r.settle()
	return r
}

func (on target) run(t *testing.T, code string) *rig {
	return on.start(t, engine.Script{Name: "app.js", Code: code}, session.Config{})
}

// mount renders an app of testdata/ in the root "main".
func (on target) mount(t *testing.T, entry string) *rig {
	r := on.start(t, bundle(t, entry), session.Config{})
	r.Render("main")
	r.settle()
	return r
}

// settle hands over the queued messages and waits until JS has nothing left to do.
func (r *rig) settle() {
	r.t.Helper()
	r.Flush(r.now)
	for r.Busy() {
		select {
		case <-r.idle:
		case <-time.After(2 * time.Minute):
			r.t.Fatal("JS never became idle")
		}
	}
}

func (r *rig) advance(d time.Duration) {
	r.now += d
	r.settle()
}

func (r *rig) eval(code string) {
	r.Update(engine.Script{Name: "more.js", Code: code})
	r.settle()
}

func (r *rig) note(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines, fmt.Sprintf(format, args...))
}

func (r *rig) take() (lines []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	lines, r.lines = r.lines, nil
	return lines
}

// expect checks all that has come since the last look.
func (r *rig) expect(want ...string) {
	r.t.Helper()
	if got := r.take(); !slices.Equal(got, want) {
		r.t.Fatalf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// fault takes the one fault that has come, which must hold the text.
func (r *rig) fault(text string) session.Fault {
	r.t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	faults := r.faults
	r.faults = nil
	if len(faults) != 1 || !strings.Contains(faults[0].Message, text) {
		r.t.Fatalf("got the faults %+v, want one with %q", faults, text)
	}
	return faults[0]
}

func (r *rig) shows(want string) {
	r.t.Helper()
	if got := r.trees["main"].text(0); got != want {
		r.t.Fatalf("the UI shows %q, want %q", got, want)
	}
}

func (r *rig) click(testID string) {
	r.t.Helper()
	id := r.trees["main"].find(0, testID)
	if id == 0 {
		r.t.Fatalf("no node has the testID %q", testID)
	}
	r.send(id, "click", "{}", false)
	r.settle()
}

func (r *rig) send(id uint64, kind, payload string, coalesce bool) {
	r.t.Helper()
	if err := r.Event("main", id, kind, []byte(payload), coalesce); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) Frame(_ brrp.Frame, data []byte) {
	if r.onFrame != nil {
		r.onFrame()
	}
	frame, err := brrp.Decode(data)
	if err != nil {
		r.t.Error(err)
		return
	}
	if r.trees[frame.Root] == nil {
		r.trees[frame.Root] = newTree()
	}
	texts := make([]string, len(frame.Ops))
	for i, op := range frame.Ops {
		r.trees[frame.Root].apply(op)
		texts[i] = op.Code.String()
		for _, field := range []any{op.Parent, op.ID, op.Before, op.Type, op.Data} {
			if field != uint64(0) && field != "" {
				texts[i] += fmt.Sprint(" ", field)
			}
		}
	}
	r.note("%s: %s", frame.Root, strings.Join(texts, "; "))
}

func (r *rig) Call(name, args string, callID uint64) { r.note("call %s %s %d", name, args, callID) }

func (r *rig) Command(root string, id uint64, name, args string, callID uint64) {
	r.note("command %q %d %s %s %d", root, id, name, args, callID)
}

// EntityID knows the odd nodes.
func (r *rig) EntityID(id uint64) (uint64, bool) { return 1<<32 + id, id%2 == 1 }

func (r *rig) Console(level, text string) {
	if level != "log" {
		text = level + ": " + text
	}
	r.note("%s", text)
}

func (r *rig) Fault(fault session.Fault) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if fault.Notice {
		r.notices = append(r.notices, fault)
		return
	}
	r.faults = append(r.faults, fault)
}

func (r *rig) Idle() {
	select {
	case r.idle <- struct{}{}:
	default:
	}
}
