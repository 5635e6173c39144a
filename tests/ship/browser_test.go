//go:build linux

package ship

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func rectOf(n uitest.Node, scale float32) image.Rectangle {
	box := n.Box
	return image.Rect(int(box.X*scale), int(box.Y*scale), int((box.X+box.Width)*scale), int((box.Y+box.Height)*scale))
}

func middleOf(n uitest.Node, scale float32) image.Point {
	area := rectOf(n, scale)
	return area.Min.Add(area.Size().Div(2))
}

// page is what Chromium and Firefox can both be asked.
type page interface {
	evaluate(code string)
	click(at image.Point)
	typeLetters(letters string)
	picture() image.Image
	// logged returns what the page has written to its console.
	logged() string
}

func (b *tab) logged() string { return b.console }

// looksLike waits until the browser shows a node as the desktop's engine and renderer do. Only opaque pixels count,
// since the game moves behind the rest. scale is the number of the screen's pixels in a logical one.
func (sh shell) looksLike(browser page, desktop *uitest.UI, target string, scale float32) {
	sh.Helper()
	desktop.Wait(2 * time.Second)
	want, area := desktop.Screenshot(), rectOf(desktop.Find(target), scale)
	eventually(sh.T, func() string {
		got, opaque, wrong := browser.picture(), 0, 0
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if want.RGBAAt(x, y).A >= 250 {
					if opaque++; !near(got.At(x, y), want.At(x, y)) {
						wrong++
					}
				}
			}
		}
		if opaque < area.Dx()*area.Dy()/2 {
			sh.Fatalf("too little of %s is opaque to compare", target)
		}
		if wrong > opaque/2000 {
			return fmt.Sprintf("%d of the %d pixels of %s differ from the desktop's", wrong, opaque, target)
		}
		return ""
	})
}

func TestDemoInChromium(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	tool, from := sh.buildTool(), sh.inCheckout()
	address := from.startServer(tool, "./cmd/demo")
	linked := from.with("GOOS=js", "GOARCH=wasm").run("go", "list", "-deps", "./cmd/demo")
	if found := regexp.MustCompile("quickjs|esbuild|fsnotify").FindString(linked); found != "" {
		t.Error("the wasm demo links", found)
	}
	t.Run("on a desktop", func(t *testing.T) { playDemoOnADesktop(shell{t, from.dir, from.env}, address) })
	t.Run("on a phone", func(t *testing.T) { playDemoOnAPhone(shell{t, from.dir, from.env}, address) })
}

// removeAudio keeps a test from being heard. Oto would also log an error if two gestures came before its sound had started.
const removeAudio = "delete window.AudioContext"

// demoTwin runs the demo's bundle with no game behind it, to take the same input as the browser.
func (sh shell) demoTwin() (twin *uitest.UI, settings *object) {
	twin = uitest.New(sh.T, reactbridge.Options{
		Source:  reactbridge.Built(os.DirFS(sh.dir), "cmd/demo/ui/dist"),
		Scaling: ui.Scaling{Design: image.Pt(1280, 720), Expand: true, MinScale: 1},
	})
	twin.SetImage("shrimp", image.NewRGBA(image.Rect(0, 0, 1, 1)))
	twin.SetBundle("Fizz")
	settings = &object{"name": "Ebi", "difficulty": 100, "speed": 100, "shake": 60, "volume": 60, "zoom": 100, "bars": true}
	reactbridge.Store(twin, "settings", settings)
	reactbridge.Handle(twin, "configure", func(changed object) { *settings = changed })
	return twin, settings
}

func (sh shell) checkDemoSettings(browser page, settings object) {
	if settings["name"] != "Ebiten" || settings["bars"] != false || browser.logged() != "" {
		sh.Errorf("the settings are %v, and the page said %q", settings, browser.logged())
	}
}

func playDemoOnADesktop(sh shell, address string) { sh.playDemoByMouse(sh.browse(address)) }

func (sh shell) playDemoByMouse(browser page) {
	twin, settings := sh.demoTwin()
	click := func(target string) {
		browser.click(middleOf(twin.Find(target), 1))
		twin.Click(target)
	}

	sh.looksLike(browser, twin, "#play", 1)
	browser.evaluate(removeAudio)
	click("#open-settings")
	sh.looksLike(browser, twin, "#settings", 1)
	click("#name")
	browser.typeLetters("ten")
	twin.Type("ten")
	click("#bars")
	sh.looksLike(browser, twin, "#settings", 1)
	click("#done")
	sh.looksLike(browser, twin, "#play", 1)
	sh.checkDemoSettings(browser, *settings)
}

func playDemoOnAPhone(sh shell, address string) {
	// The demo does not shrink on a phone, so a logical pixel is one of the page's.
	const scale = 2
	sideways, upright := device{640, 360, scale, true}, device{320, 568, scale, true}
	browser := sh.openTab(sideways)
	browser.visit(address)
	twin, settings := sh.demoTwin()
	hold := func(d device) {
		browser.become(d)
		twin.Resize(d.width, d.height, d.scale)
	}
	tap := func(target string) {
		browser.flick(middleOf(twin.Find(target), 1))
		browser.frames()
		twin.Touch(target).Lift()
	}

	hold(sideways)
	sh.looksLike(browser, twin, "#play", scale)
	browser.evaluate(removeAudio)
	tap("#open-settings")
	sh.looksLike(browser, twin, "#settings", scale)
	tap("#name")
	browser.hasKeyboard(true)
	browser.compose("ten")
	twin.Compose("ten")
	tap("#bars")
	sh.looksLike(browser, twin, "#settings", scale)

	hold(upright)
	sh.looksLike(browser, twin, "#settings", scale)
	tap("#done")
	sh.looksLike(browser, twin, "#play", scale)
	sh.checkDemoSettings(browser, *settings)
}

func TestKeysPasteWheelAndErrorsInChromium(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	tool, from, project := sh.buildTool(), sh.inCheckout(), sh.in("game")
	sh.run(tool, "init", "-from", from.dir, "game")
	project.write("ui/Menu.tsx", from.read("tests/ship/testdata/Menu.tsx"))
	places := project.places("1280x720")
	browser := project.serve(tool, ".")
	browser.logs("ready, and fetch is undefined")

	// The field has the focus with no click, and must still get the first key.
	browser.frames()
	browser.typeLetters("a")
	browser.logs("field: a")
	browser.click(places["field"])
	browser.typeLetters("bc")
	browser.logs("field: abc")
	browser.press("ArrowLeft", 37)
	browser.press("Backspace", 8)
	browser.logs("field: ac")

	browser.call("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}}, nil)
	browser.evaluate(`navigator.clipboard.writeText("pavé")`)
	browser.control('v')
	browser.logs("field: ac\nfield: apavéc") // as one change
	browser.control('a')
	browser.control('x')
	browser.logs("field: ")
	browser.typeLetters("z")
	browser.control('v')
	browser.logs("field: zapavéc")
	browser.control('z')
	browser.typeLetters("y")
	browser.logs("field: zy")

	browser.mouse("mouseMoved", places["list"], object{})
	browser.mouse("mouseWheel", places["list"], object{"deltaX": 0, "deltaY": 100})
	browser.logs("scrolled: 60")

	browser.click(places["throw"])
	browser.logs("thrown by a handler")
	if !strings.Contains(browser.console, "Menu.tsx:19:") {
		t.Error("the error has no place in the sources")
	}

	project.run(tool, "serve", "-o", "site")
	if !strings.Contains(project.read("site/index.html"), "<title>game</title>") || !strings.HasPrefix(project.read("site/game.wasm"), "\x00asm") {
		t.Error("-o has not written the site")
	}
}
