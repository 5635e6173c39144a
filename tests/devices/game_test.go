package devices

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/internal/vmtest"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) {
	if kind := os.Getenv(windowVariable); kind != "" {
		playInWindow(kind, os.Args[1])
		return
	}
	vmtest.Main(m, newGame)
}

// game is the guest. It prints what its script logs, and what the UI leaves of each pad.
type game struct{ *koromo.UI }

func newGame(bundle string) (ebiten.Game, error) {
	menu, err := newUI(bundle)
	return game{menu}, err
}

func newUI(bundle string) (*koromo.UI, error) {
	code, err := os.ReadFile(bundle)
	report := func(d ui.Diagnostic) { fmt.Println(d.Message) }
	return koromo.New(koromo.Options{Source: reactbridge.Code(code), Console: os.Stdout, OnDiagnostic: report, OnNotice: report}), err
}

func (g game) Update() error {
	g.Settle()
	g.UI.Update()
	for _, pad := range g.Input().Gamepads {
		switch {
		case pad.Connected:
			pad.SwapConfirm = pad.Kind == ui.PadKindNintendo
			fmt.Printf("game: pad %d comes as %d\n", pad.ID, pad.Player)
		case pad.Disconnected:
			fmt.Printf("game: pad %d goes\n", pad.ID)
		case pad.Buttons[ui.PadNorth].Pressed:
			fmt.Println("game:", pad.Player, pad.LeftStick, pad.RightStick, pad.LeftTrigger, pad.RightTrigger)
		}
	}
	g.App().FinishStep()
	g.Settle()
	return nil
}

type guest struct {
	*vmtest.Guest
	t *testing.T
}

// bundled returns the path of an entry's bundle.
func bundled(t *testing.T, entry string) string {
	script, err := uitest.Bundle(t, entry).Script()
	if err != nil {
		t.Fatal(err)
	}
	bundle := filepath.Join(t.TempDir(), "app.js")
	if err := os.WriteFile(bundle, []byte(script.Code), 0o666); err != nil {
		t.Fatal(err)
	}
	return bundle
}

func start(t *testing.T) guest {
	g := guest{vmtest.Start(t, bundled(t, "ui/main.tsx")), t}
	g.prints(1, "player 1 holds null", "player 2 holds other", "pads: ")
	return g
}

// prints runs some ticks, and checks their lines in any order.
func (g guest) prints(ticks int, want ...string) {
	g.t.Helper()
	got := g.Tick(ticks)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		g.t.Fatalf("the guest printed\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
