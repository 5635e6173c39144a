package tests

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/ui"
)

// loader calls "load" on a click, and logs the answer beside the store "gold" as it was last rendered.
const loader = `let controller, rendered;
	function App() {
		rendered = useResource("gold");
		const load = () => {
			controller = new AbortController();
			callNative("load", 7, { signal: controller.signal }).then((v) => log("got", v, rendered), (e) => log(e.name, e.message));
		};
		return <Node><Button testID="load" onClick={load} /><Button testID="abort" onClick={() => controller.abort(new RangeError("stop"))} /></Node>;
	}`

func TestAnAsyncCallLetsTheGameRunAndAnswersAfterItsStores(t *testing.T) {
	t.Parallel()
	s := mount(t, loader)
	gold, disk := 0, make(chan int)
	reactbridge.Store(s, "gold", &gold)
	reactbridge.HandleAsync(s, "load", func(ctx context.Context, slot int) (int, error) {
		loaded := <-disk
		// Several goroutines of one call may visit the world.
		var visits sync.WaitGroup
		for range loaded {
			visits.Go(func() { _ = reactbridge.WithWorld(ctx, func(*ecs.World) { gold++ }) })
		}
		visits.Wait()
		return slot, nil
	})
	s.Click("#load")
	s.Ticks(3)
	s.logged()
	equal(t, "the pending calls", reactbridge.PendingCalls(s), 1)
	disk <- 50
	s.AwaitCalls()
	s.logged("got 7 50")
	s.Click("#abort")
	s.logged()
}

func TestTheContextOfAnAsyncCallEnds(t *testing.T) {
	t.Parallel()
	source := bundle(t, loader)
	for name, end := range map[string]func(screen){
		"abort":   func(s screen) { s.Click("#abort"); s.logged("RangeError stop") },
		"restart": func(s screen) { s.Restart() },
		"close":   func(s screen) { s.App().Close() },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, reactbridge.Options{Source: source})
			outcome := make(chan error, 1)
			reactbridge.HandleAsync(s, "load", func(ctx context.Context, _ int) (string, error) {
				<-ctx.Done()
				outcome <- reactbridge.WithWorld(ctx, func(*ecs.World) { t.Error("a call that has ended touched the world") })
				return "late", nil
			})
			s.Click("#load")
			end(s)
			equal(t, "WithWorld's error", <-outcome, context.Canceled)
			s.AwaitCalls()
			s.logged()
		})
	}
}

func TestAnAsyncCallOutlivesAHotReloadAndASpentSignalStartsNone(t *testing.T) {
	t.Parallel()
	s := mount(t, loader+`; callNative("load", 1, { signal: AbortSignal.abort() }).catch((e) => log(e.name));`)
	release := make(chan struct{})
	reactbridge.HandleAsync(s, "load", func(ctx context.Context, slot int) (int, error) {
		<-release
		return slot, ctx.Err()
	})
	s.logged("AbortError")
	equal(t, "the pending calls", reactbridge.PendingCalls(s), 0)
	s.Click("#load")
	s.Evaluate(engine.Script{Code: "export default 1"})
	s.Settle()
	close(release)
	s.AwaitCalls()
	s.logged("got 7 ")
}

func TestAnAsyncCallThatGoesWrongRejects(t *testing.T) {
	t.Parallel()
	source := bundle(t, loader)
	for want, function := range map[string]func(context.Context) (int64, error){
		"the disk is gone":  func(context.Context) (int64, error) { return 0, errors.New("the disk is gone") },
		"cannot be sent":    func(context.Context) (int64, error) { return 1<<60 + 1, nil },
		"panicked: outside": func(context.Context) (int64, error) { panic("outside") },
		"panicked: inside": func(ctx context.Context) (int64, error) {
			return 0, reactbridge.WithWorld(ctx, func(*ecs.World) { panic("inside") })
		},
		"without returning": func(context.Context) (int64, error) {
			runtime.Goexit()
			return 0, nil
		},
		"needs the context": func(context.Context) (int64, error) {
			return 0, reactbridge.WithWorld(context.Background(), func(*ecs.World) {})
		},
		"from inside WithWorld": func(ctx context.Context) (_ int64, inner error) {
			outer := reactbridge.WithWorld(ctx, func(*ecs.World) { inner = reactbridge.WithWorld(ctx, func(*ecs.World) {}) })
			return 0, errors.Join(outer, inner)
		},
	} {
		s := start(t, reactbridge.Options{Source: source})
		reactbridge.HandleAsync(s, "load", func(ctx context.Context, _ int) (int64, error) { return function(ctx) })
		s.Click("#load")
		s.AwaitCalls()
		contains(t, strings.Join(s.takeLog(), ""), "Error ", want)
		if strings.Contains(want, "panicked") {
			contains(t, s.reported(ui.Error, want).Stack, "async_test.go")
		}
	}
}

func TestAsyncCallsAreBounded(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => null;
		Promise.all(Array.from({ length: 1025 }, () => callNative("wait").catch((e) => log(e.message)))).then(() => log("all"));`)
	release := make(chan struct{})
	reactbridge.HandleAsync(s, "wait", func(ctx context.Context, _ struct{}) (struct{}, error) {
		<-release
		return struct{}{}, reactbridge.WithWorld(ctx, func(*ecs.World) {})
	})
	s.logged(`the call "wait" was refused: 1024 calls are running, which is the limit`)
	close(release)
	s.AwaitCalls()
	s.logged("all")
}

type (
	difficulty string
	// shout is written in capitals.
	shout string
	rules struct {
		Level  difficulty
		Best   map[difficulty]int
		Others []*difficulty
		Cry    shout
	}
)

func (s shout) MarshalText() ([]byte, error) { return []byte(strings.ToUpper(string(s))), nil }

func TestAsyncCallsAndUnionsAreTyped(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	reactbridge.HandleAsync(s, "play", func(_ context.Context, level difficulty) (rules, error) { return rules{Level: level}, nil })
	reactbridge.HandleAsync(s, "sync", func(context.Context, struct{}) (struct{}, error) { return struct{}{}, nil })
	contains(t, s.TypeScript(), "play: { args: string; result: Rules }", "sync: { args: undefined; result: null }")

	reactbridge.Union[difficulty](s, "easy", "hard", "easy")
	reactbridge.Union[shout](s, "hey")
	contains(t, s.TypeScript(), `export type Difficulty = "easy" | "hard";`, `export type Shout = "HEY";`, "ReadonlyArray<Difficulty | null>")
	complaints := typeCheck(t, s, `import { callNative } from "koromo";
		const { signal } = new AbortController();
		export const best: number | undefined = (await callNative("play", "easy", { signal })).Best?.hard;
		callNative("sync", undefined, { signal });
		// @ts-expect-error
		callNative("play", "esay");
		// @ts-expect-error
		callNative("play", "esay", { signal });`)
	equal(t, "tsc's complaints", complaints, "")
}

func TestAValueOutsideAUnionRejectsTheCall(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => null;
		for (const args of [{}, { Level: "hard", Others: [null] }, { Level: "hrad" }, { Best: { x: 1 } }, { Others: ["y"] }])
			callNative("set", args).then(() => log("ok"), (e) => log(e.message.split("wrong: ")[1]));`)
	reactbridge.Union[difficulty](s, "easy", "hard")
	reactbridge.Handle(s, "set", func(rules) {})
	s.logged("ok", "ok", `no difficulty is named "hrad"; did you mean "hard"?`, `no difficulty is named "x"`, `no difficulty is named "y"`)
}
