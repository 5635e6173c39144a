package session_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

func TestFaultsLeaveTheVMAlive(t *testing.T) {
	cases := []struct {
		code, want string
		line       int
	}{
		{"\nthrow new Error('at load')", "Error: at load", 2},
		{"setTimeout(() => {\nnull.x })", "TypeError", 2},
		{"queueMicrotask(() => {\nmissing() })", "ReferenceError", 2},
		{"(async () => { await 0;\nthrow new Error('async') })()", "Unhandled rejection: Error: async", 2},
		{"\nfunction f() { return f() + 1 }\nf()", "stack", 2},
		{"Promise.reject({ code: 7 })", "{ code: 7 }", 0},
		{"throw { get a() { throw 1 } }", "[Getter]", 0},
		{"__react_report_error('by hand')", "by hand", 0},
		{"import 'node:fs'", "", 0},
	}
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, "")
		for _, c := range cases {
			r.eval(c.code)
			if fault := r.fault(c.want); fault.Fatal || c.line > 0 && (fault.File != "more.js" || fault.Line != c.line) {
				t.Errorf("%q gave %+v", c.code, fault)
			}
		}
		r.eval("\n\nlet let")
		if fault := r.fault("SyntaxError"); on.locatesStops && fault.Line != 3 {
			t.Errorf("got %+v", fault)
		}
		r.eval("const late = Promise.reject(1); await null; late.catch(() => console.log('handled'))")
		r.expect("handled")
	})
}

func TestBrokenSourceMapIsNamed(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		for _, broken := range []string{"{", `{"sources":[],"mappings":"AAAA"}`, `{"sections":[{}]}`} {
			r := on.start(t, engine.Script{Name: "mön ui.js", Code: "null.x", SourceMap: []byte(broken)}, session.Config{})
			if fault := r.fault("source map of mön ui.js could not be read"); fault.File != "mön ui.js" || fault.Line != 1 {
				t.Errorf("got %+v", fault)
			}
		}
	})
}

func (r *rig) died(text string) session.Fault {
	r.t.Helper()
	fault := r.fault(text)
	r.Render("main")
	if !fault.Fatal || !r.Dead() || r.Flush(time.Hour) || r.HeapBytes() != 0 {
		r.t.Errorf("the session lives on after %+v", fault)
	}
	return fault
}

func TestEndlessScriptsAreStopped(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		for _, code := range []string{
			"for (;;) {}",
			"for (;;) try { for (;;) {} } catch {} finally { console.log('escaped') }",
			"setTimeout(async () => { for (;;) await null })",
			"(function again() { Promise.resolve().then(again) })()",
			"for (;;) new Promise(() => { for (;;) {} })",
		} {
			r := on.start(t, engine.Script{Code: code}, session.Config{MaxTurn: 100 * ms})
			r.died("Turn, 100ms")
			r.expect()
		}
	})
}

func TestStoppedAppCanBeRestarted(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "counter.tsx"), session.Config{MaxTurn: 2 * time.Second})
		r.Render("main")
		r.settle()
		r.click("spin")
		if fault := r.died("Turn, 2s"); on.locatesStops && !strings.Contains(fault.Stack, "at spin (counter.tsx:") {
			t.Errorf("the fault does not name the loop: %+v", fault)
		}
		r = on.mount(t, "counter.tsx")
		r.click("more")
		r.shows("1 0 -")
	})
}

func TestTimeInTheHostDoesNotCount(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, engine.Script{}, session.Config{MaxTurn: 400 * ms})
		r.onFrame = func() {
			time.Sleep(500 * ms)
		}
		r.eval(`__react_commit_ops.pack("a", "10"); console.log("after")`)
		r.expect("a: Commit", "after")
	})
}

func TestHeapLimit(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		if !on.limitsHeap {
			t.Skip("this engine cannot limit its heap")
		}
		for _, code := range []string{
			"const all = []; for (;;) all.push({ n: all.length })",
			"const all = []; for (;;) try { all.push(new Uint8Array(1 << 20).fill(1)) } catch {}",
		} {
			on.start(t, engine.Script{Code: code}, session.Config{MaxHeapBytes: 16 << 20, MaxTurn: time.Minute}).died("HeapBytes")
		}
		const garbage = "for (let i = 0; i < 200; i++) { const a = { big: new Array(20000).fill(i) }; a.self = a } console.log('done')"
		on.start(t, engine.Script{Code: garbage}, session.Config{MaxHeapBytes: 16 << 20}).expect("done")
	})
}

func TestCloseEndsABusyScriptAndItsGoroutines(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		before := runtime.NumGoroutine()
		for i := range 10 {
			r := on.start(t, engine.Script{}, session.Config{MaxTurn: time.Hour})
			started := make(chan struct{})
			r.onFrame = func() {
				close(started)
			}
			r.Update(engine.Script{Code: `__react_commit_ops.pack("a", "10"); for (;;) {}`})
			r.Flush(0)
			if i%2 == 0 {
				<-started
			}
			r.Close()
		}
		for tries := 0; runtime.NumGoroutine() > before; tries++ {
			time.Sleep(10 * ms)
			if tries == 500 {
				t.Fatalf("%d goroutines are left over", runtime.NumGoroutine()-before)
			}
		}
	})
}
