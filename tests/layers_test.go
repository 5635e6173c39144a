package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ui"
)

// pause is longer than a double click, a tooltip's delay and the theme's animations.
const pause = 600 * time.Millisecond

// inside checks that a node's box lies within a rectangle.
func (s screen) inside(target string, left, top, right, bottom float32) {
	s.t.Helper()
	const slack = 0.1
	if b := s.Find(target).Box; b.X < left-slack || b.Y < top-slack || b.X+b.Width > right+slack || b.Y+b.Height > bottom+slack {
		s.t.Fatalf("%s is at %v, outside %v %v %v %v", target, b, left, top, right, bottom)
	}
}

func (s screen) shows(target string, want bool) {
	s.t.Helper()
	equal(s.t, "whether "+target+" is shown", s.Has(target), want)
}

func TestOnePressClosesOneLayerAndDoesNothingElse(t *testing.T) {
	t.Parallel()
	source := `const App = () => <Modal defaultOpen testID="dialog" title="Video" onClose={() => log("closed")}>
		<Button testID="other" onClick={() => log("other")}>Other</Button>
		<Select testID="mode" options={["Window", "Full"]} defaultValue="Window" /></Modal>;`
	s := mount(t, source)
	for name, press := range map[string]func(){
		"a click on the backdrop": func() { s.Click("20,20") },
		"a click on a button":     func() { s.Click("#other") },
		"a tap":                   func() { s.Touch("20,20").Lift() },
		"Escape":                  func() { s.Key("Escape") },
		"back":                    func() { s.Pad(ui.PadBack) },
		"a double click":          func() { s.Click("20,20"); s.Click("20,20") },
	} {
		s.Wait(pause)
		s.Click("#mode")
		s.Wait(pause)
		press()
		equal(t, "the menu and the log after "+name, fmt.Sprint(s.Has("#mode-Full"), s.takeLog()), "false []")
		s.focusIs("mode")
	}
	s.Wait(pause)
	s.Click("20,20")
	s.logged("closed")
}

func TestNestedPopoversCloseFromTheTopDown(t *testing.T) {
	t.Parallel()
	source := `function Pop({ id, children, ...rest }) {
		const [open, setOpen] = useState(true);
		const close = () => (log(id), setOpen(false));
		return <Node style={{ width: 50, height: 20 }}>{open &&
			<Portal placement="bottom" onDismiss={close} onBack={rest.back && close} style={{ padding: 9, backgroundColor: "gray" }}>{children}</Portal>}</Node>;
	}
	const App = () => <Modal defaultOpen onClose={() => log("dialog")}><Button>OK</Button>
		<Pop id="outer" back><Pop id="middle"><Pop id="inner" back>Hi</Pop></Pop></Pop></Modal>;`
	for _, press := range []func(screen){func(s screen) { s.Click("5,5") }, func(s screen) { s.Key("Escape") }} {
		s := mount(t, source)
		for _, want := range []string{"inner", "middle", "outer", "dialog"} {
			s.Wait(pause)
			press(s)
			s.logged(want)
		}
	}
}

func TestAnEmptyPortalTakesNoPress(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column}><Button onClick={() => log("go")}>Go</Button>
		<Node><Portal placement="bottom" onDismiss={() => log("dismiss")} /></Node></Node>;`)
	s.Click("Go")
	s.logged("go")
}

func TestALongMenuKeepsOffItsButtonAndScrolls(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ width: "100%", alignItems: "center", justifyContent: "center" }}>
		<Select testID="lang" options={Array.from({ length: 30 }, (_, i) => "L" + i)} defaultValue="L0" onChange={log} /></Node>;`)
	s.Resize(640, 360, 1)
	button := s.Find("#lang").Box
	s.Click("320,180")
	s.Wait(pause)
	s.Click("320,180")
	s.shows("#lang-L3", false)
	s.logged()

	s.Pad(ui.PadConfirm)
	s.Wait(pause)
	for range 29 {
		s.Pad(ui.PadDown)
		if row := s.Focused().Box; row.Y < button.Y {
			s.inside("#"+s.Focused().TestID, 0, 0, 640, button.Y)
		} else {
			s.inside("#"+s.Focused().TestID, 0, button.Y+button.Height, 640, 360)
		}
	}
	s.focusIs("lang-L29")
}

func TestAMenuGrowsToItsOptions(t *testing.T) {
	t.Parallel()
	for _, direction := range []string{"ltr", "rtl"} {
		s := mount(t, `const App = () => <Node style={{ ...column, padding: 400, paddingTop: 0, paddingBottom: 0, width: "100%", direction: "`+direction+`" }}>
			<Select testID="long" options={["Low", "Antialiasing_Supersampled_x4"]} defaultValue="Low" />
			<Select testID="short" options={["a"]} defaultValue="a" style={{ width: 300 }} /></Node>;`)
		s.Click("#long")
		s.Wait(pause)
		button, row, text := s.Find("#long").Box, s.Find("#long-Low").Box, s.Find("Antialiasing_Supersampled_x4")
		s.inside("Antialiasing_Supersampled_x4", row.X, 0, row.X+row.Width, 720)
		equal(t, "the long option's lines", text.Lines, 1)
		if direction == "rtl" {
			s.inside("#long-Low", 0, 0, button.X+button.Width, 720)
		} else {
			s.inside("#long-Low", button.X, 0, 1280, 720)
		}
		s.Key("Escape")
		s.Click("#short")
		equal(t, "the row of a menu as wide as its button", s.Find("#short-a").Box.Width, 290)
	}
}

func TestWhatHangsFromANodeGoesWhenItLeavesTheView(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <ScrollView style={{ margin: 200, width: 500, height: 300 }}>
		<Select testID="mode" options={["Window", "Full"]} defaultValue="Window" style={{ width: 200 }} />
		<Node style={{ width: 0, height: 0 }}><Portal placement="right"><Text>Badge</Text></Portal></Node>
		<Node style={{ height: 1500 }} /></ScrollView>;`)
	s.Click("#mode")
	s.Move("600,400")
	s.Wheel(0, 10)
	s.shows("#mode-Full", true)
	s.shows("Badge", true)
	s.Wheel(0, 600)
	s.shows("#mode-Full", false)
	s.shows("Badge", false)
	s.Wheel(0, -700)
	s.shows("#mode-Full", false)
	s.shows("Badge", true)
}

func TestATallDialogScrollsAndAShortOneDoesNotClip(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		const [lines, setLines] = useState(40);
		return <Modal testID="dialog" title="Notes">
			<Node onClick={() => log("badge")} testID="badge" style={{ position: "absolute", top: -20, right: -20, width: 16, height: 16 }} />
			<Text>{Array.from({ length: lines }, (_, i) => "Change " + i).join("\n")}</Text>
			<Button testID="ok" onClick={() => setLines(2)}>OK</Button></Modal>;
	}`)
	s.Wait(pause)
	s.inside("Notes", 0, 0, 1280, 720)
	s.Move("#dialog")
	s.Wheel(0, 2000)
	s.inside("#ok", 0, 0, 1280, 720)
	for range 10 {
		s.Pad(ui.PadUp)
	}
	s.inside("Notes", 0, 0, 1280, 720)
	s.Pad(ui.PadConfirm)
	s.Click("#badge")
	s.logged("badge")
}

func TestAPortalThatIsTallerThanTheScreenScrolls(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ width: 9, height: 9 }}><Portal testID="p" placement="right" style={column}>
		{Array.from({ length: 50 }, (_, i) => <Text key={i}>row {i}</Text>)}</Portal></Node>;`)
	s.inside("#p", 0, 0, 1280, 720)
	s.Move("#p")
	s.Wheel(0, 5000)
	s.inside("row 49", 0, 0, 1280, 720)
}

func TestAMenuLiesAboveTheDialogThatOwnsIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Modal backdropStyle={{ zIndex: 5 }}><Select testID="s" options={["a", "b"]} onChange={log} /></Modal>;`)
	s.Click("#s")
	s.Wait(pause)
	s.Click("#s-b")
	s.logged("b")
}

func TestTheMouseCanEnterATooltipThatAsksForIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ padding: 200, alignItems: "start" }}><Button testID="b" onClick={() => log("cast")}>Fireball
		<Tooltip delay={0} style={{ pointerEvents: "auto" }}><Node testID="in" onClick={() => log("in")}>Applies Burn
			<Tooltip delay={0}><Text>5 a second</Text></Tooltip></Node></Tooltip></Button></Node>;`)
	s.Move("#b")
	s.Wait(pause)
	s.Move("240,196")
	s.Wait(100 * time.Millisecond)
	s.Click("#in")
	s.Wait(pause)
	s.shows("5 a second", true)
	s.logged("in")
	s.Move("900,600")
	s.Wait(pause)
	s.shows("#in", false)
}

func TestARowsTooltipShowsWhileTheFocusIsInsideIt(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ ...column, padding: 100, gap: 20 }}>
		<Button autoFocus>Apply<Tooltip testID="saves">Saves</Tooltip></Button>
		<Node><Slider /><Select options={["a"]} /><Tooltip testID="row">Brightens</Tooltip></Node></Node>;`)
	tips := func(buttons ...ui.PadButton) string {
		s.Pad(buttons...)
		s.Wait(pause)
		return fmt.Sprint(s.Has("#saves"), s.Has("#row"))
	}
	equal(t, "on the slider", tips(ui.PadDown), "false true")
	equal(t, "on the button", tips(ui.PadUp), "true false")
	s.Key("Shift+Tab")
	equal(t, "in the menu", tips(ui.PadConfirm), "false false")
}

func TestALongPressShowsATooltipAndDoesNotClick(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ ...column, padding: 100 }}>
		<Button testID="tip" onClick={() => log("tip")}>A<Tooltip>Advice</Tooltip></Button>
		<Button testID="bare" onClick={() => log("bare")}>B</Button></Node>;`)
	for _, target := range []string{"#tip", "#bare"} {
		finger := s.Touch(target)
		s.Wait(pause)
		s.shows("Advice", target == "#tip")
		finger.Lift()
		s.shows("Advice", false)
	}
	s.Touch("#tip").Lift()
	s.logged("bare", "tip")
}

func TestAnOptionsClickBubbles(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={column} onClick={() => log("click")}><Select testID="s" options={["a", "b"]} /></Node>;`)
	s.Click("#s")
	s.Click("#s-b")
	s.logged("click", "click")
}
