package tests

import (
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// typeset has a text whose letters are 12 px wide, on lines of 30 px.
const typeset = steered + `const mono = { fontFamily: "Go Mono", fontSize: 20, lineHeight: "30px" };
const Page = ({ actions = {}, children }) => <Steer actions={actions} style={column}>{children}</Steer>;`

func (s screen) about(what string, got, want float32) {
	s.t.Helper()
	if math.Abs(float64(got-want)) > 0.1 {
		s.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestABoxInATextSitsInTheLineAndTakesInput(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const App = () => <Page><Text testID="t" style={mono}>
		ab<Button testID="b" onClick={() => log("click")} style={{ width: 40, height: 20, padding: 0, minHeight: 0, marginInline: 3 }} /><Text testID="after">cd</Text>
		<svg data-testid="icon" width="16" height="16"><rect width="16" height="16" /></svg>
		<Node testID="over" style={{ position: "absolute", left: 1, top: 2, width: 5, height: 5 }} />
	</Text></Page>;`)
	s.about("the button's left", s.Find("#b").Box.X, 27)
	s.about("the next word's left", s.Find("#after").Box.X, 70)
	s.boxIs("#t", 0, 0, 110, 30)
	s.boxIs("#over", 1, 2, 5, 5)
	s.Key("Tab")
	s.focusIs("b")
	s.Click("45,15")
	s.logged("click")
}

func TestLayoutInsideAnInlineBoxRewrapsTheLine(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`function App() {
		const [key, setKey] = useState("E"), [mode, setMode] = useState({});
		const actions = { l: () => setKey("Escape"), h: () => setMode({ display: "none" }), a: () => setMode({ position: "absolute" }), s: () => setMode({}) };
		return <Page actions={actions}><Text testID="t" style={[mono, { width: 130 }]}>
			Hit <Text><Node testID="cap" style={[{ paddingInline: 4 }, mode]}><Text>{key}</Text></Node></Text> <Text testID="after">now</Text>
		</Text></Page>;
	}`)
	s.about("the word after a short cap", s.Find("#after").Box.X, 80)
	s.Key("l")
	s.about("the cap's width", s.Find("#cap").Box.Width, 80)
	equal(t, "the lines", s.Find("#t").Lines, 2)
	for _, key := range []string{"h", "a"} {
		s.Key(key)
		s.about("the word after no cap", s.Find("#after").Box.X, 60)
		s.Key("s")
		equal(t, "the lines with the cap back", s.Find("#t").Lines, 2)
	}
	paints := s.scene().Stats().Paints
	s.Ticks(5)
	equal(t, "paints at rest", s.scene().Stats().Paints, paints)
}

func TestInlineBoxesNestFollowTheDirectionAndScroll(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const App = () => <Page>
		<Text testID="outer" style={mono}>a<Node><Text>b<Node testID="inner" style={{ width: 10, height: 10 }} />c</Text></Node>d</Text>
		<Text style={[mono, { direction: "rtl", width: 200 }]}><Node testID="first" style={{ width: 10, height: 10 }} />אב</Text>
		<ScrollView style={{ height: 60 }}><Text style={[mono, { flexShrink: 0 }]}>{"\n\n\n\n"}<Button testID="low" style={{ width: 20, height: 20, padding: 0 }} /></Text></ScrollView>
	</Page>;`)
	s.about("the outer width", s.Find("#outer").Box.Width, 58)
	s.about("the inner box's left", s.Find("#inner").Box.X, 24)
	s.about("the first box in rtl", s.Find("#first").Box.X, 190)
	before := s.Find("#low").Box.Y
	s.Key("Tab")
	s.Wait(time.Second)
	s.focusIs("low")
	if after := s.Find("#low").Box.Y; before-after < 60 {
		t.Errorf("the focused box went from %v to %v, and so is not in view", before, after)
	}
}

func TestABoxOnADroppedLineIsHidden(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const App = () => <Page><Text numberOfLines={1} style={mono}>{"a\nb"}<Button testID="cut" /></Text><Button testID="next" /></Page>;`)
	s.Key("Tab")
	s.focusIs("next")
}

func TestAnotherClientsBoxStaysOverItsText(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	s.push(create(1, "bevy-text", `{"content":"abc"}`), create(2, "bevy-node", `{"testID":"box","style":{"width":10,"height":10}}`), attach(1, 2), attach(0, 1))
	s.boxIs("#box", 0, 0, 10, 10)
}

func TestMinFontSizeShrinksALabelUntilItFits(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`const small = { fontFamily: "Go Mono", fontSize: 20, lineHeight: 1, minFontSize: 8 };
	const Label = ({ id, style, children = "abcd efghi" }) => <Text testID={id} style={[small, style]}><Text testID={id + "-words"}>{children}</Text></Text>;
	function App() {
		const [width, setWidth] = useState(61);
		return <Page actions={{ w: () => setWidth(200) }}>
			<Label id="line" style={{ width, numberOfLines: 1 }} />
			<Label id="nowrap" style={{ width: 91, whiteSpace: "nowrap" }} />
			<Label id="wraps" style={{ width: 61 }} />
			<Label id="low" style={{ width: 61, height: 30 }} />
			<Label id="floor" style={{ width: 30, numberOfLines: 1 }} />
			<Node style={{ width: 61 }}><Label id="squeezed" style={{ whiteSpace: "nowrap" }} /></Node>
		</Page>;
	}`)
	for id, height := range map[string]float32{"line": 10, "nowrap": 15, "wraps": 40, "low": 30, "floor": 8, "squeezed": 10} {
		s.about("the height of "+id, s.Find("#"+id+"-words").Box.Height, height)
	}
	s.about("the shrunk label's own height", s.Find("#line").Box.Height, 10)
	s.Key("w")
	s.boxIs("#line-words", 0, 0, 120, 20)
}

const selectable = typeset + `const App = () => <Page><ScrollView style={{ height: 60 }}>
	<Text selectable style={[mono, { flexShrink: 0 }]}>one <Text style={{ color: "gold" }} onClick={() => log("link")}>two</Text> three{"\r\nfour five\n\n\n"}</Text>
</ScrollView><Text testID="plain" style={mono}>plain</Text></Page>;`

func (s screen) copied(want string) {
	s.t.Helper()
	s.Settle()
	equal(s.t, "the clipboard", (<-s.scene().Widgets.Clipboard.Read()).Text, want)
}

func TestThePlayerCopiesFromSelectableText(t *testing.T) {
	t.Parallel()
	s := mount(t, selectable)
	s.Drag("13,15", "131,15")
	s.Key("Control+c")
	s.copied("ne two thr")

	s.Move("80,45")
	for range 2 {
		s.Down(ui.MouseLeft)
		s.Up(ui.MouseLeft)
	}
	s.Key("Control+c")
	s.copied("five")

	s.Key("Control+a", "Control+c")
	s.copied("one two three\r\nfour five\n\n\n")

	s.Click("60,15")
	s.logged("link")
	s.Drag("1,15", "36,15")
	s.Drag("1,75", "36,75")
	s.Key("Control+c")
	s.copied("one two three\r\nfour five\n\n\n")
}

func TestALongPressSelectsAndASwipeScrolls(t *testing.T) {
	t.Parallel()
	s := mount(t, selectable)
	finger := s.Touch("60,15")
	s.Wait(time.Second)
	finger.Move("110,15")
	finger.Lift()
	s.copied("two three")
	s.logged()

	finger = s.Touch("20,50")
	finger.Move("20,5")
	finger.Lift()
	s.copied("two three")
	if top := s.Find("two").Box.Y; top >= 0 {
		t.Errorf("the swipe left the text at %v", top)
	}
}

func TestASelectionIsPaintedAndEndsWhenItsWordsChange(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`function App() {
		const [words, setWords] = useState("a   b");
		return <Page actions={{ m: () => setWords("a   b more"), o: () => setWords("x   y") }}>
			<Text selectable style={[mono, { selectionColor: "red" }]}>{words}</Text>
		</Page>;
	}`)
	s.Drag("1,15", "48,15")
	s.Key("m")
	checkPixels(t, s.Screenshot(), pixels{{30, 15}: red, {66, 15}: nothing})
	s.Key("o")
	checkPixels(t, s.Screenshot(), pixels{{30, 15}: nothing})
}

func TestAnInlineBoxMovesAndFadesWithItsSpanAndMayBeRemoved(t *testing.T) {
	t.Parallel()
	s := mount(t, typeset+`function App() {
		const [shown, setShown] = useState(true);
		return <Page><Text testID="t" style={mono}>a<Text style={{ translate: "0 50px", opacity: 0.5 }}>
			{shown && <Node onClick={() => setShown(false)} style={{ height: 20, aspectRatio: 2, backgroundColor: "red" }} />}
		</Text>b</Text></Page>;
	}`)
	checkPixels(t, s.Screenshot(), pixels{{30, 15}: nothing, {30, 65}: {R: 128, A: 128}})
	s.boxIs("#t", 0, 0, 64, 30)
	s.Click("30,65")
	s.boxIs("#t", 0, 0, 24, 30)
}
