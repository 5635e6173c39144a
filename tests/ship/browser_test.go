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
	"github.com/koromo-ui/koromo/uitest"
)

func rectOf(n uitest.Node) image.Rectangle {
	return image.Rect(int(n.Box.X), int(n.Box.Y), int(n.Box.X+n.Box.Width), int(n.Box.Y+n.Box.Height))
}

// looksLike waits until the browser shows a node as the desktop's engine and renderer do. Only opaque pixels count,
// since the game moves behind the rest.
func (b *tab) looksLike(desktop *uitest.UI, target string) {
	b.Helper()
	desktop.Wait(2 * time.Second)
	want, area := desktop.Screenshot(), rectOf(desktop.Find(target))
	eventually(b.T, func() string {
		got, opaque, wrong := b.picture(), 0, 0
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
			b.Fatalf("too little of %s is opaque to compare", target)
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
	browser := from.serve(tool, "./cmd/demo")
	linked := from.with("GOOS=js", "GOARCH=wasm").run("go", "list", "-deps", "./cmd/demo")
	if found := regexp.MustCompile("quickjs|esbuild|fsnotify").FindString(linked); found != "" {
		t.Error("the wasm demo links", found)
	}

	// The same bundle runs here with no game behind it, and takes the same clicks.
	desktop := uitest.New(t, reactbridge.Options{Source: reactbridge.Built(os.DirFS(from.dir), "cmd/demo/ui/dist")})
	desktop.SetImage("shrimp", image.NewRGBA(image.Rect(0, 0, 1, 1)))
	desktop.SetBundle("Fizz")
	settings := object{"name": "Ebi", "difficulty": 100, "speed": 100, "shake": 60, "zoom": 100, "bars": true, "fullscreen": false}
	reactbridge.Store(desktop, "settings", &settings)
	reactbridge.Handle(desktop, "configure", func(changed object) { settings = changed })
	click := func(target string) {
		area := rectOf(desktop.Find(target))
		browser.click(area.Min.Add(area.Size().Div(2)))
		desktop.Click(target)
	}

	browser.looksLike(desktop, "#play")
	click("#open-settings")
	browser.looksLike(desktop, "#settings")
	click("#name")
	browser.typeLetters("ten")
	desktop.Type("ten")
	click("#bars")
	browser.looksLike(desktop, "#settings")
	click("#done")
	browser.looksLike(desktop, "#play")
	if settings["name"] != "Ebiten" || settings["bars"] != false || browser.console != "" {
		t.Errorf("the settings are %v, and the page said %q", settings, browser.console)
	}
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
