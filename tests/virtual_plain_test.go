package tests

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// twinLists shows the same items in a virtual list and in a plain one. The key n makes new options, and the others edit.
const twinLists = `let seed = 1, nextId = 0;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n, pick = (...options) => options[below(options.length)];
const fresh = (count) => Array.from({ length: count }, () => nextId++);
function invent(round) {
	const horizontal = pick(false, false, true), measured = pick(false, true), direction = pick("ltr", "rtl");
	const list = { horizontal, gap: pick(0, 6), overscan: pick(0, 1, 3), columns: measured ? 1 : pick(1, 1, 3) };
	const box = { width: 180 + below(60), height: 150 + below(60), padding: pick(0, "5px 9px 13px 17px"), border: pick("none", "3px solid") };
	const around = { direction, alignItems: "flex-start", ...pick({}, { scale: 0.5 }, { rotate: 90 }, { scale: 1.5, rotate: -20 }) };
	return { round, list, box, around, measured, size: 20 + below(30), ids: fresh(pick(2, 30, 45)) };
}
function App() {
	const [state, setState] = useState(() => invent(0)), { round, list, box, around, measured, size, ids } = state;
	const edit = (change) => () => setState({ ...state, ids: change([...ids], below(ids.length + 1)) });
	const actions = {
		n: () => setState(invent(round + 1)),
		a: edit((ids) => [...ids, ...fresh(1 + below(4))]), p: edit((ids) => [...fresh(list.columns * (1 + below(3))), ...ids]),
		t: edit((ids) => ids.slice(list.columns)), i: edit((ids, at) => (ids.splice(at, 0, ...fresh(list.columns)), ids)),
		d: edit((ids, at) => (ids.splice(at, list.columns), ids)), r: edit((ids) => ids.reverse()),
	};
	const [along, breadth] = list.horizontal ? ["width", "height"] : ["height", "width"];
	const item = (id) => <Node key={id} testID={"i" + id} style={{ [along]: measured ? 12 + ((id * 37) % 41) : size, zIndex: id % 7 ? 0 : 1 }} />;
	const tracks = "repeat(" + list.columns + ", 1fr)";
	const grid = list.horizontal ? { gridAutoFlow: "column", gridTemplateRows: tracks } : { gridTemplateColumns: tracks };
	return <Node key={round} style={around} hotkeys={Object.keys(actions)} onHotkey={({ key }) => actions[key]()}>
		<VirtualList {...list} {...{ [measured ? "estimatedItemSize" : "itemSize"]: size }} count={ids.length} style={box}
			itemKey={(i) => ids[i]} renderItem={(i) => item(ids[i])} />
		<ScrollView direction={list.horizontal ? "horizontal" : "vertical"} style={box}
			contentStyle={{ display: "grid", gap: list.gap, flexGrow: 0, ...grid }}>{ids.map(item)}</ScrollView>
	</Node>;
}`

// shownBy lists the items that lie in a box's window from the bottom up, each with its place in that window.
func shownBy(list *tree.Node) (shown []string, boxes []geom.Rect) {
	var stack tree.Stack
	window := list.PaddingRect()
	stack.PushChildren(list.First, window)
	for _, n := range stack.Nodes {
		if n.TestID() == "" {
			n = n.First
		}
		if n.Rect.Overlaps(window.Grown(-0.1)) {
			shown = append(shown, n.TestID())
			boxes = append(boxes, n.Rect.Moved(window.Min().Mul(-1)))
		}
	}
	return shown, boxes
}

type twins struct {
	screen
	virtual, plain *tree.Node
	shape          *tree.ListShape
}

func (s twins) compare(after string) {
	s.t.Helper()
	s.Settle()
	got, gotBoxes := shownBy(s.virtual)
	want, wantBoxes := shownBy(s.plain)
	equal(s.t, fmt.Sprintf("after %s with %+v, the items", after, *s.shape), got, want)
	for i, box := range gotBoxes {
		if box.Min().Sub(wantBoxes[i].Min()).Len()+box.Size().Sub(wantBoxes[i].Size()).Len() > 0.1 {
			s.t.Fatalf("after %s with %+v, %s is at %v, want %v", after, *s.shape, got[i], box, wantBoxes[i])
		}
	}
}

// scroll goes in steps that are shorter than the window, so that every row is measured on the way.
func (s twins) scroll(steps int, distance float32) {
	for range steps {
		scroll.By(s.virtual, s.shape.Axis.Vec(distance))
		scroll.By(s.plain, s.shape.Axis.Vec(distance))
		s.Ticks(1)
	}
}

// realign scrolls the plain list to the first item that the virtual one shows.
func (s twins) realign() {
	s.Ticks(1)
	shown, boxes := shownBy(s.virtual)
	for item := range s.plain.First.Children() {
		if len(shown) > 0 && item.TestID() == shown[0] {
			scroll.By(s.plain, item.Rect.Min().Sub(s.plain.PaddingRect().Min()).Sub(boxes[0].Min()))
		}
	}
	s.Ticks(1)
}

func TestAVirtualListShowsWhatAPlainOneWould(t *testing.T) {
	t.Parallel()
	s := twins{screen: mount(t, twinLists)}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 40 {
		s.Key("n")
		s.virtual = s.scene().Roots[0].Container.First.First
		s.plain = s.virtual.Next
		s.shape = &tree.ListIn(s.virtual).Shape
		for step := range 16 {
			action := string("aptidrssss"[random.IntN(10)])
			if action == "s" {
				s.scroll(1+random.IntN(6), 200*random.Float32()-100)
			} else {
				s.Key(action)
			}
			// A plain list does not anchor sideways, and after a sort it follows whichever row React has not moved.
			if action == "r" || action != "s" && s.shape.Axis == geom.Horizontal {
				s.realign()
			}
			s.compare(fmt.Sprint("round ", round, " step ", step, " ", action))
		}
	}
}
