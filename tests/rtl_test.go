package tests

import (
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// turning starts left to right, and turns on the key r.
const turning = `function Turning({ children }) {
	const [direction, setDirection] = useState("ltr");
	return <Node hotkeys={["r"]} onHotkey={() => setDirection("rtl")} style={{ ...column, width: 400, direction }}>{children}</Node>;
}`

func TestInlineStartAndEndFollowTheDirection(t *testing.T) {
	t.Parallel()
	s := mount(t, turning+`const dot = { width: 10, height: 10 };
	const App = () => <Turning>
		<Node testID="margin" style={[dot, { marginInlineStart: 5 }]} />
		<Node style={{ padding: 0, paddingInlineStart: 6, borderInlineStart: "2px solid" }}><Node testID="padding" style={dot} /></Node>
		<Node testID="live" style={[dot, { marginInlineStart: live("n") }]} />
		<Node testID="inset" style={[dot, { position: "absolute", top: 0, insetInlineEnd: 7 }]} />
	</Turning>;`)
	reactbridge.Live(s, "n", new(9))
	for _, lefts := range [][4]float32{{5, 8, 9, 383}, {385, 382, 381, 7}} {
		for i, id := range []string{"#margin", "#padding", "#live", "#inset"} {
			s.boxIs(id, lefts[i], float32(i%3*10), 10, 10)
		}
		s.Key("r")
	}
}

func TestWidgetsMirrorFromRightToLeft(t *testing.T) {
	t.Parallel()
	s := mount(t, turning+`const App = () => <Turning>
		<Slider defaultValue={25} thumbStyle={{ width: 0 }} /><Switch defaultChecked /><ProgressBar value={0.25} /><Select options={["a"]} />
	</Turning>;`)
	boxes := func() (all []ui.Box) {
		s.Wait(time.Second)
		ecs.NewQuery1[ui.Box](s.World()).Each(func(_ ecs.Entity, box *ui.Box) {
			if box.Displayed && box.Width < 400 {
				all = append(all, *box)
			}
		})
		return all
	}
	before := boxes()
	s.Key("r")
	after := boxes()
	equal(t, "there are boxes", len(before) > 10 && len(before) == len(after), true)
	for i, box := range before {
		if math.Abs(float64(400-box.X-box.Width-after[i].X)) > 0.6 {
			t.Errorf("%v became %v", box, after[i])
		}
	}
}

func TestASliderAndTheBumpersGoTheWayThatIsPressed(t *testing.T) {
	t.Parallel()
	s := mount(t, turning+`const App = () => <Turning>
		<Slider testID="s" autoFocus defaultValue={25} style={{ width: 200, margin: 0 }} />
		<Tabs tabs={["a", "b", "c"]} onChange={log} /></Turning>;`)
	s.Key("r")
	s.Pad(ui.PadLeft)
	equal(t, "after a step left", s.Find("#s").Value, 26)
	s.Drag("240,14", "220,14")
	equal(t, "after a drag left", s.Find("#s").Value, 90)
	s.Pad(ui.PadLeftBumper, ui.PadLeftBumper, ui.PadRightBumper)
	s.logged("b", "c", "b")
}
