package tests

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// halves is red on the left and blue on the right, with an edge that no enlarged raster keeps sharp.
const halves = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v2H0z" fill="red"/><path d="M1 0h1v2H1z" fill="blue"/></svg>`

func mountWithSVG(t *testing.T, file, source string) screen {
	t.Helper()
	return start(t, reactbridge.Options{Source: bundle(t, source), Assets: fstest.MapFS{"a.svg": {Data: []byte(file)}}})
}

func TestAnSVGIsSharpAtEveryScale(t *testing.T) {
	for name, element := range map[string]string{
		"a file":       `<Image src="a.svg" style={size} />`,
		"a background": `<Node style={[size, { backgroundImage: "url(a.svg)", backgroundSize: "100% 100%" }]} />`,
		"elements":     `<svg viewBox="0 0 2 2" style={size}><rect width={1} height={2} fill="red" /><rect x={1} width={1} height={2} fill="blue" /></svg>`,
	} {
		t.Run(name, func(t *testing.T) {
			s := mountWithSVG(t, halves, `
				const size = { width: 20, height: 20 };
				const App = () => <Node style={[size, { scale: 5, transformOrigin: "0 0" }]}>`+element+`</Node>;`)
			checkPixels(t, s.Screenshot(), pixels{{49, 50}: red, {50, 50}: blue, {99, 99}: blue, {100, 50}: nothing})
			s.Resize(600, 600, 3)
			checkPixels(t, s.Screenshot(), pixels{{149, 50}: red, {150, 50}: blue, {299, 299}: blue})
		})
	}
}

func TestAGreatlyMagnifiedSVGIsDrawnOnlyWhereItShows(t *testing.T) {
	s := mountWithSVG(t, halves, `const App = () => <Image src="a.svg" style={{ width: 200, height: 200, scale: 1000 }} />;`)
	checkPixels(t, s.Screenshot(), pixels{{0, 0}: red, {99, 700}: red, {100, 700}: blue, {1279, 719}: blue})
	for _, shown := range s.scene().Root("main").List().Images {
		if size := shown.Frame().Size; size.X > 2048 || size.Y > 1280 {
			t.Errorf("the raster is %v", size)
		}
	}
}

func TestAnSVGIsDrawnAgainOnlyWhenItsPixelsChange(t *testing.T) {
	s := mountWithSVG(t, halves, `
		const spin = { animation: { duration: 1000, iterations: "infinite", keyframes: [{ rotate: 10 }, { rotate: 80 }] } };
		function App() {
			const [n, setN] = useState(0);
			return <Node style={column}>
				<Button testID="again" onClick={() => setN(n + 1)}>{n}</Button>
				<svg width={40} height={40} style={spin}><circle r={n < 2 ? 9 : 12} fill="red" /></svg>
				<ScrollView testID="list" style={{ height: 100 }}>
					{[1, 2, 3, 4, 5].map((i) => <Image key={i} src="a.svg" style={{ width: 40, height: 40 }} />)}
				</ScrollView>
			</Node>;
		}`)
	rasters := func() int {
		s.Screenshot()
		return s.scene().Stats().Rasters
	}
	first := rasters()
	equal(t, "rasters of one drawing and five equal images", first, 2)
	s.Wait(300 * time.Millisecond)
	rasters()
	s.Move("#list")
	s.Wheel(0, 33)
	s.Click("#again")
	equal(t, "rasters after turning, scrolling and rendering", rasters(), first)
	s.Click("#again")
	equal(t, "rasters after a new radius", rasters(), first+1)
}

func TestCurrentColorInherits(t *testing.T) {
	s := mount(t, `import { Square } from "lucide-react";
		const App = () => <Node testID="box" style={{ height: 48, color: "red", hover: { color: "blue" } }}><Square size={48} /></Node>;`)
	checkPixels(t, s.Screenshot(), pixels{{6, 24}: red, {24, 24}: nothing})
	s.Move("#box")
	checkPixels(t, s.Screenshot(), pixels{{6, 24}: blue})
}

func TestShapesTakeThePointerWhereTheyArePainted(t *testing.T) {
	const drawing = `<svg width={100} height={100} viewBox="0 0 50 50" onClick={() => log("svg")}>
		<g onClick={() => log("group")}>
			<circle testID="disc" cx={25} cy={25} r={10} onPointerDown={() => log("disc")} />
			<circle cx={25} cy={25} r={20} fill="none" stroke="red" strokeWidth={4} onClick={() => log("ring")} />
			<rect width={50} height={50} fill="#fff1" pointerEvents="none" />
		</g>
	</svg>`
	for name, around := range map[string]string{
		"alone":            "DRAWING",
		"in a scroll view": `<ScrollView style={{ height: 200 }}><Node style={{ height: 50 }} />DRAWING<Node style={{ height: 500 }} /></ScrollView>`,
		"in a modal":       `<Modal open>DRAWING</Modal>`,
		"transformed":      `<Node style={{ margin: 100, height: 100, scale: 2, rotate: 90 }}>DRAWING</Node>`,
		"right to left":    `<Node style={{ direction: "rtl", flexGrow: 1 }}>DRAWING</Node>`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := mount(t, "const App = () => "+replace(around, "DRAWING", drawing)+";")
			s.Wait(time.Second)
			disc := s.Find("#disc").Box
			radius := disc.Width / 2
			if name == "transformed" {
				radius *= 2
			}
			clickAt := func(radii float32) {
				s.Click(fmt.Sprintf("%g,%g", disc.X+disc.Width/2-radii*radius, disc.Y+disc.Height/2))
			}
			clickAt(0)
			s.logged("disc", "group", "svg")
			clickAt(1.4)
			s.logged("svg")
			clickAt(2)
			s.logged("ring", "group", "svg")
			s.Touch("#disc").Lift()
			s.logged("disc", "group", "svg")
		})
	}
}

func TestAPadMovesBetweenShapes(t *testing.T) {
	s := mount(t, `
		const ringed = { focusVisible: { outline: "2px solid lime" } };
		const App = () => <svg width={200} height={100}>
			<rect testID="b" x={120} y={20} width={40} height={40} focusable style={ringed} onClick={() => log("b")} />
			<rect testID="a" x={20} y={20} width={40} height={40} focusable autoFocus style={ringed} />
		</svg>;`)
	s.focusIs("a")
	s.Pad(ui.PadRight, ui.PadConfirm)
	s.logged("b")
	checkPixels(t, s.Screenshot(), pixels{{119, 40}: lime, {19, 40}: nothing})
}

func TestShapesMoveWithNoJavaScript(t *testing.T) {
	purple := color.RGBA{128, 0, 128, 255}
	s := mount(t, `
		const slowly = "fill 1000ms linear, stroke 1000ms linear, stroke-dashoffset 1000ms linear, scale 1000ms linear";
		const App = () => <svg width={200} height={200}>
			<g testID="all" fill="red" stroke="red" style={{ transition: slowly, hover: { fill: "blue", stroke: "blue", strokeDashoffset: -40 } }}>
				<rect width={100} height={100} strokeWidth={0} />
				<path d="M0 120h100" strokeWidth={10} strokeDasharray="10 100" />
			</g>
			<path d="M0 150h100" strokeWidth={10} pathLength={1} strokeDasharray={1}
				strokeDashoffset={live("left")} stroke={live("left").map([0, 1], ["red", "blue"])} />
		</svg>;`)
	left := 1.0
	reactbridge.Live(s, "left", &left)
	s.Ticks(1)
	checkPixels(t, s.Screenshot(), pixels{{50, 50}: red, {5, 120}: red, {25, 120}: nothing, {5, 150}: nothing})
	left = 0.5
	s.Move("50,50")
	s.Wait(500 * time.Millisecond)
	checkPixels(t, s.Screenshot(), pixels{{50, 50}: purple, {5, 120}: nothing, {25, 120}: purple, {45, 150}: purple, {55, 150}: nothing})
}

func TestShapesComeGoAndChangeOrder(t *testing.T) {
	s := mount(t, `
		function App() {
			const [step, setStep] = useState(0);
			const colors = [["red", "blue"], ["blue", "red"], ["blue"], []][step];
			return <svg width={50} height={50} onClick={() => setStep(step + 1)}>
				<title>Step {step}</title>
				<g>{colors.map((c) => <rect key={c} width={50} height={50} fill={c} />)}</g>
			</svg>;
		}`)
	for _, want := range []color.RGBA{blue, red, blue} {
		checkPixels(t, s.Screenshot(), pixels{{25, 25}: want})
		s.Click("25,25")
	}
	if picture := s.Screenshot(); strings.Trim(string(picture.Pix), "\x00") != "" {
		t.Error("an empty drawing, or its title, has painted something")
	}
}

func TestUseTakesWhatItsTargetDoesNotState(t *testing.T) {
	s := mount(t, `const App = () => <svg width={60} height={20}>
		<defs><rect id="plain" width={20} height={20} /><rect id="black" width={20} height={20} fill="black" /></defs>
		<use href="#plain" fill="red" /><use xlinkHref="#plain" x={20} fill="currentColor" color="blue" /><use href="#black" x={40} fill="red" />
	</svg>;`)
	checkPixels(t, s.Screenshot(), pixels{{10, 10}: red, {30, 10}: blue, {50, 10}: black})
}

func TestAnSVGFileCanBeAMaskOrNineSliced(t *testing.T) {
	const frame = `<svg xmlns="http://www.w3.org/2000/svg" width="6" height="6"><path d="M0 0h6v6H0zM2 2h2v2H2z" fill-rule="evenodd" fill="red"/></svg>`
	s := mountWithSVG(t, frame, `const App = () => <>
		<Image src="a.svg" style={{ width: 100, height: 60, imageSlice: 2, imageSliceScale: 5 }} />
		<Node style={{ width: 60, height: 60, backgroundColor: "blue", maskImage: "url(a.svg)", maskSize: "100%" }} />
	</>;`)
	checkPixels(t, s.Screenshot(), pixels{{9, 30}: red, {10, 30}: nothing, {89, 30}: nothing, {90, 30}: red, {119, 30}: blue, {120, 30}: nothing})
}

func TestAnSVGHasItsOwnSizeUnlessGivenOne(t *testing.T) {
	s := mountWithSVG(t, replace(halves, "viewBox", `width="1in" viewBox`), `const App = () => <Node style={column}>
		<Image testID="file" src="a.svg" /><svg testID="box" viewBox="0 0 40 10" /><svg testID="wide" viewBox="0 0 40 10" width="80" />
	</Node>;`)
	s.boxIs("#file", 0, 0, 96, 96)
	s.boxIs("#box", 0, 96, 40, 10)
	s.boxIs("#wide", 0, 106, 80, 20)
}

func TestWhatIsNotDrawnIsNamed(t *testing.T) {
	s := mountWithSVG(t, replace(halves, "</svg>", "<text>Hi</text></svg>"), `const App = () => <Image src="a.svg" />;`)
	s.reported(ui.Warning, `image "a.svg"`, "<text> is not drawn")
	s = mount(t, `const App = () => <svg><image href="http://localhost/a.png" /></svg>;`)
	s.reported(ui.Warning, "<image> is not drawn")
	s = mount(t, `const App = () => <svg><g id="a"><use href="#a" /></g></svg>;`)
	s.reported(ui.Error, "#a refers to itself")
	s = mountWithSVG(t, "<svg>\n<path d=>", `const App = () => <Image src="a.svg" />;`)
	s.reported(ui.Warning, "cannot read it as SVG", "line 2")
}
