package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func startSource(t *testing.T, source reactbridge.Source) screen {
	return start(t, reactbridge.Options{Source: source})
}

func (s screen) swipe(from, to string) {
	finger := s.Touch(from)
	finger.Move(to)
	finger.Lift()
}

func TestTheDirectionOfASwipeDecidesBetweenASliderAndItsList(t *testing.T) {
	t.Parallel()
	const sliders = `const App = () => <ScrollView testID="list" style={{ width: 300, height: 200, STYLE }}>
		{Array.from({ length: 20 }, (_, i) => <Slider key={i} testID={"s" + i} defaultValue={80} style={{ height: 40, width: 300, margin: 0 }} />)}
	</ScrollView>;`
	s := mount(t, replace(sliders, "STYLE", ""))
	s.swipe("60,180", "60,80")
	s.scrolled("#list", 100)
	equal(t, "after a swipe up", s.Find("#s4").Value, 80)
	s.focusIs("")
	s.swipe("60,80", "150,85")
	s.scrolled("#list", 100)
	equal(t, "after a swipe along", s.Find("#s4").Value, 50)
	s.Touch("30,120").Lift()
	equal(t, "after a tap", s.Find("#s5").Value, 10)
	s.focusIs("s5")

	// A quarter turn about the middle puts the list's own "up" to the screen's right.
	s = mount(t, replace(sliders, "STYLE", "height: 300, rotate: 90"))
	s.swipe("40,60", "140,60")
	s.scrolled("#list", 100)
	equal(t, "under a rotation", s.Find("#s6").Value, 80)
}

func TestASwipeOverAFieldScrollsAndDoesNotFocusIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView testID="list" style={{ width: 300, height: 200 }}>
		{Array.from({ length: 20 }, (_, i) => <TextInput key={i} testID={"f" + i} defaultValue="abc" style={{ height: 50 }} />)}</ScrollView>;`)
	s.swipe("200,180", "200,80")
	s.scrolled("#list", 100)
	s.focusIs("")
	s.Touch("200,20").Lift()
	s.fieldIs("#f2", "abc", 3)
	s.focusIs("f2")
}

func TestAHandOfCardsScrollsUnlessACardIsHeldOrPulledOut(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView testID="hand" direction="horizontal" style={{ width: 300, height: 100 }}>
		{Array.from({ length: 20 }, (_, i) => <Draggable key={i} onDragStart={() => log("lifted", i)} style={{ width: 70, height: 100, flexShrink: 0 }} />)}
	</ScrollView>;`)
	s.swipe("240,50", "140,50")
	s.logged()
	s.swipe("100,50", "105,150")
	s.logged("lifted 2")
	finger := s.Touch("150,50")
	s.Wait(400 * time.Millisecond)
	finger.Move("100,50")
	finger.Lift()
	s.Drag("200,50", "100,50")
	s.logged("lifted 3", "lifted 4")
	equal(t, "the offset", s.Find("#hand").Scroll.X, 100)
}

func TestTwoFingersPanAsFarAsOne(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView testID="list" style={{ width: 300, height: 300 }}><Node style={{ height: 2000 }} /></ScrollView>;`)
	a, b := s.Touch("100,250"), s.Touch("200,250")
	for _, y := range []string{"200", "150"} {
		a.Move("100," + y)
		b.Move("200," + y)
	}
	s.scrolled("#list", 100)
	a.Lift()
	b.Move("200,120")
	s.scrolled("#list", 130)
}

func TestTwoFingersPinchAndClickNothing(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ margin: 100, width: 400, height: 400 }}
		onPinch={(e) => log(e.phase, e.scale, e.clientX, e.offsetX, e.offsetY, e.movementX)}>
		<ScrollView testID="map" style={{ flexGrow: 1 }}><Button onClick={() => log("click")} style={{ height: 900 }} /></ScrollView></Node>;`)
	a, b := s.Touch("250,300"), s.Touch("350,300")
	a.Move("200,300")
	b.Move("400,300")
	a.Lift()
	b.Move("400,200")
	b.Lift()
	s.logged("start 1 300 200 200 0", "move 1.5 275 175 200 -25", "move 2 300 200 200 25", "end 2 300 200 200 0")
	s.scrolled("#map", 0)
}

func TestAWheelEventHasItsPlaceAndModifiers(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ margin: 20, width: 100, height: 100 }} onWheel={(e) => log(e.deltaY, e.clientX, e.offsetY, e.ctrlKey)} />;`)
	s.Move("50,60")
	s.KeyDown("Control")
	s.Wheel(0, 30)
	s.logged("30 50 40 true")
}

func TestConfirmPressesAndReleases(t *testing.T) {
	t.Parallel()
	s := mount(t, spy+`const App = () => <Node style={column}><Button testID="a" autoFocus {...spy("a", "Press", "Release", "Click")}>A</Button><Button>B</Button></Node>;`)
	s.KeyDown("Enter")
	s.Wait(time.Second)
	s.logged("a press", "a click")
	s.KeyUp("Enter")
	s.logged("a release")
	s.PadDown(ui.PadConfirm)
	s.Pad(ui.PadDown)
	s.logged("a press", "a click", "a release")
	equal(t, "pressed once the focus has left", s.Find("#a").Pressed, false)
	s.PadUp(ui.PadConfirm)
	s.logged()
}

func TestADoubleClickDoesNotFallThrough(t *testing.T) {
	t.Parallel()
	source := bundle(t, `function App() {
		const [page, setPage] = useState(0);
		return page < 2 && <Button key={page} testID={"page" + page} onClick={() => (log(page), setPage(page + 1))} style={{ height: 50 }}>Next</Button>;
	}`)
	s := startSource(t, source)
	for page := range 2 {
		s.Click("20,20")
		s.Wait(100 * time.Millisecond)
		s.Down(ui.MouseLeft)
		equal(t, "the game's share", s.Input().Mouse[ui.MouseLeft], ui.Button{})
		s.Up(ui.MouseLeft)
		s.logged(fmt.Sprint(page))
		s.Wait(pause)
	}

	s = startSource(t, source)
	s.Click("#page0")
	s.Click("#page1")
	s.logged("0", "1")
}

func TestADragAfterADoubleClickSelectsByWords(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <TextInput testID="f" defaultValue="iron sword of doom" style={{ width: 400, height: 40 }} />;`)
	selection := func() string { return fmt.Sprint(s.Find("#f").SelectionStart, s.Find("#f").SelectionEnd) }
	s.Click("80,20")
	s.Down(ui.MouseLeft)
	equal(t, "the word", selection(), "5 10")
	s.Move("25,20")
	equal(t, "backwards", selection(), "0 10")
	s.Move("160,20")
	equal(t, "forwards", selection(), "5 18")
}

func TestADraggedNodeKeepsItsAncestorsTransforms(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ width: 600, height: 600, scale: 0.5, transformOrigin: "0 0", alignItems: "flex-start" }}>
		<Draggable style={{ marginLeft: 200, width: 200, height: 200, backgroundColor: "red", pressed: { scale: 1, opacity: 1 } }} /></Node>;`)
	s.Move("150,50")
	s.Down(ui.MouseLeft)
	s.Move("250,200")
	list := s.scene().Roots[0].List()
	drawn := list.Commands[len(list.Commands)-1].Transform.Bounds(list.Boxes[len(list.Boxes)-1].Shape.Rect)
	equal(t, "the box as drawn", drawn, geom.Rect{X: 200, Y: 150, W: 100, H: 100})
}

func TestAHeldKeyBelongsToWhatItFirstPressed(t *testing.T) {
	t.Parallel()
	source := bundle(t, `function App() {
		const [naming, setNaming] = useState(false);
		const open = () => setNaming(true);
		return naming ? <TextInput testID="name" autoFocus onSubmit={() => log("submit")} /> : <Button autoFocus onClick={open} hotkeys={["t"]} onHotkey={open} />;
	}`)
	for key, text := range map[string]string{"Enter": "", "Space": " ", "t": "t"} {
		s := startSource(t, source)
		s.KeyDown(key)
		s.Wait(700 * time.Millisecond)
		s.Commit(text) // as the system repeats a character
		s.KeyUp(key)
		s.logged()
		s.Type("t ")
		equal(t, "the field after holding "+key, s.Find("#name").Text, "t ")
	}
}

func TestAHeldDirectionPassesOverSlidersAndFields(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ alignItems: "flex-start" }}>
		<Button autoFocus>A</Button><Slider testID="s" defaultValue={5} /><TextInput /><Button testID="end">B</Button></Node>;`)
	s.KeyDown("ArrowRight")
	s.Wait(time.Second)
	s.focusIs("end")
	equal(t, "the slider", s.Find("#s").Value, 5)
}

func TestAModifierBlocksAHotkeyOnlyWhereSomethingElseWantsTheKey(t *testing.T) {
	t.Parallel()
	const hotkeys = `const App = () => <Node hotkeys={["KeyI", "Digit1", "2", "Tab", "Escape", "F1"]} onHotkey={({ key }) => log(key)}>MORE</Node>;`
	s := mount(t, replace(hotkeys, "MORE", ""))
	s.Key(strings.Fields("i Shift+i Shift+Digit1 Shift+Tab Shift+Escape Shift+F1 Control+i Control+Digit1 Control+Escape Escape")...)
	s.logged(strings.Fields("KeyI KeyI Digit1 Tab Escape F1 KeyI Digit1 Escape Escape")...)
	s.KeyDown("Shift")
	s.inOneTick(input.Event{Kind: input.KeyDown, Code: "Digit2", Key: "@", Text: "@"})
	s.logged("2")

	s = mount(t, replace(hotkeys, "MORE", `<TextInput testID="f" /><Node hotkeys={["Control+i"]} onHotkey={() => log("chord")} />`))
	s.Key("Control+i", "Shift+Tab", "Control+1")
	s.logged("chord")
	s.focusIs("f")
}

func TestANodeWithNavFalseGetsThatDirection(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Node focusable autoFocus nav={{ left: false, right: false }} onPadUp={(e) => log("up", e.button)}
		onPadDown={(e) => log(e.button, e.repeat)} onKeyDown={(e) => log(e.key, e.repeat)}>Quantity</Node><Button testID="ok" /></Node>;`)
	s.Pad(ui.PadRight)
	s.KeyDown("ArrowLeft")
	s.Wait(480 * time.Millisecond)
	s.KeyUp("ArrowLeft")
	s.Stick(1, 0)
	s.Wait(480 * time.Millisecond)
	s.Stick(0, 1)
	s.logged("right false", "up right", "ArrowLeft false", "ArrowLeft true", "right false", "right true", "up right")
	s.focusIs("ok")
}

func TestTheFirstMoveOfTheMouseMakesItTheDevice(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ padding: 100, alignItems: "start" }}><Button>a</Button><Button testID="b">b<Tooltip>tip</Tooltip></Button></Node>;`)
	s.Pad(ui.PadDown)
	s.Move("#b")
	s.Wait(pause)
	equal(t, "the device", s.Input().Device, ui.DeviceMouse)
	s.shows("tip", true)
}

func TestAScrollViewDoesNotClipTheFocusRing(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView style={{ margin: 50, width: 200, height: 100 }}>
		{[0, 1, 2].map((i) => <Button key={i} variant="plain" style={{ height: 60 }} />)}</ScrollView>;`)
	ringShows := func(x, y float32) bool {
		list := s.scene().Roots[0].List()
		for _, command := range list.Commands {
			if command.Clip != paint.NoClip && list.ClipContains(command.Clip, geom.Vec{X: x, Y: y}) {
				return true
			}
		}
		return false
	}
	s.Pad(ui.PadDown)
	equal(t, "above, left and right of the first row", fmt.Sprint(ringShows(100, 47), ringShows(47, 70), ringShows(253, 70)), "true true true")
	s.Move("100,100")
	s.Wheel(0, 30)
	s.Pad(ui.PadNorth)
	equal(t, "above a row that is half out of view", ringShows(100, 47), false)
}
