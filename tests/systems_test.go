package tests

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func addShop(app *ecs.App) (children []ecs.Entity) {
	world := app.World()
	panel := ui.Spawn(world, ecs.Entity{}, ui.Style{"flexDirection": "column", "gap": 8}) // the zero parent is the main root
	label := ui.Spawn(world, panel, ui.Text{Value: "Gold: 0"})
	buy := ui.Spawn(world, panel, ui.Clickable{}, ui.TestID("buy"), ui.Text{Value: "Buy"})
	events := ecs.NewReader[ui.Event](world)
	app.AddSystems(ecs.Update, func(w *ecs.World) {
		for _, e := range events.Read() {
			if e.Kind == ui.Activated && e.Entity == buy {
				ecs.Mut[ui.Text](w, label).Value = "Gold: 1"
			}
		}
	})
	for child := range world.Children(panel) {
		children = append(children, child)
	}
	return children
}

func TestSystemsBuildAUIWithReactOrWithout(t *testing.T) {
	t.Parallel()
	react := bundle(t, `const App = () => <Button>React's</Button>;`)
	for name, play := range map[string]func(*uitest.UI){
		"mouse": func(s *uitest.UI) { s.Click("#buy") },
		"touch": func(s *uitest.UI) { s.Touch("Buy").Lift() },
		"keys":  func(s *uitest.UI) { s.Key("Shift+Tab", "Enter") },
		"pad": func(s *uitest.UI) {
			s.Key("Shift+Tab")
			s.Pad(ui.PadConfirm)
		},
	} {
		for _, source := range []reactbridge.Source{nil, react} {
			for _, s := range []*uitest.UI{
				uitest.New(t, reactbridge.Options{Source: source}),
				uitest.Drive(t, ecsApp{ecs.NewApp().AddPlugins(koromo.Plugin{Source: source})}, nil),
			} {
				children := addShop(s.App())
				equal(t, "the children", children, []ecs.Entity{s.Find("Gold: 0").Entity, s.Find("#buy").Entity})
				play(s)
				equal(t, "the text after a click by "+name, s.Has("Gold: 1"), true)
				equal(t, "React's node", s.Has("React's"), source != nil)
			}
		}
	}
}

type ecsApp struct{ app *ecs.App }

func (a ecsApp) App() *ecs.App { return a.app }

func TestSpawnedNodesOutlastTheScript(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node testID="app" />;`)
	own := ui.Spawn(s.World(), ecs.Entity{}, ui.TextInput{}, ui.TestID("own"))
	inner := ui.Spawn(s.World(), s.Find("#app").Entity)
	s.Click("#own")
	s.Evaluate(engine.Script{Name: "update.js", Code: "export {};"})
	s.Type("a")
	s.Restart()
	s.Type("b")
	equal(t, "the field", s.Find("#own").Text, "ab")
	equal(t, "the root's children", slices.Collect(ui.RootChildren(s.World(), reactbridge.MainRoot)), []ecs.Entity{s.Find("#app").Entity, own})
	equal(t, "alive inside the old app", s.World().Alive(inner), false)
}

func TestAClickOnASpawnedNodeBubblesToReact(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Modal open testID="modal">
		<Node testID="slot" style={{ padding: 10 }} onClick={(e) => log("click", Math.round(e.offsetX))} onScroll={() => log("scroll")} />
	</Modal>;`)
	own := ui.Spawn(s.World(), s.Find("#slot").Entity, ui.Clickable{}, ui.TestID("own"), ui.Style{"width": 80, "height": 20, "overflowY": "auto"})
	ui.Spawn(s.World(), own, ui.Style{"height": 100})
	s.Click("#own")
	s.logged("click 50")
	s.focusIs("own")
	ecs.Set(s.World(), own, ui.Scroll{Y: 5})
	s.logged()
}

func TestReactHearsASystemsChangeOfAValue(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [name, setName] = useState("ada");
		return <Node style={column}>
			<TextInput testID="owned" value={name} onChange={(text) => setName(text.toUpperCase())} />
			<TextInput testID="free" onChange={log} />
			<TextInput testID="fixed" value="fixed" />
			<Switch testID="switch" onChange={log} />
			<Slider testID="slider" defaultValue={20} step={10} onChange={log} />
		</Node>;
	}`)
	world := s.World()
	equal(t, "the slider", *ecs.Get[ui.Slider](world, s.Find("#slider").Entity), ui.Slider{Value: 20, Max: 100, Step: 10})
	for _, id := range []string{"#owned", "#free", "#fixed"} {
		ecs.Set(world, s.Find(id).Entity, ui.Text{Value: "bob"})
	}
	ecs.Set(world, s.Find("#switch").Entity, ui.Checkbox{Checked: true})
	ecs.Mut[ui.Slider](world, s.Find("#slider").Entity).Value = 52
	s.logged("bob", "true", "50")
	for id, want := range map[string]string{"#owned": "BOB", "#free": "bob", "#fixed": "fixed"} {
		equal(t, id, [2]string{s.Find(id).Text, ecs.Get[ui.Text](world, s.Find(id).Entity).Value}, [2]string{want, want})
	}
	equal(t, "the switch and the slider", [2]any{s.Find("#switch").Checked, s.Find("#slider").Value}, [2]any{true, 50.0})
}

func TestASystemClearsAFieldInTheTickOfACommitToIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [sent, setSent] = useState(0);
		return <TextInput testID="chat" autoFocus placeholder={"Sent " + sent} onSubmit={() => setSent(sent + 1)} />;
	}`)
	events := ecs.NewReader[ui.Event](s.World())
	s.App().AddSystems(ecs.Update, func(w *ecs.World) {
		for _, e := range events.Read() {
			if e.Kind == ui.Activated {
				ecs.Set(w, e.Entity, ui.Text{})
			}
		}
	})
	s.Type("hello")
	s.Key("Enter")
	equal(t, "the field", s.Find("Sent 1").Text, "")
}

func TestReactGoesOnAfterOneOfItsNodesIsDespawned(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [n, setN] = useState(0);
		return <Node testID="all" style={column}>
			<Button testID="more" onClick={() => setN(n + 1)} />
			{n > 0 && <Text>before</Text>}
			{n < 3 && <Node testID="gone" style={{ width: n }}>Count {n}{n > 1 && <Button autoFocus>inside</Button>}</Node>}
			<Text testID="line">after <Text testID="span">{n}</Text></Text>
		</Node>;
	}`)
	s.World().Despawn(s.Find("#gone").Entity)
	s.World().Despawn(s.Find("#span").Entity)
	for range 3 {
		s.Click("#more")
		equal(t, "what is shown", s.Find("#all").Text, "before after ")
	}
	equal(t, "the nodes without entities", s.scene().Len()-s.World().Len(), 1)
}

func TestReactReadsAState(t *testing.T) {
	t.Parallel()
	type screen string
	s := mount(t, `const App = () => <Text>{useResource("screen")}</Text>;`)
	state := ecs.InitState(s.App(), screen("title"))
	reactbridge.StoreFunc(s, "screen", state.Get)
	s.Find("title")
	state.SetNext("playing")
	s.Ticks(1)
	s.Find("playing")
}
