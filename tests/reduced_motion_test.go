package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

func (s screen) styleOf(target string) *style.Computed {
	return s.scene().Entities.NodeOf(s.Find(target).Entity).Style
}

func TestReducedMotionKeepsFadesAndClocksAndStopsTheRest(t *testing.T) {
	t.Parallel()
	s := mount(t, `import { useReducedMotion } from "koromo";
	function App() {
		const [on, setOn] = useState(false), list = useRef(null);
		return <Node style={column}><Text>{useReducedMotion() ? "reduced" : "full"}</Text>
			<Button onClick={() => { setOn(true); list.current.scrollTo({ y: 300, smooth: true }); }}>Go</Button>
			<Node testID="bar" onTransitionEnd={({ name }) => log(name)}
				style={{ height: 10, width: on ? 200 : 100, opacity: on ? 0 : 1, transition: "width 1s linear, opacity 2s linear" }} />
			{on && <Node testID="kept" onAnimationEnd={() => log("animation")}
				style={{ height: 10, width: 10, animation: { keyframes: { to: { width: 50 } }, duration: 800, fill: "forwards" } }} />}
			<Node testID="glider" style={{ height: 10, width: 10, marginLeft: on ? 80 : 0, layoutTransition: "1s linear" }} />
			<ScrollView testID="list" ref={list} style={{ height: 50, width: 50 }}><Node style={{ height: 500 }} /></ScrollView></Node>;
	}`)
	s.Find("full")
	s.SetReducedMotion(true)
	s.Find("reduced")
	s.Click("Go")
	equal(t, "a smooth scroll", s.Find("#list").Scroll.Y, 300)
	s.Wait(500 * time.Millisecond)
	equal(t, "a transition of size", s.Find("#bar").Box.Width, 200)
	equal(t, "a fade", s.styleOf("#bar").Opacity, 0.75)
	equal(t, "an animation that keeps its end", s.Find("#kept").Box.Width, 50)
	equal(t, "a layout transition", s.Find("#glider").Box.X, 80)
	s.logged()
	s.Wait(600 * time.Millisecond)
	s.logged("animation", "width")
}

func TestReducedMotionRestsALoopAndLetsItGoOn(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node testID="loop"
		style={{ height: 10, width: 100, animation: { keyframes: { to: { width: 200 } }, duration: 1000, easing: "linear", iterations: "infinite" } }} />;`)
	s.Wait(250 * time.Millisecond)
	s.boxIs("#loop", 0, 0, 125, 10)
	s.SetReducedMotion(true)
	s.boxIs("#loop", 0, 0, 100, 10)
	paints := s.scene().Stats().Paints
	s.Wait(250 * time.Millisecond)
	equal(t, "the paints", s.scene().Stats().Paints, paints)
	s.SetReducedMotion(false)
	s.boxIs("#loop", 0, 0, 150, 10)
}

func TestReducedMotionRestsASpriteThatLoopsAndPlaysOneThatEnds(t *testing.T) {
	t.Parallel()
	s := withSprites(t, `const App = () => <Node><Image src="strip.json#glow" /><Image src="strip.json#glow&repeat=1" /></Node>`)
	s.SetReducedMotion(true)
	s.Wait(1500 * time.Millisecond)
	equal(t, "the frames", s.shownColumns(), []int{1, 2})
	s.SetReducedMotion(false)
	equal(t, "the frames with full motion", s.shownColumns(), []int{2, 2})
}
