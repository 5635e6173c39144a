package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
)

// devices turns Ebitengine's state into events, by comparing it with the last tick's.
type devices struct {
	scene  *scene.Scene
	window windowFocus
	page   *page

	keyboard keyboard
	mouse    mouse
	touches  *touches
	pads     gamepads
}

// ReadInput queues what the devices have done since the last call. Call it once in each Update.
func (r *Renderer) ReadInput() {
	if r.devices == nil {
		r.devices = openDevices(r.scene)
		r.app.OnClose(r.devices.close)
	}
	r.devices.read()
}

func openDevices(s *scene.Scene) *devices {
	d := &devices{scene: s, page: openPage(s.Router)}
	d.window.focused = ebiten.IsFocused()
	d.keyboard.method = newInputMethod(s, d.page)
	d.mouse.at = vec(ebiten.CursorPositionF())
	d.touches = newTouches(d.page)
	s.Widgets.Clipboard = newSystemClipboard()
	s.RealTime = true
	readKeyNames(s.Router)
	return d
}

func (d *devices) close() {
	d.mouse.look.giveBack()
	d.page.close()
}

func (d *devices) read() {
	d.page.update()
	padsChanged := d.pads.poll(d.scene)
	pressing := d.mouse.pressing() || d.touches.pressing()
	method := d.keyboard.method

	wasFocused := d.window.focused
	lostFocus := d.window.lost(pressing || padsChanged || len(d.keyboard.held) > 0 || method.composing)
	if lostFocus {
		d.feed(input.Event{Kind: input.Cancel})
	}
	// The player may have changed the keyboard's layout in another window.
	if d.window.focused && !wasFocused {
		readKeyNames(d.scene.Router)
	}

	method.read(pressing)
	// Modifiers come first, so that they apply to a click in the same tick.
	d.keyboard.readKeys(d.scene)
	if lostFocus {
		method.confirm()
	}
	d.mouse.read(d.scene.Router, d.feed)
	d.keyboard.releaseKeys(d.scene)
	d.touches.read(d.feed)
	d.pads.send(d.window.focused, d.feed)
	d.mouse.showCursor(d.scene)
}

// feed queues an event. Any press first confirms what is being composed, so that what it acts on has that text.
func (d *devices) feed(event input.Event) {
	if event.Kind == input.Down || event.Kind == input.PadDown {
		d.keyboard.method.confirm()
	}
	d.scene.Router.Feed(event)
}

func vec(x, y float64) geom.Vec { return geom.Vec{X: float32(x), Y: float32(y)} }

// fingerOf returns the pointer of a touch. Safari's ids are large, and may be negative.
func fingerOf(id ebiten.TouchID) int { return int(id)&(1<<30-1) + 1 }
