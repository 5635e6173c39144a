package tests

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func mouseUpAt(s screen, target string) input.Event {
	box := s.Find(target).Box
	return input.Event{Kind: input.Up, At: geom.Vec{X: box.X + box.Width/2, Y: box.Y + box.Height/2}}
}

// inOneTick gives events with no turn of the script between them.
func (s screen) inOneTick(events ...input.Event) {
	s.Settle()
	s.scene().Router.Feed(events...)
	s.Ticks(1)
}

func TestTheGameGetsOnlyTheClicksThatMissTheUI(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ ...column, width: "100%" }}><Button onClick={() => log("click")}>Go</Button></Node>;`)
	left := &s.Input().Mouse[ui.MouseLeft]
	for target, want := range map[string][2]ui.Button{"Go": {}, "600,400": {{Pressed: true, Held: true}, {Released: true}}} {
		s.Move(target)
		equal(t, "over the UI", s.Input().OverUI, target == "Go")
		s.Down(ui.MouseLeft)
		equal(t, target+" down", *left, want[0])
		s.Up(ui.MouseLeft)
		equal(t, target+" up", *left, want[1])
	}
	s.logged("click")

	s.Drag("600,400", "Go")
	equal(t, "a press of the game's that ends over the UI", *left, ui.Button{Released: true})
	s.Drag("Go", "600,400")
	equal(t, "a press of the UI's that ends over the game", *left, ui.Button{})
	s.logged()
}

func TestDownAndUpInOneTickClickOnce(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Button testID="b" onClick={() => log("click")}>Go</Button></Node>;`)
	up := mouseUpAt(s, "#b")
	s.inOneTick(input.Event{Kind: input.Down, At: up.At}, up)
	s.logged("click")
	s.inOneTick(input.Event{Kind: input.KeyDown, Code: "Enter", Key: "Enter"}, input.Event{Kind: input.KeyUp, Code: "Enter"})
	s.logged("click")
	equal(t, "pressed", s.Find("#b").Pressed, false)
}

const spy = `const spy = (name, ...types) => Object.fromEntries(types.map((type) => ["on" + type, (e) => log(name, e.type)]));
const square = { width: 100, height: 100, flexShrink: 0 };`

func TestPointerEventsComeInOrderAndBubble(t *testing.T) {
	t.Parallel()
	s := mount(t, spy+`const App = () => <Node style={{ width: 300, height: 300 }} {...spy("outer", "Click", "MouseEnter", "MouseLeave")}>
		<Node style={square} {...spy("inner", "Press", "Release", "Click", "DoubleClick", "ContextMenu", "AuxClick", "MouseEnter", "MouseLeave")} />
	</Node>;`)
	s.Click("50,50")
	s.logged("outer mouseenter", "inner mouseenter", "inner press", "inner release", "inner click", "outer click")
	s.Click("50,50")
	s.logged("inner press", "inner release", "inner click", "outer click", "inner doubleclick")
	for button, want := range map[ui.MouseButton]string{ui.MouseRight: "inner contextmenu", ui.MouseMiddle: "inner auxclick"} {
		s.Down(button)
		s.Up(button)
		s.logged(want)
	}
	s.Wait(time.Second)
	s.Down(ui.MouseLeft)
	s.Move("200,200")
	s.logged("inner press")
	s.Up(ui.MouseLeft)
	s.logged("inner release", "inner mouseleave")
}

func TestThePointersPayload(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ margin: 20, width: 100, height: 40 }}
		onDrag={(e) => log(e.x, e.y, e.clientX, e.offsetX, e.offsetY, e.movementX, e.cursorOver, e.shiftKey, e.pointerType)} />;`)
	s.Move("30,30")
	s.Down(ui.MouseLeft)
	s.KeyDown("Shift")
	s.Move("170,30")
	s.logged("1 -0.25 170 150 10 140 false true mouse")
}

func TestWhatStopsThePointer(t *testing.T) {
	t.Parallel()
	for props, stops := range map[string]bool{
		`{}`: false, `{"onClick":true}`: true, `{"onLayout":true}`: false, `{"style":[BOX,{"backgroundColor":"red"}]}`: true,
		`{"style":[BOX,{"backgroundColor":"red","pointerEvents":"none"}]}`: false, `{"style":[BOX,{"pointerEvents":"auto"}]}`: true,
		`{"style":[BOX,{"backgroundColor":"red","visibility":"hidden"}]}`: false, `{"onClick":true,"hidden":true}`: false,
		`{"onClick":true,"style":[BOX,{"borderRadius":50}]}`: false, `{"onClick":true,"style":[BOX,{"translate":"50px 0"}]}`: false,
		`{"onClick":true,"style":[BOX,{"marginLeft":50,"translate":"-50px 0"}]}`: true, `{"onClick":true,"style":[BOX,{"scale":0}]}`: false,
	} {
		s := start(t, reactbridge.Options{})
		const box = `{"width":100,"height":100}`
		s.push(create(1, "view", `{"style":`+box+`}`), update(1, replace(props, "BOX", box)), attach(0, 1))
		s.Move("5,5")
		equal(t, props, s.Input().OverUI, stops)
	}
}

func TestClippedCoveredAndDisabledNodesTakeNoClicks(t *testing.T) {
	t.Parallel()
	s := mount(t, spy+`const App = () => <Node style={{ alignItems: "flex-start" }}>
		<Node style={{ ...square, overflow: "hidden", borderRadius: 40 }}><Node style={{ ...square, height: 200 }} {...spy("clipped", "Click")} /></Node>
		<Node style={square}>
			<Node style={{ ...square, position: "absolute", zIndex: 1 }} {...spy("raised", "Click")} />
			<Node style={{ ...square, position: "absolute" }} {...spy("later", "Click")} />
		</Node>
		<Node disabled {...spy("disabled", "Click")}><Node style={square} {...spy("inside", "Click")} /></Node>
	</Node>;`)
	for _, target := range []string{"50,150", "2,2", "50,50", "150,50", "250,50"} {
		s.Click(target)
	}
	s.logged("clipped click", "raised click")
	equal(t, "a disabled node keeps the click from the game", s.Input().Mouse[ui.MouseLeft], ui.Button{})
}

func TestHoverAndPressStylesNeedNoScript(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node testID="a" style={{ width: 50, height: 50, cursor: "pointer", hover: { width: 60 }, pressed: { width: 70 } }} />;`)
	s.Move("500,500")
	turns := s.Turns()
	s.Move("10,10")
	s.boxIs("#a", 0, 0, 60, 50)
	equal(t, "the cursor", s.scene().Router.Cursor(), style.CursorPointer)
	s.Down(ui.MouseLeft)
	s.boxIs("#a", 0, 0, 70, 50)
	s.Up(ui.MouseLeft)
	s.Move("500,500")
	s.boxIs("#a", 0, 0, 50, 50)
	equal(t, "the turns", s.Turns(), turns)
}

func TestHoverFollowsTheUIUnderAStillPointer(t *testing.T) {
	t.Parallel()
	s := mount(t, spy+`const App = () => <Node style={{ ...square, marginLeft: live("x") }} {...spy("a", "MouseEnter", "MouseLeave")} />;`)
	x := 200
	reactbridge.Live(s, "x", &x)
	s.Move("50,50")
	x = 0
	s.logged("a mouseenter")
	x = 200
	s.logged("a mouseleave")
}

func TestACapturedPointerReachesItsNodeAnywhere(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const ref = useRef(null);
		useEffect(() => ref.current.capturePointer(), []);
		return <Node ref={ref} style={{ width: 10, height: 10 }} onMouseMove={(e) => log(e.clientX)} />;
	}`)
	s.Click("400,400")
	s.logged("400")
}

func TestTwoFingersPressTwoButtonsAndAThirdIsTheGames(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}>{["a", "b"].map((id) =>
		<Button key={id} testID={id} onClick={(e) => log(id, e.pointerType)}>{id}</Button>)}</Node>;`)
	a, b, c := s.Touch("#a"), s.Touch("#b"), s.Touch("500,300")
	equal(t, "both pressed", s.Find("#a").Pressed && s.Find("#b").Pressed, true)
	equal(t, "the game's touches", s.Input().Touches, []ui.Touch{{ID: 3, At: ui.Point{X: 500, Y: 300}, Button: ui.Button{Pressed: true, Held: true}}})
	b.Lift()
	a.Lift()
	c.Lift()
	s.logged("b touch", "a touch")
	equal(t, "the game's touch ends", s.Input().Touches[0].Button, ui.Button{Released: true})
}

func TestLosingTheWindowEndsPressesWithNoClick(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Button testID="b" onClick={() => log("click")}>Go</Button></Node>;`)
	s.Move("#b")
	s.Down(ui.MouseLeft)
	s.KeyDown("w")
	s.inOneTick(input.Event{Kind: input.Cancel})
	equal(t, "the button", s.Find("#b").Interaction, ui.Interaction{Focused: true})
	equal(t, "the key", s.Input().Keys["KeyW"], ui.Button{Released: true})
	s.logged()
}

func TestClicksFollowWholeNumberScaling(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Scaling: ui.Scaling{Design: image.Pt(320, 180), Whole: true}, Source: bundle(t, `
		const App = () => <Node style={{ width: "100%" }} onClick={() => log("root")}>
			<Node style={{ margin: 10, width: 40, height: 20 }} onClick={(e) => (e.stopPropagation(), log("button"))} /></Node>;`)})
	s.Resize(1000, 600, 1)
	// The picture is 960x540 at (20, 30), so the button covers (50, 60) to (170, 120).
	equal(t, "the button's corner", s.ToScreen("main", ui.Point{X: 10, Y: 10}), ui.Point{X: 50, Y: 60})
	for at, want := range map[geom.Vec][]string{
		{X: 50, Y: 60}: {"button"}, {X: 169, Y: 60}: {"button"}, {X: 50, Y: 119}: {"button"}, {X: 169, Y: 119}: {"button"},
		{X: 49, Y: 60}: {"root"}, {X: 170, Y: 120}: {"root"}, {X: 19, Y: 300}: nil, {X: 500, Y: 29}: nil, {X: 980, Y: 570}: nil,
	} {
		s.Wait(time.Second) // Two of the points are near enough for a double click.
		s.inOneTick(input.Event{Kind: input.Down, At: at}, input.Event{Kind: input.Up, At: at})
		equal(t, fmt.Sprint(at), fmt.Sprint(s.takeLog()), fmt.Sprint(want))
	}
}

func TestSpansTakeTheirOwnClicks(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Text style={{ width: 150, alignSelf: "start" }} onClick={() => log("text")}>
		Read all of the <Text testID="link" onClick={(e) => (e.stopPropagation(), log("link"))}>rules</Text> first</Text>;`)
	s.Click("#link")
	s.Click("5,5")
	s.logged("link", "text")
	equal(t, "the link's line", s.Find("#link").Box.Y, 24)
}
