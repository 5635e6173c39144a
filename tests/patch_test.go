package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
)

// listIsFresh checks the main root's paint list against one that is written whole.
func (s screen) listIsFresh() {
	s.t.Helper()
	root := s.scene().Roots[0]
	describe := func() string {
		list := root.List()
		text := fmt.Sprint(list.Commands, list.Boxes, list.Shadows, list.Images)
		for _, g := range list.Glyphs {
			text += fmt.Sprint(g.Origin, g.Color, g.Run.Digest)
		}
		return text
	}
	patched := describe()
	root.NeedsPaint = true
	s.scene().Refresh()
	equal(s.t, "the patched list", patched, describe())
}

func TestAChangeThatKeepsItsCommandsOnlyPatchesTheList(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		node    string
		patches bool
	}{
		"a label": {`<Node style={{ width: 90, height: 30 }}><Text>HP {health.text()}</Text></Node>`, true},
		"a bar with a gradient, in a clip": {`<Node style={{ width: 90, height: 9, overflow: "hidden" }}>
			<Node style={{ width: health, backgroundImage: "linear-gradient(red, blue)" }} /></Node>`, true},
		"a group that moves under a transform": {`<Node style={{ rotate: 9 }}><Node style={{ rotate: health, boxShadow: "2px 2px 2px" }}><Text>a</Text></Node></Node>`, true},
		"a bar that is scrolled out of view": {`<Node style={{ height: 50, overflowY: "auto", display: "block" }}>
			<Node style={{ marginTop: 400, width: 90, height: 9 }}><Node style={{ width: health, backgroundColor: "red" }} /></Node></Node>`, true},
		"a bar that comes into view": {`<Node style={{ width: 14, height: 9, overflow: "hidden" }}>
			<Node style={{ position: "absolute", right: health.map([10, 20], [-200, 0]), width: 5, height: 5, backgroundColor: "red" }} /></Node>`, false},
		"a bar in a filter": {`<Node style={{ width: 90, height: 9, filter: "blur(1px)" }}><Node style={{ width: health, backgroundColor: "red" }} /></Node>`, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := mount(t, `const health = live("health"); function App() { return <Node style={column}><Text>other</Text>`+c.node+`</Node>; }`)
			health := 10
			reactbridge.Live(s, "health", &health)
			s.Wait(time.Second / 30)
			before := s.scene().Stats()
			health = 20
			s.Ticks(1)
			after := s.scene().Stats()
			equal(t, "no whole list was written", after.Paints-after.Patches == before.Paints-before.Patches, c.patches)
			s.listIsFresh()
		})
	}
}
