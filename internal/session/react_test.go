package session_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
)

func eachMode(t *testing.T, entry string, test func(*testing.T, *rig)) {
	eachEngine(t, func(t *testing.T, on target) {
		for mode, binary := range map[string]string{"frames": "true", "per-op": "false"} {
			t.Run(mode, func(t *testing.T) {
				r := on.start(t, bundle(t, entry), session.Config{})
				r.eval("globalThis.__BEVY_REACT_BINARY_OPS = " + binary)
				r.Render("main")
				r.settle()
				test(t, r)
			})
		}
	})
}

func TestReactApp(t *testing.T) {
	eachMode(t, "counter.tsx", func(_ *testing.T, r *rig) {
		r.shows("0 0 -")
		r.click("more")
		r.Publish("gold", []byte("7"))
		r.PatchRows("rows", session.Patch{Set: []session.Row{
			{Entity: 1, JSON: []byte(`{"entity":1,"name":"\"</Text>${x}\u2028"}`)},
			{Entity: 2, JSON: []byte(`{"entity":2,"name":"b` + "\xff" + `"}`)},
		}})
		r.settle()
		r.shows("1 7 -|\"</Text>${x}\u2028|b\uFFFD")
		r.PatchRows("rows", session.Patch{Remove: []uint64{1, 2}})
		r.advance(time.Second)
		r.shows("1 7 late")

		r.take()
		r.click("ask")
		r.expect("call double 1 1")
		r.Resolve(1, []byte("2"))
		r.settle()
		r.shows("1 7 2")

		r.Unmount("main")
		r.settle()
		r.shows("")
		r.Render("main")
		r.settle()
		r.shows("0 7 -")
	})
}

func TestClientWithOtherHabits(t *testing.T) {
	eachMode(t, "foreign.js", func(_ *testing.T, r *rig) {
		r.shows("héllo 🎮|bare\n")
		r.click("box")
		r.shows("bare\n")
		r.fault("TypeError")
		r.click("box")
		r.shows("second")
		r.Unmount("main")
		r.settle()
		r.shows("")
	})
}

func (r *rig) say(note string) {
	if err := r.Emit("say", []byte(`"`+note+`"`)); err != nil {
		r.t.Fatal(err)
	}
	r.settle()
}

func TestReactRendersToTheDepthLimit(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.mount(t, "counter.tsx")
		depth := strconv.Itoa(on.depth)
		r.Publish("gold", []byte(depth))
		r.say("deep")
		r.shows("0 " + depth + " deep|bottom")
		r.Unmount("main")
		r.settle()
		r.shows("")
	})
}

func TestRenderErrorIsMappedToItsSource(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.mount(t, "counter.tsx")
		r.say("bomb")
		fault := r.fault("RangeError: no more lives")
		if fault.File != "counter.tsx" || fault.Line != 5 || fault.Fatal ||
			!strings.Contains(fault.CodeFrame, `> 5 |   throw new RangeError`) ||
			!strings.Contains(fault.Stack, "at Bomb (counter.tsx:5:") || !strings.Contains(fault.ComponentStack, "Counter") {
			t.Errorf("got %+v", fault)
		}
		r.shows("0 0 -")
	})
}

func TestMountsLeaveTheHeapFlat(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		if !on.measuresHeap {
			t.Skip("this engine cannot measure its heap exactly")
		}
		r := on.mount(t, "counter.tsx")
		cycle := func(times int) int64 {
			for range times {
				r.Unmount("main")
				r.Render("main")
				r.settle()
			}
			return r.HeapBytes()
		}
		if before, after := cycle(20), cycle(1000); before == 0 || after > before+48<<10 { // arenas come and go
			t.Errorf("the heap went from %d to %d bytes", before, after)
		}
	})
}

func TestZustandJotaiAndI18next(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.mount(t, "libraries.tsx")
		r.shows("1 coin|12,345.5")
		r.advance(time.Second)
		r.shows("1 coin|12,345.5|rank 1")
		r.click("coins")
		r.shows("3 coins|12,345.5|rank 1")
		r.click("polish")
		r.shows("3 monety|12\u00a0345,5|rank 1")
		r.click("coins")
		r.click("level")
		r.click("level")
		r.advance(time.Second)
		r.shows("7 monet|12\u00a0345,5|rank 3")
		if log := strings.Join(r.take(), "\n"); !strings.Contains(log, "level 2 aborted\nlevel 3 loaded") {
			t.Errorf("jotai did not abort the stale load:\n%s", log)
		}
	})
}

func TestReactMarkdown(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) { on.mount(t, "markdown.tsx").shows("Café") })
}

func TestASignalAbortsACall(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "abort.ts"), session.Config{})
		r.expect("call load 1 1", `command "" 0 abort null 1`, "AbortError")
		r.Resolve(1, []byte(`{"error": "context canceled"}`))
		r.settle()
		r.expect()
	})
}
