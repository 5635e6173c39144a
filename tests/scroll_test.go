package tests

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ui"
)

const list = `const rows = (count, height = 40) => Array.from({ length: count }, (_, i) =>
	<Button key={i} testID={"row" + i} style={{ height, flexShrink: 0 }} onClick={() => log("row", i)}>{i}</Button>);
const frame = { width: 200, height: 200, flexDirection: "column", overflowY: "auto", flexShrink: 0 };`

func (s screen) scrolled(target string, want float64) {
	s.t.Helper()
	equal(s.t, "the offset of "+target, math.Round(s.Find(target).Scroll.Y), want)
}

func TestATouchDragScrollsAndATapClicks(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <Node testID="list" style={frame}>{rows(50)}</Node>;`)
	finger := s.Touch("100,100")
	finger.Move("100,40")
	finger.Lift()
	s.Wait(time.Second)
	s.scrolled("#list", 60)
	s.logged()
	finger = s.Touch("100,110")
	finger.Move("100,108")
	finger.Lift()
	s.scrolled("#list", 60)
	s.logged("row 4")
}

func TestAFlingCoastsToRestAndATouchStopsIt(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <Node testID="list" style={frame}>{rows(90)}</Node>;`)
	fling := func() float64 {
		finger := s.Touch("100,190")
		for step := 1; step <= 6; step++ {
			s.Ticks(1)
			finger.Move(fmt.Sprint("100,", 190-20*step))
		}
		finger.Lift()
		return s.Find("#list").Scroll.Y
	}
	lifted := fling()
	s.Wait(3 * time.Second)
	rest := s.Find("#list").Scroll.Y
	if rest < lifted+300 {
		t.Fatalf("it coasted from %v to %v", lifted, rest)
	}
	paints := s.scene().Stats().Paints
	s.Wait(time.Second)
	equal(t, "paints at rest", s.scene().Stats().Paints, paints)
	lifted = fling()
	s.Touch("100,100").Lift()
	s.Wait(time.Second)
	s.scrolled("#list", math.Round(lifted))
	s.logged()
}

func TestATallRowSettlesAndDoesNotSnapBack(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <Node testID="list" style={frame}>{rows(3, 600)}</Node>;`)
	s.Key("Tab", "ArrowDown")
	s.focusIs("row1")
	for range 3 {
		s.scrolled("#list", 600)
		s.Ticks(20)
	}
	s.Move("100,100")
	s.Wheel(0, 900)
	s.Wait(time.Second)
	s.scrolled("#list", 1500)
}

func TestSmallDeltasAddUpAndTheRestGoesOutwards(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <Node testID="outer" style={frame}>
		<Node testID="inner" style={{ ...frame, height: 150 }} onScroll={(e) => e.scrollTop > 9 && log(e.scrollTop)}>{rows(5)}</Node>{rows(5)}</Node>;`)
	s.Move("100,100")
	for range 20 {
		s.Wheel(0, 0.25)
	}
	s.scrolled("#inner", 5)
	s.Wheel(0, 60)
	s.scrolled("#inner", 50)
	s.scrolled("#outer", 15)
	s.logged("50")
	s.Move("600,100")
	s.Wheel(0, 60)
	equal(t, "the game's wheel", s.Input().Wheel, ui.Point{Y: 60})
}

func TestTheBarDragsAndTheOffsetFollowsShrinkingContent(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`function App() {
		const [n, setN] = useState(50);
		return <Node testID="list" style={frame} hotkeys={["x"]} onHotkey={() => setN(6)}>{rows(n)}</Node>;
	}`)
	s.Drag("195,10", "195,400")
	s.scrolled("#list", 1800)
	s.logged()
	s.Key("x")
	s.scrolled("#list", 40)
}

func TestScrollToIsInstantOrSmooth(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`function App() {
		const ref = useRef(null);
		useEffect(() => ref.current.scrollTo({ y: 100 }), []);
		return <ScrollView ref={ref} testID="list" style={{ height: 200 }} hotkeys={["x"]} onHotkey={() => ref.current.scrollBy({ y: 500, smooth: true })}>{rows(50)}</ScrollView>;
	}`)
	s.scrolled("#list", 100)
	s.Key("x")
	s.Ticks(2)
	if y := s.Find("#list").Scroll.Y; y <= 100 || y >= 600 {
		t.Fatalf("two ticks into the glide, the offset is %v", y)
	}
	s.Wait(time.Second)
	s.scrolled("#list", 600)
}

func TestAVirtualListMountsFewRowsAndAPadCanWalkIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const row = (i) => <Button testID={"row" + i}>{i}</Button>;
	const App = () => <VirtualList testID="list" style={{ height: 300 }} count={100000} itemSize={50} renderItem={row} />;`)
	for range 41 {
		s.Pad(ui.PadDown)
	}
	s.focusIs("row40")
	if box := s.Focused().Box; box.Y < 0 || box.Y+box.Height > 300 {
		t.Fatalf("the focused row is out of view, at %v", box)
	}
	s.Move("100,100")
	s.Wheel(0, 1e7)
	equal(t, "the last row's place", s.Find("#row99999").Box.Y, 250)
	if count := s.World().Len(); count > 80 {
		t.Fatalf("%d nodes are mounted", count)
	}
}
