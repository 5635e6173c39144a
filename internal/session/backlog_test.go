package session_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

func rows(entities ...uint64) (set []session.Row) {
	for _, entity := range entities {
		set = append(set, session.Row{Entity: entity, JSON: fmt.Appendf(nil, `{"entity":%d}`, entity)})
	}
	return set
}

// hold keeps the script inside a turn until release is called, so that messages pile up.
func (r *rig) hold() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	r.onFrame = func() {
		close(held)
		<-released
	}
	r.Update(engine.Script{Name: "hold.js", Code: `__react_commit_ops.pack("held", "10")`})
	r.Flush(r.now)
	<-held
	return func() {
		close(released)
		r.settle()
		r.lines = slices.DeleteFunc(r.lines, func(line string) bool { return line == "held: Commit" })
	}
}

// emit queues an event of the game's, and does not wait for the script.
func (r *rig) emit(text string) {
	r.t.Helper()
	if err := r.Emit("say", fmt.Appendf(nil, "%q", text)); err != nil {
		r.t.Fatal(err)
	}
}

// tick hands over the queued messages, and does not wait for the script.
func (r *rig) tick() {
	r.now += 16 * ms
	r.Flush(r.now)
}

func TestWaitingPatchesHaveTheEffectOfTheirSeriesAndTheSizeOfTheState(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `__react_register_bridge_dispatcher((_, rows, patch) =>
			console.log(rows.map((row) => row.entity + "=" + row.tick).join(" "), "|", patch.remove.length));`)
		random := rand.New(rand.NewPCG(1, 2))
		var entities []uint64
		ticks := map[uint64]int{}
		for round := range 20 {
			known := len(entities)
			release := r.hold()
			for tick := range 200 {
				patch := session.Patch{Reset: round%7 == 6 && tick == 100}
				if patch.Reset {
					entities = nil
				}
				if len(entities) > 0 && random.IntN(2) == 0 {
					i := random.IntN(len(entities))
					patch.Remove = []uint64{entities[i]}
					entities = slices.Delete(entities, i, i+1)
				}
				entity := random.Uint64N(30)
				added := !slices.Contains(entities, entity)
				if added {
					entities = append(entities, entity)
				}
				ticks[entity] = tick
				patch.Set = []session.Row{{Entity: entity, Added: added, JSON: fmt.Appendf(nil, `{"entity":%d,"tick":%d}`, entity, tick)}}
				r.PatchRows("rows", patch)
				if random.IntN(3) > 0 {
					r.tick()
				}
			}
			r.tick()
			release()

			var want []string
			for _, entity := range entities {
				want = append(want, fmt.Sprint(entity, "=", ticks[entity]))
			}
			lines := r.take()
			shown, count, _ := strings.Cut(lines[0], " | ")
			var removed int
			_, err := fmt.Sscan(count, &removed)
			if err != nil || len(lines) != 1 || shown != strings.Join(want, " ") || removed > known {
				t.Fatalf("round %d: got %q, want one patch that gives %q and removes at most %d", round, lines, want, known)
			}
		}
	})
}

func TestStreamsOfEventsMergeAndKeepTheirDistances(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, listening)
		release := r.hold()
		for tick := range 5000 {
			r.send(1, "drag", `{"movementX":1,"pointerId":1}`, true)
			r.send(1, "drag", `{"movementX":-2,"pointerId":2}`, true)
			r.send(1, "wheel", `{"deltaY":3}`, true)
			r.send(1, "layout", fmt.Sprintf(`{"x":%d}`, tick), true)
			r.tick()
		}
		release()
		r.expect(`"main" 1 "drag" {"movementX":5000,"pointerId":1}`, `"main" 1 "drag" {"movementX":-10000,"pointerId":2}`,
			`"main" 1 "wheel" {"deltaY":15000}`, `"main" 1 "layout" {"x":4999}`)
	})
}

func TestAllChannelsChangeTogetherAheadOfTheEventsBetween(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, listening)
		release := r.hold()
		r.Publish("a", []byte("1"))
		r.emit("between")
		r.tick()
		r.Publish("a", []byte("2"))
		r.Publish("b", []byte("2"))
		r.tick()
		release()
		r.expect(`"a" 2`, `"b" 2`, `"say" "between"`)
	})
}

func TestRootThatCameAndWentIsNotRendered(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `export default { render: (root) => console.log("render", root), unmount: (root) => console.log("unmount", root) }`)
		release := r.hold()
		for range 100 {
			r.Render("a")
			r.tick()
			r.Unmount("a")
			r.tick()
		}
		r.Render("a")
		r.tick()
		release()
		r.expect("unmount a", "render a")
	})
}

func TestBacklogOfSlowEventsIsNotOneLongTurn(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, engine.Script{Code: `__react_register_event_dispatcher((_root, _id, _type, n) => {
			for (const end = Date.now() + 20; Date.now() < end; );
			if (n === 74) console.log("done");
		})`}, session.Config{MaxTurn: time.Second})
		for n := range 75 {
			r.send(1, "keydown", fmt.Sprint(n), false)
		}
		r.settle()
		r.expect("done")
	})
}

func TestAnswersAndEventsKeepTheirOrderInASlowBacklog(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `
			__react_register_bridge_call_resolver((id) => Promise.resolve(id).then(console.log));
			__koromo_register_listener((_, text) => {
				for (const end = Date.now() + 30; text === "0" && Date.now() < end; );
				console.log(text);
			});`)
		release := r.hold()
		var want []string
		for n := range 12 {
			if n%3 == 1 {
				r.Resolve(uint64(n), []byte("null"))
			} else {
				r.emit(fmt.Sprint(n))
			}
			want = append(want, fmt.Sprint(n))
			r.tick()
		}
		release()
		r.expect(want...)
	})
}

// deafEngine stands for a built-in function that no interrupt reaches: a module named "deaf.js" loads until it is released.
type deafEngine struct {
	engine.Engine
	entered, released, closed chan struct{}
}

type deafVM struct {
	engine.VM
	of deafEngine
}

func (e deafEngine) Start(options engine.Options) (engine.VM, error) {
	vm, err := e.Engine.Start(options)
	return deafVM{vm, e}, err
}

func (m deafVM) Load(name, code string) error {
	if strings.Contains(name, "deaf.js") {
		close(m.of.entered)
		<-m.of.released
	}
	return m.VM.Load(name, code)
}

func (m deafVM) Close() {
	m.VM.Close()
	close(m.of.closed)
}

func TestNothingWaitsForAVMThatCannotBeInterrupted(t *testing.T) {
	ends := map[string]func(*rig){
		"Close": func(r *rig) { r.Close() },
		"Fatal": func(r *rig) {
			r.settle()
			r.died("Limits.Turn")
		},
	}
	eachEngine(t, func(t *testing.T, on target) {
		for name, end := range ends {
			deaf := deafEngine{on.Engine, make(chan struct{}), make(chan struct{}), make(chan struct{})}
			release := sync.OnceFunc(func() { close(deaf.released) })
			limit := map[string]time.Duration{"Close": time.Hour, "Fatal": time.Second}[name]
			r := target{Engine: deaf}.start(t, engine.Script{}, session.Config{MaxTurn: limit})
			r.Update(engine.Script{Name: "deaf.js", Code: `console.log("too late")`})
			r.Flush(0)
			<-deaf.entered

			giveUp := time.AfterFunc(20*time.Second, release)
			end(r)
			if !giveUp.Stop() {
				t.Errorf("%s waited for the VM", name)
			}
			release()
			<-deaf.closed
			r.expect()
		}
	})
}

func TestLoopAroundASlowBuiltInIsStopped(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		const code = `const save = Array.from({ length: 5000 }, (_, id) => ({ id, name: "item" })); for (;;) JSON.stringify(save)`
		on.start(t, engine.Script{Code: code}, session.Config{MaxTurn: 200 * ms}).died("Limits.Turn")
	})
}
