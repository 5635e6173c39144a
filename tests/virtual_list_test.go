package tests

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// steered lets a test run lines of script: each key of actions is a hotkey.
const steered = `const Steer = ({ actions, style, children }) =>
	<Node style={style} hotkeys={Object.keys(actions)} onHotkey={({ key }) => actions[key]()}>{children}</Node>;
const label = (i) => <Text testID={"r" + i}>{i}</Text>;`

// chat has messages first to end, of one to four lines whose height is no whole number.
const chat = steered + `const words = (id) => "message " + id + " " + "lorem ipsum dolor ".repeat(Math.abs(id * 7) % 5);
function Chat({ start = [0, 100000], Row = Text, ...props }) {
	const [[first, end], setSpan] = useState(start), [width, setWidth] = useState(300), list = useRef(null);
	const actions = {
		a: () => setSpan([first, end + 1]), m: () => setSpan([first, end + 500]), p: () => setSpan([first - 50, end]),
		t: () => setSpan([first + 20, end + 20]), w: () => setWidth(520 - width),
		s: () => list.current.scrollToIndex(60000), c: () => list.current.scrollToIndex(70001, { align: "center" }),
		e: () => list.current.scrollToIndex(80002, { align: "end" }), n: () => list.current.scrollToIndex(90003, { align: "nearest" }),
		g: () => list.current.scrollToIndex(50000, { smooth: true }),
		l: () => { setSpan([first, end + 3]); list.current.scrollToIndex(end - first + 2, { align: "end" }).then(() => log("landed")); },
	};
	return <Steer actions={actions}><VirtualList testID="list" ref={list} count={end - first} estimatedItemSize={30} stickToEnd
		itemKey={(i) => first + i} style={{ width, height: 300, fontSize: 17 }} {...props}
		renderItem={(i) => { globalThis.renders = (globalThis.renders ?? 0) + 1; return <Row testID={"m" + (first + i)}>{words(first + i)}</Row>; }} /></Steer>;
}`

func (s screen) near(what string, got, want float32) {
	s.t.Helper()
	if math.Abs(float64(got-want)) > 0.02 {
		s.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (s screen) topIs(target string, want float32) {
	s.t.Helper()
	s.near("the top of "+target, s.Find(target).Box.Y, want)
}

func (s screen) bottomIs(target string, want float32) {
	s.t.Helper()
	box := s.Find(target).Box
	s.near("the bottom of "+target, box.Y+box.Height, want)
}

// messagesInView returns the chat's rows from the top down, and checks that they fill it with no gap.
func (s screen) messagesInView() (targets []string) {
	s.t.Helper()
	s.Settle()
	list := s.scene().Roots[0].Container.First.First
	var bottom float32
	for cell := range list.First.Children() {
		if box := cell.Rect; box.Max().Y > 0.02 && box.Y < 300 {
			if len(targets) > 0 || box.Y > 0 {
				s.near("the top of "+cell.First.TestID(), box.Y, bottom)
			}
			bottom = box.Max().Y
			targets = append(targets, "#"+cell.First.TestID())
		}
	}
	if bottom < 299.98 {
		s.t.Fatalf("the rows end at %v", bottom)
	}
	return targets
}

func TestALogFollowsItsEndUntilThePlayerScrollsAway(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat />;`)
	s.bottomIs("#m99999", 300)
	s.Key("a")
	s.bottomIs("#m100000", 300)
	s.Key("m", "w")
	s.bottomIs("#m100500", 300)
	s.messagesInView()
	s.Move("100,100")
	s.Wheel(0, -0.125)
	s.Key("a")
	s.bottomIs("#m100500", 300.125)
	s.Wheel(0, 1e4)
	s.Key("a", "t")
	s.bottomIs("#m100522", 300)
	if count := s.World().Len(); count > 60 {
		t.Fatalf("%d nodes are mounted", count)
	}
}

func TestAnAppendCostsTheSameInAnyLog(t *testing.T) {
	t.Parallel()
	cost := func(count int) string {
		s := mount(t, chat+fmt.Sprintf(`const App = () => <Steer actions={{ r: () => { log(renders); renders = 0; } }}><Chat start={[%d, 100000]} /></Steer>;`, 100000-count))
		s.Key("a", "a", "a", "a", "a", "r")
		s.takeLog()
		before := s.scene().Stats()
		s.Key("a", "r")
		after := s.scene().Stats()
		return fmt.Sprint(s.takeLog(), after.Styled-before.Styled, after.Shaped-before.Shaped, after.Placed-before.Placed)
	}
	equal(t, "the work for one more message", cost(100000), cost(100))
}

func TestALogStaysStillWhileItChangesAbove(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat />;`)
	s.Move("100,100")
	for step := range 40 {
		row := s.messagesInView()[0]
		top := s.Find(row).Box.Y
		s.Wheel(0, -101.3)
		s.topIs(row, top+101.3)
		row = s.messagesInView()[0]
		before := s.Find(row)
		s.Key([]string{"p", "t", "a", "m", "w"}[step%5])
		s.topIs(row, before.Box.Y)
		equal(t, "the row's entity", s.Find(row).Entity, before.Entity)
	}
}

func TestALogLoadsHistoryAtItsVeryTop(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat />;`)
	s.Move("100,100")
	s.Wheel(0, -1e7)
	s.topIs("#m0", 0)
	s.Key("p")
	s.topIs("#m0", 0)
	s.bottomIs("#m-1", 0)
}

func TestAJumpToTheEndOfMeasuredRowsGetsThere(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat stickToEnd={false} />;`)
	s.topIs("#m0", 0)
	s.Move("100,100")
	s.Wheel(0, 1e7)
	s.bottomIs("#m99999", 300)
	s.Key("a")
	s.bottomIs("#m99999", 300)
}

func TestScrollToIndexLandsExactlyOnMeasuredRows(t *testing.T) {
	t.Parallel()
	for _, estimate := range []int{5, 30, 250} {
		s := mount(t, chat+fmt.Sprintf(`const App = () => <Chat estimatedItemSize={%d} Row={Button}
			style={{ width: 300, height: 300, padding: "10px 0 20px", border: "4px solid" }} />;`, estimate))
		s.Pad(ui.PadUp)
		s.Key("s")
		s.topIs("#m60000", 14)
		s.Key("c")
		box := s.Find("#m70001").Box
		s.near("the middle", box.Y+box.Height/2, 145)
		s.Key("e")
		s.bottomIs("#m80002", 276)
		s.Key("n", "n")
		s.bottomIs("#m90003", 276)
		s.Key("g")
		s.Wait(4 * time.Second)
		s.topIs("#m50000", 14)
		s.Key("l")
		s.bottomIs("#m100002", 276)
		s.logged("landed")
	}
}

func TestThePlayerCanInterruptAGlideToAnIndex(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat />;`)
	s.Move("100,100")
	s.Key("g")
	s.Ticks(3)
	s.Wheel(0, 5)
	row := s.messagesInView()[0]
	top := s.Find(row).Box.Y
	s.Wait(time.Second)
	s.topIs(row, top)
}

func TestScrollToIndexAllowsForPaddingAndBorders(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`function App() {
		const list = useRef(null), to = (index, align) => () => list.current.scrollToIndex(index, { align });
		return <Steer actions={{ a: to(50, "nearest"), b: to(99, "end"), c: to(95, "nearest"), d: to(20, "start"), e: to(40, "center"), f: to(-4, "end") }}>
			<VirtualList ref={list} count={100} itemSize={30} renderItem={label} style={{ width: 300, height: 300, padding: 24, border: "4px solid" }} />
		</Steer>;
	}`)
	for _, step := range []struct {
		key, row string
		top      float32
	}{{"a", "#r50", 242}, {"b", "#r99", 242}, {"c", "#r99", 242}, {"d", "#r20", 28}, {"e", "#r40", 135}, {"f", "#r0", 28}} {
		s.Key(step.key)
		s.topIs(step.row, step.top)
	}
}

func TestAPadWalksMeasuredRowsBothWays(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat Row={Button} overscan={0} />;`)
	s.Click("#m99999")
	id := 99999
	for _, leg := range []struct {
		button ui.PadButton
		step   int
	}{{ui.PadUp, -1}, {ui.PadDown, 1}} {
		for range 30 {
			s.Pad(leg.button)
			id += leg.step
			s.focusIs(fmt.Sprint("m", id))
			if box := s.Focused().Box; box.Y < -0.5 || box.Y+box.Height > 300.5 {
				t.Fatalf("row %d is out of view, at %v", id, box)
			}
		}
	}
}

func TestTheFocusFollowsAnItemsKeyThroughASort(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`function App() {
		const [ids, setIds] = useState(() => Array.from({ length: 100 }, (_, i) => i));
		return <Steer actions={{ "pad:north": () => setIds([...ids].reverse()) }}>
			<VirtualList count={100} itemSize={50} itemKey={(i) => ids[i]} style={{ width: 300, height: 300 }}
				renderItem={(i) => <Button testID={"item" + ids[i]} onClick={() => log("use", ids[i])}>{ids[i]}</Button>} />
		</Steer>;
	}`)
	s.Pad(ui.PadDown, ui.PadDown, ui.PadDown, ui.PadNorth, ui.PadConfirm)
	s.logged("use 2")
	s.bottomIs("#item2", 292)
	s.Key("Tab")
	s.focusIs("item1")
}

func TestAVirtualListMirrors(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`const App = () => <Node style={{ direction: "rtl", width: 400, flexDirection: "column" }}>
		<VirtualList horizontal count={100} itemSize={100} renderItem={label} style={{ height: 100 }} />
		<VirtualList columns={4} count={4} itemSize={100} renderItem={(i) => <Text testID={"g" + i}>{i}</Text>} style={{ height: 100 }} />
	</Node>;`)
	s.boxIs("#r0", 300, 0, 100, 100)
	s.boxIs("#g0", 300, 100, 100, 100)
	s.Move("200,50")
	s.Wheel(-1000, 0)
	s.boxIs("#r10", 300, 0, 100, 100)
	s.Wheel(-1e6, 0)
	s.boxIs("#r99", 0, 0, 100, 100)
}

func TestAVirtualListGrowsOnlyWhereItHasNoSize(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		direction, style string
		width, height    float32
	}{
		{"row", "{ width: 300, height: 100 }", 300, 100}, {"row", "{ height: 100 }", 600, 100}, {"row", "{ width: 300 }", 300, 400},
		{"column", "{ width: 300, height: 100 }", 300, 100}, {"column", "{ width: 300 }", 300, 400},
		{"row", "[{ width: 300 }, [{ flexGrow: 1 }]]", 600, 400},
	} {
		s := mount(t, steered+`const App = () => <Node style={{ width: 600, height: 400, flexDirection: "`+c.direction+`" }}>
			<VirtualList testID="list" count={3} itemSize={32} renderItem={label} style={`+c.style+`} /></Node>;`)
		s.boxIs("#list", 0, 0, c.width, c.height)
	}
}

func TestAnUnboundedListMountsWhatTheScreenShows(t *testing.T) {
	t.Parallel()
	for _, size := range []string{"itemSize", "estimatedItemSize"} {
		s := mount(t, `const row = (i) => <Text testID={"r" + i} style={{ height: 32 }}>{i}</Text>;
		const App = () => <ScrollView style={{ width: 300 }}><Node style={{ height: 100 }} />
			<VirtualList count={100000} `+size+`={32} renderItem={row} /></ScrollView>;`)
		s.topIs("#r19", 708)
		s.Move("100,50")
		s.Wheel(0, 32100)
		s.topIs("#r1000", 0)
		s.topIs("#r1022", 704)
		if count := s.World().Len(); count > 80 {
			t.Fatalf("%d nodes are mounted", count)
		}
	}
}

func TestAnItemsZIndexLiftsItAboveItsNeighbours(t *testing.T) {
	t.Parallel()
	s := mount(t, `const row = (i) => <Button onClick={() => log(i)} style={{ hover: { zIndex: 1, scale: 1.5 } }} />;
	const App = () => <VirtualList count={99} itemSize={40} renderItem={row} style={{ width: 200, height: 200 }} />;`)
	s.Move("100,60")
	s.Wait(time.Second)
	s.Click("100,85")
	s.logged("1")
}

func TestAHugeScreenOfSmallCellsFills(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("slow: it mounts 8,000 cells")
	}
	source := bundle(t, steered+`function App() {
		const [sign, setSign] = useState(1), id = (i) => (sign > 0 ? i : 7999 - i);
		return <Steer style={{ flexGrow: 1 }} actions={{ r: () => setSign(-sign) }}>
			<VirtualList count={100000} columns="auto" itemSize={32} itemKey={id} renderItem={(i) => <Node testID={"c" + id(i)} />} /></Steer>;
	}`)
	// BenchmarkFill has the cost. The race detector on a busy machine must not end the script.
	s := start(t, reactbridge.Options{Source: source, Limits: ui.Limits{Turn: 5 * time.Minute}})
	s.Resize(3840, 2160, 1)
	s.boxIs("#c8159", 3808, 2144, 32, 32)
	s.Key("r")
	s.boxIs("#c7999", 0, 0, 32, 32)
}

func TestItemsThatShareAKeyAllShow(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`const App = () => <VirtualList count={4} itemSize={30} itemKey={() => "same"} renderItem={label} />;`)
	equal(t, "the rows", len(s.FindAll("#r0"))+len(s.FindAll("#r3")), 2)
}

func TestAListLongerThanAnyBoxScrollsToItsEnd(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat Row={Button} start={[0, 5000000]} />;`)
	s.bottomIs("#m4999999", 300)
	s.Click("#m4999999")
	s.Key("Home")
	s.topIs("#m0", 0)
	s.Key("End")
	s.bottomIs("#m4999999", 300)
}

func TestALogKeepsItsPlaceWhileItIsHidden(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`function App() {
		const [count, setCount] = useState(1000), [hidden, setHidden] = useState(false);
		return <React.StrictMode><Steer actions={{ a: () => setCount(count + 40), h: () => setHidden(!hidden) }}>
			<VirtualList hidden={hidden} count={count} estimatedItemSize={50} stickToEnd renderItem={label} style={{ width: 200, height: 240 }} />
		</Steer></React.StrictMode>;
	}`)
	s.Key("h", "a", "h")
	s.bottomIs("#r1039", 240)
	s.Move("50,50")
	s.Wheel(0, -48)
	s.Key("h", "a", "h")
	s.bottomIs("#r1037", 240)
}

func TestALogFollowsItsEndInALayer(t *testing.T) {
	t.Parallel()
	const log = `<VirtualList testID="list" count={1000} estimatedItemSize={50} stickToEnd renderItem={label} style={{ width: 200, maxHeight: 500 }} />`
	for _, layer := range []string{
		`<Modal open title="Log">` + log + `</Modal>`,
		`<Node style={{ marginTop: 300, height: 100 }}><Portal placement="bottom" style={{ flexDirection: "column" }}>` + log + `</Portal></Node>`,
	} {
		s := mount(t, steered+`const App = () => `+layer+`;`)
		s.Wait(time.Second)
		box := s.Find("#list").Box
		s.bottomIs("#r999", box.Y+box.Height)
	}
}

func TestAMeasuredRowHoldsAnotherList(t *testing.T) {
	t.Parallel()
	s := mount(t, `const cell = (row) => (i) => <Text testID={"r" + row + "-" + i}>{i}</Text>;
	const shelf = (row) => <VirtualList count={2 + (row % 2)} estimatedItemSize={10} renderItem={cell(row)} />;
	const App = () => <VirtualList count={1000} estimatedItemSize={200} renderItem={shelf} style={{ width: 200, height: 300 }} />;`)
	s.topIs("#r4-1", 11*24)
}

func TestScrollToIndexWorksBeforeTheFirstLayout(t *testing.T) {
	t.Parallel()
	for _, size := range []string{"itemSize", "estimatedItemSize"} {
		s := mount(t, steered+`function App() {
			const list = useRef(null);
			useEffect(() => void list.current.scrollToIndex(5001, { align: "end" }), []);
			return <VirtualList ref={list} count={9000} columns="auto" `+size+`={50} renderItem={label} style={{ width: 200, height: 300 }} />;
		}`)
		s.bottomIs("#r5001", 300)
		s.near("its left", s.Find("#r5001").Box.X, 50)
	}
}

func TestAFingerFlingsMeasuredRowsSmoothly(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <Chat />;`)
	finger := s.Touch("100,20")
	for step := 1; step <= 6; step++ {
		s.Ticks(1)
		finger.Move(fmt.Sprint("100,", 20+40*step))
	}
	finger.Lift()
	last := float32(math.Inf(1))
	for range 40 {
		row := s.messagesInView()[0]
		top := s.Find(row).Box.Y
		s.Ticks(1)
		moved := s.Find(row).Box.Y - top
		if moved <= 0 || moved > last {
			t.Fatalf("the rows moved by %v, after %v", moved, last)
		}
		last = moved
	}
}

func TestAListsShapeIsCheckedOnTheWire(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node listShape={{ count: 5, size: -1 }} />;`)
	s.reported(ui.Warning, "listShape", "a size above 0")
	s = mount(t, `const App = () => <Node style={{ overflow: "auto" }}>
		<Node listShape={{ count: 1e99, first: -1e99, columns: 0, size: 1e-9, measured: true, aim: { serial: 1, index: 1e99 } }}>
			<Node testID="far" listSlot={1e15} /><Node />text</Node></Node>;`)
	s.Find("#far")
}

// BenchmarkAppend adds a message to a short log and to a long one.
func BenchmarkAppend(b *testing.B) {
	for _, count := range []int{100, 100000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := mount(b, chat+fmt.Sprintf(`const App = () => <Chat start={[0, %d]} />;`, count))
			s.Settle()
			for b.Loop() {
				s.Key("a")
			}
		})
	}
}

// BenchmarkFill mounts a screen of 32 px cells, and one with four times as many.
func BenchmarkFill(b *testing.B) {
	for _, height := range []int{1080, 2160} {
		b.Run(fmt.Sprint(height), func(b *testing.B) {
			s := mount(b, steered+`function App() {
				const [key, setKey] = useState(0);
				return <Steer style={{ flexGrow: 1 }} actions={{ n: () => setKey(key + 1) }}>
					<VirtualList key={key} count={100000} columns="auto" itemSize={32} renderItem={() => <Node />} /></Steer>;
			}`)
			s.Resize(height*16/9, height, 1)
			for b.Loop() {
				s.Key("n")
			}
		})
	}
}
