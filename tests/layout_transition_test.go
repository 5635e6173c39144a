package tests

import (
	"testing"
	"time"
)

// sortable has rows of 40 px that glide for 200 ms, which is 12 ticks. Wrap puts them in a list.
const sortable = steered + `const Row = ({ id, style }) => <Button testID={"g" + id} onClick={() => log("click", id)}
	style={{ height: 40, width: 100, flexShrink: 0, layoutTransition: 200, ...style }} />;
function Sortable({ count = 4, Wrap }) {
	const [ids, setIds] = useState(() => Array.from({ length: count }, (_, i) => i));
	const actions = { s: () => setIds([ids[2], ids[1], ids[0], ...ids.slice(3)]), d: () => setIds(ids.slice(1)), p: () => setIds([-ids.length, ...ids]) };
	return <Steer actions={actions}><Wrap ids={ids} /></Steer>;
}
const Plain = ({ ids }) => <ScrollView style={{ height: 200, width: 200 }}>{ids.map((id) => <Row key={id} id={id} />)}</ScrollView>;
const Virtual = ({ ids }) => <VirtualList style={{ height: 200, width: 200 }} count={ids.length} itemSize={40} itemKey={(i) => ids[i]} renderItem={(i) => <Row id={ids[i]} />} />;
const Measured = ({ ids }) => <VirtualList style={{ height: 200, width: 200 }} count={ids.length} estimatedItemSize={25} itemKey={(i) => ids[i]} renderItem={(i) => <Row id={ids[i]} />} />;`

func eachList(t *testing.T, test func(s screen)) {
	for _, wrap := range []string{"Plain", "Virtual", "Measured"} {
		t.Run(wrap, func(t *testing.T) {
			t.Parallel()
			test(mount(t, sortable+`const App = () => <Sortable count={60} Wrap={`+wrap+`} />;`))
		})
	}
}

func TestSortedRowsGlideWithNoLayoutAndTakeClicksOnTheWay(t *testing.T) {
	t.Parallel()
	eachList(t, func(s screen) {
		s.Key("s")
		s.topIs("#g0", 0)
		visits, styled := s.scene().Flow.LayoutStats().Visits, s.scene().Stats().Styled
		s.Ticks(3)
		s.topIs("#g0", 20)
		s.topIs("#g2", 60)
		equal(s.t, "the work of a glide", []int{s.scene().Flow.LayoutStats().Visits, s.scene().Stats().Styled}, []int{visits, styled})
		s.Click("50,30")
		s.logged("click 0")
		s.Wait(time.Second)
		s.topIs("#g0", 80)
		paints := s.scene().Stats().Paints
		s.Ticks(5)
		equal(s.t, "paints at rest", s.scene().Stats().Paints, paints)
	})
}

func TestAnInterruptedGlideStartsFromWhereItIs(t *testing.T) {
	t.Parallel()
	eachList(t, func(s screen) {
		s.Key("s")
		s.Ticks(6)
		s.Key("s")
		s.topIs("#g0", 40)
		s.Ticks(6)
		s.topIs("#g0", 20)
	})
}

func TestScrollingAndAnchoringStartNoGlide(t *testing.T) {
	t.Parallel()
	eachList(t, func(s screen) {
		s.Move("150,100")
		s.Key("s")
		s.Ticks(3)
		s.Wheel(0, 10)
		s.topIs("#g0", 10)
		s.Wait(time.Second)
		s.Wheel(0, 150)
		s.topIs("#g5", 40)
		s.Key("p")
		for range 2 {
			s.topIs("#g5", 40)
			s.Ticks(6)
		}
	})
}

func TestAGlideInsideAGlideAddsOnlyItsOwnMove(t *testing.T) {
	t.Parallel()
	s := mount(t, steered+`function App() {
		const [open, setOpen] = useState(false), box = { width: 20, height: 20, layoutTransition: 200 };
		return <Steer actions={{ o: () => setOpen(true) }} style={column}>
			<Node testID="panel" onTransitionEnd={(e) => log(e.name)} style={{ marginTop: open ? 100 : 0, width: open ? 300 : 100, height: 50, layoutTransition: 200 }}>
				<Node testID="still" style={box} /><Node testID="moving" style={{ ...box, marginLeft: open ? 60 : 0 }} />
			</Node>
		</Steer>;
	}`)
	s.Key("o")
	s.Ticks(6)
	s.boxIs("#panel", 0, 50, 200, 50)
	s.boxIs("#still", 0, 50, 20, 20)
	s.boxIs("#moving", 50, 50, 20, 20)
	s.Wait(time.Second)
	s.boxIs("#moving", 80, 100, 20, 20)
	s.logged("layoutTransition")
}

func TestToastsCloseUpAroundOneThatLeaves(t *testing.T) {
	t.Parallel()
	s := mount(t, sortable+`const exit = { style: { opacity: 0 }, duration: 300, outOfFlow: true };
	function App() {
		const [ids, setIds] = useState([0, 1, 2]);
		return <Steer actions={{ d: () => setIds([0, 2]) }} style={{ ...column, position: "absolute", bottom: 0 }}>
			{ids.map((id) => <Row key={id} id={id} style={{ exit }} />)}</Steer>;
	}`)
	s.Ticks(1)
	leaving := s.scene().Roots[0].Container.First.First.Next
	s.Key("d")
	s.Ticks(6)
	s.topIs("#g0", 620)
	s.topIs("#g2", 680)
	equal(t, "the top of the toast that leaves", leaving.Rect.Y, 640)
	s.Resize(1280, 600, 1)
	s.topIs("#g0", 520)
}

func TestAnExitKeepsItsRoomUnlessItIsOutOfFlow(t *testing.T) {
	t.Parallel()
	for option, x := range map[string]float32{"": 300, "outOfFlow: true": 200} {
		s := mount(t, steered+`function App() {
			const [page, setPage] = useState(0);
			return <Steer actions={{ n: () => setPage(page + 1) }} style={{ width: 600, justifyContent: "center" }}>
				<Node key={page} testID={"page" + page} style={{ width: 200, height: 100, exit: { style: { opacity: 0 }, duration: 300, `+option+` } }} />
			</Steer>;
		}`)
		s.Settle()
		first := s.scene().Roots[0].Container.First.First
		s.Key("n")
		s.Wait(100 * time.Millisecond)
		s.boxIs("#page1", x, 0, 200, 100)
		equal(t, "the old page's left", first.Rect.X, 400-x)
		s.Wait(time.Second)
		s.boxIs("#page1", 200, 0, 200, 100)
	}
}

func TestAFocusedRowIsRevealedWhereItsGlideEnds(t *testing.T) {
	t.Parallel()
	s := mount(t, sortable+`function App() {
		const [ids, setIds] = useState(() => Array.from({ length: 50 }, (_, i) => i));
		return <Steer actions={{ r: () => setIds([...ids].reverse()) }}><Virtual ids={ids} /></Steer>;
	}`)
	s.Key("Tab", "Tab", "Tab", "r")
	s.Wait(time.Second)
	s.focusIs("g2")
	s.bottomIs("#g2", 192)
}

func TestASliderAsWideAsItsParentStaysInIt(t *testing.T) {
	t.Parallel()
	for style, want := range map[string][2]float32{
		`width: "100%"`: {10, 380}, `width: "99%"`: {10, 380}, `width: "100%", maxWidth: 600`: {10, 380}, `width: "50%"`: {10, 200},
		`width: "100%", margin: 0`: {0, 400}, `width: "calc(100% - 20px)"`: {10, 380}, `width: 200`: {10, 200},
	} {
		s := mount(t, `const App = () => <Node style={{ width: 400, flexDirection: "column" }}><Slider testID="s" style={{ `+style+` }} /></Node>;`)
		s.boxIs("#s", want[0], 0, want[1], 28)
	}
}
