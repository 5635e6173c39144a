package koromo

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/display"
)

// ErrNoDisplay is Run's error where no window can be opened. The UI stays open, and can be stepped through its app.
var ErrNoDisplay = display.ErrMissing

// Run opens a window, and steps the app in it until the player closes it or [UI.Quit] is called. Then it closes the UI.
// drawWorld, which may be nil, draws what lies under the UI, on a screen that has the display's own pixels.
// Set the window up with Ebitengine's functions first.
func (u *UI) Run(drawWorld func(screen *ebiten.Image)) error {
	if u.running || u.gate.MidPass() || u.App().InSystem() {
		return errors.New("koromo: Run was refused: it was called from inside a step or a callback")
	}
	if err := display.Check(); err != nil {
		return err
	}
	u.running = true
	defer u.Close()
	return ebiten.RunGame(window{u, drawWorld})
}

// Quit makes Run return.
func (u *UI) Quit() { u.quitting = true }

type window struct {
	*UI
	drawWorld func(*ebiten.Image)
}

func (w window) Update() error {
	w.UI.Update()
	if w.quitting {
		return ebiten.Termination
	}
	return nil
}

func (w window) Draw(screen *ebiten.Image) {
	if w.drawWorld != nil {
		w.drawWorld(screen)
	}
	w.UI.Draw(screen)
}

// DrawFinalScreen hides the UI's, which would draw it twice.
func (window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
}
