package render

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/interact"
)

// page is the web page around the game, where koromo does what Ebitengine leaves undone. page_field_js.go has its part
// in typing, and page_keys_js.go shares the keys with the browser.
//
// A listener runs while the game's goroutine waits, since a page has one thread.
type page struct {
	router           *interact.Router
	document, canvas js.Value
	// touchScreen is a media query, the one by which Ebitengine decides that the keyboard is on the screen.
	touchScreen js.Value
	pixelRatio  float64
	field       hiddenField
	// tabbedOut says that Tab has taken the focus out of the game since the last tick.
	tabbedOut bool
	removers  []func()
}

func openPage(router *interact.Router) *page {
	document := js.Global().Get("document")
	p := &page{
		router: router, document: document, canvas: document.Call("querySelector", `body > canvas[tabindex="1"]`),
		touchScreen: js.Global().Call("matchMedia", "(pointer: coarse)"),
	}
	// Ebitengine asks for its canvas to fill the screen, and a browser then gives no focus to the hidden field beside it.
	whole := document.Get("documentElement")
	if request := whole.Get("requestFullscreen"); request.Truthy() {
		p.canvas.Set("requestFullscreen", request.Call("bind", whole))
	}
	p.openField()
	p.listen("keydown", p.shareKey)
	return p
}

// listen hears the events of the game's elements before Ebitengine and the page's own scripts do.
func (p *page) listen(name string, hear func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if p.owns(args[0].Get("target")) {
			hear(args[0])
		}
		return nil
	})
	const capturing = true
	js.Global().Call("addEventListener", name, listener, capturing)
	p.removers = append(p.removers, func() {
		js.Global().Call("removeEventListener", name, listener, capturing)
		listener.Release()
	})
}

func (p *page) owns(element js.Value) bool {
	return element.Equal(p.canvas) || element.Equal(p.field.element) || element.Equal(p.field.spare)
}

func (p *page) close() {
	for _, remove := range p.removers {
		remove()
	}
	p.removers = nil
}

func (p *page) update() {
	p.followPixelRatio()
	if p.tabbedOut {
		p.tabbedOut = false
		p.router.KeyboardSeat().Blur()
	}
}

// followPixelRatio follows the browser's zoom, or a move to another monitor. Ebitengine reads the ratio only while its
// monitor holds none, and sizes its canvas when the window is resized.
func (p *page) followPixelRatio() {
	ratio := js.Global().Get("devicePixelRatio").Float()
	if ratio == p.pixelRatio {
		return
	}
	p.pixelRatio = ratio
	monitor := ebiten.Monitor()
	old := monitor.DeviceScaleFactor()
	*monitor = ebiten.MonitorType{}
	if monitor.DeviceScaleFactor() != old {
		js.Global().Call("dispatchEvent", js.Global().Get("Event").New("resize"))
	}
}

func (p *page) hasFocus() bool { return p.document.Call("hasFocus").Bool() }

// screenOnCanvas returns how Ebitengine centres the game's screen on its canvas, in the page's pixels.
func (p *page) screenOnCanvas() (corner geom.Vec, scale float32) {
	width, height := ebiten.ScreenSize()
	screen := vec(float64(width), float64(height))
	canvas := vec(p.canvas.Get("clientWidth").Float(), p.canvas.Get("clientHeight").Float())
	scale = min(canvas.X/screen.X, canvas.Y/screen.Y)
	return canvas.Sub(screen.Mul(scale)).Mul(0.5), scale
}

// toScreen takes an event's place to the game's screen. A phone may have scrolled the canvas to make room for its keyboard.
func (p *page) toScreen(clientX, clientY float64) geom.Vec {
	box := p.canvas.Call("getBoundingClientRect")
	corner, scale := p.screenOnCanvas()
	return vec(clientX-box.Get("left").Float(), clientY-box.Get("top").Float()).Sub(corner).Mul(1 / scale)
}
