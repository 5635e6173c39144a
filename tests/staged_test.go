package tests

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// stagedApp renders Screen with shown false, and then true when the game says so. Its last line follows that commit.
const stagedApp = `
	const range = (count) => Array.from({ length: count }, (_, i) => i);
	const scroller = { flexGrow: 1, flexDirection: "column", overflowY: "auto" };
	const rows = (count, extra) => range(count).map((i) => (
		<Node key={i} testID={"row" + i} style={{ flexShrink: 0, gap: 4 }} {...extra?.(i)}><Text>row {i}</Text><Text>x</Text></Node>
	));
	function App() {
		const [shown, setShown] = useState(false);
		useGameEvent("show", () => setShown(true));
		React.useLayoutEffect(() => { if (shown) log("shown") }, [shown]);
		return <Screen shown={shown} />;
	}`

// inSlices is a CommitBudget that allows each tick only the least work.
const inSlices = time.Nanosecond

func mountStaged(t *testing.T, source reactbridge.Source, budget time.Duration) screen {
	s := start(t, reactbridge.Options{Source: source, CommitBudget: budget})
	s.SetImage("dot", image.NewRGBA(image.Rect(0, 0, 12, 8)))
	s.Settle()
	return s
}

// beginShowing plays ticks, with no Settle, until the first of the new nodes exists.
func (s screen) beginShowing() {
	before := s.scene().Len()
	reactbridge.NewEvent[bool](s, "show").Emit(true)
	for s.scene().Len() == before {
		time.Sleep(time.Millisecond)
		s.App().Step(0)
	}
}

// finishShowing plays ticks until the commit is on the screen. It calls each before every one, and returns their number.
func (s screen) finishShowing(each func()) (ticks int) {
	for !strings.Contains(s.console.String(), "shown") {
		each()
		s.App().Step(0)
		ticks++
	}
	return ticks
}

// glance describes what is on the screen and what a game's systems take to be, without settling.
func (s screen) glance() string {
	displayed := 0
	for _, box := range ecs.NewQuery1[ui.Box](s.World()).All() {
		if box.Displayed {
			displayed++
		}
	}
	root := s.scene().Roots[0]
	return fmt.Sprint(displayed, root.List().Commands, root.List().Boxes, tree.AppendTexts(nil, root.Container))
}

func samePictures(t *testing.T, staged, whole screen) {
	t.Helper()
	staged.Settle()
	whole.Settle()
	got, want := picture(t, staged.Bridge), picture(t, whole.Bridge)
	for i := range want {
		equal(t, "the staged commit", got[min(i, len(got)-1)], want[i])
	}
}

func TestAStagedCommitShowsAtOnceAndAsAWholeOneDoes(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		screen string
		// most bounds the nodes that the last tick may style and place, and its visits in layout.
		most int
	}{
		"in place of a spinner, beside a sidebar": {most: 200, screen: `<Node style={{ flexGrow: 1, padding: 7 }}>
			<Node style={column}><Text>a sidebar</Text></Node>
			{shown ? <Node style={scroller}>{rows(400)}</Node> : <Text>loading</Text>}<Text>after</Text></Node>`},
		"as many rows in a list that is there": {most: 1000, screen: `<Node style={scroller}>
			<Text>first</Text>{shown && rows(400)}<Text>last</Text></Node>`},
		"in a modal": {most: 200, screen: `<Node><Button autoFocus>open</Button>
			<Modal open={shown}><ScrollView style={{ height: 300, width: 400 }}>{rows(400)}</ScrollView><Button autoFocus testID="ok">ok</Button></Modal></Node>`},
		"right to left, under a transform": {most: 200, screen: `<Node style={{ direction: "rtl", scale: 0.5, flexGrow: 1 }}>
			{shown && <Node style={scroller}>{rows(400)}</Node>}</Node>`},
		"with sticky rows, images and a virtual list": {most: 400, screen: `<Node style={{ flexGrow: 1 }}>{shown && <Node style={scroller}>
			<Text style={{ position: "sticky", top: 0 }}>head</Text><Image src="dot" />
			<VirtualList count={99} itemSize={20} style={{ height: 90, flexShrink: 0 }} renderItem={(i) => <Text>item {i}</Text>} />{rows(400)}</Node>}</Node>`},
		"while the commit restyles its parent": {screen: `<Node disabled={shown} style={{ flexGrow: 1, fontSize: shown ? 12 : 30, padding: shown ? 40 : 0 }}>
			<Text>old</Text>{shown && <Node style={scroller}>{rows(400, () => ({ style: { disabled: { height: 9 } } }))}</Node>}</Node>`},
		"in a parent that the commit reveals": {screen: `<Node style={{ display: shown ? "flex" : "none" }}>{shown && rows(400)}</Node>`},
		"in a parent that the commit hides":   {screen: `<Node style={{ display: shown ? "none" : "flex" }}><Text>old</Text>{shown && rows(400)}</Node>`},
		"as the spans of a text":              {screen: `<Text>a{shown && range(1100).map((i) => <Text key={i}>{i % 10} </Text>)}</Text>`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := bundle(t, stagedApp+`function Screen({ shown }) { return (`+c.screen+`); }`)
			staged, whole := mountStaged(t, source, inSlices), mountStaged(t, source, -1)
			before := staged.glance()
			staged.beginShowing()
			work := func() int {
				stats := staged.scene().Stats()
				return stats.Styled + stats.Placed + staged.scene().Flow.LayoutStats().Visits
			}
			var beforeLast, looks int
			ticks := staged.finishShowing(func() {
				beforeLast = work()
				looks++
				if looks%8 == 1 {
					equal(t, "the screen before the commit shows", staged.glance(), before)
				}
			})
			if ticks < 10 {
				t.Errorf("the commit took only %d ticks", ticks)
			}
			if last := work() - beforeLast; c.most > 0 && last > c.most {
				t.Errorf("the last tick worked on %d nodes, and should on %d at most", last, c.most)
			}
			whole.beginShowing()
			samePictures(t, staged, whole)
		})
	}
}

func TestARandomStagedCommitEqualsAWholeOne(t *testing.T) {
	t.Parallel()
	for seed := range 6 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source := bundle(t, stagedApp+fmt.Sprintf(`
				const styles = [%s];
				function random(seed) {
					return (count) => (seed = (seed * 48271) %% 2147483647) %% count;
				}
				function grow(pick, size, key) {
					const style = [styles[pick(styles.length)], styles[pick(styles.length)]];
					if (size <= 1) {
						const leaves = [<Text style={style}>some words</Text>, <Image src="dot" style={style} />, <Slider style={style} />,
							<TextInput defaultValue="typed" />, <Text>a <Text style={style}>span</Text><Node style={{ width: 9, height: 9 }} /></Text>];
						return <React.Fragment key={key}>{leaves[pick(leaves.length)]}</React.Fragment>;
					}
					const count = 2 + pick(4);
					return <Node key={key} style={style}>{range(count).map((i) => grow(pick, size / count, i))}</Node>;
				}
				function Screen({ shown }) {
					const pick = random(%d * 7919 + 1);
					const [left, right, gone] = range(3).map((i) => grow(pick, 6, i));
					const [outer, inner] = [styles[pick(styles.length)], styles[pick(styles.length)]];
					return <Node style={outer}>{left}<Node style={inner}>{shown ? range(3).map((i) => grow(pick, 120, "new" + i)) : gone}{right}</Node></Node>;
				}`, strings.Join(anyStyle, ","), seed))
			staged, whole := mountStaged(t, source, inSlices), mountStaged(t, source, -1)
			staged.beginShowing()
			if ticks := staged.finishShowing(func() {}); ticks < 10 {
				t.Errorf("the commit took only %d ticks", ticks)
			}
			whole.beginShowing()
			samePictures(t, staged, whole)
		})
	}
}

const stagedTable = stagedApp + `function Screen({ shown }) {
	return (
		<Node style={{ flexGrow: 1 }}>
			<Button testID="old" style={{ hover: { width: 333 } }} onClick={() => log("clicked")}>old</Button>
			<Text testID="health">{live("health").text()}</Text>
			{shown && (
				<Node style={scroller} hotkeys={["k"]} onHotkey={() => log("hotkey")} onLayout={() => log("laid out")}>
					<Button testID="new" autoFocus style={{ width: "10vw", animation: { keyframes: [{ opacity: 0 }, { opacity: 1 }], duration: 1000, easing: "linear" } }}>
						<Text testID="liveRow">{live("health").text()}</Text>
					</Button>
					{rows(400)}
				</Node>
			)}
		</Node>
	);
}`

func mountStagedTable(t *testing.T, budget time.Duration) (s screen, health *int) {
	health = new(5)
	s = start(t, reactbridge.Options{Source: bundle(t, stagedTable), CommitBudget: budget})
	reactbridge.Live(s, "health", health)
	s.Settle()
	return s, health
}

func TestTheOldUIStaysLiveWhileACommitIsStaged(t *testing.T) {
	t.Parallel()
	s, health := mountStagedTable(t, inSlices)
	old, shownHealth := s.Find("#old"), s.scene().Entities.NodeOf(s.Find("#health").Entity)
	s.beginShowing()
	s.scene().Router.Feed(input.Event{Kind: input.Move, At: geom.Vec{X: old.Box.X + 20, Y: old.Box.Y + 20}})
	s.App().Step(0)
	equal(t, "the hover", ecs.Get[ui.Interaction](s.World(), old.Entity).Hovered, true)
	equal(t, "the hovered button's width", ecs.Get[ui.Box](s.World(), old.Entity).Width, 333)
	s.finishShowing(func() {
		*health++
		s.scene().Router.Feed(input.Event{Kind: input.KeyDown, Code: "KeyK", Key: "k"}, input.Event{Kind: input.KeyUp, Code: "KeyK"})
		s.App().Step(time.Second)
		equal(t, "the live text", tree.LineText(shownHealth), fmt.Sprint(*health))
		if !strings.Contains(s.console.String(), "shown") {
			equal(t, "the focus", s.scene().Router.Seat.Focused(), nil)
		}
	})
	s.logged("shown", "laid out")
	equal(t, "the new live text", s.Find("#liveRow").Text, fmt.Sprint(*health))
	s.focusIs("new")
	s.Key("k")
	s.logged("hotkey")
	s.Wait(250 * time.Millisecond)
	opacity := s.scene().Entities.NodeOf(s.Find("#new").Entity).Style.Opacity
	equal(t, "the opacity a quarter into the animation", fmt.Sprintf("%.2f", opacity), "0.25")
}

// Each case acts after a number of ticks, so that between them they interrupt every step.
func TestAStagedCommitSurvivesWhatTheGameDoesMeanwhile(t *testing.T) {
	t.Parallel()
	rowAt := func(s screen, id ui.TestID) (found ecs.Entity) {
		for entity, testID := range ecs.NewQuery1[ui.TestID](s.World()).All() {
			if *testID == id {
				found = entity
			}
		}
		return found
	}
	for name, act := range map[string]func(s screen){
		"resizes the screen": func(s screen) { s.Resize(700, 500, 2) },
		"settles":            func(s screen) { s.Settle() },
		"edits the new entities": func(s screen) {
			s.World().Despawn(rowAt(s, "row1"))
			ecs.Set(s.World(), rowAt(s, "row2"), ui.Style{"height": 77})
			s.World().AddChild(rowAt(s, "row3"), s.World().Spawn(ui.Node{}, ui.Text{Value: "spawned"}))
		},
		"replaces a live value": func(s screen) { reactbridge.Live(s, "health", new(99)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			whole, _ := mountStagedTable(t, -1)
			whole.beginShowing()
			act(whole)
			for _, after := range []int{8, 45, 65, 90, 120} {
				staged, _ := mountStagedTable(t, inSlices)
				staged.beginShowing()
				for range after {
					staged.App().Step(0)
				}
				equal(t, fmt.Sprint("the log after ", after, " ticks"), staged.console.String(), "")
				act(staged)
				staged.finishShowing(func() {})
				samePictures(t, staged, whole)
			}
		})
	}
}

func TestAStagedCommitEndsWithItsScriptOrItsRoot(t *testing.T) {
	t.Parallel()
	for _, after := range []int{8, 45, 90} {
		s, _ := mountStagedTable(t, inSlices)
		nodes, entities := s.scene().Len(), s.World().Len()
		interrupt := func(act func()) {
			s.beginShowing()
			for range after {
				s.App().Step(0)
			}
			act()
			s.Settle()
		}
		interrupt(s.Restart)
		equal(t, "the nodes and entities after a restart", []int{s.scene().Len(), s.World().Len()}, []int{nodes, entities})
		interrupt(func() { s.RemoveRoot(reactbridge.MainRoot) })
		equal(t, "the nodes and entities with no root", []int{s.scene().Len(), s.World().Len()}, []int{0, 0})
	}
}

func TestASmallCommitAndAPushedOneAreNotStaged(t *testing.T) {
	t.Parallel()
	s := mountStaged(t, bundle(t, stagedApp+`function Screen({ shown }) { return <Node>{shown && rows(300)}</Node>; }`), inSlices)
	s.beginShowing()
	equal(t, "the texts in the first tick", len(tree.AppendTexts(nil, s.scene().Roots[0].Container)), 600)

	ops := []brrp.Op{{Code: brrp.ClearContainer}}
	for id := range uint64(2000) {
		ops = append(ops, create(5000+id, "bevy-text", `{"content":"x"}`), attach(0, 5000+id))
	}
	must(t, s.Push(frame(t, ops...)))
	s.App().Step(0)
	equal(t, "the texts a step after a push", len(tree.AppendTexts(nil, s.scene().Roots[0].Container)), 2000)
}
