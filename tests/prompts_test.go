package tests

import (
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ui"
)

const promptImports = `import { Prompt, createTheme, ThemeProvider, useGamepads, usePadKind } from "koromo"; `

// promptsAre checks the labels of the prompts whose testID is p.
func (s screen) promptsAre(want ...string) {
	s.t.Helper()
	var got []string
	for _, node := range s.FindAll("#p") {
		got = append(got, node.Label)
	}
	equal(s.t, "the prompts", strings.Join(got, ", "), strings.Join(want, ", "))
}

func TestAPromptFollowsTheDeviceInUse(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const App = () => <Text>Press <Prompt testID="p" button="confirm" touch={<Text>Tap</Text>} />,
		<Prompt testID="p" button="leftTrigger" code="Control+KeyE" />, <Prompt testID="p" button="start" /> or <Prompt testID="p" code="F5" /></Text>;`)
	s.promptsAre("Enter", "Ctrl+E", "Start", "F5")
	for kind, want := range map[ui.PadKind][]string{
		ui.PadKindXbox:        {"A", "LT", "Menu", "F5"},
		ui.PadKindPlayStation: {"Cross", "L2", "Options", "F5"},
		ui.PadKindNintendo:    {"B", "ZL", "Plus", "F5"},
		ui.PadKindSteamDeck:   {"A", "L2", "Menu", "F5"},
		ui.PadKindOther:       {"Bottom button", "L2", "Start", "F5"},
	} {
		s.Gamepad(1).Connect(kind)
		s.promptsAre(want...)
	}
	s.Gamepad(2).Connect(ui.PadKindXbox)
	s.Key("x")
	s.Gamepad(2).RightStick(0.1, 0)
	s.promptsAre("Enter", "Ctrl+E", "Start", "F5")
	s.Gamepad(2).RightStick(1, 0)
	s.promptsAre("A", "LT", "Menu", "F5")
	s.Touch("600,600").Lift()
	s.promptsAre("Tap", "Ctrl+E", "Start", "F5")
}

func TestAPromptInAPlayersNodeIsThatPlayers(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const p = <Prompt testID="p" button="confirm" />;
	function App() {
		const [turn, setTurn] = useState(2);
		return <Node hotkeys={["pad:start"]} onHotkey={() => setTurn(3)}><Node player={1}>{p}</Node><Node player={turn}><Portal>{p}</Portal></Node>{p}</Node>;
	}`)
	s.promptsAre("Enter", "Bottom button", "Enter")
	s.Gamepad(2).Connect(ui.PadKindPlayStation)
	s.promptsAre("Enter", "Cross", "Cross")
	s.Gamepad(3).Connect(ui.PadKindNintendo)
	s.Gamepad(1).Connect(ui.PadKindXbox)
	s.Pad(ui.PadStart)
	s.promptsAre("A", "B", "A")
	s.Gamepad(1).Disconnect()
	s.promptsAre("Enter", "B", "B")
}

func TestSwappedButtonsActAndShowAsSwapped(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const App = () => <Button autoFocus onClick={() => log("click")} onBack={() => log("back")}>
		<Prompt testID="p" button="confirm" /><Prompt testID="p" button="back" /></Button>;`)
	s.Gamepad(1).Connect(ui.PadKindNintendo)
	s.PadDown(ui.PadConfirm)
	s.Input().Gamepads[0].SwapConfirm = true
	s.PadUp(ui.PadConfirm)
	equal(t, "a press that began before the swap", s.Focused().Pressed, false)
	s.promptsAre("A", "B")
	s.Pad(ui.PadConfirm, ui.PadBack)
	s.logged("click", "back", "click")
}

func TestAKeyShowsWhatIsPrintedOnIt(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const App = () => ["KeyW", "w", "Minus", "Digit1", "ShiftLeft", "Space", "Shift++"].map((code) => <Prompt key={code} testID="p" code={code} />);`)
	s.promptsAre("W", "W", "-", "1", "Shift", "Space", "Shift++")
	s.scene().Router.SetKeyNames(map[string]string{"KeyW": "z", "Minus": "ß"})
	s.promptsAre("Z", "W", "ß", "1", "Shift", "Space", "Shift++")
	s.Restart()
	s.promptsAre("Z", "W", "ß", "1", "Shift", "Space", "Shift++")
	s.scene().Router.SetKeyNames(map[string]string{})
	s.promptsAre("W", "W", "-", "1", "Shift", "Space", "Shift++")
}

func TestAThemeReplacesSomeGlyphs(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const theme = createTheme({ glyphs: (g) => g.button === "west" ? <Text>{g.kind + " " + g.label}</Text> : undefined });
	const App = () => <ThemeProvider theme={{ ...theme }}><Node testID="all"><Prompt button="west" /><Prompt button="north" /></Node></ThemeProvider>;`)
	s.Gamepad(1).Connect(ui.PadKindXbox)
	equal(t, "the glyphs", s.Find("#all").Text, "xbox X Y")
}

func TestPlayersWhoTakeTurnsAtPressingRenderNothing(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`function App() { log(useGamepads().length, usePadKind()); return null; }`)
	s.Gamepad(1).Connect(ui.PadKindXbox)
	s.Gamepad(2).Connect(ui.PadKindXbox)
	s.logged("0 ", "1 xbox", "2 xbox")
	s.Gamepad(1).Press(ui.PadNorth)
	s.Gamepad(2).Press(ui.PadNorth)
	s.logged()
}

func TestAPromptInASentenceIsSpoken(t *testing.T) {
	t.Parallel()
	s := mount(t, promptImports+`const App = () => <Button testID="b"><Text>Press <Prompt button="confirm" /> to go</Text></Button>;`)
	equal(t, "the label", s.Find("#b").Label, "Press Enter to go")
	s.Gamepad(1).Connect(ui.PadKindPlayStation)
	equal(t, "the label", s.Find("#b").Label, "Press Cross to go")
}
