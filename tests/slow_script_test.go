package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// slowApp takes 30 ms to render, and logs the ticks that it shows. Its listener calls heard with the event's tick.
const slowApp = `let last = 0, wake;
	const outside = { subscribe: (listener) => ((wake = listener), () => {}), tick: 0 };
	function App() {
		const row = useQuery("rows").at(-1)?.points ?? 0;
		const store = useResource("tick", 0);
		const [state, setState] = useState(0);
		const external = React.useSyncExternalStore(outside.subscribe, () => outside.tick);
		useGameEvent("tick", (tick) => {
			if (tick !== ++last) throw new Error("the event " + tick + " came in the place of " + last);
			HEARD;
		});
		for (const end = Date.now() + 30; Date.now() < end; );
		if (row !== store) throw new Error("the row is of tick " + row + ", and the store of " + store);
		React.useLayoutEffect(() => log(Math.min(row, Math.max(state, external))));
		return <Text>{row} {Math.max(state, external)}</Text>;
	}`

func TestSlowScriptStaysAFewRendersBehind(t *testing.T) {
	for name, heard := range map[string]string{
		"the listener sets state":           "setState(tick)",
		"the listener changes an own store": "outside.tick = tick; wake()",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const ticks, mostRendersBehind = 150, 10
			s := start(t, reactbridge.Options{Source: bundle(t, replace(slowApp, "HEARD", heard)), Budget: -1})
			tick := 0
			reactbridge.Store(s, "tick", &tick)
			reactbridge.Query[health](s, "rows")
			event := reactbridge.NewEvent[int](s, "tick")
			entity := s.World().Spawn(health{})
			s.Settle()

			rendersBefore := make([]int, ticks+1)
			for tick < ticks {
				tick++
				s.World().Despawn(entity)
				entity = s.World().Spawn(health{float64(tick)})
				event.Emit(tick)
				s.App().Step(time.Second / 60)
				rendersBefore[tick] = strings.Count(s.console.String(), "\n")
				time.Sleep(5 * time.Millisecond)
			}
			s.Find(fmt.Sprint(ticks, " ", ticks))

			shown := 0
			for render, line := range s.takeLog() {
				if behind := render - rendersBefore[min(shown+1, ticks)]; behind > mostRendersBehind {
					t.Fatalf("%d renders after tick %d, the UI still shows tick %d", behind, shown+1, shown)
				}
				_, err := fmt.Sscan(line, &shown)
				must(t, err)
			}
		})
	}
}

func TestEventsPastTheLimitAreReported(t *testing.T) {
	t.Parallel()
	s := mount(t, `let count = 0;
	function App() {
		useGameEvent("hit", () => count++);
		useGameEvent("ask", () => log(count));
		return null;
	}`)
	hit := reactbridge.NewEvent[int](s, "hit")
	s.Settle()
	for i := range 5000 {
		hit.Emit(i)
	}
	s.reported(ui.Error, `"hit" was lost`, "4096")
	reactbridge.NewEvent[int](s, "ask").Emit(0)
	s.logged("4096")
}
