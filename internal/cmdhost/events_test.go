package cmdhost_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

const pad = `$width: 300, $height: 300, `

func TestAPressGoesToTheNearestListenerWhileItListens(t *testing.T) {
	s := start(t, `show(n("View", {testID: "outer", $padding: 10, "@press": 1, "@doublePress": 1},
		n("View", {testID: "inner", $width: 40, $height: 40, backgroundColor: "red"}), n("Switch")))`)
	s.Click("15,20")
	s.Click("15,20")
	s.heard("press x=15 y=20", "press x=15 y=20", "doublePress x=15 y=20")
	s.Click("30,60") // the switch keeps it
	s.run(`ids.stop = dom.listen(ids.inner, "press", (e) => console.log("inner", e.x))`)
	s.Click("40,40")
	s.heard("inner 30")
	s.run(`ids.stop(); dom.listen(ids.outer, "press", () => {})(); dom.listen(ids.outer, "doublePress", () => {})()`)
	turns := s.Turns()
	if s.Click("20,45"); s.Turns() != turns {
		t.Error("a click that nobody listens for ran the script")
	}
}

func TestKeysReachWhateverCanBePressed(t *testing.T) {
	s := start(t, `show(n("Button", {enabled: false, "@press": 1}), n("View", {`+pad+`"@press": 1, "@focus": 1}))`)
	s.Key("Tab", "Enter")
	s.heard("focus", "press x=150 y=150")
}

func TestALongPressIsNoPress(t *testing.T) {
	s := start(t, `show(n("View", {`+pad+`"@press": 1, "@longPress": 1}))`)
	finger := s.Touch("5,6")
	s.Wait(400 * time.Millisecond)
	s.heard()
	s.Wait(200 * time.Millisecond)
	finger.Lift()
	s.heard("longPress x=5 y=6")
	s.Touch("7,8").Lift()
	s.heard("press x=7 y=8")
}

func TestAPanBeginsPastTheSlopAndIsCancelledWithItsNode(t *testing.T) {
	s := start(t, `show(n("View", {testID: "x", `+pad+`"@press": 1, "@pan": 1}))`)
	pan := func(state string, x, speed int) string {
		return fmt.Sprintf("pan state=%s translationX=%d translationY=0 velocityX=%d velocityY=0 x=%d y=10", state, x-10, speed, x)
	}
	finger := s.Touch("10,10")
	finger.Move("14,10")
	s.Wait(time.Second / 2)
	s.heard()
	finger.Move("30,10")
	s.Wait(time.Second / 2)
	finger.Move("80,10")
	finger.Lift()
	s.heard(pan("begin", 30, 40), pan("move", 80, 100), pan("end", 80, 100))
	s.Touch("10,10").Move("30,10")
	s.run(`dom.setStyle(ids.x, "display", "none")`)
	s.heard(pan("begin", 30, 0), pan("cancel", 30, 0))
}

func TestSwipesAreQuickAndHaveADirection(t *testing.T) {
	s := start(t, `show(n("View", {`+pad+`"@swipeLeft": 1, "@swipeRight": 1, "@swipeUp": 1, "@swipeDown": 1}))`)
	for _, to := range []string{"20,90", "190,110", "110,20", "90,190", "120,100"} {
		s.Drag("100,100", to)
	}
	slow := s.Touch("100,100")
	slow.Move("200,100")
	s.Wait(time.Second)
	slow.Lift()
	s.heard("swipeLeft x=100 y=100", "swipeRight x=100 y=100", "swipeUp x=100 y=100", "swipeDown x=100 y=100")
}

func TestTwoFingersPinchAndRotate(t *testing.T) {
	s := start(t, `show(n("View", {`+pad+`"@pinch": 1, "@rotate": 1, "@press": 1}))`)
	first, second := s.Touch("100,100"), s.Touch("150,100")
	s.Wait(time.Second / 2)
	second.Move("100,200")
	second.Lift()
	first.Lift()
	s.heard("pinch scale=1 state=begin velocity=0", "rotate rotation=0 state=begin velocity=0",
		"pinch scale=2 state=move velocity=2", "rotate rotation=1.57 state=move velocity=3.14",
		"pinch scale=2 state=end velocity=2", "rotate rotation=1.57 state=end velocity=3.14")
}

func TestHoverLayoutLoadAndSafeArea(t *testing.T) {
	s := start(t, `show(n("Image", {testID: "x", $margin: 5, "@safeArea": 1, "@layout": 1, "@hover": 1, "@load": 1}))`)
	s.SetImage("a.png", image.NewRGBA(image.Rect(0, 0, 30, 20)))
	s.heard("safeArea bottom=0 left=0 right=0 top=0", "layout height=0 width=0 x=5 y=5")
	s.run(`dom.setProp(ids.x, "source", "a.png")`)
	s.Move("10,10")
	s.Move("100,10")
	s.heard("layout height=20 width=30 x=5 y=5", "load height=20 width=30", "hover hovered=true x=5 y=5", "hover hovered=false x=95 y=5")
}

func TestAScrollViewScrollsAndIsPulled(t *testing.T) {
	s := start(t, `show(n("ScrollView", {testID: "x", `+pad+`"@scroll": 1, "@refresh": 1}, n("View", {$height: 340})))`)
	s.Move("#x")
	for _, by := range []float64{100, -100, -100} {
		s.Wheel(0, by)
	}
	s.heard("scroll x=0 y=40", "scroll x=0 y=0")
	s.Wait(time.Second)
	finger := s.Touch("100,20")
	finger.Move("100,60")
	s.heard()
	finger.Move("100,120")
	finger.Move("100,250")
	finger.Lift()
	s.heard("refresh")
	s.run(`dom.setProp(ids.x, "scrollEnabled", false)`)
	s.Move("100,100")
	s.Wheel(0, 100)
	s.heard()
}

func TestControlsSendTheirChanges(t *testing.T) {
	noon := time.Date(2026, 1, 31, 12, 0, 0, 0, time.Local)
	date := func(t time.Time) string { return fmt.Sprint("change value=", t.UnixMilli()) }
	for _, c := range []struct {
		node         string
		clicks, want []string
	}{
		{`"Switch", {"@change": 1, "@valueChange": 1}`, []string{"9,9", "9,9"}, []string{"change value=true", "change value=false"}},
		{`"Switch", {"@change": 1, enabled: false}`, []string{"9,9"}, nil},
		{`"Slider", {"@change": 1, minimumValue: 10, maximumValue: 20}`, []string{"100,16"}, []string{"change value=15"}},
		{`"Stepper", {"@change": 1, stepValue: 0.1, maximumValue: 0.15}`, []string{"9,9", "70,9", "70,9", "70,9"}, []string{"change value=0.1", "change value=0.15"}},
		{`"TabBar", {"@select": 1, items: ["a", "b"]}`, []string{"a", "b", "a"}, []string{"select index=1", "select index=0"}},
		{`"SegmentedControl", {"@change": 1, items: ["a", "b"], selectedIndex: 1}`, []string{"b", "a"}, []string{"change index=0"}},
		{`"Select", {"@change": 1, items: ["a", "b", "c"]}`, []string{"a", "c", "c", "900,600", "c", "b"}, []string{"change index=2", "change index=1"}},
		{`"NavigationBar", {"@back": 1, showsBack: true, backTitle: "Home"}`, []string{"Home"}, []string{"back"}},
		{`"Alert", {"@select": 1, visible: true}`, []string{"5,5", "OK"}, []string{"select index=0"}},
		{`"Modal", {"@dismiss": 1, visible: true, presentation: "sheet"}, n("Text", {}, "in")`, []string{"in", "5,5", "5,5"}, []string{"dismiss"}},
		{fmt.Sprintf(`"DatePicker", {"@change": 1, value: %d}`, noon.UnixMilli()), []string{"2026-01-31", "15"}, []string{date(noon.AddDate(0, 0, -16))}},
		{fmt.Sprintf(`"DatePicker", {"@change": 1, mode: "time", value: %d}`, noon.UnixMilli()), []string{"12:00", "30,60"}, []string{date(noon.Add(-time.Hour))}},
	} {
		t.Run(c.node, func(t *testing.T) {
			s := start(t, "show(n("+c.node+"))")
			for _, target := range c.clicks {
				s.Click(target)
			}
			s.heard(c.want...)
		})
	}
}

func TestBackClosesAModalBeforeItReachesAStack(t *testing.T) {
	s := start(t, `show(n("StackView", {"@back": 1}, n("Modal", {visible: true, "@dismiss": 1})))`)
	s.Key("Escape")
	s.Pad(ui.PadBack)
	s.heard("dismiss", "back")
}

func TestFieldsKeepThePlayersTextUntilTheScriptWritesAnother(t *testing.T) {
	for kind, event := range map[string]string{"TextInput": "change", "Textarea": "change", "SearchBar": "input"} {
		s := start(t, `show(n("`+kind+`", {testID: "x", value: "ad", "@blur": 1, "@`+event+`": (e, id) => dom.setProp(id, "value", e.value)}))`)
		s.Key("Tab", "End", "ArrowLeft")
		s.Type("bc")
		s.run(`dom.setProp(ids.x, "placeholder", "unrelated")`)
		s.Type("!")
		s.run(`dom.setProp(ids.x, "value", "new")`)
		if got := s.Focused().Text; got != "new" {
			t.Errorf("%s holds %q", kind, got)
		}
		s.Click("900,600")
		s.heard(event+" value=abd", event+" value=abcd", event+" value=abc!d", "blur value=new")
	}
}

func TestKeyboardTypeChoosesAPhonesKeys(t *testing.T) {
	var asked ui.InputMode
	s := uitest.New(t, reactbridge.Options{
		Source: reactbridge.Code(client + `show(n("TextInput", {keyboardType: "phone"}))`),
		OnKeyboard: func(request ui.KeyboardRequest) bool {
			asked = request.Field.InputMode
			return true
		},
	})
	s.Key("Tab")
	s.Pad(ui.PadConfirm)
	if asked != ui.InputModeTel {
		t.Errorf("the field asked for %q", asked)
	}
}
