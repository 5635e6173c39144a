package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestTogglesFollowTheirOwners(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}>
		<Checkbox testID="free" onChange={log}>Free</Checkbox><Switch testID="stuck" checked={false} onChange={log}>Stuck</Switch></Node>;`)
	s.Click("Free")
	s.Key("Tab", "Space")
	s.logged("true", "true")
	equal(t, "the states", [2]bool{s.Find("#free").Checked, s.Find("#stuck").Checked}, [2]bool{true, false})
}

func TestSlidersMoveByPointerKeysAndPad(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}>
		<Slider testID="h" min={0} max={1} step={0.1} style={{ width: 200, margin: 0 }} onChange={log} />
		<Slider testID="v" orientation="vertical" style={{ height: 200, margin: 0 }} /></Node>;`)
	s.Click("62,14")
	s.Key("ArrowRight", "End", "ArrowRight")
	s.Pad(ui.PadLeft)
	s.Drag("180,14", "-50,300")
	s.logged("0.3", "0.4", "1", "0.9", "0.3", "0")
	s.Drag("14,128", "14,78")
	equal(t, "the upright slider", s.Find("#v").Value, 75)
	s.Pad(ui.PadUp)
	equal(t, "after the pad", s.Find("#v").Value, 76)
}

func TestASelectOpensAboveClippingAndClosesOnAnOutsidePress(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ ...column, marginTop: 660, height: 45, overflow: "hidden" }}>
		<Select testID="s" options={["Low", "High"]} defaultValue="Low" onChange={log} /></Node>;`)
	s.Click("#s")
	s.Wait(time.Second)
	if box := s.Find("#s-High").Box; box.Y+box.Height > 660 {
		t.Fatalf("with no room below, the list is at %v", box)
	}
	s.Click("High")
	s.logged("High")
	s.focusIs("s")
	s.Click("#s")
	s.Click("900,100")
	equal(t, "the game's share of the dismissal", s.Input().Mouse[ui.MouseLeft], ui.Button{})
	equal(t, "open", s.Has("#s-Low"), false)
}

func TestATooltipStaysOnScreenAndGoesWithItsOwner(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"u", "h"} {
		s := mount(t, `function App() {
			const [fate, setFate] = useState("");
			return <Node hotkeys={["pad:west", "u", "h"]} onHotkey={(e) => setFate(e.key)}><Node style={column} hidden={fate === "h"}>
				{fate !== "u" && <Button testID="b">?<Tooltip testID="tip">A long piece of advice</Tooltip></Button>}</Node></Node>;
		}`)
		s.Move("#b")
		s.Wait(300 * time.Millisecond)
		equal(t, "before its delay", s.Has("#tip"), false)
		s.Wait(200 * time.Millisecond)
		if tip, owner := s.Find("#tip").Box, s.Find("#b").Box; tip.X < 0 || tip.Y < owner.Height {
			t.Fatalf("the tooltip is at %v", tip)
		}
		s.Key(key)
		equal(t, "after its owner", s.Has("#tip"), false)
		equal(t, "what is painted", len(s.scene().Roots[0].List().Commands), 0)
	}
}

const inventory = `function App() {
	const [at, setAt] = useState(0);
	return <Node style={{ alignItems: "flex-start" }}>{["gem", "gem", "ring", "gem"].map((accepts, slot) =>
		<DropTarget key={slot} testID={"slot" + slot} accepts={accepts} style={{ width: 60, height: 60 }} onDrop={(e) => (log("drop", e.data, slot), setAt(slot))}>
			{at === slot && <Draggable testID="gem" kind="gem" data="ruby" style={{ width: 50, height: 50 }} onDragEnd={(e) => e.dropped || log("back")} />}
		</DropTarget>)}</Node>;
}`

func TestDragAndDropByPointer(t *testing.T) {
	t.Parallel()
	s := mount(t, inventory)
	s.Drag("#gem", "#slot2")
	s.Drag("#gem", "#slot3")
	s.logged("back", "drop ruby 3")
	finger := s.Touch("#gem")
	finger.Move("#slot1")
	equal(t, "the target's hover", s.Find("#slot1").Hovered, true)
	s.Key("Escape")
	finger.Lift()
	s.logged("back")
}

func TestDragAndDropByPad(t *testing.T) {
	t.Parallel()
	s := mount(t, inventory)
	s.Pad(ui.PadDown, ui.PadConfirm, ui.PadRight, ui.PadRight, ui.PadConfirm)
	s.logged("drop ruby 3")
	s.focusIs("gem")
	s.Pad(ui.PadConfirm, ui.PadLeft, ui.PadBack)
	s.logged("back")
}

func TestADragEndsInTheTickThatHidesItsNode(t *testing.T) {
	t.Parallel()
	s := mount(t, inventory)
	s.Pad(ui.PadDown, ui.PadConfirm, ui.PadRight)
	// Bare steps, since a test's own ticks settle in between.
	must(t, s.Push(frame(t, update(ecs.Get[ui.Node](s.World(), s.Find("#gem").Entity).ID, `{"hidden":true}`))))
	s.App().Step(0)
	s.scene().Router.Feed(input.Event{Kind: input.PadDown, Pad: ui.PadConfirm})
	s.App().Step(0)
	s.Settle()
	s.logged("back")
}

func TestPaintTransitionsCauseNoLayoutAndEnd(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Text testID="a" onTransitionEnd={(e) => log(e.name)}
		style={{ color: "red", opacity: 1, transition: "all 100ms ease-out", hover: { color: "blue", scale: 1.2 } }}>Hello</Text></Node>;`)
	s.Settle()
	layout, shaped := s.scene().Flow.LayoutStats(), s.scene().Stats().Shaped
	s.Move("#a")
	s.Wait(50 * time.Millisecond)
	if c := s.scene().Roots[0].List().Glyphs[0].Color; c.R <= 0 || c.B <= 0 {
		t.Fatalf("half way, the colour is %v", c)
	}
	s.Wait(time.Second)
	s.logged("color", "scale")
	equal(t, "the layout", s.scene().Flow.LayoutStats(), layout)
	equal(t, "the shaping", s.scene().Stats().Shaped, shaped)
}

func TestAnExitKeepsThePictureButNotTheNode(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [shown, setShown] = useState(true);
		return shown && <Node onClick={() => setShown(false)}
			style={{ width: 50, height: 50, backgroundColor: "red", exit: { style: { opacity: 0 }, duration: 200 } }} />;
	}`)
	s.Click("10,10")
	s.Wait(100 * time.Millisecond)
	list := s.scene().Roots[0].List()
	equal(t, "entities and boxes", [2]int{s.World().Len(), len(list.Boxes)}, [2]int{0, 1})
	equal(t, "over the UI", s.Input().OverUI, false)
	s.Wait(200 * time.Millisecond)
	equal(t, "boxes after it", len(list.Boxes), 0)
}

// foreign is a client as the protocol's first one is: it never asks for quiet, and hears every event.
const foreign = `const el = (type, props, parent = 0) => { const id = __react_create_node("main", type, JSON.stringify(props)); __react_append_child("main", parent, id); return id; };
export default { unmount() {}, render() {
	__react_register_event_dispatcher((root, id, type, e) => /^(mouse|drag)/.test(type) || console.log([id, type, e?.value ?? e?.key ?? e?.deltaY ?? ""].join(" ").trim()));
	const column = el("bevy-node", { style: { flexDirection: "column", alignItems: "start" } });
	const slider = el("bevy-slider", { value: 0, max: 10, style: { width: 120, height: 20 } }, column);
	el("bevy-slider-thumb", { testID: "thumb", style: { position: "absolute", width: 20, height: 20 } }, slider);
	el("bevy-checkbox", { testID: "check", style: { width: 20, height: 20 } }, column);
	el("bevy-text-input", { testID: "keys", style: { width: 20, height: 20 } }, column);
	el("bevy-node", { style: { height: 99, flexShrink: 0, width: 9 } }, el("bevy-node", { style: { width: 20, height: 20, overflow: "scroll" } }, column));
} };`

func TestTheFirstHostsWidgets(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: reactbridge.Code(foreign)})
	s.Move("60,10")
	s.Down(ui.MouseLeft)
	s.Move("85,10")
	s.Up(ui.MouseLeft)
	s.Key("ArrowRight")
	s.logged("2 focus", "2 press", "2 change 2.5", "2 release", "2 click", "2 change 3.5")
	s.boxIs("#thumb", 42, 0, 20, 20)
	s.Key("ArrowDown", "Space")
	s.logged("2 blur", "4 focus", "4 keydown", "4 click", "4 change true", "4 keyup")
	s.Key("Tab", "ArrowUp", "a")
	s.logged("4 blur", "5 focus", "5 keydown ArrowUp", "5 keyup ArrowUp", "5 keydown a", "5 keyup a")
	s.Move("5,70")
	s.Wheel(0, 100)
	s.logged("6 wheel 100", "6 scroll 79")
}
