//go:build linux

package ship

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

// The rows of testdata/Devices.tsx.
var (
	nameField, doneButton, passwordField = image.Pt(190, 20), image.Pt(190, 60), image.Pt(190, 100)
	fullScreenButton, captureButton      = image.Pt(190, 140), image.Pt(190, 180)
)

// site is the folder that koromo serve -o has written for testdata/devices.go.
type site struct {
	shell
	files http.Handler
}

// TestDevicesInChromium holds all the tests that play one game, since building it costs more than they do.
func TestDevicesInChromium(t *testing.T) {
	skipIfShort(t)
	need.Programs(t, "chromium")
	sh := newShell(t)
	tool, from, project := sh.buildTool(), sh.inCheckout(), sh.in("game")
	sh.run(tool, "init", "-from", from.dir, "game")
	project.write("ui/Menu.tsx", from.read("tests/ship/testdata/Devices.tsx"))
	project.write("main.go", from.read("tests/ship/testdata/devices.go"))
	project.run(tool, "serve", "-o", "site", "-title", "Deep Fry")

	for name, test := range map[string]func(site){
		"a phone, upright":  func(s site) { testPhone(s, device{320, 480, 2, true}) },
		"a phone, sideways": func(s site) { testPhone(s, device{480, 320, 2, true}) },
		"editing":           testEditingIsNotDoneTwice,
		"full screen":       testTypingInFullScreen,
		"shortcuts":         testTheBrowserKeepsItsShortcuts,
		"in a frame":        testTabAndPadsInAFrame,
		"scale":             testScaleInABrowser,
		"loading":           testLoading,
		"no WebGL":          testNoWebGL,
	} {
		t.Run(name, func(t *testing.T) {
			s := site{project.in("site"), http.FileServer(http.Dir(project.path("site")))}
			s.T = t
			test(s)
		})
	}
}

func (s site) host(handler http.Handler) string {
	server := httptest.NewServer(handler)
	s.Cleanup(server.Close)
	return server.URL
}

func (s site) play(d device) *tab {
	address := s.host(s.files)
	b := s.openTab(d)
	b.visit(address)
	b.fits(d)
	return b
}

// fits waits until React has been told of a device's size and scale, and forgets what the page has logged.
func (b *tab) fits(d device) {
	b.Helper()
	logical := func(length int) float64 { return float64(int(float64(length)*d.scale)) / d.scale }
	b.logs(fmt.Sprintf("viewport: %.0fx%.0f at %v", logical(d.width)+0.01, logical(d.height)+0.01, d.scale))
	b.console = ""
}

func smallDesktop() device { return device{width: 480, height: 360, scale: 1} }

func testEditingIsNotDoneTwice(s site) {
	b := s.play(smallDesktop())
	b.click(nameField)
	b.typeLetters("cafe")
	b.says("name: c", "name: ca", "name: caf", "name: cafe")

	// macOS's press-and-hold selects the letter that it has typed, and replaces it.
	b.evaluate("document.activeElement.setSelectionRange(3, 4)")
	b.insert("é")
	b.says("name: café")
	b.press("Home", 36)
	b.press("Delete", 46)
	b.says("name: afé")
	b.press("End", 35)
	b.press("Backspace", 8)
	b.says("name: af")
	b.control('z')
	b.says("name: afé")
	b.prevents(true, "с", "KeyC", 2)
	b.compose("s")
	b.click(doneButton)
	b.says("name: afés", "done with afés")
	b.hasKeyboard(false)
}

func testTypingInFullScreen(s site) {
	b := s.play(smallDesktop())
	b.click(fullScreenButton)
	b.has("document.fullscreenElement != null", "true")
	b.click(nameField)
	b.typeLetters("a")
	b.logs("name: a")
}

// prevents presses a key, and checks whether the page has kept it from the browser. Headless Chromium has no shortcuts.
func (b *tab) prevents(want bool, key, code string, modifiers int) {
	b.Helper()
	b.evaluate(`addEventListener("keydown", (event) => { window.last = event; }, { capture: true, once: true })`)
	b.key("rawKeyDown", key, code, 0, object{"modifiers": modifiers})
	b.key("keyUp", key, code, 0, object{"modifiers": modifiers})
	if got := b.valueOf("[last.key, last.defaultPrevented]"); got != fmt.Sprint(key, ",", want) {
		b.Errorf("with the modifiers %d, the key and whether it was prevented are %s", modifiers, got)
	}
}

func testTheBrowserKeepsItsShortcuts(s site) {
	const control, command = 2, 4
	b := s.play(smallDesktop())
	for _, inField := range []bool{false, true} {
		if inField {
			b.click(nameField)
			b.hasKeyboard(true)
		}
		b.prevents(false, "F5", "F5", 0)
		for key, code := range map[string]string{"r": "KeyR", "к": "KeyR", "l": "KeyL", "+": "Equal", "-": "Minus", "0": "Digit0"} {
			b.prevents(false, key, code, control)
		}
		b.prevents(false, "r", "KeyR", command)
		b.prevents(true, "F6", "F6", 0)
		b.says("hotkey")
	}
	b.click(doneButton)
	b.says("done with ")
	b.hasKeyboard(false)
	b.prevents(true, "r", "KeyR", 0)
	for modifiers, prevented := range map[int]string{0: "true", control: "false"} {
		b.evaluate(`window.last = null; addEventListener("wheel", (event) => { window.last = event; }, { capture: true, once: true })`)
		b.mouse("mouseWheel", doneButton, object{"deltaX": 0, "deltaY": 100, "modifiers": modifiers})
		b.has("last?.defaultPrevented", prevented)
	}

	// A player who crouches and reloads does not reload the page.
	b.click(captureButton)
	b.has("document.pointerLockElement != null", "true")
	b.prevents(true, "r", "KeyR", control)
	b.click(captureButton)
	b.says("game: a shot")

	// The UI had hidden the cursor when the game captured it.
	b.evaluate("document.exitPointerLock()")
	b.mouse("mouseMoved", image.Pt(400, 300), object{})
	b.has(`document.querySelector("canvas").style.cursor`, "default")
}

// framed is a page with the game between two buttons.
const framed = `<body style="margin: 0"><button id="before" style="position: fixed; left: 500px; top: 0">Before</button>
	<iframe src="/" style="display: block; width: 480px; height: 360px; border: 0"></iframe><button id="after">After</button>`

// fakePad stands for a pad, which the DevTools protocol cannot give.
const fakePad = `
	const pad = { index: 0, id: "Pad", mapping: "standard", connected: true, axes: [0, 0, 0, 0],
		buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
	navigator.getGamepads = () => [pad];
	window.setNorth = (pressed) => { pad.buttons[3] = { pressed, value: Number(pressed) }; };`

func testTabAndPadsInAFrame(s site) {
	pages := http.NewServeMux()
	pages.Handle("/", s.files)
	pages.HandleFunc("/framed", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, framed) })
	address := s.host(pages)
	b := s.openTab(device{width: 640, height: 480, scale: 1})
	// Emulation would give the focus to every frame at once.
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": false}, nil)
	b.call("Page.bringToFront", nil, nil)
	b.call("Page.addScriptToEvaluateOnNewDocument", object{"source": fakePad}, nil)
	b.visit(address + "/framed")
	b.fits(smallDesktop())
	setNorth := func(pressed bool) {
		b.evaluate(fmt.Sprintf("frames[0].setNorth(%v)", pressed))
		b.frames()
	}
	const focused, shift = "document.activeElement.id || document.activeElement.tagName", 8

	// A button that went down for another window is not a press when the game gets the focus.
	setNorth(true)
	b.click(doneButton)
	b.says("done with ")
	setNorth(false)
	setNorth(true)
	b.says("game: north")
	setNorth(false)

	for range 4 {
		b.press("Tab", 9)
		b.has(focused, "IFRAME")
	}
	b.typeLetters("a")
	b.says("code: a")
	b.press("Tab", 9)
	b.has(focused, "after")
	setNorth(true)
	setNorth(false)

	b.click(nameField)
	b.typeLetters("b")
	b.says("name: b")
	b.key("rawKeyDown", "Tab", "Tab", 9, object{"modifiers": shift})
	b.has(focused, "before")

	// A field does not take the focus back from the page around it.
	b.click(nameField.Sub(image.Pt(50, 0))) // In the same place it could be a double click.
	b.compose("c")
	b.click(image.Pt(510, 10))
	b.says("name: bc")
	b.has(focused, "before")
}

func testScaleInABrowser(s site) {
	b := s.play(device{width: 401, height: 301, scale: 1.25})
	// The scale changes while the game runs, as it does when the player zooms. The last step changes nothing else.
	for _, d := range []device{{402, 302, 1.25, false}, {403, 303, 1.25, false}, {401, 301, 1.5, false}, {401, 301, 2, false}} {
		b.become(d)
		b.fits(d)
		eventually(s.T, func() string {
			picture := b.picture()
			y, changes := int(210*d.scale), 0
			grayAt := func(x int) uint8 { return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y }
			width := int(float64(d.width) * d.scale)
			for x := 1; x < width; x++ {
				if gray := grayAt(x); gray != 0 && gray != 255 {
					return fmt.Sprintf("on %+v, the checkerboard has %d at x = %d", d, gray, x)
				}
				if grayAt(x) != grayAt(x-1) {
					changes++
				}
			}
			// An emulated window may be no whole number of pixels wide, and its picture then doubles a few columns.
			if changes < width-10 {
				return fmt.Sprintf("on %+v, the checkerboard has %d columns, want %d", d, changes, width)
			}
			return ""
		})
		b.click(doneButton)
		b.says("done with ")
	}
}
