package tests

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

type player struct {
	Name string `json:"name"`
	Gold int    `json:"gold"`
}

type health struct {
	Points float64 `json:"points"`
}

type place struct{ X, Y float64 }

func TestStoresSendOnlyChangesAndSurviveARestart(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const name = useResource("player", { name: "nobody" }, (p) => p.name);
		log(name, useResource("tags", {}).a, useResource("late", "unset"));
		return null;
	}`)
	tags := map[string]int{"a": 1, "b": 2}
	reactbridge.Resource[player](s, "player")
	reactbridge.Store(s, "tags", &tags)
	s.logged("nobody 1 unset")
	hero := &player{Name: "Ann"}
	ecs.SetResource(s.World(), hero)
	s.logged("Ann 1 unset")
	hero.Gold++
	s.logged()
	tags["a"] = 5
	reactbridge.StoreFunc(s, "late", func() string { return "here" })
	s.logged("Ann 5 here")
	turns := s.Turns()
	s.Ticks(10)
	equal(t, "the turns", s.Turns(), turns)
	s.Restart()
	s.logged("Ann 5 here")
}

func TestOneChangedRowOfFiveThousandRendersOne(t *testing.T) {
	t.Parallel()
	s := mount(t, `let renders = 0;
	const Row = React.memo(({ entity }) => (renders++, useQueryRow("all", entity)?.points === 7 ? <Text>seven</Text> : null));
	function App() {
		const entities = useQueryEntities("all");
		useGameEvent("ask", () => (log(entities.length, renders), (renders = 0)));
		return entities.map((e) => <Row key={e} entity={e} />);
	}`)
	var all []ecs.Entity
	for range 5000 {
		all = append(all, s.World().Spawn(health{1}))
	}
	reactbridge.Query[health](s, "all")
	ask := reactbridge.NewEvent[bool](s, "ask")
	expect := func(want string) {
		t.Helper()
		s.Settle()
		ask.Emit(true)
		s.logged(want)
	}
	expect("5000 5000")
	ecs.Get[health](s.World(), all[2500]).Points = 7
	expect("5000 1")
	s.Find("seven")
	s.World().Despawn(all[10])
	expect("4999 0")
}

func TestRowsComeFromAnySequence(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Text>{JSON.stringify(useQuery("names"))}</Text>;`)
	names := map[uint64]string{4: "Ann"}
	reactbridge.Rows(s, "names", func(yield func(uint64, string) bool) {
		for id, name := range names {
			yield(id, name)
		}
	})
	s.Find(`[{"value":"Ann","entity":4}]`)
	names = map[uint64]string{5: "Bo", 1 << 53: "far"}
	s.Find(`[{"value":"Bo","entity":5}]`)
	s.reported(ui.Error, `"names"`, "2^53")
}

func TestCallsResolveOrRejectClearly(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const gold = useRef(); gold.current = useResource("player").gold;
		useGameEvent("try", ([name, args]) => callNative(name, args).then((r) => log(JSON.stringify(r), gold.current), (e) => log("rejected:", e.message)));
		return null;
	}`)
	hero := player{Gold: 10}
	reactbridge.Store(s, "player", &hero)
	reactbridge.Handle(s, "spend", func(_ *ecs.World, order struct{ Cost int }) (int, error) {
		if order.Cost > hero.Gold {
			return 0, errors.New("too dear")
		}
		hero.Gold -= order.Cost
		return order.Cost, nil
	})
	reactbridge.Handle(s, "nothing", func() {})
	reactbridge.Handle(s, "odd", func() map[string]string { return map[string]string{"error": "only data"} })
	reactbridge.Handle(s, "long", func() int64 { return 1<<60 + 1 })
	reactbridge.Handle(s, "crash", func() { panic("oh no") })
	try := reactbridge.NewEvent[[]any](s, "try")
	s.Settle()
	for _, c := range []struct {
		name string
		args any
		want string
	}{
		{"spend", map[string]any{"Cost": 3}, "3 7"}, {"spend", map[string]any{"Cost": 30}, "rejected: too dear"},
		{"spend", map[string]any{"Cost": "3"}, `arguments of the call "spend" are wrong`}, {"spend", map[string]any{"Price": 3}, `unknown field "Price"`},
		{"spend", nil, "there are none"}, {"spend", map[string]any{"Cost": 1e17}, "too long"}, {"spent", nil, `did you mean "spend"`},
		{"nothing", nil, "null 7"}, {"odd", nil, `{"error":"only data"} 7`}, {"long", nil, "1152921504606846977 is too long"},
		{"crash", nil, "rejected: the call \"crash\" panicked: oh no"},
	} {
		try.Emit([]any{c.name, c.args})
		contains(t, strings.Join(s.takeLog(), "|"), c.want)
	}
	s.reported(ui.Error, "oh no")
}

func TestACallInFlightSettlesAcrossAReload(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		useEffect(() => { callNative("work").then(log); }, []);
		return <Node style={{ width: 9, height: 9, animation: { keyframes: { from: { opacity: 0 }, to: { opacity: 1 } }, duration: 100, iterations: "infinite" } }} />;
	}`)
	calls := 0
	reactbridge.Handle(s, "work", func() int {
		switch calls++; calls {
		case 1:
			s.Restart()
		case 2:
			script, _ := reactbridge.Code(`console.log("reloaded")`).Script()
			s.Evaluate(script)
		}
		return calls
	})
	s.logged("reloaded", "2")
	s.RemoveRoot("main")
	s.Ticks(1)
	styled := s.scene().Stats().Styled
	s.Ticks(30)
	equal(t, "the styles resolved once the node has gone", s.scene().Stats().Styled, styled)
}

func TestPlayersNamesStayText(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <><Text testID="store">{useResource("name")}</Text><Text testID="live">{live("name").text()}</Text></>;`)
	var name string
	reactbridge.Store(s, "name", &name)
	reactbridge.Live(s, "name", &name)
	for _, name = range []string{"</Text>${x}\u2028", "\"\\\n`); throw 1 //", "\ufeffa\x00b", "bad\xff\xfeutf"} {
		equal(t, "through a store", s.Find("#store").Text, string([]rune(name)))
		equal(t, "as a live value", s.Find("#live").Text, name)
	}
}

func TestAValueThatCannotCrossIsReportedOnce(t *testing.T) {
	t.Parallel()
	type loop struct{ Left, Right *loop }
	cycle := new(loop)
	cycle.Left, cycle.Right = cycle, cycle
	for part, value := range map[string]any{"NaN": math.NaN(), "cycle": cycle, `json:",string"`: uint64(1<<63 + 1)} {
		s := mount(t, `const App = () => <Text>{useResource("v", "unset")}</Text>;`)
		reactbridge.Store(s, "v", &value)
		s.Ticks(3)
		s.Find("unset")
		s.reported(ui.Error, `store "v"`, part)
	}
}

func TestLiveTextFormats(t *testing.T) {
	t.Parallel()
	cases := []struct {
		format string
		value  float64
		want   string
	}{
		{``, 1234.5, "1235"}, {`group: ",", decimals: 1`, -1234567.25, "-1,234,567.3"}, {`decimals: 2, point: ","`, 0.5, "0,50"},
		{`pad: 4`, 7, "0007"}, {`sign: true`, 3, "+3"}, {``, -0.2, "0"}, {`round: "up"`, 0.01, "1"}, {`style: "percent", round: "up"`, 0.07, "7%"},
		{`style: "time"`, 59.6, "1:00"}, {`style: "time", round: "down"`, 3725.9, "1:02:05"}, {`style: "time", decimals: 1, pad: 2`, 65.25, "01:05.3"},
		{`style: "compact"`, 999, "999"}, {`style: "compact"`, 1200, "1.2K"}, {`style: "compact"`, 999_999, "1M"}, {``, math.Inf(1), "∞"},
		{`zero: "٠", group: "٬", point: "٫", decimals: 1, pad: 5`, 1239.5, "٠١٬٢٣٩٫٥"}, {`zero: "०", style: "time"`, 65, "१:०५"},
		{`zero: "5"`, 19, "19"}, {`zero: ""`, 19, "19"},
	}
	source := "const App = () => <>"
	for i, c := range cases {
		source += fmt.Sprintf(`<Text testID="n%d">{live("n", %d).text({ %s })}</Text>`, i, i, c.format)
	}
	s := mount(t, source+"</>;")
	reactbridge.LiveByID(s, "n", func(id uint64) (float64, bool) { return cases[id].value, true })
	for i, c := range cases {
		equal(t, c.format, s.Find(fmt.Sprint("#n", i)).Text, c.want)
	}
}

func TestLiveValuesAndAnchorsFollowInTheSameFrameWithNoScript(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => useQueryEntities("enemies").map((e) => <React.Fragment key={e}>
		<Anchor testID="bar" entity={e} offset={[0, -5]} style={{ height: 10, width: live("hp", e).map([0, 100], [0, 50]) }} />
		<Anchor testID="arrow" entity={e} edge="clamp" margin={4} style={{ width: 10, height: 10 }} />
	</React.Fragment>).concat(<Anchor key="x" testID="kept" entity={useResource("first")} onAnchorLost={() => log("lost")} />);`)
	world := s.World()
	enemy := world.Spawn(health{100}, place{100, 100})
	reactbridge.Store(s, "first", &enemy)
	reactbridge.Rows(s, "enemies", func(yield func(uint64, struct{}) bool) { _ = world.Alive(enemy) && yield(enemy.Bits(), struct{}{}) })
	reactbridge.LiveComponent(s, "hp", func(h *health) float64 { return h.Points })
	s.SetCamera(ui.Camera{
		Locate: func(id uint64) (ui.WorldPoint, bool) {
			if p := ecs.Get[place](world, ecs.EntityFromBits(id)); p != nil {
				return ui.WorldPoint{X: p.X, Y: p.Y}, true
			}
			return ui.WorldPoint{}, false
		},
		Project: func(p ui.WorldPoint) (ui.Point, bool) { return ui.Point{X: 2 * p.X, Y: 2 * p.Y}, true },
	})
	s.boxIs("#bar", 175, 185, 50, 10)
	bar, turns := s.Find("#bar").Entity, s.Turns()
	ecs.Set(world, enemy, health{40})
	ecs.Set(world, enemy, place{50, 50})
	s.App().Step(time.Second / 60)
	equal(t, "after one step", *ecs.Get[ui.Box](world, bar), ui.Box{X: 90, Y: 85, Width: 20, Height: 10, Displayed: true})
	ecs.Set(world, enemy, place{9000, -50})
	s.boxIs("#arrow", 1266, 4, 10, 10)
	equal(t, "off the screen", s.Has("#bar"), false)
	equal(t, "the turns", s.Turns(), turns)
	world.Despawn(enemy)
	s.logged("lost")
	equal(t, "after its entity", s.Has("#kept"), false)
}

func TestAWrongLiveNameSuggestsTheRightOne(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Text testID="a">{live("scor").text()}</Text>;`)
	reactbridge.Live(s, "score", new(0))
	s.reported(ui.Warning, `did you mean "score"`)
}

func TestAScriptLearnsItsNodesEntity(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [ref, entity] = useEntityRef();
		return <Text ref={ref} testID="a">{entity}</Text>;
	}`)
	equal(t, "the entity", s.Find("#a").Text, fmt.Sprint(s.Find("#a").Entity.Bits()))
}

func goHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The pools' garbage outlives one collection, and would hide a leak.
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAThousandMountsLeaveEverythingFlat(t *testing.T) {
	source := bundle(t, `const App = () => <Node hotkeys={["x"]} focusScope><Button autoFocus>{useResource("n")}<Tooltip>?</Tooltip></Button><Text>{live("n").text()}</Text></Node>;`)
	goroutines := runtime.NumGoroutine()
	s := start(t, reactbridge.Options{Source: source})
	reactbridge.Store(s, "n", new(1))
	reactbridge.Live(s, "n", new(1))
	cycle := func(times int) (js, heap int64) {
		for range times {
			s.RemoveRoot("main")
			must(t, s.AddRoot("main", ui.RootOptions{}))
			s.Ticks(1)
		}
		return s.HeapBytes(), goHeap()
	}
	js, heap := cycle(50)
	entities := s.World().Len()
	jsAfter, heapAfter := cycle(1000)
	equal(t, "the entities", s.World().Len(), entities)
	if jsAfter-js > 50_000 || heapAfter-heap > 100_000 {
		t.Fatalf("the JS heap grew by %d bytes, and Go's by %d", jsAfter-js, heapAfter-heap)
	}
	s.App().Close()
	equal(t, "the entities once closed", s.World().Len(), 0)
	// A goroutine that has said it is done may take a moment to go.
	for tries := 0; runtime.NumGoroutine() > goroutines; tries++ {
		if runtime.Gosched(); tries > 1e7 {
			t.Fatalf("%d goroutines, from %d", runtime.NumGoroutine(), goroutines)
		}
	}
}
