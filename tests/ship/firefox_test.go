//go:build linux

package ship

import (
	"strings"
	"testing"
)

func TestDemoInFirefox(t *testing.T) {
	needFirefox(t)
	sh := newShell(t)
	from := sh.inCheckout()
	browser := sh.openInFirefox(from.startServer(sh.buildTool(), "./cmd/demo"))
	from.playDemoByMouse(browser)
}

func TestKeysPasteWheelAndErrorsInFirefox(t *testing.T) {
	needFirefox(t)
	sh := newShell(t)
	tool, from, project := sh.buildTool(), sh.inCheckout(), sh.in("game")
	sh.run(tool, "init", "-from", from.dir, "game")
	project.write("ui/Menu.tsx", from.read("tests/ship/testdata/Menu.tsx"))
	places := project.places("1280x720")
	browser := sh.openInFirefox(project.startServer(tool, "."))
	browser.logs("ready, and fetch is undefined")

	// The field has the focus with no click, and must still get the first key.
	browser.frames()
	browser.typeLetters("a")
	browser.logs("field: a")
	browser.click(places["field"])
	browser.typeLetters("bç")
	browser.logs("field: abç")
	browser.press(arrowLeftKey)
	browser.press(backspaceKey)
	browser.logs("field: aç")

	browser.evaluate(`navigator.clipboard.writeText("pavé")`)
	browser.control("v")
	browser.logs("field: apavéç")
	browser.control("a")
	browser.control("x")
	browser.logs("field: ")
	browser.typeLetters("z")
	browser.control("v")
	browser.logs("field: zapavéç")
	browser.control("z")
	browser.typeLetters("y")
	browser.logs("field: zy")

	list := places["list"]
	browser.hover(list)
	browser.act("wheel", object{"type": "scroll", "x": list.X, "y": list.Y, "deltaX": 0, "deltaY": 100})
	browser.logs("scrolled: 60")

	// Firefox writes a stack in a form of its own.
	browser.click(places["throw"])
	eventually(t, func() string {
		browser.frames()
		if !strings.Contains(browser.console, "Menu.tsx:19:") {
			return "the error has no place in the sources"
		}
		return ""
	})
}
