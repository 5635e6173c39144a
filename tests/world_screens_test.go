package tests

import (
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const terminal = `import { useRoot, KeyboardProvider } from "koromo";
const Terminal = () => <KeyboardProvider><Node hotkeys={["t"]} onHotkey={() => log("terminal's hotkey")}
		style={{ ...column, width: 400, height: 500, backgroundColor: "black" }}>
	<Button testID="open" onClick={(e) => log("open", Math.round(e.offsetX ?? -1))} style={{ width: 100 }}>Open</Button>
	<TextInput testID="code" autoFocus />
	<Slider testID="power" style={{ width: 200 }} />
	<Select testID="door" options={["a", "b"]} />
	<ScrollView testID="log" style={{ height: 100, width: 100 }}><Node style={{ height: 900 }} /></ScrollView>
</Node></KeyboardProvider>;
const Hud = () => <Node hotkeys={["h"]} onHotkey={() => log("HUD's hotkey")} style={column}>
	<Button testID="map" autoFocus onClick={() => log("map")}>Map</Button><Button testID="bag">Bag</Button></Node>;
const App = () => (useRoot() === "terminal" ? <Terminal /> : <Hud />);`

// world is a screen with a terminal that is turned, and drawn at half its size.
type world struct {
	screen
	corner *ui.Point
}

func newWorld(t *testing.T) world {
	w := world{mount(t, terminal), &ui.Point{X: 600, Y: 100}}
	must(t, w.AddRoot("terminal", ui.RootOptions{Offscreen: true}))
	return w
}

func (w world) mapPointer() {
	sin, cos := math.Sincos(0.3)
	w.SetRootPointer("terminal", func(at ui.Point) (ui.Point, bool) {
		x, y := at.X-w.corner.X, at.Y-w.corner.Y
		return ui.Point{X: 2 * (x*cos + y*sin), Y: 2 * (y*cos - x*sin)}, at.X < 1000
	})
}

func TestThePointerWorksAScreenInTheWorld(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Move("620,115")
	equal(t, "over the UI before it is mapped", w.Input().OverUI, false)
	w.mapPointer()
	w.Ticks(1)
	equal(t, "hovered", w.Find("#open").Hovered, true)
	w.focusIs("map")
	w.corner.Y = 300
	w.Ticks(1)
	equal(t, "hovered once the camera has moved", w.Find("#open").Hovered, false)

	w.Click("#open")
	w.Wait(time.Second)
	w.Touch("#open").Lift()
	w.logged("open 50", "open 50")
	w.Drag("#power", "900,400")
	equal(t, "a slider that is dragged past the edge", w.Find("#power").Value, 100)
	w.Wait(time.Second)
	w.Drag("#power", "1270,500")
	equal(t, "one that is dragged behind a wall", w.Find("#power").Value, 100)
	w.Move("#log")
	w.Wheel(0, 70)
	equal(t, "the wheel", w.Find("#log").Scroll.Y, 70)
	w.Click("#door")
	w.Wait(time.Second)
	w.Click("#door-b")
	w.textIs("#door", "b")

	*w.corner = ui.Point{}
	w.Wait(time.Second)
	w.Click("20,15")
	w.logged("map")
}

func TestAPressTakesTheKeysIntoAScreenInTheWorldAndOutAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.mapPointer()
	w.Key("t", "h")
	w.logged("HUD's hotkey")
	w.Click("#code")
	w.Type("42")
	w.textIs("#code", "42")
	w.Key("ArrowUp", "ArrowUp", "t", "h")
	w.focusIs("open")
	w.logged("terminal's hotkey", "HUD's hotkey")

	w.Click("#door")
	w.Wait(time.Second)
	w.Click("1100,600")
	equal(t, "a menu after a press outside", w.Has("@listbox"), false)
	w.Wait(time.Second)
	w.Click("1100,600")
	w.Key("t", "ArrowDown")
	w.logged()
	w.focusIs("map")

	w.Click("#code")
	w.BlurRoot("terminal")
	w.Ticks(1)
	equal(t, "typing after BlurRoot", w.Input().Typing, false)
}

func TestTheGameGivesAScreenInTheWorldTheFocusAndTakesItBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Pad(ui.PadDown)
	w.FocusRoot("terminal", 0)
	w.focusIs("code")
	w.Pad(ui.PadConfirm, ui.PadConfirm, ui.PadStart, ui.PadUp, ui.PadUp, ui.PadConfirm)
	w.FocusRoot("terminal", 0)
	w.Key("h")
	w.logged("open -1")
	w.textIs("#code", "1")
	w.focusIs("open")
	w.PadDown(ui.PadBack)
	equal(t, "back is the game's", w.Input().Pad[ui.PadBack].Pressed, true)
	w.BlurRoot("terminal")
	w.focusIs("bag")

	w.FocusRoot("terminal", 2)
	w.Gamepad(2).Press(ui.PadDown, ui.PadRight)
	w.Gamepad(1).Press(ui.PadUp, ui.PadConfirm)
	equal(t, "player 2's slider", w.Find("#power").Value, 1)
	w.logged("map")
	w.RemoveRoot("terminal")
	w.Gamepad(2).Press(ui.PadDown)
	w.focusIs("bag")
}

func TestOnlyAnOffscreenRootIsAScreenInTheWorld(t *testing.T) {
	t.Parallel()
	var refusals []string
	s := start(t, reactbridge.Options{OnDiagnostic: func(d ui.Diagnostic) { refusals = append(refusals, d.Message) }})
	s.FocusRoot("main", 0)
	s.SetRootPointer("none", nil)
	s.FocusRoot("main", 99)
	equal(t, "the refusals", len(refusals), 3)
	contains(t, refusals[0], "FocusRoot was refused", `"main"`, "Offscreen")
}
