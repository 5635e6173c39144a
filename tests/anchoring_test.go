package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

func TestTheLineBeingReadStaysWhenLinesAreAddedAbove(t *testing.T) {
	t.Parallel()
	for anchor, top := range map[string]float32{"auto": 0, "none": 150} {
		s := mount(t, `function App() {
			const [first, setFirst] = useState(10);
			return <ScrollView hotkeys={["o"]} onHotkey={() => setFirst(first - 5)} style={{ width: 300, height: 200, overflowAnchor: "`+anchor+`" }}>
				{Array.from({ length: 60 - first }, (_, i) => <Text key={first + i} testID={"m" + (first + i)} style={{ height: 30 }}>line</Text>)}
			</ScrollView>;
		}`)
		s.Move("100,100")
		s.Wheel(0, 300)
		s.Key("o")
		s.topIs("#m20", top)
	}
}

func TestAnUnboundedListIsAnchoredByTheBoxAroundIt(t *testing.T) {
	t.Parallel()
	s := mount(t, chat+`const App = () => <ScrollView style={{ height: 300 }}><Chat stickToEnd={false} start={[0, 5000]} style={{ width: 300 }} /></ScrollView>;`)
	s.Move("100,100")
	s.Wheel(0, 30000)
	s.Settle()
	row := "#" + s.scene().Router.HitAt(geom.Vec{X: 20, Y: 20}).TestID()
	top := s.Find(row).Box.Y
	s.Key("p")
	s.topIs(row, top)
	s.Wheel(0, -200)
	s.topIs(row, top+200)
}

func TestAPadKeepsTheFocusOutFromUnderAStickyHeader(t *testing.T) {
	t.Parallel()
	s := mount(t, list+`const App = () => <ScrollView style={{ width: 200, height: 200 }}>
		<Text testID="head" onClick={() => log("head")} style={{ position: "sticky", top: 0, height: 50 }}>Name</Text>{rows(20)}</ScrollView>;`)
	for range 20 {
		s.Pad(ui.PadDown)
	}
	for range 10 {
		s.Pad(ui.PadUp)
	}
	s.topIs("#row9", 58)
	s.Click("100,20")
	s.logged("head")
}
