package tests

import (
	"fmt"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestAFieldEntersItsCompositionBeforeItLosesTheFocus(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [open, setOpen] = useState(false);
		return <Node hotkeys={["pad:start"]} onHotkey={() => setOpen(true)}>
			<TextInput autoFocus password maxLength={3} onChange={log} onBlur={() => log("blur")} />
			<Modal open={open}><Button testID="resume">Resume</Button></Modal>
		</Node>;
	}`)
	s.Compose("Ebiten")
	s.Pad(ui.PadStart)
	s.focusIs("resume")
	s.logged("Ebi", "blur")
}

func TestAReplacementIsOneChangeThatUndoTakesBack(t *testing.T) {
	t.Parallel()
	s := field(t, `defaultValue="teh end" onChange={log}`)
	s.Key("Home", "Control+ArrowRight")
	s.inOneTick(input.Event{Kind: input.Replace, Text: "he", Selection: [2]int{-2, 0}})
	s.holds("the| end")
	s.Key("Control+z")
	s.logged("the end", "teh end")
}

func TestTheCaretsNextPlaceIsKnownBeforeTheTextIsTyped(t *testing.T) {
	t.Parallel()
	for _, props := range []string{
		``, `password`, `multiline style={{ width: 200, height: 50 }}`, `style={{ width: 200, textAlign: "center" }}`, `style={{ width: 200, direction: "rtl" }}`,
		`style={{ width: 200, margin: 60, transform: "rotate(20deg) scale(1.5)" }}`,
	} {
		s := field(t, props)
		s.focusIs("f")
		seat := s.scene().Router.Seat
		for _, text := range []string{"a", " few words", " and then too many for one line"} {
			foreseen := seat.CaretAfter(text)
			s.Commit(text)
			if now, _ := seat.Editing(); now.Caret.Min().Sub(foreseen.Min()).Len() > 1 {
				t.Errorf("with %s, %q has taken the caret to %v, not %v", props, text, now.Caret, foreseen)
			}
		}
	}
}

func TestAFieldAsksForItsKeys(t *testing.T) {
	t.Parallel()
	var heard []string
	s := start(t, reactbridge.Options{
		OnNotice: func(n ui.Diagnostic) { heard = append(heard, n.Property) },
		OnKeyboard: func(request ui.KeyboardRequest) bool {
			heard = append(heard, fmt.Sprintf("%q", request.Field.InputMode))
			return true
		},
		Source: bundle(t, `const App = () => <><TextInput testID="code" inputMode="numeric" /><TextInput testID="odd" inputMode="digits" /></>;`),
	})
	ui.Spawn(s.World(), ecs.Entity{}, ui.TextInput{InputMode: ui.InputModeEmail}, ui.TestID("spawned"), ui.Style{"top": 100, "position": "absolute"})
	s.Ticks(1)
	for _, target := range []string{"#code", "#odd", "#spawned"} {
		s.Click(target)
		s.Pad(ui.PadConfirm)
	}
	equal(t, "what the game heard", heard, []string{"inputMode", `"numeric"`, `""`, `"email"`})
}
