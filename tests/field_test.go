package tests

import (
	"fmt"
	"testing"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

func field(t *testing.T, props string) screen {
	return mount(t, `const App = () => <Node style={column}><TextInput testID="f" autoFocus style={{ width: 200 }} `+props+` /><Button testID="b">B</Button></Node>;`)
}

// holds checks the field's value, with its selection in brackets or its caret as a bar.
func (s screen) holds(want string) {
	s.t.Helper()
	f := s.Find("#f")
	units := []rune{}
	for _, r := range f.Text {
		if units = append(units, r); r > 0xffff {
			units = append(units, 0)
		}
	}
	got := string(units[:f.SelectionStart]) + "[" + string(units[f.SelectionStart:f.SelectionEnd]) + "]" + string(units[f.SelectionEnd:])
	equal(s.t, "the field", replace(replace(got, "[]", "|"), "\x00", ""), want)
}

func TestAFieldKeepsItsKeysFromTheGame(t *testing.T) {
	t.Parallel()
	s := field(t, "autoFocus={false}")
	s.KeyDown("w")
	equal(t, "before the field", s.Input().Keys["KeyW"].Held, true)
	s.Move("#f")
	s.Down(ui.MouseLeft)
	equal(t, "as it takes focus", s.Input().Keys["KeyW"], ui.Button{Released: true})
	s.Up(ui.MouseLeft)
	s.KeyUp("w")
	for _, key := range "wasd" {
		s.KeyDown(string(key))
		equal(t, "down", len(s.Input().Keys), 0)
		s.KeyUp(string(key))
		equal(t, "up", len(s.Input().Keys), 0)
	}
	s.holds("wasd|")
}

func TestGoAndJSAgreeOnEverySelection(t *testing.T) {
	t.Parallel()
	chars := []string{"a", "я", "日", "😀"}
	s := field(t, `defaultValue="aя日😀" onSelect={(e) => log("aя日😀".slice(e.start, e.end) || "none")}`)
	for at, char := range chars {
		s.Key("Home")
		for range at {
			s.Key("ArrowRight")
		}
		s.takeLog()
		s.Key("Shift+ArrowRight")
		s.logged(char)
		s.Key("ArrowRight", "Backspace")
		equal(t, "after Backspace", s.Find("#f").Text, replace("aя日😀", char, ""))
		s.Key("Control+z")
		equal(t, "after undo", s.Find("#f").Text, "aя日😀")
	}
}

func TestAHandlerMayReplaceTheValue(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [v, setV] = useState("hell");
		return <TextInput testID="f" autoFocus value={v} onChange={(next) => setV(next === "hello" ? "0" : next.replace("x", ""))} />;
	}`)
	s.Key("End")
	s.Type("o7")
	s.holds("07|")
	s.Type("x")
	s.holds("07|")
}

func typed(text string) (events []input.Event) {
	for _, char := range text {
		code := input.CodeOf(string(char))
		events = append(events, input.Event{Kind: input.KeyDown, Code: code, Key: string(char), Text: string(char)}, input.Event{Kind: input.KeyUp, Code: code})
	}
	return events
}

func TestKeysInOneTickOrAheadOfReactKeepTheirOrder(t *testing.T) {
	t.Parallel()
	for _, late := range []bool{false, true} {
		s := mount(t, `function App() {
			const [v, setV] = useState("ad");
			return <><TextInput testID="f" autoFocus value={v} onChange={setV} /><Text>={v}</Text></>;
		}`)
		s.Key("Home", "ArrowRight")
		if !late {
			s.inOneTick(typed("bc")...)
		}
		// Steps that stop short of Apply leave React's answers waiting.
		for _, char := range map[bool]string{true: "bc"}[late] {
			s.scene().Router.Feed(typed(string(char))...)
			s.App().BeginStep(0, ui.PhaseApply)
		}
		s.holds("abc|d")
		s.Find("=abcd")
	}
}

func TestAnAbandonedCompositionChangesNothing(t *testing.T) {
	t.Parallel()
	s := field(t, `defaultValue="x" onChange={log}`)
	s.Key("End")
	s.Compose("あ")
	s.Find("xあ")
	s.Key("Backspace")
	s.Compose("")
	s.Find("x")
	s.logged()
	s.Compose("あ")
	s.Commit("亜")
	s.holds("x亜|")
	s.logged("x亜")
}

func TestEditingByKeys(t *testing.T) {
	t.Parallel()
	s := field(t, `defaultValue="one two three" onSubmit={log}`)
	for _, step := range [][2]string{
		{"End", "one two three|"}, {"Control+Shift+ArrowLeft", "one two [three]"}, {"Control+x", "one two |"}, {"Home", "|one two "},
		{"Control+v", "three|one two "}, {"Control+Delete", "three| two "}, {"Control+z", "three|one two "}, {"Control+y", "three| two "},
		{"End", "three two |"}, {"Control+a", "[three two ]"}, {"z", "z|"}, {"Enter", "z|"},
	} {
		s.Key(step[0])
		s.holds(step[1])
	}
	s.logged("z")
	s.Key("Tab")
	s.focusIs("b")
}

func TestEditingByMouse(t *testing.T) {
	t.Parallel()
	s := field(t, `defaultValue="one two"`)
	s.Drag("5,20", "190,20")
	s.holds("[one two]")
	s.Click("60,20")
	s.Click("60,20")
	s.holds("one [two]")
}

func TestAFieldOfSeveralLines(t *testing.T) {
	t.Parallel()
	s := field(t, `multiline`)
	s.Type("abc\nd\nefg")
	equal(t, "the lines", s.Find("#f").Lines, 3)
	s.Key("ArrowUp", "ArrowUp")
	s.holds("abc|\nd\nefg")
}

func TestPasswordsLimitsAndPlaceholders(t *testing.T) {
	t.Parallel()
	s := field(t, `password maxLength={3} placeholder="Secret"`)
	s.Find("Secret")
	s.Type("a😀cd")
	s.holds("a😀c|")
	s.Find("•••")
	s.Key("Control+a", "Control+c")
	copied := (<-s.scene().Widgets.Clipboard.Read()).Text
	equal(t, "the clipboard", copied, "")
}

func TestALongValueScrollsToItsCaret(t *testing.T) {
	t.Parallel()
	s := field(t, "")
	s.Type(fmt.Sprint(make([]int, 30)))
	editing, _ := s.scene().Router.Seat.Editing()
	caret := editing.Caret
	if caret.X < 150 || caret.X > 200 {
		t.Fatalf("the caret is at %v in a field 200 wide", caret.X)
	}
}
