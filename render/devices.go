package render

import (
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// notch is how far one click of a wheel scrolls: three lines of 20 pixels.
const notch = 60

// devices turns Ebitengine's state into events, by comparing it with the last tick's.
type devices struct {
	scene  *scene.Scene
	window windowFocus

	cursor  geom.Vec
	mouse   [ebiten.MouseButtonMax + 1]bool
	shape   style.Cursor
	touches map[ebiten.TouchID]geom.Vec
	touched []ebiten.TouchID

	pads gamepads

	keyboard
}

// ReadInput queues what the devices have done since the last call. Call it once in each Update.
func (r *Renderer) ReadInput() {
	d := &r.devices
	if d.scene == nil {
		d.scene, d.touches = r.scene, map[ebiten.TouchID]geom.Vec{}
		d.cursor = vec(ebiten.CursorPositionF())
		d.scene.Widgets.Clipboard = newSystemClipboard()
		d.window.focused = ebiten.IsFocused()
		readKeyNames(d.scene.Router)
		d.scene.RealTime = true
	}
	wasFocused := d.window.focused
	if d.window.lost(len(d.held) > 0 || len(d.touches) > 0 || slices.Contains(d.mouse[:], true)) {
		d.scene.Router.Feed(input.Event{Kind: input.Cancel})
	}
	// The player may have changed the keyboard's layout in another window.
	if d.window.focused && !wasFocused {
		readKeyNames(d.scene.Router)
	}
	// Modifiers come first, so that they apply to a click in the same tick.
	d.readKeys(d.scene)
	d.readMouse()
	d.releaseKeys(d.scene)
	d.readTouches()
	d.pads.read(d.scene)
	d.showCursor()
}

func vec(x, y float64) geom.Vec { return geom.Vec{X: float32(x), Y: float32(y)} }

func (d *devices) readMouse() {
	if at := vec(ebiten.CursorPositionF()); at != d.cursor {
		d.cursor = at
		d.scene.Router.Feed(input.Event{Kind: input.Move, At: at})
	}
	for button := range ebiten.MouseButtonMax + 1 {
		pressed := inpututil.IsMouseButtonJustPressed(button)
		if d.mouse[button] && (pressed || !ebiten.IsMouseButtonPressed(button) || inpututil.IsMouseButtonJustReleased(button)) {
			d.mouse[button] = false
			d.scene.Router.Feed(input.Event{Kind: input.Up, At: d.cursor, Button: ui.MouseButton(button)})
		}
		// Ebitengine counts a click within one tick as held for that tick, so it ends in the next.
		if pressed {
			d.mouse[button] = true
			d.confirmComposition()
			d.scene.Router.Feed(input.Event{Kind: input.Down, At: d.cursor, Button: ui.MouseButton(button)})
		}
	}
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		d.scene.Router.Feed(input.Event{Kind: input.Wheel, At: wheelPixels(x, y, runtime.GOOS)})
	}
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

func (d *devices) readTouches() {
	d.touched = ebiten.AppendTouchIDs(d.touched[:0])
	finger := func(id ebiten.TouchID) int { return int(id)&(1<<30-1) + 1 }
	for id, at := range d.touches {
		if !slices.Contains(d.touched, id) {
			delete(d.touches, id)
			d.scene.Router.Feed(input.Event{Kind: input.Up, Pointer: finger(id), At: at})
		}
	}
	for _, id := range d.touched {
		at := vec(ebiten.TouchPositionF(id))
		if was, known := d.touches[id]; !known {
			d.scene.Router.Feed(input.Event{Kind: input.Down, Pointer: finger(id), At: at})
		} else if was != at {
			d.scene.Router.Feed(input.Event{Kind: input.Move, Pointer: finger(id), At: at})
		}
		d.touches[id] = at
	}
}

// showCursor sets the shape only when the UI's choice changes, so that a game may set its own in between.
func (d *devices) showCursor() {
	shape := d.scene.Router.Cursor()
	if d.scene.Cursor.Look.Image != nil {
		shape = style.CursorNone
	}
	if shape == d.shape {
		return
	}
	if shape == style.CursorNone {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else if d.shape == style.CursorNone {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	d.shape = shape
	ebiten.SetCursorShape([...]ebiten.CursorShapeType{
		style.CursorPointer: ebiten.CursorShapePointer, style.CursorText: ebiten.CursorShapeText,
		style.CursorCrosshair: ebiten.CursorShapeCrosshair, style.CursorMove: ebiten.CursorShapeMove,
		style.CursorNotAllowed: ebiten.CursorShapeNotAllowed, style.CursorResizeEW: ebiten.CursorShapeEWResize,
		style.CursorResizeNS: ebiten.CursorShapeNSResize, style.CursorResizeNESW: ebiten.CursorShapeNESWResize,
		style.CursorResizeNWSE: ebiten.CursorShapeNWSEResize,
	}[shape])
}
