package layout_test

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

var viewport = geom.Vec{X: 800, Y: 600}

// css parses the members of a style object.
func css(t testing.TB, members string) *layout.Style {
	t.Helper()
	sheet, errs := style.Parse([]byte("{" + members + "}"))
	if len(errs) > 0 {
		t.Fatalf("{%s}: %v", members, errs)
	}
	return new(style.Resolver).Resolve(sheet, 0, nil).Layout
}

func node(s *layout.Style, children ...*layout.Node) *layout.Node {
	n := new(layout.Node)
	n.SetStyle(s)
	for _, child := range children {
		n.InsertBefore(child, nil)
	}
	return n
}

func leaf(s *layout.Style, m layout.Measurer) *layout.Node {
	n := node(s)
	n.SetMeasurer(m)
	return n
}

// subtree lists n and its descendants in document order.
func subtree(n *layout.Node) []*layout.Node {
	var nodes []*layout.Node
	var walk func(*layout.Node)
	walk = func(n *layout.Node) {
		nodes = append(nodes, n)
		for child := n.FirstChild(); child != nil; child = child.Next() {
			walk(child)
		}
	}
	walk(n)
	return nodes
}

func wantRect(t *testing.T, n *layout.Node, x, y, w, h float32) {
	t.Helper()
	if got, want := n.Box().Rect, (geom.Rect{X: x, Y: y, W: w, H: h}); got != want {
		t.Errorf("rect = %v, want %v", got, want)
	}
}

// words is text made of words of these widths, in lines 10 px tall with the baseline at their bottom.
type words []float32

func (w words) Measure(c layout.Constraints) layout.Measurement {
	var x, widest float32
	lines := float32(1)
	for i, word := range w {
		if i > 0 && c.Width.Mode != layout.SpaceMaxContent && x+word > c.Width.Size {
			lines, x = lines+1, 0
		}
		x += word
		widest = max(widest, x)
	}
	return layout.Measurement{Size: geom.Vec{X: widest, Y: lines * 10}, Baseline: 10}
}
