package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// padUntil presses a button until the focus is on a node, and returns the offsets that a box had on the way.
func (s screen) padUntil(button ui.PadButton, testID, box string) (offsets []float64) {
	s.t.Helper()
	for range 60 {
		offsets = append(offsets, s.Find(box).Scroll.Y)
		if s.Focused().TestID == testID {
			return offsets
		}
		s.Pad(button)
	}
	s.t.Fatalf("the focus never came to %s; it is on %q", testID, s.Focused().TestID)
	return nil
}

func TestAPadReadsAllTheTextOfAPageBeforeItLeaves(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ flexDirection: "column" }}>
		<Button testID="top">Quests</Button>
		<ScrollView testID="page" style={{ width: 300, height: 200 }}>
			<Text style={{ height: 150 }}>Story</Text><Button testID="a" autoFocus style={{ height: 50 }} />
			<Text style={{ height: 600 }}>Middle</Text><Button style={{ height: 50 }} /><Text style={{ height: 150 }}>Rewards</Text>
		</ScrollView>
		<Button testID="back">Back</Button></Node>;`)
	down := s.padUntil(ui.PadDown, "back", "#page")
	s.scrolled("#page", 800)
	up := s.padUntil(ui.PadUp, "top", "#page")
	s.scrolled("#page", 0)
	for _, offsets := range [][]float64{down, up} {
		for i := 1; i < len(offsets); i++ {
			if step := offsets[i] - offsets[i-1]; max(step, -step) > 210 {
				t.Fatalf("the offsets %v skip text", offsets)
			}
		}
	}
}

func TestPaddingAtTheEndOfAListTakesNoPress(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <Node style={column}><Node style={{ ...frame, padding: 20 }}>{rows(6)}</Node><Button testID="back" /></Node>;`)
	for range 7 {
		s.Pad(ui.PadDown)
	}
	s.focusIs("back")
}

const credits = `const credits = <ScrollView testID="page" style={{ height: 200, width: 200 }}>
	<Text>{Array.from({ length: 40 }, (_, i) => "Name " + i).join("\n")}</Text></ScrollView>;`

func TestAPadAndTheKeysReadTextThatHoldsNoControl(t *testing.T) {
	t.Parallel()
	s := mount(t, credits+`const App = () => <Modal title="Credits">{credits}<Button testID="ok">Back</Button></Modal>;`)
	s.focusIs("ok")
	s.Pad(ui.PadDown, ui.PadDown)
	s.scrolled("#page", 120)
	s.Key("PageDown")
	s.scrolled("#page", 300)
	s.Pad(ui.PadUp)
	s.focusIs("page")
	s.Pad(ui.PadUp)
	s.scrolled("#page", 240)
	s.padUntil(ui.PadDown, "ok", "#page")
	s.scrolled("#page", 664)

	s = mount(t, credits+`const App = () => <Modal>{credits}</Modal>;`)
	s.Pad(ui.PadDown)
	s.scrolled("#page", 60)
}

func TestAHudsLogLeavesTheArrowsToTheGame(t *testing.T) {
	t.Parallel()
	s := mount(t, credits+`const App = () => credits;`)
	s.KeyDown("ArrowDown")
	equal(t, "the game's arrow", s.Input().Keys["ArrowDown"].Held, true)
	s.KeyDown("PageDown")
	equal(t, "the game's PageDown", s.Input().Keys["PageDown"].Held, true)
	s.scrolled("#page", 180)
}

func TestTheFocusSurvivesWhatHidesAndShowsIt(t *testing.T) {
	t.Parallel()
	for _, wrapper := range []string{
		`<Node hidden={away}>{items}</Node>`, `<Node disabled={away}>{items}</Node>`,
		`<Node style={{ visibility: away ? "hidden" : "visible" }}>{items}</Node>`,
		`<React.Activity mode={away ? "hidden" : "visible"}>{items}</React.Activity>`,
		`<React.Suspense fallback={<B id="wait" />}>{items}<Wait away={away} /></React.Suspense>`,
		`<Node focusScope hidden={away}>{items}</Node>`,
	} {
		s := mount(t, keypad+`const never = new Promise(() => {});
		const Wait = ({ away }) => (away ? React.use(never) : null);
		function App() {
			const away = useResource("away");
			const items = <Node style={column}><B id="a" autoFocus /><B id="b" /></Node>;
			return <Node style={column}>`+wrapper+`<B id="x" /><B id="y" /></Node>;
		}`)
		away := false
		reactbridge.Store(s, "away", &away)
		s.Pad(ui.PadDown)
		s.focusIs("b")
		for _, away = range []bool{true, false} {
			s.Wait(pause)
			equal(t, wrapper+": the focus is on b", s.Focused().TestID == "b", !away)
		}
		away = true
		s.Pad(ui.PadDown, ui.PadDown)
		away = false
		s.Wait(pause)
		equal(t, wrapper+": the focus is on b after the player has moved it", s.Focused().TestID == "b", false)
	}
}

func TestAFocusThatLayoutMovesStaysInView(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`function App() {
		const [reversed, setReversed] = useState(false);
		return <Node testID="list" style={frame} hotkeys={["pad:north"]} onHotkey={() => setReversed(!reversed)}>{reversed ? rows(50).reverse() : rows(50)}</Node>;
	}`)
	s.Pad(ui.PadDown, ui.PadDown, ui.PadNorth)
	s.focusIs("row1")
	s.inside("#row1", 0, 0, 200, 200)
	s.Move("100,100")
	s.Wheel(0, -900)
	offset := s.Find("#list").Scroll.Y
	s.Pad(ui.PadWest)
	s.scrolled("#list", offset)
}

func TestTheSharedChildrenOfTabsKeepTheirState(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Tabs testID="t" tabs={["all", "party"].map((value) => ({ value, content: <TextInput testID="own" /> }))}><TextInput testID="draft" /></Tabs>;`)
	for _, field := range []string{"#own", "#draft"} {
		s.Click(field)
		s.Type("hello")
	}
	s.Click("#t-party")
	equal(t, "the fields", s.Find("#own").Text+"|"+s.Find("#draft").Text, "|hello")
}

func TestALayerThatIsTooTallOpensWithItsFocusInView(t *testing.T) {
	t.Parallel()
	const content = `<Node style={{ height: 2000, flexShrink: 0 }} /><Button testID="last">Last</Button>`
	for _, layer := range []string{`<Portal placement="right" focusScope style={column}>` + content + `</Portal>`, `<Modal>` + content + `</Modal>`} {
		s := mount(t, `function App() {
			const [open, setOpen] = useState(false);
			return <Node style={column}><Button autoFocus onClick={() => setOpen(true)}>Open{open && `+layer+`}</Button></Node>;
		}`)
		s.Pad(ui.PadConfirm)
		s.focusIs("last")
		if box := s.Find("#last").Box; box.Y+box.Height > 720 {
			t.Errorf("%.7s: the focus is at %v", layer, box)
		}
	}
}
