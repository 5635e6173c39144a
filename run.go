package koromo

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/display"
)

// ErrNoDisplay is Run's error where no window can be opened, and neither a framebuffer nor a VM's host stands in for one.
// The UI stays open, and can be stepped through its app.
var ErrNoDisplay = display.ErrMissing

// Run opens a window, and steps the app in it until the player closes it or [UI.Quit] is called. Then it closes the UI.
// drawWorld, which may be nil, draws what lies under the UI, on a screen that has the display's own pixels.
// Set the window up with Ebitengine's functions first.
func (u *UI) Run(drawWorld func(screen *ebiten.Image)) error {
	if u.running || u.gate.MidPass() || u.App().InSystem() {
		return errors.New("koromo: Run was refused: it was called from inside a step or a callback")
	}
	missing := display.Check()
	if missing != nil && !display.HasStandIn() {
		return missing
	}
	u.running = true
	w := &window{UI: u, drawWorld: drawWorld}
	defer func() {
		if u.running {
			u.Close()
		}
	}()
	err := ebiten.RunGame(w)
	if err != nil && missing != nil && !w.started {
		u.running = false
		return fmt.Errorf("%w (%w)", missing, err)
	}
	return err
}

// Quit makes Run return.
func (u *UI) Quit() { u.quitting = true }

type window struct {
	*UI
	drawWorld func(*ebiten.Image)
	started   bool
}

func (w *window) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	return w.ExactLayout(outsideWidth, outsideHeight)
}

func (w *window) Update() error {
	w.started = true
	w.UI.Update()
	if w.quitting {
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.drawWorld != nil {
		w.drawWorld(screen)
	}
	w.UI.Draw(screen)
}

// DrawFinalScreen hides the UI's, which would draw it twice.
func (*window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
}
