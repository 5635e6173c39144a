package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const rowWithMenu = `function App() {
	const [at, setAt] = useState(null);
	return <Node style={{ width: "100%", height: "100%", direction: "ltr" }}>
		<Node testID="row" contextMenu focusable autoFocus style={{ position: "absolute", inset: 0 }} onClick={() => log("click")}
			onContextMenu={(e) => { log("menu", e.button); setAt({ x: e.clientX, y: e.clientY }); }}>
			<Button testID="button" style={{ height: 40 }}>Go</Button>
			<Text testID="name" style={{ height: 40 }}>Ada<Tooltip testID="tip">Tip</Tooltip></Text>
		</Node>
		{at && <Portal testID="menu" at={at} focusScope onDismiss={() => setAt(null)} style={{ width: 100, height: 60 }}>
			<Button testID="item" onClick={() => log("item")}>Item</Button>
		</Portal>}
	</Node>;
}`

func (s screen) rightClick(target string) {
	s.Move(target)
	s.Down(ui.MouseRight)
	s.Up(ui.MouseRight)
}

func (s screen) longPress(target string) {
	finger := s.Touch(target)
	s.Wait(time.Second)
	finger.Lift()
}

func TestAPortalHangsFromItsPointAndStaysOnScreen(t *testing.T) {
	t.Parallel()
	for direction, left := range map[string]float32{"ltr": 300, "rtl": 200} {
		s := mount(t, replace(rowWithMenu, "ltr", direction))
		s.rightClick("300,200")
		s.boxIs("#menu", left, 200, 100, 60)
		s.Click("600,600")
		equal(t, "the menu after a press in its parent", s.Has("#menu"), false)
		s.rightClick("1279,700")
		s.boxIs("#menu", 1176, 640, 100, 60)
		s.logged("menu 2", "menu 2")
	}
}

func TestAPortalAtAPointTakesAPlacementAndCanLoseThePoint(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [step, setStep] = useState(0);
		const props = [{ at: { x: 300, y: 200 }, placement: "top", align: "center", offset: 5 }, { at: { x: 400, y: 200 } }, {}][step];
		return <Node hotkeys={["n"]} onHotkey={() => setStep(step + 1)}>
			<Portal testID="p" {...props}><Node style={{ width: 100, height: 60 }} /></Portal>
		</Node>;
	}`)
	s.boxIs("#p", 250, 135, 100, 60)
	s.Key("n")
	s.boxIs("#p", 400, 200, 100, 60)
	s.Key("n")
	s.boxIs("#p", 0, 0, 1280, 720)
}

func TestAPortalThatIsGivenInsetsNamesTheRemedy(t *testing.T) {
	t.Parallel()
	var notices []string
	s := start(t, reactbridge.Options{
		Source:   bundle(t, `const App = () => <><Portal testID="a" style={{ inset: 0 }} /><Portal testID="b" style={{ left: 30 }} /></>;`),
		OnNotice: func(d ui.Diagnostic) { notices = append(notices, d.String()) },
	})
	s.Settle()
	equal(t, "the notices", len(notices), 1)
	contains(t, strings.Join(notices, ""), "#b", "at={{ x, y }}")
}

func TestAContextMenuHidesTheTooltipUnderIt(t *testing.T) {
	t.Parallel()
	s := mount(t, rowWithMenu)
	s.Move("#name")
	s.Wait(time.Second)
	s.Find("#tip")
	s.rightClick("#name")
	box := s.Find("#name").Box
	s.Move(fmt.Sprintf("%g,%g", box.X+2, box.Y+2))
	s.Wait(time.Second)
	equal(t, "the tooltip", s.Has("#tip"), false)
	s.Click("600,600")
	s.Move("#name")
	s.Wait(time.Second)
	s.Find("#tip")
}

func TestEveryDeviceOpensAContextMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, rowWithMenu)
	for _, open := range []func(){
		func() { s.Key("ContextMenu") },
		func() { s.Key("Shift+F10") },
		func() { s.Pad(ui.PadNorth) },
		func() { s.longPress("640,360") },
	} {
		open()
		s.logged("menu 2")
		s.boxIs("#menu", 640, 360, 100, 60)
		s.focusIs("item")
		s.Pad(ui.PadBack)
		s.focusIs("row")
	}
}

func TestWithoutItsPropOnlyTheRightButtonCallsOnContextMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, replace(rowWithMenu, " contextMenu ", " "))
	s.Key("ContextMenu")
	s.PadDown(ui.PadNorth)
	equal(t, "the game has the button", s.Input().Pad[ui.PadNorth].Held, true)
	s.longPress("640,360")
	s.logged("click")
	s.rightClick("640,360")
	s.logged("menu 2")
}

func TestTheFocusFollowsOnlyWhatOpensAContextMenu(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <>
		<Button testID="first" autoFocus onContextMenu={() => log("first")}>A</Button>
		<Button testID="second" contextMenu onContextMenu={() => log("second")}>B</Button>
		<Button testID="third" contextMenu onContextMenu={() => log("third")}>C</Button>
	</>;`)
	s.rightClick("#second")
	s.focusIs("second")
	s.rightClick("#first")
	s.focusIs("second")
	s.longPress("#third")
	s.focusIs("third")
	s.logged("second", "first", "third")
}

func TestWhatLiesInsideAContextMenusNodeKeepsItsLongPress(t *testing.T) {
	t.Parallel()
	s := mount(t, rowWithMenu)
	s.longPress("#button")
	s.logged("click")
	s.PadDown(ui.PadNorth)
	equal(t, "the game has the button", s.Input().Pad[ui.PadNorth].Held, true)

	finger := s.Touch("#name")
	s.Wait(time.Second)
	s.Find("#tip")
	finger.Lift()

	finger = s.Touch("600,300")
	finger.Move("600,340")
	s.Wait(time.Second)
	s.logged()
}
