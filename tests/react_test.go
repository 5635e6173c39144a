package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const counter = `function App() {
	const [n, setN] = useState(0);
	return <Node style={column}><Text>Clicks: {n}</Text><Button testID="more" onClick={() => setN(n + 1)}>More</Button></Node>;
}`

func TestTheCounterCounts(t *testing.T) {
	t.Parallel()
	s := mount(t, counter)
	s.Click("More")
	s.Click("#more")
	s.Find("Clicks: 2")
}

// The script writes what it rendered beside the tree, from the same model, and React's commit must bring the host to it.
const randomTrees = `
let seed = SEED, keys = 0;
const random = (n) => (seed = (seed * 1103515245 + 12345) % 2147483648, Math.floor(seed / 65536) % n);
const make = (depth) => ({ key: keys++, kind: depth > 3 ? 1 + random(2) : random(6), text: "t" + random(100), children: [] });
function mutate(node, depth) {
	let children = node.children.filter(() => random(9)).map((c) => (random(3) ? mutate(c, depth + 1) : c));
	for (let i = random(depth < 2 ? 4 : 2); i > 0; i--) children.splice(random(children.length + 1), 0, make(depth + 1));
	if (children.length > 1 && !random(2)) children.splice(random(children.length), 0, ...children.splice(random(children.length), 1));
	if (!random(9)) children.reverse();
	return { ...node, text: random(4) ? node.text : "t" + random(100), children };
}
const View = React.memo(({ node }) => {
	const children = node.children.map((c) => <View key={c.key} node={c} />);
	if (node.kind === 1) return <Text>{node.text}</Text>;
	if (node.kind === 2) return node.text;
	return node.kind === 3 ? <>{children}</> : node.kind === 4 ? null : <Node style={{ gap: node.text.length }}>{children}</Node>;
});
const write = (node) => {
	const children = node.children.map(write).join("");
	return ["(" + children + ")", "<" + node.text + ">", node.text + ";", children, "", "(" + children + ")"][node.kind];
};
function App() {
	const [tree, setTree] = useState({ key: -1, kind: 0, text: "", children: [] });
	useGameEvent("step", () => (random(3) ? setTree(mutate(tree, 0)) : React.startTransition(() => setTree(mutate(tree, 0)))));
	useEffect(() => log(write(tree)));
	return <View node={tree} />;
}
export default createApp(<App />, { binaryOps: BINARY });`

func written(nodes []treeNode) (text string, count int) {
	for _, n := range nodes {
		inner, below := written(n.Children)
		count += 1 + below
		switch n.Type {
		case "#text":
			text += *n.Text + ";"
		case "bevy-text":
			text += "<" + *n.Text + ">"
		default:
			text += "(" + inner + ")"
		}
	}
	return text, count
}

func TestRandomUpdatesGiveReactsTree(t *testing.T) {
	t.Parallel()
	for seed, binary := range []bool{true, false, true, false} {
		s := mount(t, strings.NewReplacer("SEED", fmt.Sprint(seed+1), "BINARY", fmt.Sprint(binary)).Replace(randomTrees))
		step := reactbridge.NewEvent[int](s, "step")
		s.logged("()")
		most := 0
		for i := range 30 {
			step.Emit(i)
			want := s.takeLog()
			got, count := written(s.tree())
			equal(t, fmt.Sprint("seed ", seed, " step ", i), []string{got}, want)
			equal(t, "the entities", s.World().Len(), count)
			most = max(most, count)
		}
		equal(t, "the trees grew", most > 20, true)
	}
}

func TestSuspenseAndBoundariesLeakNoNodes(t *testing.T) {
	t.Parallel()
	s := mount(t, `const slow = new Promise((done) => setTimeout(() => done("late"), 100));
	const Late = () => <Text>{React.use(slow)}</Text>;
	const Broken = () => { throw new Error("broken"); };
	class Boundary extends React.Component {
		state = {};
		static getDerivedStateFromError = () => ({ failed: true });
		render() { return this.state.failed ? <Text>caught</Text> : this.props.children; }
	}
	const App = () => <>
		<React.Suspense fallback={<Text>waiting</Text>}><Node><Text>early</Text></Node><Late /></React.Suspense>
		<Boundary><Node><Text>lost</Text></Node><Broken /></Boundary>
	</>;`)
	s.Find("waiting")
	s.Find("caught")
	equal(t, "the entities", s.World().Len(), 2)
	s.Wait(time.Second)
	s.Find("late")
	equal(t, "the entities", s.World().Len(), 4)
}

func TestEachRootHasItsOwnTree(t *testing.T) {
	t.Parallel()
	s := mount(t, counter)
	s.Click("#more")
	must(t, s.AddRoot("side", ui.RootOptions{Style: `{"left":500,"width":300}`}))
	s.Click("510,40")
	s.Click("510,40")
	s.Find("Clicks: 1")
	s.boxIs("Clicks: 2", 500, 0, s.Find("Clicks: 2").Box.Width, 24)
	before := s.World().Len()
	s.RemoveRoot("side")
	s.Ticks(2)
	equal(t, "the entities", s.World().Len(), before/2)
	must(t, s.AddRoot("side", ui.RootOptions{}))
	s.Find("Clicks: 0")
}

func TestAFaultOfTheScriptIsReportedOnceAndTheGameRunsOn(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		handler  string
		severity ui.Severity
		parts    []string
	}{
		"throw":     {`throw new Error("boom")`, ui.Error, []string{"main.tsx:3", "boom"}},
		"rejection": {`(async () => { await 0; throw new Error("later"); })()`, ui.Error, []string{"main.tsx:3", "later"}},
		"render":    {`setN(() => { throw new Error("in render"); })`, ui.Error, []string{"main.tsx:3", "in render"}},
		"recursion": {`(function f() { f(); })()`, ui.Error, []string{"main.tsx:3", "stack"}},
		"bad frame": {`__react_commit_ops(new Uint8Array([66, 82, 82, 80, 1]))`, ui.Error, []string{"main.tsx:3", "Truncated", "4"}},
		"loop":      {`for (;;) {}`, ui.Fatal, []string{"Limits.Turn"}},
		"memory":    {`for (const all = []; ; ) all.push(new ArrayBuffer(1 << 20))`, ui.Fatal, []string{"Limits.HeapBytes"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, reactbridge.Options{Limits: ui.Limits{Turn: 4 * time.Second, HeapBytes: 64 << 20}, Source: bundle(t, `function App() {
				const [n, setN] = useState(0);
				const fail = () => { `+c.handler+` };
				return <Node style={column}><Button onClick={fail}>Fail</Button><Button testID="more" onClick={() => setN(n + 1)}>{n}</Button></Node>;
			}`)})
			s.Click("#more")
			s.Click("Fail")
			s.Click("Fail")
			s.reported(c.severity, c.parts...)
			equal(t, "the last tree", s.Find("#more").Text, "1")
			equal(t, "running", s.Running(), c.severity != ui.Fatal)
			s.Restart()
			equal(t, "after a restart", s.Find("#more").Text, "0")
			s.Click("#more")
			equal(t, "after a click", s.Find("#more").Text, "1")
		})
	}
}

func TestAMissingImageShowsAPlaceholder(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Image testID="i" src="nowhere.png" /></Node>;`)
	s.reported(ui.Warning, "#i", "src", "nowhere.png")
	s.boxIs("#i", 0, 0, 32, 32)
	equal(t, "the placeholders", len(s.scene().Roots[0].List().Placeholders), 1)
}

func TestAnIdleFrameDoesNothing(t *testing.T) {
	s := mount(t, `function App() {
		const hud = useResource("hud");
		return <Node style={column}><Button>{hud.Name}</Button><Text>{live("hp").text()}</Text><Anchor point={{ x: 50, y: 50 }}>a</Anchor></Node>;
	}`)
	hud, hp := struct {
		Name  string
		Items []int
	}{"Ann", []int{1, 2}}, 5
	reactbridge.Store(s, "hud", &hud)
	reactbridge.Live(s, "hp", &hp)
	reactbridge.Query[ui.Node](s, "nodes")
	s.Move("Ann")
	s.Wait(time.Second)
	work, layout, turns := s.scene().Stats(), s.scene().Flow.LayoutStats(), s.Turns()
	equal(t, "the allocations", testing.AllocsPerRun(100, func() { s.App().Step(time.Second / 60) }), 0)
	equal(t, "the work", s.scene().Stats(), work)
	equal(t, "the layout", s.scene().Flow.LayoutStats(), layout)
	equal(t, "the turns", s.Turns(), turns)
}

func TestAClickShowsInTheFrameThatReadItGivenTheBudget(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: bundle(t, counter), Budget: time.Minute})
	s.Move("#more")
	s.Down(ui.MouseLeft)
	s.scene().Router.Feed(mouseUpAt(s, "#more"))
	s.App().Step(time.Second / 60)
	contains(t, fmt.Sprint(*drive.New(s.Bridge).Dump().Roots[0].Children[0].Children[0].Text), "Clicks: 1")
}
