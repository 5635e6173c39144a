package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const keypad = `const B = ({ id, ...props }) => <Button testID={id} onClick={() => log(id)} style={{ width: 80 }} {...props}>{id}</Button>;`

func TestTabFollowsTheTreeAndSkipsWhatCannotFocus(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Node style={column}>
		<B id="a" /><B id="off" disabled /><Node hidden><B id="hidden" /></Node><B id="out" focusable={false} /><Node><B id="b" /></Node>
		<Node testID="c" focusable style={{ width: 9, height: 9 }} />
	</Node>;`)
	for _, want := range []string{"a", "b", "c", "a"} {
		s.Key("Tab")
		s.focusIs(want)
	}
	s.Key("Shift+Tab")
	s.focusIs("c")
	s.Click("900,600")
	s.focusIs("")
	s.Key("Shift+Tab")
	s.focusIs("c")
}

func TestArrowsAndThePadMoveByPosition(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Node style={{ display: "grid", gridTemplateColumns: "repeat(3, 80px)", gap: 8, alignContent: "start" }}>
		<B id="1" autoFocus nav={{ left: "6" }} /><B id="2" /><B id="3" nav={{ down: false }} /><B id="4" /><B id="5" /><B id="6" /><B id="7" />
	</Node>;`)
	for _, move := range [][2]string{
		{"down", "4"}, {"right", "5"}, {"down", "7"}, {"down", "7"}, {"up", "4"}, {"up", "1"}, {"up", "1"}, {"left", "6"}, {"up", "3"}, {"down", "3"},
	} {
		s.Pad(ui.PadButton(move[0]))
		s.focusIs(move[1])
	}
	s.Key("ArrowLeft", "Enter", "Space")
	s.Pad(ui.PadConfirm)
	s.logged("2", "2", "2")
	equal(t, "the game's share", len(s.Input().Keys)+len(s.Input().Pad), 0)
}

func TestTheRingAndTheDeviceHookFollowTheLastDevice(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Node style={column}><B id="a" /><B id="b" /><Text>{useInputDevice()}</Text></Node>;`)
	ring := func() bool { return s.scene().Router.Seat.Focused().State&style.FocusVisible != 0 }
	s.Click("#a")
	s.Find("mouse")
	equal(t, "a ring after a click", ring(), false)
	s.Pad(ui.PadDown)
	s.Find("gamepad")
	equal(t, "a ring after the pad", ring(), true)
	s.Touch("#a").Lift()
	s.Find("touch")
	equal(t, "a ring after a touch", ring(), false)
}

func TestWithNothingToFocusTheGameGetsKeysPadAndStick(t *testing.T) {
	t.Parallel()
	for _, s := range []screen{
		mount(t, `const App = () => <Button focusable={false}>HUD</Button>;`),
		start(t, reactbridge.Options{NoNavigation: true, Source: bundle(t, `const App = () => <Button>HUD</Button>;`)}),
	} {
		s.KeyDown("ArrowUp")
		equal(t, "the key", s.Input().Keys["ArrowUp"], ui.Button{Pressed: true, Held: true})
		s.PadDown(ui.PadConfirm)
		equal(t, "the held key", s.Input().Keys["ArrowUp"], ui.Button{Held: true})
		equal(t, "the pad", s.Input().Pad[ui.PadConfirm], ui.Button{Pressed: true, Held: true})
		s.Stick(0, 1)
		equal(t, "the stick", s.Input().Stick, ui.Point{Y: 1})
	}
}

func TestAWobblingStickMovesOnceAndThenRepeats(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Node style={column}>{[..."abcdefgh"].map((id) => <B key={id} id={id} autoFocus={id === "a"} />)}</Node>;`)
	for tick := range 24 {
		s.Stick(0.1, 0.7+0.2*float64(tick%2))
		s.Ticks(1)
	}
	s.focusIs("b")
	equal(t, "the game's stick", s.Input().Stick, ui.Point{})
	s.Wait(180 * time.Millisecond)
	s.focusIs("d")
	s.Stick(0, 0)
	s.Wait(time.Second)
	s.focusIs("d")
}

func TestAModalTrapsAndRestoresTheFocus(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`function App() {
		const [open, setOpen] = useState(false);
		return <Node style={column} hotkeys={["i"]} onHotkey={() => log("hotkey")}><B id="A" /><B id="B" onClick={() => setOpen(true)} /><B id="C" />
			<Modal open={open} onClose={() => setOpen(false)}><B id="yes" /><B id="no" /></Modal></Node>;
	}`)
	s.Click("#B")
	s.focusIs("yes")
	for _, key := range []string{"ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "ArrowDown", "Tab", "Tab", "Tab", "Shift+Tab", "i"} {
		if s.Key(key); s.Focused().TestID != "yes" {
			s.focusIs("no")
		}
	}
	s.logged()
	s.Pad(ui.PadBack)
	s.focusIs("B")
	s.Key("I")
	s.logged("hotkey")
	s.Wait(time.Second)
	equal(t, "the modal is gone", s.Has("#yes"), false)
}

func TestKeysGoToTheFocusAndEachKeyUpMatchesItsKeyDown(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const spy = (id) => ({ onKeyDown: (e) => log(id, "down", e.key, e.code, e.repeat), onKeyUp: (e) => log(id, "up", e.key) });
	const App = () => <Node style={column}><B id="a" autoFocus {...spy("a")} onClick={undefined} /><B id="b" {...spy("b")} onClick={undefined} /></Node>;`)
	s.KeyDown("Shift+q")
	s.KeyUp("Shift")
	s.Wait(460 * time.Millisecond)
	s.Click("#b")
	s.KeyUp("q")
	s.logged("a down Shift ShiftLeft false", "a down Q KeyQ false", "a up Shift", "a down Q KeyQ true", "a up Q")
}

func TestANodeThatCapturesKeysGetsThemAll(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`const App = () => <Node style={column}>
		<B id="a" autoFocus capturesKeys onKeyDown={(e) => log(e.code)} onPadDown={(e) => log(e.button)} /><B id="b" /></Node>;`)
	s.Key("Tab", "ArrowDown", "Enter")
	s.Pad(ui.PadDown)
	s.logged("Tab", "ArrowDown", "Enter", "down")
	s.focusIs("a")
}

func TestRefsFocusBlurAndMeasure(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`function App() {
		const ref = useRef(null);
		useEffect(() => { ref.current.focus(); ref.current.measure().then((box) => log(box.x, box.y, box.width)); }, []);
		return <Node style={{ ...column, padding: 7 }} hotkeys={["pad:north"]} onHotkey={() => ref.current.blur()}>
			<B id="a" ref={ref} onFocus={() => log("focus")} onBlur={() => log("blur")} onLayout={(e) => log("layout", e.x, e.width)} /></Node>;
	}`)
	s.logged("focus", "layout 7 80", "7 7 80")
	s.Pad(ui.PadNorth)
	s.logged("blur")
}

func TestAScreenThatRemountsItselfLeaksNothing(t *testing.T) {
	t.Parallel()
	s := mount(t, keypad+`function App() {
		const [n, setN] = useState(0);
		return <Node key={n} style={column} hotkeys={["x"]} onHotkey={() => log("x")}>
			<Select testID="s" autoFocus options={["a", "b"]} value={null} onChange={() => setN(n + 1)} /></Node>;
	}`)
	s.Settle()
	entities := s.World().Len()
	for range 100 {
		s.Pad(ui.PadConfirm, ui.PadConfirm)
		s.focusIs("s")
	}
	s.Wait(time.Second)
	equal(t, "the entities", s.World().Len(), entities)
	s.Key("x")
	s.logged("x")
}
