package session_test

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

const ms = time.Millisecond

func TestTimersFollowTheHostsClock(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, engine.Script{Code: `
			const log = (name) => console.log(name, performance.now());
			setTimeout(log, 20, "twenty");
			setTimeout(() => { queueMicrotask(() => log("microtask")); log("ten"); }, 10);
			setTimeout(log, 10, "ten again");
			clearTimeout(setTimeout(log, 10, "cleared"));
			const beat = setInterval(log, 30, "beat");
			setTimeout(clearInterval, 500, beat);
			requestAnimationFrame(() => log("frame"));
			setImmediate(log, "immediate");
			Promise.resolve("promise").then(log);
		`}, session.Config{Now: 100 * ms})
		r.expect("promise 100", "immediate 100")
		r.advance(9 * ms)
		r.expect("frame 109")
		r.advance(ms)
		r.expect("ten 110", "microtask 110", "ten again 110")
		r.advance(200 * ms)
		r.expect("twenty 310", "beat 310")
		r.advance(300 * ms)
		r.expect("beat 610")
		r.advance(time.Hour)
		r.expect()
	})
}

func TestEndlessTimersLetJSRest(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `
			globalThis.runs = [0, 0, 0];
			(function again() { runs[0]++; setTimeout(again); })();
			(function again() { runs[1]++; setImmediate(again); })();
			setInterval(() => runs[2]++);`)
		r.eval("globalThis.before = [...runs]")
		r.advance(4 * ms)
		r.eval("console.log(runs.map((count, i) => count - before[i]).join())")
		r.expect("1,1,1")
	})
}

func TestIdleFlushIsFree(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.mount(t, "counter.tsx")
		turns := r.Turns()
		allocations := testing.AllocsPerRun(600, func() {
			r.now += ms
			if r.Flush(r.now) {
				t.Error("an idle flush gave JS work")
			}
		})
		if allocations != 0 || r.Turns() != turns {
			t.Errorf("600 idle flushes took %v allocations each, and %d turns", allocations, r.Turns()-turns)
		}
	})
}
