package tests

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

type treeNode struct {
	ID       uint64
	Type     string
	Text     *string
	Children []treeNode
}

func (s screen) tree() []treeNode {
	var dump struct {
		Roots []struct{ Children []treeNode }
	}
	must(s.t, json.Unmarshal([]byte(s.Dump()), &dump))
	return dump.Roots[0].Children
}

// shape writes the tree's ids, as in "1(2 3)".
func shape(nodes []treeNode) string {
	var parts []string
	for _, n := range nodes {
		if parts = append(parts, fmt.Sprint(n.ID)); len(n.Children) > 0 {
			parts[len(parts)-1] += "(" + shape(n.Children) + ")"
		}
	}
	return strings.Join(parts, " ")
}

func TestTracesGiveTheirTrees(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../testdata/brrp/traces/*.brrp")
	equal(t, "the traces", len(paths), 9)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			must(t, err)
			expected, err := os.ReadFile(strings.TrimSuffix(path, "brrp") + "json")
			must(t, err)
			var want struct {
				Frames int
				Trees  [][]treeNode
			}
			must(t, json.Unmarshal(expected, &want))
			s := start(t, reactbridge.Options{})
			for number := range want.Frames {
				_, size, err := brrp.DecodeFirst(data)
				must(t, err)
				must(t, s.Push(data[:size]))
				data = data[size:]
				if index := number - want.Frames + len(want.Trees); index >= 0 {
					equal(t, fmt.Sprint("frame ", number), s.tree(), want.Trees[index])
				}
			}
			equal(t, "the bytes left", len(data), 0)
			for _, d := range s.Diagnostics() {
				equal(t, d.String(), d.Severity, ui.Warning)
			}
		})
	}
}

func TestARefusedFrameAppliesNothing(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Limits: ui.Limits{FrameBytes: 200}})
	whole := frame(t, create(1, "view", "{}"), attach(0, 1))
	refusal, _ := errors.AsType[*brrp.Error](s.Push(whole[:len(whole)-1]))
	equal(t, "the error", refusal.Kind, brrp.Truncated)
	contains(t, s.Push(frame(t, create(1, "view", strings.Repeat(" ", 200)))).Error(), "Limits.FrameBytes")
	s.Settle()
	equal(t, "the entities", s.World().Len(), 0)
}

func TestABadOpCostsOnlyItself(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		op       brrp.Op
		severity ui.Severity
		parts    []string
	}{
		"cycle":        {attach(2, 1), ui.Error, []string{"node 1", "AppendChild", "inside itself"}},
		"self":         {attach(1, 1), ui.Error, []string{"node 1", "inside itself"}},
		"duplicate":    {create(2, "bevy-text", "{}"), ui.Error, []string{"node 2", "in use"}},
		"unknown node": {attach(77, 2), ui.Warning, []string{"node 77", "no such node"}},
		"unknown type": {create(9, "bevy-nod", "{}"), ui.Warning, []string{"node 9", `did you mean "bevy-node"`}},
		"not JSON":     {update(2, `{"style":`), ui.Error, []string{"node 2", "not JSON"}},
		"not object":   {update(2, `[1]`), ui.Error, []string{"node 2", "not a JSON object"}},
		"deep JSON":    {update(2, strings.Repeat("[", 500_000)), ui.Error, []string{"node 2", "not JSON"}},
		"long string":  {update(2, strings.Repeat(" ", 1<<20+1)), ui.Error, []string{"node 2", "Limits.StringBytes"}},
		"wrong prop":   {update(2, `{"hotkeys":[1]}`), ui.Warning, []string{"node 2", "hotkeys", "list of strings"}},
		"unknown key":  {update(2, `{"style":{"widht":1}}`), ui.Warning, []string{"node 2", "style.widht", `"width"`}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, reactbridge.Options{})
			s.push(create(1, "view", "{}"), create(2, "view", "{}"), attach(1, 2), attach(0, 1), c.op, c.op, create(3, "view", "{}"), attach(1, 3))
			s.reported(c.severity, c.parts...)
			equal(t, "the tree", shape(s.tree()), "1(2 3)")
		})
	}
}

func TestABadStyleValueCostsOnlyItsProperty(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	s.push(create(1, "view", `{"testID":"a","style":{"width":30,"zIndex":"x","height":20}}`), attach(0, 1))
	s.reported(ui.Warning, "#a", "style.zIndex")
	s.boxIs("#a", 0, 0, 30, 20)
}

func TestTheLimitsOfDepthAndNodes(t *testing.T) {
	t.Parallel()
	for _, bottomUp := range []bool{false, true} {
		s := start(t, reactbridge.Options{Limits: ui.Limits{Nodes: 1025}})
		var ops []brrp.Op
		for id := uint64(1); id <= 1025; id++ {
			ops = append(ops, create(id, "view", fmt.Sprintf(`{"testID":"n%d"}`, id)))
		}
		for i := range uint64(1024) {
			if bottomUp {
				i = 1023 - i
			}
			ops = append(ops, attach(i, i+1))
		}
		s.push(ops...)
		s.Find("#n1024")
		s.push(attach(1024, 1025))
		s.reported(ui.Error, "node 1025", "Limits.Depth")
		s.push(create(2000, "view", "{}"))
		s.reported(ui.Error, "Limits.Nodes")
	}
}

func TestUpdatesMergeAtTheTopLevel(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	s.push(create(1, "bevy-text", `{"testID":"a","style":{"width":100,"height":50}}`), update(1, `{"content":"hi"}`), attach(0, 1))
	s.boxIs("hi", 0, 0, 100, 50)
	s.push(update(1, `{"style":{"width":70,"alignSelf":"start"}}`))
	s.boxIs("hi", 0, 0, 70, 24)
	s.push(update(1, `{"content":null}`))
	equal(t, "the text", s.Find("#a").Text, "")
}

func TestClearKeepsUnattachedNodesAndFreesDeepIDs(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	s.push(create(1, "view", "{}"), create(2, "view", "{}"), create(3, "view", "{}"), attach(1, 2), attach(0, 1), brrp.Op{Code: brrp.ClearContainer})
	equal(t, "the entities", s.World().Len(), 1)
	s.push(create(2, "view", "{}"), attach(0, 3), attach(3, 2), brrp.Op{Code: brrp.DestroyNode, ID: 99})
	equal(t, "the tree", shape(s.tree()), "3(2)")
}

func TestAPushIntoAFullChannelFails(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	empty, accepted := frame(t), 0
	for ; s.Push(empty) == nil; accepted++ {
		if accepted > 100_000 {
			t.Fatal("the channel has no bound")
		}
	}
	equal(t, "the error", s.Push(empty), reactbridge.ErrFull)
	s.Ticks(1)
	must(t, s.Push(empty))
}

func TestNodesAreEntities(t *testing.T) {
	t.Parallel()
	type glow struct{ Radius int }
	s := start(t, reactbridge.Options{})
	s.SetBundle("Glow", glow{3})
	s.push(create(1, "view", `{"testID":"a","style":{"padding":5}}`), create(2, "view", `{"components":["Glow"],"style":{"width":9}}`), attach(1, 2), attach(0, 1))
	var child ecs.Entity
	ecs.NewQuery3[ui.Node, ui.Box, glow](s.World()).Each(func(e ecs.Entity, n *ui.Node, box *ui.Box, g *glow) {
		child = e
		equal(t, "the node", *n, ui.Node{Root: "main", Type: "view", ID: 2, Parent: s.Find("#a").Entity})
		equal(t, "the box", *box, ui.Box{X: 5, Y: 5, Width: 9, Height: 710, Displayed: true})
		equal(t, "the bundle", *g, glow{3})
	})
	s.push(update(2, `{"components":null}`))
	equal(t, "alive and without the bundle", s.World().Alive(child) && ecs.Get[glow](s.World(), child) == nil, true)
	s.World().Despawn(s.Find("#a").Entity)
	s.Ticks(1)
	equal(t, "the entities", s.World().Len(), 0)
}

func TestARecordingReplaysToTheSameTree(t *testing.T) {
	t.Parallel()
	var recording bytes.Buffer
	s := start(t, reactbridge.Options{Record: &recording, Source: bundle(t, `function App() {
		const [n, setN] = useState(0);
		return <Node style={column}><Node testID="more" onClick={() => setN(n + 1)}>Clicks: {n}</Node></Node>;
	}`)})
	s.Click("#more")
	s.Restart()
	s.Click("#more")
	s.Click("#more")
	replay := start(t, reactbridge.Options{})
	for data := recording.Bytes(); len(data) > 0; {
		_, size, err := brrp.DecodeFirst(data)
		must(t, err)
		must(t, replay.Push(data[:size]))
		data = data[size:]
	}
	replay.Find("Clicks: 2")
	equal(t, "the dump", replay.Dump(), s.Dump())
}
