package tests

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// The boxes are those of getBoundingClientRect in Chromium, with the same font. It rounds a font's ascent and descent.
func TestSVGTextLiesWhereChromiumPutsIt(t *testing.T) {
	t.Parallel()
	cases := []struct {
		element string
		box     [4]float32
	}{
		{`<text testID="t" x="100" y="50">Food 12</text>`, [4]float32{100, 32, 73.4, 23}},
		{`<text testID="t" x="100" y="50" textAnchor="end" dominantBaseline="middle">1,000</text>`, [4]float32{49.2, 37.3, 50.8, 23}},
		{`<g textAnchor="middle" fontSize="10"><text testID="t" x="50%" y="50" dy="0.71em">Mar 16</text></g>`, [4]float32{84.4, 49.1, 31.6, 11}},
		{`<text testID="t" x="100" y="50" dominantBaseline="central">Ore</text>`, [4]float32{100, 38.5, 33.3, 23}},
		{`<text testID="t" x="100" y="50" dominantBaseline="hanging">Ore</text>`, [4]float32{100, 46.4, 33.3, 23}},
		{`<text testID="t" x="100" y="50" dominantBaseline="text-before-edge">Ore</text>`, [4]float32{100, 50, 33.3, 23}},
		{`<text testID="t" x="100" y="50" dominantBaseline="text-after-edge">Ore</text>`, [4]float32{100, 27, 33.3, 23}},
		{`<text x="100" y="50" textAnchor="middle">Food: <tspan testID="t" dx="4" fontSize="30">12</tspan> t</text>`, [4]float32{108.3, 23, 33.4, 34}},
		{`<text x="100" y="20" textAnchor="end"><tspan>One</tspan><tspan testID="t" x="100" dy="1.2em">Second</tspan></text>`, [4]float32{32.2, 26, 67.8, 23}},
		{`<text testID="t" x="100" y="50" direction="rtl">Wood</text>`, [4]float32{47.8, 32, 52.3, 23}},
		{`<text testID="t" x="100" y="50" direction="rtl" textAnchor="end">Wood</text>`, [4]float32{100, 32, 52.3, 23}},
		{`<text testID="t" transform="translate(20 90) rotate(-90)">Tons</text>`, [4]float32{2, 45.5, 23, 44.5}},
	}
	var source strings.Builder
	for _, c := range cases {
		fmt.Fprintf(&source, `<svg width={200} height={100} style={{ position: "absolute" }}>%s</svg>`, c.element)
	}
	found := mount(t, "const App = () => <>"+source.String()+"</>;").FindAll("#t")
	for i, c := range cases {
		box := found[i].Box
		for k, got := range []float32{box.X, box.Y, box.Width, box.Height} {
			if math.Abs(float64(got-c.box[k])) > 1.5 {
				t.Errorf("%s has the box %v, want %v", c.element, box, c.box)
				break
			}
		}
	}
}

func TestSVGTextFollowsRendersAndTakesThePointer(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [n, setN] = useState(9);
		return <svg width={300} height={100} style={{ fontFamily: "Go Mono", fontSize: n > 10 ? 40 : 20 }}>
			<title>Not shown</title>
			<text testID="t" x={200} y={50} textAnchor="end" onClick={() => setN(n + 1)}>Day {n}{n === 10 && <tspan>!</tspan>}</text>
		</svg>;
	}`)
	for _, want := range []struct {
		text  string
		width float32
	}{{"Day 9", 60}, {"Day 10", 84}, {"Day 11", 144}} {
		box := s.Find("#t").Box
		s.boxIs("#t", 200-want.width, box.Y, want.width, box.Height)
		s.Click(want.text)
	}
	equal(t, "the title", s.Has("Not shown"), false)
}

func TestSVGTextIsFilledAndStroked(t *testing.T) {
	s := mount(t, `const App = () => <svg width={200} height={100} fontFamily="Go Mono" fontSize={100}>
		<text y={80} fill="red">█<tspan fill="none" stroke="blue" strokeWidth={10}>█</tspan></text>
	</svg>;`)
	checkPixels(t, s.Screenshot(), pixels{{30, 50}: red, {90, 50}: nothing, {120, 50}: blue, {130, 50}: nothing})
}

func TestWhatSVGTextCannotDrawIsReported(t *testing.T) {
	t.Parallel()
	for element, want := range map[string]string{
		`<text>{"a".repeat(4097)}</text>`:       "limit of 4096 bytes",
		`<text><textPath>Arc</textPath></text>`: "<textPath> is not drawn",
		`<text textLength={50}>Squeezed</text>`: "textLength is ignored",
	} {
		mount(t, "const App = () => <svg>"+element+"</svg>;").reported(ui.Warning, want)
	}
}

func TestSVGTextSurvivesHidingAndALateFont(t *testing.T) {
	t.Parallel()
	source := bundle(t, `function App() {
		const [hidden, setHidden] = useState(false);
		return <Node hotkeys={["h"]} onHotkey={() => setHidden(!hidden)}>
			<svg width={200} height={100} fontFamily="mono.ttf">
				<text testID="t" y={50}>{hidden ? "" : "i"}{"i"}<tspan hidden={hidden}>iii</tspan></text>
			</svg>
		</Node>;
	}`)
	s := start(t, reactbridge.Options{Source: source, Assets: fstest.MapFS{"mono.ttf": {Data: gomono.TTF}}})
	for _, width := range []float32{60, 12, 60} {
		box := s.Find("#t").Box
		s.boxIs("#t", 0, box.Y, width, box.Height)
		s.Key("h")
	}
}
