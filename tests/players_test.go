package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// couch gives each of two players a side of the screen. Its App takes what else is to be on each side, and between them.
const couch = `const B = ({ id, ...rest }) => <Button testID={id} onClick={(e) => log(id, e.player)} {...rest}>{id}</Button>;
const Couch = ({ side = () => null, children }) => <Node style={{ width: "100%", height: "100%" }}>
	{[1, 2].map((p) => <Node key={p} player={p} testID={"side" + p} style={{ ...column, width: 400 }}>
		<B id={"a" + p} autoFocus /><B id={"b" + p} />{side(p)}</Node>)}
	{children}</Node>;
`

// focusesAre checks the shared focus, and then each player's.
func (s screen) focusesAre(testIDs ...string) {
	s.t.Helper()
	var got []string
	for player := range testIDs {
		got = append(got, s.FocusedBy(player).TestID)
	}
	equal(s.t, "the focuses", strings.Join(got, ","), strings.Join(testIDs, ","))
}

func TestEachPlayerHasAFocusThatStaysInTheirNodes(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Couch><Node style={column}><B id="shared" /></Node></Couch>;`)
	one, two, three := s.Gamepad(1), s.Gamepad(2), s.Gamepad(3)
	s.focusesAre("", "a1", "a2")
	two.Press(ui.PadDown, ui.PadLeft, ui.PadRight, ui.PadConfirm)
	one.Press(ui.PadRight, ui.PadConfirm)
	three.Press(ui.PadDown, ui.PadLeft, ui.PadConfirm)
	s.focusesAre("shared", "a1", "b2")
	s.logged("b2 2", "a1 1", "shared 3")

	s.Key("Tab", "Tab", "Tab", "Enter")
	s.Input().KeyboardPlayer = 2
	s.Key("ArrowUp", "Enter")
	s.Click("#shared")
	s.Click("#a1")
	s.logged("b1 1", "a2 2", "shared ", "a1 1")
}

func TestPlayersHoldTheSameButtonAndRepeatApart(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Couch side={(p) => [..."cdefg"].map((c) => <B key={c} id={c + p} />)} />;`)
	s.Gamepad(1).Down(ui.PadDown)
	s.Wait(200 * time.Millisecond)
	s.Gamepad(2).LeftStick(0, 1)
	s.Wait(500 * time.Millisecond)
	s.focusesAre("", "e1", "c2")
	s.Gamepad(1).Down(ui.PadConfirm)
	s.Gamepad(2).Down(ui.PadConfirm)
	s.Gamepad(1).Disconnect()
	equal(t, "who is pressed", []bool{s.Find("#e1").Pressed, s.Find("#c2").Pressed}, []bool{false, true})
}

func TestAPlayersLayersLeaveTheOtherPlayerAlone(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`function Side({ p }) {
		const [open, setOpen] = useState(false);
		return <><Select testID={"s" + p} options={["x", "y"]} onChange={(v) => log(v, p)} />
			<B id={"open" + p} onClick={() => setOpen(true)} />
			<Modal open={open} onClose={() => setOpen(false)} testID={"m" + p}><B id={"in" + p} /></Modal></>;
	}
	const App = () => <Couch side={(p) => <Side p={p} />} />;`)
	one, two := s.Gamepad(1), s.Gamepad(2)
	two.Press(ui.PadDown, ui.PadDown, ui.PadConfirm, ui.PadDown)
	one.Press(ui.PadBack, ui.PadDown, ui.PadDown, ui.PadDown, ui.PadConfirm)
	s.focusesAre("", "in1", "s2-y")
	s.boxIs("#m1-backdrop", 0, 0, 400, 720)

	s.Click("#in1")
	two.Press(ui.PadConfirm, ui.PadBack)
	s.Click("#a2")
	s.logged("in1 1", "y 2", "a2 2")
	s.focusesAre("", "in1", "a2")
	one.Press(ui.PadBack)
	s.focusesAre("", "open1", "a2")
}

func TestASharedDialogTakesEveryPadAndGivesEachFocusBack(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`function App() {
		const [by, setBy] = useState();
		return <Couch side={(p) => by === p && <Modal player={0} testID="m" onClose={() => setBy()}><B id="resume" /><B id="quit" /></Modal>}>
			<Node hotkeys={["pad:start"]} onHotkey={(e) => setBy(e.player)} /></Couch>;
	}`)
	s.Gamepad(2).Press(ui.PadDown, ui.PadStart)
	s.focusesAre("resume", "", "")
	s.boxIs("#m-backdrop", 0, 0, 1280, 720)
	s.Gamepad(1).Press(ui.PadDown)
	s.Gamepad(2).Press(ui.PadConfirm)
	s.Gamepad(1).Press(ui.PadBack)
	s.logged("quit 2")
	s.focusesAre("", "a1", "b2")
}

func TestPlayersKeepTheirSeatsInsideASharedDialog(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <><Node player={2}><B id="under" /></Node>
		<Modal onClose={() => log("close")} style={{ maxWidth: "none" }}><Couch /></Modal></>;`)
	s.Gamepad(2).Press(ui.PadUp, ui.PadLeft, ui.PadDown, ui.PadBack)
	s.focusesAre("", "a1", "b2")
	s.logged("close")
}

func TestAPlayerWithNoControlsHasHotkeysAndTheSharedMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Node hotkeys={["pad:start"]} onHotkey={(e) => log("pause", e.player)}><B id="go" autoFocus />
		{[1, 2].map((p) => <Node key={p} player={p} hotkeys={["pad:start"]} onHotkey={() => log("join", p)} onBack={() => log("leave", p)} />)}</Node>;`)
	s.Gamepad(1).Down(ui.PadStart)
	s.Gamepad(2).Press(ui.PadStart, ui.PadConfirm)
	s.Gamepad(1).Up(ui.PadStart)
	s.Gamepad(1).Press(ui.PadBack)
	s.Gamepad(3).Press(ui.PadStart, ui.PadBack)
	s.logged("join 1", "join 2", "go 2", "leave 1", "pause 3")
}

func TestPadsActAsOneWhereNoNodeNamesAPlayer(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <B id="go" autoFocus />;`)
	one, two := s.Gamepad(1), s.Gamepad(2)
	one.Down(ui.PadConfirm)
	two.Down(ui.PadConfirm)
	one.Up(ui.PadConfirm)
	equal(t, "the button is still pressed", s.Find("#go").Pressed, true)
	two.Up(ui.PadConfirm)
	equal(t, "the button is pressed", s.Find("#go").Pressed, false)
	s.logged("go 1")

	one.Down(ui.PadNorth)
	two.Down(ui.PadNorth)
	in := s.Input()
	equal(t, "all pads' button", in.Pad[ui.PadNorth], ui.Button{Held: true})
	equal(t, "the second's", in.GamepadOf(2).Buttons[ui.PadNorth], ui.Button{Pressed: true, Held: true})
	one.Up(ui.PadNorth)
	equal(t, "all pads' button", in.Pad[ui.PadNorth], ui.Button{Held: true})
	equal(t, "the first's", in.GamepadOf(1).Buttons[ui.PadNorth], ui.Button{Released: true})
}

func TestOnePlayerPlaysWhileTheOtherIsInAMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Node player={2} hotkeys={["pad:leftTrigger"]}><B id="item" autoFocus /></Node>;`)
	for number := 1; number <= 2; number++ {
		pad := s.Gamepad(number)
		pad.LeftStick(0.25*float64(number), 0)
		pad.Down(ui.PadConfirm)
		pad.Down(ui.PadLeftTrigger)
		pad.Triggers(0.75, 0.5)
	}
	one, two := s.Input().GamepadOf(1), s.Input().GamepadOf(2)
	equal(t, "the sticks", []ui.Point{one.LeftStick, two.LeftStick, s.Input().Stick}, []ui.Point{{X: 0.25}, {}, {X: 0.25}})
	equal(t, "confirm", []bool{one.Buttons[ui.PadConfirm].Held, two.Buttons[ui.PadConfirm].Held}, []bool{true, false})
	equal(t, "the triggers", []float64{one.LeftTrigger, two.LeftTrigger, two.RightTrigger}, []float64{0.75, 0, 0.5})
	s.logged("item 2")
}

func TestTheGameSaysWhoseAPadIs(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Couch />;`)
	s.Gamepad(1).Connect(ui.PadKindNintendo)
	pad := s.Input().Gamepads[0]
	equal(t, "the new pad", []any{pad.Connected, pad.Player, pad.Kind}, []any{true, 1, ui.PadKindNintendo})
	s.PadDown(ui.PadConfirm)
	pad.Player = 2
	s.PadUp(ui.PadConfirm)
	equal(t, "a press outlives its pad's move", s.Find("#a1").Pressed, false)
	s.Events()
	s.PadDown(ui.PadConfirm)
	equal(t, "the player of the game's event", s.Events()[0].Player, 2)
	s.logged("a1 1", "a2 2")

	s.PadDown(ui.PadNorth)
	s.Gamepad(1).Disconnect()
	equal(t, "the pad that has gone", []any{s.Input().GamepadOf(2).Disconnected, pad.Buttons[ui.PadNorth]}, []any{true, ui.Button{Released: true}})
	s.Ticks(1)
	equal(t, "the pads", len(s.Input().Gamepads), 0)
}

func TestANodeThatChangesHandsTakesItsScopeAlong(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`function App() {
		const [turn, setTurn] = useState(1);
		return <Couch><Node player={turn} focusScope><B id="roll" onClick={() => setTurn(turn === 1 ? 2 : undefined)} /></Node></Couch>;
	}`)
	s.Gamepad(1).Press(ui.PadDown)
	s.focusesAre("", "roll", "a2")
	s.Gamepad(1).Press(ui.PadConfirm)
	s.focusesAre("", "a1", "roll")
	equal(t, "the node shows its focus", s.Find("#roll").Focused, true)
	s.Gamepad(2).Press(ui.PadConfirm)
	s.focusesAre("roll", "", "")
}

func TestKeysGoToTheFieldThatWasClicked(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const App = () => <Couch side={(p) => <TextInput testID={"f" + p} />} />;`)
	s.Gamepad(2).Press(ui.PadDown, ui.PadDown)
	equal(t, "typing, with another player's field in focus", s.Input().Typing, false)
	s.Click("#f1")
	s.Type("Ann")
	s.Click("#f2")
	s.Type("Bo")
	equal(t, "the fields", []any{s.Find("#f1").Text, s.Find("#f2").Text, s.Input().Typing}, []any{"Ann", "Bo", true})
	s.Click("1000,600")
	equal(t, "typing, after a click on the game", s.Input().Typing, false)
}

func TestPlayersCarryAtOnceToTheirOwnAndSharedTargets(t *testing.T) {
	t.Parallel()
	s := mount(t, couch+`const box = { width: 100, height: 50 };
	const Slot = ({ id }) => <DropTarget style={box} onDrop={(data, e) => log(id)} />;
	const App = () => <Node>{[1, 2].map((p) => <Node key={p} player={p}><Draggable autoFocus style={box} /><Slot id={"own" + p} /></Node>)}
		<Slot id="chest" /></Node>;`)
	s.Gamepad(1).Press(ui.PadWest, ui.PadRight)
	s.Gamepad(2).Press(ui.PadWest, ui.PadRight)
	s.Gamepad(1).Press(ui.PadRight, ui.PadConfirm)
	s.Gamepad(2).Press(ui.PadConfirm)
	s.logged("chest", "own2")
}

func TestEachPlayersRingHasItsOwnColour(t *testing.T) {
	t.Parallel()
	s := mount(t, `const Ring = (props) => <Node {...props}><Button variant="plain" autoFocus style={{ width: 50, height: 50 }} /></Node>;
	const App = () => <Node><Ring /><Ring player={1} /><Ring player={2} /><Ring player={3} style={{ focusColor: "#00ff00" }} /></Node>;`)
	s.Move("600,600")
	equal(t, "the rings beside a mouse", ringColors(s.scene().Roots[0]), []string{"4da3ff", "ff5c6c", "00ff00"})
	s.Gamepad(4).Press(ui.PadUp)
	equal(t, "the rings", ringColors(s.scene().Roots[0]), []string{"8fd3ff", "4da3ff", "ff5c6c", "00ff00"})
}

func ringColors(root *tree.Root) (colors []string) {
	for _, box := range root.List().Boxes {
		c := box.BorderColor.Top
		colors = append(colors, fmt.Sprintf("%02x%02x%02x", int(c.R*255+0.5), int(c.G*255+0.5), int(c.B*255+0.5)))
	}
	return colors
}

func TestAPlayerOutOfRangeIsNoticed(t *testing.T) {
	t.Parallel()
	var notices []string
	s := start(t, reactbridge.Options{
		Source:   bundle(t, `const App = () => [17, 1.5, "2"].map((p) => <Button key={p} testID="b" player={p} autoFocus />);`),
		OnNotice: func(notice ui.Diagnostic) { notices = append(notices, notice.String()) },
	})
	s.focusesAre("b", "", "")
	equal(t, "the notices", len(notices), 3)
	contains(t, notices[0], "player", "17 is not a whole number from 0 to 16")
}

func TestSeatedPlayersCostAnIdleFrameNoAllocation(t *testing.T) {
	s := mount(t, couch+`const App = () => <Couch />;`)
	for number := 1; number <= 3; number++ {
		s.Gamepad(number).LeftStick(0.05, 0)
	}
	s.Wait(time.Second)
	equal(t, "the allocations", testing.AllocsPerRun(100, s.scene().Router.Run), 0)
	equal(t, "the allocations", testing.AllocsPerRun(100, s.scene().Refresh), 0)
}
