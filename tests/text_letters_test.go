package tests

import (
	"bytes"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// inkIn bounds the pixels of an area that are more than faintly painted.
func inkIn(picture *image.RGBA, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.RGBAAt(x, y).A > 64 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// textWork counts what an effect on letters must not cause.
func (s screen) textWork() [2]int {
	s.Settle()
	return [2]int{s.scene().Stats().Shaped, s.scene().Flow.LayoutStats().Visits}
}

func TestASpanIsDrawnAndHitWhereItsTransformPutsIt(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`function App() {
		const [moved, setMoved] = useState(false);
		const style = [{ backgroundColor: "red", transition: "translate 100ms linear" }, moved && { translate: "0 100px", scale: 2, rotate: 90 }];
		return <Page actions={{ m: () => setMoved(true) }}><Text style={mono}>abcd<Text testID="s" style={style} onClick={() => log("span")}>{"    "}</Text>e</Text></Page>;
	}`)
	work := s.textWork()
	s.Key("m")
	s.Wait(time.Second)
	equal(t, "the work", s.textWork(), work)
	checkPixels(t, s.Screenshot(), pixels{{72, 15}: nothing, {72, 70}: red, {72, 160}: red, {45, 115}: red, {38, 115}: nothing})
	s.Click("72,15")
	s.logged()
	s.Click("72,160")
	s.logged("span")
	s.Click("#s")
	s.logged("span")
}

func TestARevealedTextLooksLikeItsFirstLetters(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const look = [mono, { height: 50, padding: 10, textOutline: "1px blue", textShadow: "2px 2px red", textDecoration: "underline" }];
	const mark = { backgroundColor: "green" };
	const App = () => <Page>
		<Text style={[look, { textReveal: 4.9 }]}>ab<Text style={mark}>cdef</Text><Node style={{ width: 9, height: 9, backgroundColor: "red" }} />g</Text>
		<Text style={look}>ab<Text style={mark}>cd</Text></Text>
	</Page>;`)
	picture := s.Screenshot()
	if inkIn(picture, image.Rect(0, 0, 200, 50)).Empty() {
		t.Fatal("nothing is revealed")
	}
	if size := 50 * picture.Stride; !bytes.Equal(picture.Pix[:size], picture.Pix[size:2*size]) {
		t.Error("the revealed text differs from the short one")
	}
}

func TestATypewriterFollowsALiveValueWithNoShaping(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const App = () => <Page>
		<Text style={[mono, { textReveal: live("typed") }]}>ab<Button testID="b" style={{ width: 20, height: 20, padding: 0 }} />cd</Text>
		<Text style={[mono, { textReveal: live("typed"), textDecoration: "underline", width: 200 }]}>אבגדה</Text>
	</Page>;`)
	typed := 2.0
	reactbridge.LiveFunc(s.Bridge, "typed", func() float64 { return typed })
	s.Ticks(1)
	s.Diagnostics()
	work := s.textWork()
	s.Key("Tab")
	s.focusIs("")
	if ink := inkIn(s.Screenshot(), image.Rect(0, 35, 200, 70)); ink.Max.X != 200 || ink.Dx() > 30 {
		t.Errorf("right to left, two letters cover %v", ink)
	}
	typed = 3
	s.Ticks(1)
	equal(t, "the work", s.textWork(), work)
	s.Key("Tab")
	s.focusIs("b")
}

func TestATypewriterIsAnimatedAndTellsItsEnd(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const App = () => <Page><Text onAnimationEnd={() => log("end")}
		style={[mono, { animation: { keyframes: { from: { textReveal: 0 } }, duration: 1000 } }]}>HHHHHHHHHH</Text></Page>;`)
	line := image.Rect(0, 0, 200, 30)
	s.Wait(550 * time.Millisecond)
	equal(t, "the letters half way", (inkIn(s.Screenshot(), line).Max.X+6)/12, 5)
	s.Wait(time.Second)
	equal(t, "the letters at the end", (inkIn(s.Screenshot(), line).Max.X+6)/12, 10)
	s.logged("end")
}

func TestEachLetterPlaysAStaggeredAnimation(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const drop = { keyframes: { to: { translate: "0 50px", color: "red" } }, duration: 100, stagger: 1000, fill: "forwards" };
	const App = () => <Page><Text style={mono}>█<Text style={{ animation: drop }} onAnimationEnd={() => log("end")}>███</Text></Text></Page>;`)
	work := s.textWork()
	s.Wait(500 * time.Millisecond)
	for dropped := 1; dropped <= 3; dropped++ {
		want := pixels{{6, 65}: nothing}
		for letter := 1; letter <= 3; letter++ {
			if x := 6 + 12*letter; letter <= dropped {
				want[image.Pt(x, 15)], want[image.Pt(x, 65)] = nothing, red
			} else {
				want[image.Pt(x, 65)] = nothing
			}
		}
		t.Run(fmt.Sprint(dropped), func(t *testing.T) { checkPixels(t, s.Screenshot(), want) })
		equal(t, "the ends so far", len(s.takeLog()), dropped/3)
		s.Wait(time.Second)
	}
	equal(t, "the work", s.textWork(), work)
	paints := s.scene().Stats().Paints
	s.Ticks(5)
	equal(t, "paints at rest", s.scene().Stats().Paints, paints)
}

func TestAStaggerRefusesKeysThatALetterCannotShow(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Text style={{ animation: { keyframes: [{ fontSize: 9 }], duration: 9, stagger: 9 } }}>a</Text>;`)
	s.reported(ui.Warning, "a stagger plays on letters", "but not fontSize")
}
