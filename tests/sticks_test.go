package tests

import (
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

const stickImports = `import { liveStick, RadialMenu, Stepper } from "koromo"; `

func TestTheRightStickScrollsTheBoxAroundTheFocus(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView testID="outer" style={{ height: 300, width: 300 }}>
		<ScrollView testID="inner" style={{ height: 100, flexShrink: 0 }}><Button>a</Button><Node style={{ height: 400 }} /></ScrollView>
		<Node style={{ height: 5000 }} /></ScrollView>;`)
	pad := s.Gamepad(1)
	offsets := func() []float64 {
		return []float64{math.Round(s.Find("#inner").Scroll.Y), math.Round(s.Find("#outer").Scroll.Y)}
	}
	pad.RightStick(0, 1)
	s.Ticks(6)
	equal(t, "with no focus", []any{offsets(), s.Input().GamepadOf(1).RightStick}, []any{[]float64{0, 0}, ui.Point{Y: 1}})

	pad.Press(ui.PadDown)
	s.Ticks(6)
	equal(t, "at a full lean", []any{offsets(), s.Input().GamepadOf(1).RightStick}, []any{[]float64{140, 0}, ui.Point{}})
	pad.RightStick(0, -0.6)
	s.Ticks(6)
	equal(t, "at half the lean", offsets(), []float64{105, 0})
	pad.RightStick(0, 0.15)
	s.Ticks(6)
	equal(t, "in the dead zone", offsets(), []float64{105, 0})
	pad.RightStick(0, 1)
	s.Wait(time.Second)
	equal(t, "the outer box takes the rest", offsets()[1] > 1000, true)
	pad.RightStick(1, 0)
	equal(t, "across the box", s.Input().GamepadOf(1).RightStick, ui.Point{X: 1})
}

func TestTheRightStickReadsADialogAndNotWhatIsBehindIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const long = <Node style={{ height: 2000 }} />;
	const App = () => <ScrollView testID="page" style={{ height: 300 }}>{long}
		<Modal><ScrollView testID="terms" style={{ height: 200 }}>{long}</ScrollView><Button testID="ok" autoFocus>OK</Button></Modal></ScrollView>;`)
	s.Gamepad(1).RightStick(0, 1)
	s.Wait(2 * time.Second)
	equal(t, "the offsets", []float64{s.Find("#terms").Scroll.Y, s.Find("#page").Scroll.Y}, []float64{1800, 0})
	s.focusIs("ok")
}

func TestANodeHearsAStick(t *testing.T) {
	t.Parallel()
	s := mount(t, `const hear = (name) => (e) => log(name, e.player, e.x.toFixed(1), e.y.toFixed(1));
	function App() {
		const [open, setOpen] = useState(false);
		return <Node style={column} onRightStick={hear("map")}>
			<Button testID="a" autoFocus onClick={() => setOpen(true)}>a</Button><Button testID="b" onLeftStick={hear("b")}>b</Button>
			<Node player={2} onRightStick={hear("own")} /><Modal open={open}><Button>c</Button></Modal></Node>;
	}`)
	one := s.Gamepad(1)
	one.LeftStick(0, 1)
	s.focusIs("b")
	one.LeftStick(0, -0.6)
	s.Wait(time.Second)
	s.focusIs("b")
	one.Press(ui.PadUp)
	s.Wait(time.Second)
	s.focusIs("a")
	s.logged("b 1 0.0 1.0", "b 1 0.0 -0.5", "b 1 0.0 0.0")
	one.LeftStick(0, 0)

	s.Gamepad(2).RightStick(-1, 0)
	one.RightStick(1, 0)
	equal(t, "the game's share", s.Input().GamepadOf(1).RightStick, ui.Point{})
	s.Gamepad(2).Disconnect()
	one.Press(ui.PadConfirm)
	s.logged("own 2 -1.0 0.0", "map 1 1.0 0.0", "own 2 0.0 0.0", "map 1 0.0 0.0")
}

func TestAStickIsALiveValue(t *testing.T) {
	t.Parallel()
	s := mount(t, stickImports+`const App = () => <Node testID="all">{liveStick("left").x.text({ decimals: 1 })}{liveStick("left", 2).x.text({ decimals: 1 })}
		<Node testID="bar" style={{ width: liveStick("right", 2).y.map([-1, 1], [0, 200]) }} /></Node>;`)
	s.Gamepad(1).LeftStick(-1, 0)
	s.Gamepad(2).LeftStick(0.6, 0)
	s.Gamepad(2).RightStick(0, 1)
	equal(t, "the values", []any{s.Find("#all").Text, s.Find("#bar").Box.Width}, []any{"-1.0 0.5", float32(200)})
}

func TestAStepperStepsByEveryDevice(t *testing.T) {
	t.Parallel()
	s := mount(t, stickImports+`const App = () => <Node style={column}>
		<Stepper testID="s" label="Mode" autoFocus options={["a", { value: "b", disabled: true }, { value: "c", label: "Sea" }, "d"]}
			onChange={log} onClick={() => log("click")} /><Button testID="below">x</Button></Node>;`)
	acts := func() (all []any) {
		for _, event := range s.Events() {
			all = append(all, event.Kind, event.Value)
		}
		return all
	}
	s.Ticks(1)
	s.Events()
	s.Narrated()
	s.PadDown(ui.PadLeft)
	equal(t, "at the start", acts(), []any{ui.Denied, "a"})
	s.PadUp(ui.PadLeft)
	s.PadDown(ui.PadRight)
	equal(t, "a step", acts(), []any{ui.Changed, "c"})
	s.PadUp(ui.PadRight)
	lines := s.Narrated()
	equal(t, "the narration", lines[len(lines)-1].Text, "Sea")

	s.Click("#s-next")
	s.Click("#s-next")
	s.Touch("#s-previous").Lift()
	s.Move("900,600")
	s.Events()
	s.KeyDown("Home")
	equal(t, "a jump", acts(), []any{ui.Changed, "a"})
	s.Key("End", "Enter")
	s.Click("#s")
	s.logged("c", "d", "c", "a", "d", "click", "click")
	s.Pad(ui.PadDown)
	s.focusIs("below")
	equal(t, "the audits", len(s.Unlabeled())+len(s.Unreachable()), 0)
}

func TestAStepperWrapsMirrorsAndKeepsEachStepOfATick(t *testing.T) {
	t.Parallel()
	s := mount(t, stickImports+`function App() {
		const [value, setValue] = useState(1);
		return <Stepper testID="s" autoFocus wrap options={[1, 2, 3, 4]} value={value} onChange={setValue} style={{ direction: "rtl", height: 50 }} />;
	}`)
	s.Pad(ui.PadRight)
	equal(t, "the value", s.Find("#s").Text, "4")
	equal(t, "next lies on the left", s.Find("#s-next").Box.X < s.Find("#s-previous").Box.X, true)
	down, up := input.Event{Kind: input.PadDown, Pad: ui.PadLeft}, input.Event{Kind: input.PadUp, Pad: ui.PadLeft}
	s.inOneTick(down, up, down, up, down, up)
	equal(t, "the value", s.Find("#s").Text, "3")
}

// wheel opens a menu of six, whose option at the bottom is disabled, with its centre at 640,360.
const wheel = stickImports + `function Wheel({ style, ...props }) {
	const [open, setOpen] = useState(false);
	return <><Button testID="open" autoFocus onClick={() => setOpen(true)}>open</Button><Button>other</Button>
		<RadialMenu testID="r" open={open} options={["a", "b", "c", { value: "d", disabled: true }, "e", "f"]} value="b" style={style}
			onChoose={log} onClose={() => setOpen(false)} {...props}>hub</RadialMenu></>;
}
`

func TestARadialMenuAimsByStickAndKeys(t *testing.T) {
	t.Parallel()
	s := mount(t, wheel+`const App = () => <Node style={{ alignItems: "flex-start" }}><Wheel /></Node>;`)
	s.Move("520,420")
	s.Pad(ui.PadConfirm)
	s.Wait(time.Second)
	s.focusIs("r-b")
	equal(t, "the options out of the D-pad's reach", len(s.Unreachable()), 0)
	for i, want := range []string{"r-a", "r-b", "r-c", "r-c", "r-e", "r-f"} {
		for _, off := range []float64{-0.45, 0.45} {
			sin, cos := math.Sincos((float64(i) + off) * math.Pi / 3)
			s.Stick(sin, -cos)
			s.focusIs(want)
		}
	}
	s.Stick(0, 0)
	s.Key("ArrowDown")
	s.focusIs("r-e")

	s.Stick(0.9, 0.3)
	s.Pad(ui.PadConfirm)
	s.Stick(0.9, 0.25)
	s.Wait(time.Second)
	s.logged("c")
	s.focusIs("open")
	s.Pad(ui.PadConfirm)
	s.Ticks(1)
	s.focusIs("r-c")
	s.Pad(ui.PadBack)
	equal(t, "the menu is open", s.Has("#r"), false)
	s.logged()
}

func TestARadialMenuAimsByMouseAndFinger(t *testing.T) {
	t.Parallel()
	s := mount(t, wheel+`const App = () => <ScrollView style={{ height: 300 }}><Wheel /><Node style={{ height: 2000 }} /></ScrollView>;`)
	open := func() {
		s.Wait(time.Second)
		s.Click("#open")
		s.Wait(time.Second)
	}
	open()
	s.Move("480,350")
	s.focusIs("r-f")
	s.Click("640,530")
	s.Click("480,370")
	s.logged("e")

	open()
	finger := s.Touch("#r-hub")
	finger.Move("640,200")
	s.focusIs("r-a")
	finger.Move("800,380")
	finger.Lift()
	s.logged("c")

	for _, away := range []string{"#r-hub", "100,600"} {
		open()
		s.Touch(away).Lift()
		equal(t, "the menu is open", s.Has("#r"), false)
	}
	s.logged()
}

func TestEachPlayerAimsTheirOwnRadialMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, wheel+`const App = () => [1, 2].map((p) => <Node key={p} player={p} style={{ width: 640, alignItems: "flex-start" }}>
		<Wheel testID={"r" + p} stick={p === 1 ? "left" : "right"} style={p === 2 && { rotate: 180 }} /></Node>);`)
	one, two := s.Gamepad(1), s.Gamepad(2)
	one.Press(ui.PadConfirm)
	two.Press(ui.PadConfirm)
	s.Wait(time.Second)
	s.boxIs("#r2", 780, 180, 360, 360)
	one.LeftStick(0, -1)
	one.RightStick(-1, -0.5)
	two.RightStick(-1, -0.5)
	s.focusesAre("", "r1-a", "r2-c")
}

func TestAStickThatIsHeldStillFollowsItsPlayerIntoAMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, stickImports+`function App() {
		const [open, setOpen] = useState("");
		return <Node player={2} hotkeys={["pad:west", "pad:north"]} onHotkey={({ key }) => setOpen(key)} style={{ width: 640 }}>
			<RadialMenu testID="r" open={open === "pad:west"} options={["a", "b", "c", "d"]} onClose={() => setOpen("")}>hub</RadialMenu>
			<Modal open={open === "pad:north"}><Button testID="first">1</Button><Button testID="second">2</Button></Modal></Node>;
	}`)
	two := s.Gamepad(2)
	two.LeftStick(0, 1)
	two.Press(ui.PadWest)
	s.Wait(time.Second)
	s.said("menu. a, option, 1 of 4", "c, option, 3 of 4")
	equal(t, "the game's lean during the menu", s.Input().GamepadOf(2).LeftStick.Y, 0)
	two.Press(ui.PadBack)
	s.Wait(time.Second)
	equal(t, "the game's lean after the menu", s.Input().GamepadOf(2).LeftStick.Y, 1)

	two.Press(ui.PadNorth)
	two.LeftStick(0, 0.98)
	s.Wait(time.Second)
	s.focusesAre("", "", "first")
	two.LeftStick(0, 0)
	two.LeftStick(0, 1)
	s.focusesAre("", "", "second")
}

func TestARadialMenuStaysRoundInTheRoomThatItHas(t *testing.T) {
	t.Parallel()
	s := mount(t, stickImports+`const App = () => <RadialMenu testID="r" options={["a", "b"]} />;`)
	s.Wait(time.Second)
	s.boxIs("#r", 460, 180, 360, 360)
	s.Resize(320, 568, 1)
	s.boxIs("#r", 24, 148, 272, 272)
	s.Resize(640, 320, 1)
	s.SetSafeArea(ui.Insets{Bottom: 20})
	s.boxIs("#r", 194, 24, 252, 252)
}
