package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// fan has cards that differ in place by their transforms alone.
const fan = `function App() {
	const [hand, setHand] = useState([..."abcde"]);
	return <Node>{hand.map((id, i) => <Node key={id} style={{ position: "absolute" }}>
		<Button testID={id} autoFocus={id === "a"} onClick={() => setHand(hand.filter((other) => other !== id))}
			style={{ width: 100, translate: i * 70 }}>{id}</Button></Node>)}</Node>;
}`

func TestAPadKeepsItsPlaceWhenTheFocusedCardIsPlayed(t *testing.T) {
	t.Parallel()
	s := mount(t, fan)
	s.Pad(ui.PadRight, ui.PadRight, ui.PadConfirm)
	s.focusIs("d")
	s.Pad(ui.PadRight, ui.PadConfirm)
	s.focusIs("d")

	s.Key("Enter")
	s.focusIs("")
	s.Key("ArrowLeft")
	s.focusIs("b")

	s = start(t, reactbridge.Options{NoNavigation: true, Source: bundle(t, fan)})
	s.Pad(ui.PadConfirm)
	s.focusIs("")
}

func TestAutoFocusUnderScopesWaitsForThemToClose(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`function App() {
		const [open, setOpen] = useState(2);
		const close = () => setOpen(open - 1);
		return <Node style={column}><B id="first" /><B id="wanted" autoFocus /><B id="last" />
			{open > 0 && <Node focusScope onBack={close}><B id="lower" autoFocus /><B id="other" /></Node>}
			{open > 1 && <Node focusScope onBack={close}><B id="upper" /></Node>}</Node>;
	}`)
	for _, want := range []string{"upper", "lower", "wanted"} {
		s.focusIs(want)
		s.Key("Escape")
	}
}

func TestAPlainButtonShowsTheFocusRing(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Button variant="plain" testID="b" style={{ width: 50, height: 50 }} />;`)
	s.Settle()
	unfocused := len(s.scene().Roots[0].List().Commands)
	s.Pad(ui.PadDown)
	equal(t, "what is painted before and after", []int{unfocused, len(s.scene().Roots[0].List().Commands)}, []int{0, 1})
}

func TestTheFocusFollowsTheBumpersInTabsThatWereEntered(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Tabs testID="t" tabs={[
		{ value: "a", content: <B id="inA" /> }, "b", { value: "c", content: <B id="inC" autoFocus /> }, "d"]} />;`)
	s.Pad(ui.PadLeftBumper, ui.PadRightBumper)
	s.focusIs("")
	s.Pad(ui.PadDown, ui.PadDown)
	s.focusIs("inA")
	for _, want := range []string{"t-b", "inC", "t-d", "t-a"} {
		s.Pad(ui.PadRightBumper)
		s.focusIs(want)
	}
}

func TestHotkeysNameAKeyByMeaningOrByPlace(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node hotkeys={["KeyD", "Control+Digit1", "ShiftRight", "Numpad2", "Slash", "Alt"]} onHotkey={(e) => log(e.key)} />;`)
	s.Key("d", "KeyD", "Shift+d", "Control+d", "1", "Control+1", "ShiftLeft", "ShiftRight", "2", "Numpad2", "/", "AltRight")
	s.logged("KeyD", "KeyD", "KeyD", "KeyD", "Control+Digit1", "ShiftRight", "Numpad2", "Slash", "Alt")
	s.KeyDown("KeyW")
	equal(t, "the game's key", s.Input().Keys["KeyW"].Held, true)
}

func TestAHotkeyThatNamesNothingIsReported(t *testing.T) {
	t.Parallel()
	for hotkey, hint := range map[string]string{"Esc": `"Esc"`, "pad:strat": `"start"`, "Cmd+s": `"Cmd"`} {
		s := mount(t, `const App = () => <Node hotkeys={["pad:leftBumper", "é", "`+hotkey+`"]} />;`)
		s.Settle()
		s.reported(ui.Warning, "hotkeys", hint)
	}
}

func TestCapturesKeysCanChangeOnTheFocusedNode(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`function App() {
		const [on, setOn] = useState(true);
		return <Node style={column}><B id="a" autoFocus capturesKeys={on} onKeyDown={() => setOn(false)} onClick={() => setOn(true)} /><B id="b" /></Node>;
	}`)
	s.Key("x")
	equal(t, "typing after it ends", s.Input().Typing, false)
	s.Pad(ui.PadConfirm)
	equal(t, "typing after it starts", s.Input().Typing, true)
	s.Key("x", "ArrowDown")
	s.focusIs("b")
}

func TestPointerEventsNoneLetsThePointerThroughAllThatIsPainted(t *testing.T) {
	t.Parallel()
	s := mount(t, `const paint = { width: 60, height: 30, backgroundColor: "red" };
	const App = () => <Node style={{ ...column, pointerEvents: "none", backgroundColor: "black" }}>
		<Node testID="box" style={paint} /><Text testID="text">a <Text style={{ backgroundColor: "red" }}>span</Text></Text>
		<ProgressBar testID="bar" value={0.9}>90</ProgressBar><Node testID="clip" style={{ ...paint, overflow: "hidden" }}><Node style={{ ...paint, flexShrink: 0, width: 99 }} /></Node>
		<Anchor point={{ x: 300, y: 300 }}><Node testID="anchor" style={paint} /></Anchor>
		<Portal><Node testID="portal" style={{ ...paint, marginLeft: 500 }} /></Portal>
		<Portal focusScope><Node testID="dialog" style={{ ...paint, marginLeft: 600 }} /></Portal>
		<Button testID="button">OK</Button></Node>;`)
	s.SetCamera(ui.Camera{Project: func(p ui.WorldPoint) (ui.Point, bool) { return ui.Point{X: p.X, Y: p.Y}, true }})
	s.Wait(time.Second)
	for _, id := range []string{"box", "text", "bar", "clip", "anchor", "portal", "dialog", "button"} {
		if s.Move("#" + id); s.Input().OverUI != (id == "dialog" || id == "button") {
			t.Errorf("over %s, OverUI is %v", id, s.Input().OverUI)
		}
	}
}
