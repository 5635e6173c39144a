package render

import (
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// notch is how far one click of a wheel scrolls: three lines of 20 pixels.
const notch = 60

// mouse is the mouse as it was in the last tick.
type mouse struct {
	at      geom.Vec
	buttons [ebiten.MouseButtonMax + 1]bool
	// captured says that the game has captured the cursor. Asking Ebitengine means a trip to the main thread.
	captured bool
	asking   throttle
	look     systemCursor
}

func (m *mouse) pressing() bool { return slices.Contains(m.buttons[:], true) }

func (m *mouse) read(router *interact.Router, feed func(input.Event)) {
	at := vec(ebiten.CursorPositionF())
	wheelX, wheelY := ebiten.Wheel()
	scrolls := wheelX != 0 || wheelY != 0
	used := at != m.at || scrolls || m.pressing() || anyButtonJustPressed()
	// A cursor that rests over the game is the game's, captured or not.
	if (used || m.captured || router.Game.OverUI) && m.asking.due(used) {
		m.followCapture(feed)
	}
	if at != m.at {
		m.at = at
		feed(input.Event{Kind: input.Move, At: at})
	}
	for button := range ebiten.MouseButtonMax + 1 {
		pressed := inpututil.IsMouseButtonJustPressed(button)
		if m.buttons[button] && (pressed || !ebiten.IsMouseButtonPressed(button) || inpututil.IsMouseButtonJustReleased(button)) {
			m.buttons[button] = false
			feed(input.Event{Kind: input.Up, At: at, Button: ui.MouseButton(button)})
		}
		// Ebitengine counts a click within one tick as held for that tick, so it ends in the next.
		if pressed {
			m.buttons[button] = true
			feed(input.Event{Kind: input.Down, At: at, Button: ui.MouseButton(button)})
		}
	}
	if scrolls {
		feed(input.Event{Kind: input.Wheel, At: wheelPixels(wheelX, wheelY, runtime.GOOS)})
	}
}

func anyButtonJustPressed() bool {
	for button := range ebiten.MouseButtonMax + 1 {
		if inpututil.IsMouseButtonJustPressed(button) {
			return true
		}
	}
	return false
}

func (m *mouse) followCapture(feed func(input.Event)) {
	captured := ebiten.CursorMode() == ebiten.CursorModeCaptured
	switch {
	case captured && !m.captured:
		feed(input.Event{Kind: input.LockMouse})
	case !captured && m.captured:
		feed(input.Event{Kind: input.UnlockMouse})
		m.look.followRelease()
	}
	m.captured = captured
}

// wheelPixels evens out Ebitengine's units.
func wheelPixels(x, y float64, goos string) geom.Vec {
	unit := float64(notch)
	switch goos {
	case "js": // the browser's pixels, of which a notch has 100
		unit = notch / 100.0
	case "darwin": // lines that the system has accelerated already, or tens of a trackpad's pixels
		unit = notch / 3
	}
	return vec(-x*unit, -y*unit)
}

func (m *mouse) showCursor(s *scene.Scene) {
	shape := s.Router.Cursor()
	if s.Cursor.Look.Image != nil {
		shape = style.CursorNone
	}
	m.look.show(shape)
}
