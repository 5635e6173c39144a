package devices

import (
	"image"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/koromo-ui/koromo/internal/vmtest"
)

// The rows of ui/form.tsx.
const (
	nameRow = iota
	doneRow
	notesRow
	passwordRow
	noCursorRow
	hudRow
)

func placeOf(row int) image.Point { return image.Pt(280, 40*row+20) }

// startForm starts ui/form.tsx with the focus in a field.
func startForm(t *testing.T, row int) guest {
	g := guest{vmtest.Start(t, bundled(t, "ui/form.tsx")), t}
	g.prints(1, "viewport: 1280x720")
	g.tap(row)
	return g
}

func (g guest) tap(row int, want ...string) {
	g.t.Helper()
	at := placeOf(row)
	g.PressTouch(1, float64(at.X), float64(at.Y))
	g.AdvanceTicks(1)
	g.ReleaseTouch(1)
	g.prints(4, want...)
}

func (g guest) key(key ebiten.Key, want ...string) {
	g.t.Helper()
	g.PressKey(key)
	g.ReleaseKey(key)
	g.prints(4, want...)
}

func (g guest) compose(text string) {
	g.t.Helper()
	g.TextInput.SetComposition(text, len(text), len(text))
	g.prints(1)
}

func (g guest) commit(text string, want ...string) {
	g.t.Helper()
	g.TextInput.Commit(text)
	g.prints(1, want...)
}

// knows checks the text that the input method has been given, with a bar for the caret.
func (g guest) knows(want string) {
	g.t.Helper()
	if got := g.TextInput.TextBeforeCaret() + "|" + g.TextInput.TextAfterCaret(); got != want || g.TextInput.IsClosed() {
		g.t.Fatalf("the input method has %q, want %q; its session has closed: %v", got, want, g.TextInput.IsClosed())
	}
}

func TestAnyPressConfirmsAComposition(t *testing.T) {
	g := startForm(t, nameRow)
	g.compose("Ebi")
	g.tap(doneRow, "name: Ebi", "done with Ebi")

	g.tap(nameRow)
	g.compose("ten")
	g.prints(40) // Sooner would be a double tap.
	g.tap(nameRow, "name: Ebiten")
	g.knows("Ebiten|")

	g.compose("!")
	pad := vmtest.StandardPad(0, xboxOne, "Xbox One Controller")
	press(pad, ebiten.StandardGamepadButtonRightBottom)
	g.UpdateGamepads([]vmhost.GamepadState{pad})
	g.prints(1, "game: pad 0 comes as 1", "name: Ebiten!", `submitted: "Ebiten!"`)
}

func TestAStickThatTakesTheFocusConfirmsAComposition(t *testing.T) {
	g := startForm(t, nameRow)
	g.compose("Ebi")
	session := g.TextInput
	pad := vmtest.StandardPad(0, xboxOne, "Xbox One Controller")
	pad.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = 1
	g.UpdateGamepads([]vmhost.GamepadState{pad})
	g.prints(3, "game: pad 0 comes as 1", "name: Ebi")
	if !session.IsClosed() {
		t.Error("the input method still holds the text")
	}
}

func TestReturnSubmitsOnlyIfTheInputMethodPassesItOn(t *testing.T) {
	g := startForm(t, nameRow)
	g.compose("e´bi")
	g.TextInput.Commit("ébi")
	g.key(ebiten.KeyEnter, "name: ébi")

	g.compose("ten")
	g.TextInput.CommitWithOptions("ten", &vmhost.GuestTextInputCommitOptions{PassthroughKey: true})
	g.key(ebiten.KeyEnter, "name: ébiten", `submitted: "ébiten"`)
}

func TestPressAndHoldReplacesItsLetter(t *testing.T) {
	g := startForm(t, nameRow)
	g.commit("cafs", "name: c", "name: ca", "name: caf", "name: cafs")
	g.key(ebiten.KeyArrowLeft)
	g.knows("caf|s")
	g.commit("e", "name: cafes")
	g.knows("cafe|s")

	// The Enter that chooses in the popup is not the field's.
	g.TextInput.CommitWithOptions("é", &vmhost.GuestTextInputCommitOptions{
		ReplaceSurroundingText: true, ReplacementStartInBytes: 3, ReplacementEndInBytes: 4,
	})
	g.key(ebiten.KeyEnter, "name: cafés")
	g.knows("café|s")
}

func TestTheInputMethodFollowsTheCaretWithNoRestartWhileTyping(t *testing.T) {
	g := startForm(t, nameRow)
	start := g.TextInput.CaretBounds()
	// The second text scrolls the field.
	for _, text := range []string{"wide words", strings.Repeat("é", 400)} {
		g.compose("?")
		g.TextInput.Commit(text)
		g.Tick(1)
		session := g.TextInput
		g.prints(5)
		if caret := session.CaretBounds(); caret.Min.X < start.Min.X+50 || caret.Min.X > 300 || session != g.TextInput {
			t.Fatalf("the caret has gone from %v to %v, and then to %v", start, caret, g.TextInput.CaretBounds())
		}
	}
	g.knows(strings.Repeat("é", 256) + "|")
	g.key(ebiten.KeyHome)
	if got := g.TextInput.CaretBounds(); got != start {
		t.Errorf("after Home the caret is at %v, want %v", got, start)
	}
	g.knows("|wide words" + strings.Repeat("é", 251))
}

func TestTheInputMethodGetsOneLineAndNoSecret(t *testing.T) {
	g := startForm(t, notesRow)
	g.commit("a", `notes: "a"`)
	g.key(ebiten.KeyEnter, `notes: "a\n"`)
	g.commit("b", `notes: "a\nb"`)
	g.knows("b|")

	g.PressKey(ebiten.KeyShiftLeft)
	g.key(ebiten.KeyArrowLeft)
	g.ReleaseKey(ebiten.KeyShiftLeft)
	g.knows("|")

	g.tap(passwordRow)
	g.TypeRune('x')
	g.prints(2, `password: "x"`)
	if !g.TextInput.IsClosed() {
		t.Error("a password has a session")
	}
}

func TestAltWithALetterTypesNothingUnlessItIsAltGr(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("Option types here")
	}
	g := startForm(t, nameRow)
	// Windows sends the letter of Alt+F to the input method alone.
	g.PressKey(ebiten.KeyAltRight)
	g.TextInput.Commit("f")
	g.key(ebiten.KeyF)

	g.TextInput.Commit("@")
	g.TypeRune('@')
	g.key(ebiten.KeyQ, "name: @")
}
