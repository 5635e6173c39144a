//go:build linux

package ship

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

// samples returns the blocks of code in one language that follow a heading of the manual.
func (sh shell) samples(page, heading, language string) (blocks []string) {
	sh.Helper()
	_, text, found := strings.Cut(sh.inCheckout().read("docs/"+page), "# "+heading+"\n")
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	if !found || len(blocks) == 0 {
		sh.Fatalf("%s has no %s under %q", page, language, heading)
	}
	return blocks
}

func (sh shell) addToMenu(component, element string) {
	sh.edit("ui/Menu.tsx", "\nconst panel", fmt.Sprintf("import { %s } from \"./%[1]s\";\n\nconst panel", component))
	sh.edit("ui/Menu.tsx", `<Button testID="add"`, element+`<Button testID="add"`)
}

func (sh shell) addSlowCall() {
	const page, heading = "bridge.md", "Calls that take time"
	sh.edit("ui/state.go", `import "`+module+`/reactbridge"`, `import ("context"; "os"; "strconv"; "`+module+`/ecs"; "`+module+`/reactbridge")`)
	sh.edit("ui/state.go", "&s.Coins)\n", "&s.Coins)\n"+sh.samples(page, heading, "go")[0])
	sh.run("go", "test", "./ui", "-koromo.update")
	sh.write("ui/Slot.tsx", sh.samples(page, heading, "tsx")[0])
	sh.addToMenu("Slot", "<Slot slot={1} />")
}

func (sh shell) addSavedState() {
	const page, heading = "storage.md", "Saved state"
	sh.edit("main.go", `/ecs"`, `/ecs"; "`+module+`/reactbridge/storage"`)
	sh.edit("main.go", "menu := koromo.New(koromo.Options{Source: ui.Source()})", sh.samples(page, heading, "go")[0])
	sh.run("npm", "--prefix", "ui", "install", "zustand")
	sh.write("ui/Volume.tsx", sh.samples(page, heading, "tsx")[0])
	sh.addToMenu("Volume", `<Node testID="volume" style={{ flexDirection: "column" }}><Volume /></Node>`)
}

// addDevTools returns the address of their window. It gives a port of the test's own in place of the default.
func (sh shell) addDevTools() (address string) {
	const page, heading = "testing.md", "React DevTools"
	sh.run("sh", "-c", sh.samples(page, heading, "sh")[0])
	address, port := sh.listenAsDevTools(sh.path("ui/node_modules/react-devtools-core/dist/standalone.js"))
	if sh.samples(page, heading, "json")[0] != `"koromo": { "reactDevTools": true }`+"\n" {
		sh.Fatal("the manual's setting has changed")
	}
	sh.edit("ui/package.json", `"dependencies"`, fmt.Sprintf(`"koromo": { "reactDevTools": %d }, "dependencies"`, port))
	return address
}

var accent = color.RGBA{0xf5, 0xb0, 0x41, 255}

func is(want color.Color) func(color.Color) bool {
	return func(c color.Color) bool { return near(c, want) }
}

func isNot(other color.Color) func(color.Color) bool {
	return func(c color.Color) bool { return !near(c, other) }
}

func TestAGameMadeByInitFollowsTheManual(t *testing.T) {
	skipIfShort(t)
	need.Programs(t, "chromium")
	home := newShell(t)
	home.inCheckout().with("GOFLAGS=-buildvcs=false", "CGO_ENABLED=").run("go", "run", "./cmd/koromo", "init", home.path("game"))
	sh := home.in("game")
	sh.addSlowCall()
	sh.addSavedState()
	devTools := sh.addDevTools()
	sh.write("ui/Menu.mock.ts", sh.samples("preview.md", "A mock", "ts")[0])
	sh.run("npm", "--prefix", "ui", "run", "typecheck")
	sh.run("go", "test", "./...")

	sh.write("slot1.txt", "c")
	sh.run("go", "build", "-o", home.path("dev-game"), ".")
	places := sh.places("960x540")
	config := "XDG_CONFIG_HOME=" + home.path("config")
	game := sh.open(home.path("dev-game"), config)
	game.shows("the coin that the slow call has loaded", firstCoin, is(coinColor))
	// At half its length, the slider's fill does not reach here.
	loud := places["volume"].Add(image.Pt(70, 0))
	game.shows("the slider's track", loud, isNot(accent))
	game.click(places["volume"].Add(image.Pt(115, 0)))
	game.shows("the slider's fill", loud, is(accent))
	game.useDevTools(sh.browse(devTools), places)
	game.quit(places)

	sh.run("go", "generate", "./...")
	if strings.Contains(sh.read("ui/dist/app.js"), "koromo:tool:") || strings.Contains(sh.read("ui/dist/app.js"), "would quit") {
		t.Error("the release holds DevTools or the mock")
	}
	sh.run("go", "build", "-tags", "release", "-o", home.path("release"), ".")
	release := sh.open(home.path("release"), config)
	release.shows("the saved volume", loud, is(accent))
	release.quit(places)

	sh.usePreview()
	sh.edit("ui/Menu.tsx", "<Text>Coins", "<div /><Text>Coins")
	sh.fails("koromo has no HTML", "npm", "--prefix", "ui", "run", "typecheck")
}

func (w window) useDevTools(b *tab, places map[string]image.Point) {
	const (
		row   = `[data-testname="ComponentTreeListItem"]`
		props = `[data-testname="InspectedElementPropsTree"] [data-testname="EditableValue"]`
		hooks = `[data-testname="InspectedElementHooksTree"] [data-testname="EditableValue"]`
	)
	// The component under DevTools' pointer is highlighted in the game.
	corner := places["volume"].Add(image.Pt(-60, -12))
	plain := w.picture().At(corner.X, corner.Y)
	b.mouse("mouseMoved", b.element(row, "Volume"), object{})
	w.shows("the highlight", corner, isNot(plain))

	b.clickOn("label", "Profiler")
	b.clickOn(`[data-testname="ProfilerToggleButton"]`, "")
	b.element("div", "Profiling is in progress")
	w.click(places["add"])
	w.shows("the second coin", firstCoin.Add(image.Pt(68, 0)), is(coinColor))
	b.clickOn(`[data-testname="ProfilerToggleButton"]`, "")
	b.element("svg div", "Menu")

	b.clickOn("label", "Components")
	// Another slot, given as a prop, has no file to load.
	b.clickOn(row, "Slot")
	b.element(hooks, "Loaded 1 coins")
	b.retype(props, "1", "7")
	b.retype(hooks, "slot7.txt", `"Edited"`)
	b.clickOn(row, "Volume")
	b.element(`[data-testname="InspectedElement-Title"]`, "Volume")
	b.clickOn(row, "Slot")
	b.element(hooks, "Edited")
}

func (sh shell) usePreview() {
	const page = "preview.md"
	dump := sh.run("sh", "-c", sh.samples(page, "With no window", "sh")[0])
	if !strings.Contains(dump, "Coins: 1000000") {
		sh.Errorf("the state rich is not in %s", dump)
	}

	places := sh.placesIn("ui/Menu.tsx", "1280x720")
	window := sh.openWith(strings.Fields(sh.samples(page, "Previews and mocks", "sh")[0]))
	window.shows("the button", places["add"].Add(image.Pt(100, 0)), is(accent))
	window.click(places["quit"])
	eventually(sh.T, func() string {
		if !strings.Contains(window.game.said(), "The game would quit") {
			return "the mock's call has not run"
		}
		return ""
	})

	panel := places["add"].Add(image.Pt(148, 0))
	sh.edit("ui/Menu.tsx", "style={panel}", `style={[panel, { backgroundColor: coins === 0 ? "red" : "lime" }]}`)
	window.shows("the saved colour", panel, is(color.RGBA{G: 255}))
	window.run("xdotool", "key", "F8")
	window.shows("the next state", panel, is(color.RGBA{R: 255}))
}
