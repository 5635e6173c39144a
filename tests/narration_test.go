package tests

import (
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

// said checks the lines that have been narrated since the last call.
func (s screen) said(want ...string) {
	s.t.Helper()
	var got []string
	for _, line := range s.Narrated() {
		got = append(got, line.Text)
	}
	equal(s.t, "the narration", strings.Join(got, " | "), strings.Join(want, " | "))
}

func TestEachWidgetIsNarratedAsTheFocusMovesAndItsValueChanges(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}>
		<Slider label="Volume" defaultValue={60} step={10} autoFocus />
		<Slider label="Lives" min={1} max={9} defaultValue={3} />
		<Switch>Music</Switch><Checkbox defaultChecked>Hints</Checkbox>
		<RadioGroup label="Mode" options={["Easy", "Hard"]} defaultValue="Easy" />
		<Select label="Quality" options={[{ value: 1, label: "Low" }, { value: 2, label: "High" }]} defaultValue={1} />
		<Button><Node label="Sword" /><Tooltip><Text>Cuts things.</Text><Text>Costs 5</Text></Tooltip></Button></Node>;`)
	s.said("Volume, slider, 60 percent")
	s.Wait(3 * time.Second)
	s.Pad(ui.PadRight, ui.PadDown, ui.PadLeft, ui.PadDown, ui.PadConfirm, ui.PadDown, ui.PadConfirm)
	s.said("70 percent", "Lives, slider, 3", "2", "Music, switch, off", "on", "Hints, checkbox, checked", "not checked")
	s.Pad(ui.PadDown, ui.PadDown, ui.PadConfirm)
	s.said("Mode. Easy, radio button, selected, 1 of 2", "Hard, radio button, 2 of 2", "selected")
	s.Pad(ui.PadDown, ui.PadConfirm, ui.PadDown, ui.PadConfirm)
	s.said("Quality, menu button, Low", "Quality, menu. Low, option, selected, 1 of 2", "High, option, 2 of 2", "Quality, menu button, High")
	s.Pad(ui.PadDown)
	s.said("Sword, button. Cuts things. Costs 5")
}

func TestTypingIsNarratedAndAPasswordIsNot(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}>
		<TextInput label="Name" autoFocus /><TextInput placeholder="Secret" password defaultValue="x" /></Node>;`)
	s.Type("A ")
	s.Wait(3 * time.Second)
	s.Commit("日本")
	s.Key("Backspace", "ArrowLeft")
	s.said("Name, text field, empty", "A", "space", "日本", "本 deleted")
	s.Key("Tab", "q", "Backspace", "Shift+Tab")
	s.said("Secret, text field, hidden", "hidden", "hidden deleted", "Name, text field, A 日")
}

func TestADialogIsNarratedWithItsMessage(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [open, setOpen] = useState("");
		return <Node style={column}>
			<Button autoFocus onClick={() => setOpen("quit")}>Quit</Button><Button onClick={() => setOpen("note")}>Save</Button>
			<Button disabled>Load</Button>
			<Modal open={open === "quit"} title="Leave" onClose={() => setOpen("")}>
				<Text>Are you sure?</Text><Button>Stay</Button><Button>Go</Button></Modal>
			<Modal open={open === "note"} title="Saved" onClose={() => setOpen("")}><Text>All is well</Text></Modal></Node>;
	}`)
	s.Pad(ui.PadConfirm, ui.PadDown, ui.PadBack)
	s.said("Quit, button", "Leave, dialog. Are you sure? Stay, button", "Go, button", "Quit, button")
	s.Pad(ui.PadDown, ui.PadConfirm, ui.PadBack)
	s.said("Save, button", "Saved, dialog. All is well", "Save, button")
	s.Wait(time.Second)
	s.Click("Load")
	s.said("Load, button, unavailable")
}

func TestTheOutcomeOfAnActIsNarratedAndTheGamesOwnChangesAreNot(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [muted, setMuted] = useState(false), [level, setLevel] = useState(0), [ticks, setTicks] = useState(0);
		useEffect(() => { setInterval(() => setTicks((n) => n + 1), 500); }, []);
		const names = ["low", "mid", "high"];
		return <Node style={column}>
			<Button autoFocus onClick={() => setTimeout(() => setMuted(true), 300)}>{muted ? "Unmute" : "Mute"}</Button>
			<Slider label="Level" max={2} value={level} valueText={names[level]} onChange={setLevel} />
			<Button label="By hand" valueText={names[level]} nav={{ right: false }} onPadDown={() => setLevel(2)} />
			<Button>Wait {ticks}</Button></Node>;
	}`)
	s.Pad(ui.PadConfirm)
	s.Wait(400 * time.Millisecond)
	s.Pad(ui.PadDown, ui.PadRight, ui.PadDown)
	s.said("Mute, button", "Unmute", "Level, slider, low", "mid", "By hand, button, mid")
	s.Wait(3 * time.Second)
	s.Pad(ui.PadRight, ui.PadDown)
	s.Wait(3 * time.Second)
	s.said("high", "Wait 6, button")
}

func TestARefusedChangeIsTakenBackAloud(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Checkbox autoFocus checked={false}>Cheats</Checkbox>;`)
	s.Pad(ui.PadConfirm)
	lines := s.Narrated()
	equal(t, "the last line", lines[len(lines)-1].Text, "not checked")
}

func TestReactAnnouncesAndTranslates(t *testing.T) {
	t.Parallel()
	var heard []ui.Narration
	s := start(t, reactbridge.Options{OnNarration: func(line ui.Narration) { heard = append(heard, line) }, Source: bundle(t, `
		import { announce, useNarrationWords } from "koromo";
		function App() {
			useNarrationWords({ language: "de", roles: { slider: "Regler" }, percent: "{value} Prozent" });
			return <Slider label="Ton" autoFocus max={1} step={0.25} onChange={() => announce("Gespeichert", { player: 2 })} />;
		}`)})
	s.Settle()
	s.Pad(ui.PadRight)
	equal(t, "the lines", heard, []ui.Narration{
		{Text: "Ton, Regler, 0 Prozent", Language: "de", Interrupt: true},
		{Text: "25 Prozent", Language: "de", Interrupt: true},
		{Text: "Gespeichert", Language: "de", Player: 2},
	})
	s.SetNarrationWords(ui.NarrationWords{Percent: "{{value}} pour cent"})
	s.reported(ui.Warning, "{{value}}", "only {value}")
	mount(t, `import { useNarrationWords } from "koromo"; const App = () => void useNarrationWords({ chekced: "x" });`).reported(ui.Warning, "chekced")
}

func TestSpawnedControlsAreNarrated(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	w := s.World()
	menu := ui.Spawn(w, ecs.Entity{}, ui.Style{"flexDirection": "column"}, ui.Label("Sound"), ui.Role("group"))
	ui.Spawn(w, menu, ui.Slider{Value: 0.6, Step: 0.1}, ui.Text{Value: "Volume"})
	ui.Spawn(w, menu, ui.Checkbox{}, ui.Text{Value: "Music"}, ui.RoleSwitch)
	closer := ui.Spawn(w, menu, ui.Clickable{}, ui.Text{Value: "×"}, ui.Label("Close"))
	s.Pad(ui.PadDown, ui.PadRight, ui.PadDown, ui.PadConfirm, ui.PadDown)
	s.said("Sound, group. Volume, slider, 60 percent", "70 percent", "Music, switch, off", "on", "Close, button")
	ecs.Remove[ui.Label](w, closer)
	equal(t, "the label that is left", s.Find("@button").Label, "×")
}

func testIDs(nodes []uitest.Node) (ids []string) {
	for _, n := range nodes {
		ids = append(ids, n.TestID)
	}
	return ids
}

func TestNodesAreFoundByRoleAndLabel(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Text>Save</Text><Text testID="handle">@tab</Text>
		<Button testID="save" onClick={() => log("saved")}>Save</Button><Button testID="odd">a: "b"</Button>
		<Slider testID="volume" label="Volume" /></Node>;`)
	s.Click(uitest.ByRole(ui.RoleButton, "Save"))
	s.logged("saved")
	equal(t, "by role", testIDs(s.FindAll(uitest.ByRole(ui.RoleButton, ""))), []string{"save", "odd"})
	equal(t, "by an odd label", s.Find(uitest.ByRole(ui.RoleButton, `a: "b"`)).TestID, "odd")
	equal(t, "as a script writes it", s.Find("@slider:Volume").Role, ui.RoleSlider)
	equal(t, "by another label", s.Has("@slider:Save"), false)
	equal(t, "a text that looks like a role", s.Find("@tab").TestID, "handle")
}

func TestTheAuditsListWhatHasNoLabelAndWhatAPadCannotReach(t *testing.T) {
	t.Parallel()
	s := mount(t, `const box = { width: 30, height: 30 };
	function App() {
		const [open, setOpen] = useState(false);
		return <Node style={column} onClick={() => {}}>
			<Node><Slider testID="bare" autoFocus /><Button testID="beside">Past the slider</Button></Node>
			<Node testID="mouseOnly" onClick={() => {}}>Click</Node>
			<Button testID="skipped" focusable={false}>Skipped</Button>
			<Button focusable={false} hotkeys={["pad:north"]} onHotkey={() => setOpen(true)}>Map</Button>
			<Button disabled testID="icon" style={box} />
			<ScrollView style={{ height: 60, width: 140 }}>
				{[1, 2, 3, 4, 5].map((n) => <Button key={n} nav={{ right: false, up: n === 1 ? "bare" : undefined }}>{n}</Button>)}</ScrollView>
			<Modal open={open}><Button nav={{ down: false }}>Stay</Button><Button testID="below">Below</Button></Modal></Node>;
	}`)
	equal(t, "with no label", testIDs(s.Unlabeled()), []string{"bare", "icon"})
	equal(t, "out of reach", testIDs(s.Unreachable()), []string{"beside", "mouseOnly", "skipped"})
	s.focusIs("bare")
	s.Pad(ui.PadNorth)
	equal(t, "out of reach in a dialog", testIDs(s.Unreachable()), []string{"below"})
}

func TestWaitingForTheOutcomeOfAnActAllocatesNothing(t *testing.T) {
	s := mount(t, `const App = () => <Slider label="Volume" autoFocus />;`)
	s.Pad(ui.PadRight)
	s.said("Volume, slider, 0 percent", "1 percent")
	equal(t, "the allocations", testing.AllocsPerRun(100, s.scene().Narrator.Run), 0)
}
