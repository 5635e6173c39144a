package tests

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const withKeyboard = `import { KeyboardProvider } from "koromo"; `

func (s screen) textIs(target, want string) {
	s.t.Helper()
	equal(s.t, "the text of "+target, s.Find(target).Text, want)
}

func (s screen) focusedLabelIs(want string) {
	s.t.Helper()
	equal(s.t, "the focused label", s.Focused().Label, want)
}

func TestConfirmOnAFieldSubmitsUnlessItHasAKeyboard(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`const Field = (props) => <TextInput defaultValue={props.testID} onSubmit={log} {...props} />;
	const App = () => <Node style={column}><Field testID="plain" autoFocus />
		<KeyboardProvider><KeyboardProvider layout={null}><Field testID="off" /></KeyboardProvider>
			<Field testID="fixed" readOnly /><Field testID="on" /></KeyboardProvider></Node>;`)
	s.Pad(ui.PadConfirm, ui.PadDown, ui.PadConfirm, ui.PadDown, ui.PadConfirm, ui.PadDown)
	s.Key("Enter")
	s.logged("plain", "off", "fixed", "on")
	equal(t, "a keyboard", s.Has("@keyboard"), false)
	s.Pad(ui.PadConfirm)
	s.logged()
	s.Find("#on-keyboard")
}

func TestAPadTypesOnTheKeyboardAndIsNarrated(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`function App() {
		const [name, setName] = useState("x");
		return <KeyboardProvider><Node onClick={() => log("click")} onPadDown={({ button }) => log(button)}>
			<TextInput testID="name" label="Name" autoFocus maxLength={5} value={name} onChange={setName} onSubmit={log} onBlur={() => log("blur")} />
		</Node></KeyboardProvider>;
	}`)
	s.Pad(ui.PadConfirm, ui.PadWest, ui.PadDown, ui.PadLeftTrigger, ui.PadConfirm, ui.PadLeft, ui.PadConfirm)
	s.said("Name, text field, x", "Name, keyboard. 1, key", "x deleted", "q, key", "Shift", "Q", "p, key", "p")
	s.Pad(ui.PadLeftBumper, ui.PadNorth, ui.PadRightBumper, ui.PadConfirm, ui.PadConfirm, ui.PadConfirm)
	s.textIs("#name", "Q ppp")
	s.logged("confirm")
	s.Pad(ui.PadStart)
	s.logged("Q ppp")
	s.focusIs("name")
	s.Pad(ui.PadConfirm, ui.PadWest, ui.PadBack)
	s.logged("confirm")
	s.focusIs("name")
	s.textIs("#name", "Q pp")
}

func TestEveryKeyOfEveryPageIsNamedAndWithinReach(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`const App = () => <KeyboardProvider><TextInput testID="notes" label="Notes" autoFocus multiline onSubmit={() => log("done")} /></KeyboardProvider>;`)
	s.Pad(ui.PadConfirm)
	for _, page := range [][2]string{{"a", "Symbols"}, {"euro", "Accents"}, {"ñ", "Letters"}} {
		s.Wait(time.Second)
		equal(t, "the faults", len(s.Unlabeled())+len(s.Unreachable()), 0)
		s.Click("@key:" + page[0])
		s.Touch("@key:" + page[1]).Lift()
	}
	s.focusedLabelIs("Symbols")
	s.Click("@key:New line")
	s.Key("z", "y", "Backspace")
	s.Click("@key:Done")
	s.logged("done")
	s.textIs("#notes", "a€ñ\nz")
}

func TestAKeyboardOfTheGamesOwnInADialog(t *testing.T) {
	t.Parallel()
	for _, direction := range []string{"ltr", "rtl"} {
		s := mount(t, withKeyboard+`const digits = { only: ["1 2 3", [{ text: "00", width: 2 }, { page: "none", label: "More" }]] };
		const App = () => <Node style={{ direction: "`+direction+`" }}><Modal title="Safe" onClose={() => log("closed")}>
			<ScrollView style={{ height: 600 }}><Node style={{ height: 900 }} />
				<KeyboardProvider layout={digits}><TextInput testID="code" autoFocus password /></KeyboardProvider></ScrollView></Modal></Node>;`)
		s.SetSafeArea(ui.Insets{Bottom: 40})
		s.Pad(ui.PadConfirm, ui.PadRight, ui.PadConfirm, ui.PadNorth, ui.PadDown, ui.PadConfirm)
		s.Wait(time.Second)
		s.textIs("#code", "200")
		if keys, field := s.Find("@keyboard").Box, s.Find("#code").Box; keys.Y+keys.Height > field.Y {
			t.Errorf("the keyboard at %v is not above the field at %v", keys, field)
		}
		s.Pad(ui.PadRight, ui.PadConfirm)
		s.reported(ui.Error, "no page named none")
		s.Pad(ui.PadBack)
		s.logged()
		s.focusIs("code")
		s.Pad(ui.PadConfirm)
		s.Click("5,5")
		equal(t, "a keyboard after a press outside", s.Has("@keyboard"), false)
		s.logged()
	}
}

func TestAKeyboardWithLittleRoomKeepsItsFieldInSight(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`const App = () => <KeyboardProvider><Node style={{ flexGrow: 1, alignItems: "center" }}>
		<TextInput testID="name" autoFocus /></Node></KeyboardProvider>;`)
	for _, size := range []image.Point{{640, 360}, {640, 240}, {320, 568}} {
		s.Resize(size.X, size.Y, 1)
		s.Pad(ui.PadConfirm, ui.PadDown, ui.PadDown, ui.PadDown, ui.PadDown, ui.PadLeft)
		s.Wait(time.Second)
		s.focusedLabelIs("Done")
		keys, field := s.Find("@keyboard").Box, s.Find("#name").Box
		if keys.Y < field.Y+field.Height || keys.Y+keys.Height > float32(size.Y) {
			t.Errorf("on a screen of %v, the keyboard lies at %v and its field at %v", size, keys, field)
		}
		for label, role := range map[string]string{"Shift": "@switch", "Delete": "@key", "Done": "@key"} {
			if key, text := s.Find(role+":"+label).Box, s.Find(label).Box; text.X < key.X || text.X+text.Width > key.X+key.Width {
				t.Errorf("on a screen of %v, %s at %v sticks out of its key at %v", size, label, text, key)
			}
		}
		s.Click("@key:Done")
	}
}

func TestAFieldHearsNothingOfItsKeyboard(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`const names = ["onFocusIn", "onMouseMove", "onPress", "onContextMenu", "onAuxClick", "onWheel"];
	const handlers = Object.fromEntries(names.map((name) => [name, () => log(name)]));
	const App = () => <KeyboardProvider><Node style={column}><TextInput autoFocus {...handlers} /></Node></KeyboardProvider>;`)
	s.Pad(ui.PadConfirm)
	s.takeLog()
	s.Pad(ui.PadDown)
	s.Click("@key:e")
	for _, button := range []ui.MouseButton{ui.MouseRight, ui.MouseMiddle} {
		s.Down(button)
		s.Up(button)
	}
	s.Wheel(0, 10)
	s.logged()
}

func TestToItsOwnerAFieldKeepsTheFocusWhileItsKeyboardHasIt(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`function App() {
		const next = useRef(null);
		return <KeyboardProvider><Node style={column}>
			<TextInput autoFocus onSubmit={() => next.current.focus()} onFocus={() => log("focus")} onBlur={() => log("blur")} />
			<Button testID="next" ref={next}>Next</Button></Node></KeyboardProvider>;
	}`)
	s.Pad(ui.PadConfirm, ui.PadBack, ui.PadConfirm)
	s.logged("focus")
	s.Pad(ui.PadStart)
	s.focusIs("next")
	s.logged("blur")
}

func TestAFieldHearsOfTheFocusThatLeavesAsItsKeyboardCloses(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`function App() {
		const [locked, setLocked] = useState(false);
		useGameEvent("lock", setLocked);
		return <KeyboardProvider><Node style={column}>
			<TextInput testID="name" autoFocus disabled={locked} onFocus={() => log("focus")} onBlur={() => log("blur")} />
			<Button>Next</Button></Node></KeyboardProvider>;
	}`)
	lock := reactbridge.NewEvent[bool](s, "lock")
	s.Pad(ui.PadConfirm)
	lock.Emit(true)
	s.logged("focus", "blur")
	lock.Emit(false)
	s.Click("#name")
	s.logged("focus")
}

func TestTheGameOpensItsPlatformsKeyboardInstead(t *testing.T) {
	t.Parallel()
	var requests []ui.KeyboardRequest
	available := true
	s := start(t, reactbridge.Options{
		OnKeyboard: func(request ui.KeyboardRequest) bool {
			requests = append(requests, request)
			return available
		},
		Source: bundle(t, withKeyboard+`function App() {
			const [name, setName] = useState("old");
			return <KeyboardProvider><TextInput testID="name" label="Name" autoFocus maxLength={4} value={name} onChange={setName} onSubmit={log}
				style={{ width: 200, height: 40 }} /></KeyboardProvider>;
		}`),
	})
	s.Pad(ui.PadConfirm)
	got := requests[0]
	equal(t, "the request", fmt.Sprintln(got.Entity, got.Label, got.Text, got.Field.MaxLength, got.Bounds),
		fmt.Sprintln(s.Find("#name").Entity, "Name", "old", 4, image.Rect(0, 0, 200, 40)))
	equal(t, "koromo's keyboard", s.Has("@keyboard"), false)
	answered := make(chan error)
	go func() { answered <- got.Done("Alexandra") }()
	must(t, <-answered)
	s.logged("Alex")
	must(t, got.Done(""))
	s.textIs("#name", "")

	available = false
	s.Pad(ui.PadConfirm)
	s.Find("@keyboard")
	s.Pad(ui.PadBack)

	available = true
	spawned := ui.Spawn(s.World(), ecs.Entity{}, ui.TextInput{}, ui.TestID("spawned"))
	s.Pad(ui.PadRight, ui.PadConfirm)
	must(t, requests[2].Done("Bo"))
	s.textIs("#spawned", "Bo")
	s.World().Despawn(spawned)
	s.Settle()
	must(t, requests[2].Done("too late"))
	s.Settle()
}

// A layout may lack any part, and may name a page that it does not have. That last alone is reported.
func TestRandomLayoutsNeverStopTheApp(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`let seed = 1;
	const pick = (...all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
	const some = (make) => Array.from({ length: pick(0, 1, 2, 3) }, make);
	const page = () => pick("a", "b", "", "constructor", "toString");
	const key = () => pick("", " x  é ", {}, { text: "" }, { text: "ß", width: 0 }, { page: page() }, { page: page() }, { shifted: "S" },
		{ action: pick("shift", "backspace", "space", "newline", "left", "done"), width: 1e6 });
	function App() {
		const round = useResource("round", 0);
		const layout = React.useMemo(() => Object.fromEntries(some(() => [page(), some(() => pick("q w", some(key), some(key)))])), [round]);
		return <KeyboardProvider layout={layout}><TextInput testID="field" autoFocus multiline={round % 2 === 0} /></KeyboardProvider>;
	}`)
	round, random := 0, rand.New(rand.NewPCG(1, 2))
	reactbridge.Store(s, "round", &round)
	buttons := strings.Fields("confirm confirm confirm confirm right down west north leftTrigger")
	for round = range 120 {
		for range 6 {
			s.Pad(ui.PadButton(buttons[random.IntN(len(buttons))]))
		}
		for _, d := range s.Diagnostics() {
			contains(t, d.String(), "has no page named")
		}
		s.Find("#field")
	}
}

func TestAFieldThatGoesWithItsKeyboardOpenIsLetGo(t *testing.T) {
	t.Parallel()
	s := mount(t, withKeyboard+`const App = () => <KeyboardProvider>{useResource("shown", true) && <TextInput autoFocus />}</KeyboardProvider>;`)
	shown := true
	reactbridge.Store(s, "shown", &shown)
	s.Pad(ui.PadConfirm)
	s.Find("@keyboard")
	shown = false
	s.Ticks(3)
	equal(t, "the nodes that still tick", s.scene().Work.Ticking.Len(), 0)
}
