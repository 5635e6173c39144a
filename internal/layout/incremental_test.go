package layout_test

import (
	"slices"
	"testing"
	"unsafe"

	"github.com/koromo-ui/koromo/internal/layout"
)

// edit makes one random change to a tree, and returns the node that it inserted, if any.
func (g *generator) edit(root *layout.Node) *layout.Node {
	nodes := subtree(root)
	n, parent := nodes[g.IntN(len(nodes))], nodes[g.IntN(len(nodes))]
	switch kind := g.IntN(8); {
	case kind < 2:
		n.SetStyle(g.style())
	case kind < 5:
		setContent(n, g.content())
	case kind == 5 && n != root:
		n.Detach()
	case kind == 6 && n != parent.FirstChild() && !slices.Contains(subtree(n), parent):
		parent.InsertBefore(n, parent.FirstChild())
		return n
	default:
		n = g.tree(2)
		parent.InsertBefore(n, parent.LastChild())
		return n
	}
	return nil
}

func TestIncrementalEqualsScratch(t *testing.T) {
	var engine, fresh layout.Engine
	for seed := range uint64(250) {
		g, size := newGenerator(seed), viewport
		root := g.tree(4)
		before := map[*layout.Node]layout.Box{}
		for step := range 20 {
			for range 1 + g.IntN(3) {
				delete(before, g.edit(root))
			}
			if g.IntN(10) == 0 {
				size.X = g.number(900)
			}
			engine.Compute(root, size)
			twin := copyTree(root)
			fresh.Compute(twin, size)

			listed := map[*layout.Node]int{}
			for _, n := range engine.Changed() {
				listed[n]++
			}
			twins := subtree(twin)
			for i, n := range subtree(root) {
				if got, want := n.Box(), twins[i].Box(); got != want || n.Dirty() {
					t.Fatalf("seed %d, step %d, node %d (dirty: %t):\n got %v\nwant %v", seed, step, i, n.Dirty(), got, want)
				}
				old, seen := before[n]
				if changed := !seen || old != n.Box(); listed[n] > 1 || changed != (listed[n] == 1) {
					t.Fatalf("seed %d, step %d, node %d: changed is %t, listed %d times", seed, step, i, changed, listed[n])
				}
				before[n] = n.Box()
			}
		}
	}
}

func TestRemeasuringEqualsScratch(t *testing.T) {
	var engine, fresh layout.Engine
	for seed := range uint64(400) {
		g, size := newGenerator(seed), viewport
		root := g.tree(5)
		for step := range 20 {
			var changed []*layout.Node
			for _, n := range subtree(root) {
				if text, ok := n.Owner.(words); ok && g.IntN(6) == 0 {
					text[g.IntN(len(text))] = g.number(60)
					changed = append(changed, n)
				}
			}
			if g.IntN(4) == 0 {
				g.edit(root)
			}
			if g.IntN(10) == 0 {
				size.X = g.number(900)
			}
			engine.Remeasure(changed)
			engine.Compute(root, size)
			twin := copyTree(root)
			fresh.Compute(twin, size)
			twins := subtree(twin)
			for i, n := range subtree(root) {
				if got, want := n.Box(), twins[i].Box(); got != want || n.Dirty() {
					t.Fatalf("seed %d, step %d, node %d (dirty: %t):\n got %v\nwant %v", seed, step, i, n.Dirty(), got, want)
				}
			}
		}
	}
}

func TestANewTextOfTheSameHeightLeavesItsListAlone(t *testing.T) {
	text := words{30, 40}
	label := leaf(nil, text)
	list := node(css(t, `"flexDirection":"column","width":300`), node(nil, node(nil, label)))
	for range 100 {
		list.InsertBefore(node(nil, leaf(nil, words{30})), nil)
	}
	var engine layout.Engine
	engine.Compute(list, viewport)
	engine.Stats, text[0] = layout.Stats{}, 50
	engine.Remeasure([]*layout.Node{label})
	engine.Compute(list, viewport)
	if engine.Stats.Visits > 6 || label.Rect().W != 90 {
		t.Errorf("%d visits gave the width %v", engine.Stats.Visits, label.Rect().W)
	}
}

func TestWorkIsLinearInDepth(t *testing.T) {
	const column, grid = `"flexDirection":"column"`, `"display":"grid"`
	for name, levels := range map[string][]string{
		"rows":      {``},
		"columns":   {column},
		"mixed":     {``, column, grid},
		"centred":   {`"alignItems":"center"`, column + `,"alignItems":"center"`, grid + `,"justifyItems":"center"`},
		"flexing":   {`"flex":1`, column + `,"flex":1`, grid + `,"flex":1,"gridTemplateColumns":"1fr 1fr"`},
		"baselines": {`"alignItems":"baseline"`, grid + `,"alignItems":"baseline","gridAutoFlow":"column"`},
		"blocks":    {`"display":"block"`, `"flexWrap":"wrap"`, column},
	} {
		work := func(depth int) layout.Stats {
			text := leaf(nil, words{30, 40})
			root := text
			for i := range depth {
				root = node(css(t, levels[i%len(levels)]), root, leaf(nil, words{5, 5}))
			}
			var engine layout.Engine
			engine.Compute(root, viewport)
			engine.Stats = layout.Stats{}
			text.SetMeasurer(words{50, 40, 20})
			engine.Compute(root, viewport)
			if faults := engine.Faults(); len(faults) > 0 {
				t.Errorf("%s, depth %d: %v", name, depth, faults[0].Err)
			}
			return engine.Stats
		}
		for _, depth := range []int{8, 16, 1024} {
			if got := work(depth); got.Measures == 0 || got.Visits > 8*depth || got.Measures > 2*depth {
				t.Errorf("%s, depth %d: %+v", name, depth, got)
			}
		}
	}
}

// Here every level gives its subtree new sizes to answer for, which two cache entries cannot hold.
func TestWorkIsPolynomialWhenSizesKeepChanging(t *testing.T) {
	levels := []*layout.Style{
		css(t, `"flexDirection":"column","flexWrap":"wrap","padding":1,"maxHeight":"99%"`),
		css(t, `"display":"grid","padding":1,"height":"99%","alignItems":"baseline"`),
		css(t, `"aspectRatio":2,"padding":"1%","minHeight":"50%"`),
	}
	const depth = 60
	root := leaf(nil, words{30, 40})
	for i := range depth {
		root = node(levels[i%len(levels)], root, leaf(nil, layout.NaturalSize{X: 4, Y: 3}))
	}
	var engine layout.Engine
	if engine.Compute(root, viewport); engine.Stats.Visits > 10*depth*depth {
		t.Errorf("%d visits", engine.Stats.Visits)
	}
}

func TestChangeStopsAtFixedSizeBox(t *testing.T) {
	root, text := panels(t, 10, 10)
	var engine layout.Engine
	engine.Compute(root, viewport)
	engine.Stats = layout.Stats{}
	text.SetMeasurer(words{3, 4})
	if !root.Dirty() {
		t.Error("the root is not dirty")
	}
	engine.Compute(root, viewport)
	panel := subtree(text.Parent().Parent())
	if engine.Stats.Visits > 30 || len(engine.Changed()) == 0 {
		t.Errorf("%d visits changed %d nodes", engine.Stats.Visits, len(engine.Changed()))
	}
	for _, n := range engine.Changed() {
		if !slices.Contains(panel, n) {
			t.Error("a node outside the panel changed")
		}
	}
}

func TestEqualStyleDirtiesNothing(t *testing.T) {
	root := node(css(t, `"width":10`))
	new(layout.Engine).Compute(root, viewport)
	if root.SetStyle(css(t, `"width":10`)); root.Dirty() {
		t.Error("the node is dirty")
	}
}

func TestNoAllocationOnceWarm(t *testing.T) {
	var engine layout.Engine
	for seed := range uint64(30) {
		root := newGenerator(seed).tree(5)
		nodes := subtree(root)
		allocs := testing.AllocsPerRun(5, func() {
			for _, n := range nodes {
				n.MarkDirty()
			}
			engine.Compute(root, viewport)
		})
		if allocs > 0 {
			t.Errorf("seed %d: %v allocations", seed, allocs)
		}
	}
}

func TestNodeIsSmall(t *testing.T) {
	if size := unsafe.Sizeof(layout.Node{}); size > 320 {
		t.Errorf("a Node takes %d bytes", size)
	}
}
