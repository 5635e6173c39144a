package layout_test

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/layout"
)

// panels builds fixed-size panels, each a column of auto-sized rows of 8 cells, and returns one cell too.
// A row's cells are by turns a growing text and a fixed box.
func panels(t testing.TB, count, rows int) (root, text *layout.Node) {
	panel := css(t, `"width":300,"height":400,"flexDirection":"column","padding":4,"gap":2`)
	row := css(t, `"gap":4,"padding":2,"alignItems":"center"`)
	label, icon := css(t, `"flexGrow":1`), css(t, `"width":16,"height":16,"margin":1`)
	root = node(css(t, `"flexWrap":"wrap"`))
	for range count {
		p := node(panel)
		for range rows {
			r := node(row)
			for range 4 {
				text = leaf(label, words{12, 20})
				r.InsertBefore(text, nil)
				r.InsertBefore(node(icon), nil)
			}
			p.InsertBefore(r, nil)
		}
		root.InsertBefore(p, nil)
	}
	return root, text
}

func benchmarkScratch(b *testing.B, root *layout.Node) {
	nodes := subtree(root)
	var engine layout.Engine
	engine.Compute(root, viewport)
	for b.Loop() {
		b.StopTimer()
		for _, n := range nodes {
			n.MarkDirty()
		}
		b.StartTimer()
		engine.Compute(root, viewport)
	}
}

func BenchmarkPanels10k(b *testing.B) {
	root, _ := panels(b, 100, 11)
	benchmarkScratch(b, root)
}

// Four levels of ten growing children, rows and columns by turns, with only the leaves sized.
func BenchmarkNested11k(b *testing.B) {
	styles := []*layout.Style{css(b, `"flexGrow":1,"padding":1`), css(b, `"flexGrow":1,"flexDirection":"column"`)}
	cell := css(b, `"width":10,"height":10`)
	var build func(depth int) *layout.Node
	build = func(depth int) *layout.Node {
		if depth == 0 {
			return node(cell)
		}
		n := node(styles[depth%2])
		for range 10 {
			n.InsertBefore(build(depth-1), nil)
		}
		return n
	}
	benchmarkScratch(b, build(4))
}

func BenchmarkGrid10k(b *testing.B) {
	root := node(css(b, `"display":"grid","gridTemplateColumns":"repeat(100, 1fr)","gap":2`))
	for range 10_000 {
		root.InsertBefore(leaf(nil, words{12, 20}), nil)
	}
	benchmarkScratch(b, root)
}

func BenchmarkOneLeaf(b *testing.B) {
	root, text := panels(b, 100, 11)
	var engine layout.Engine
	engine.Compute(root, viewport)
	contents := []layout.Measurer{words{12, 25}, words{12, 20}}
	for i := 0; b.Loop(); i++ {
		text.SetMeasurer(contents[i%2])
		engine.Compute(root, viewport)
	}
}
