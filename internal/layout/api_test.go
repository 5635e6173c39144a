package layout_test

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

func TestLinks(t *testing.T) {
	a, b, c := node(nil), node(nil), node(nil)
	root, other := node(nil, a, b), node(nil, c)
	root.InsertBefore(c, b)
	root.InsertBefore(a, nil)
	root.InsertBefore(b, b)
	if !slices.Equal(subtree(root), []*layout.Node{root, c, b, a}) || other.FirstChild() != nil {
		t.Error("the children are out of order")
	}
	b.Detach()
	if b.Parent() != nil || b.Next() != nil || root.LastChild() != a || a.Prev() != c || c.Prev() != nil {
		t.Error("Detach left a link behind")
	}
}

func TestComputeDetached(t *testing.T) {
	root := node(css(t, `"padding":5,"margin":7`), leaf(nil, words{30, 40}))
	var engine layout.Engine
	for _, c := range []struct {
		width, height layout.Space
		w, h          float32
	}{
		{w: 80, h: 20},
		{width: layout.Space{Mode: layout.SpaceMinContent}, w: 50, h: 30},
		{width: layout.AtMost(500), height: layout.AtMost(500), w: 80, h: 20},
		{width: layout.AtMost(60), w: 60, h: 30},
		{width: layout.Exact(200), height: layout.Exact(100), w: 200, h: 100},
	} {
		if got := engine.ComputeDetached(root, c.width, c.height); got != (geom.Vec{X: c.w, Y: c.h}) {
			t.Errorf("%+v: size = %v", c, got)
		}
		wantRect(t, root, 0, 0, c.w, c.h)
	}
}

// inline is content that is itself a tree, as an image in a sentence is.
type inline struct {
	engine *layout.Engine
	root   *layout.Node
}

func (m inline) Measure(c layout.Constraints) layout.Measurement {
	return layout.Measurement{Size: m.engine.ComputeDetached(m.root, c.Width, layout.Space{})}
}

func TestMeasurerMayUseTheEngine(t *testing.T) {
	var engine layout.Engine
	last := node(css(t, `"width":5,"height":5`))
	root := node(nil, leaf(nil, inline{&engine, node(nil, leaf(nil, words{30, 40}))}), last)
	engine.Compute(root, viewport)
	wantRect(t, last, 70, 0, 5, 5)
	if !slices.Contains(engine.Changed(), last) {
		t.Error("the inner run lost the outer one's changes")
	}
}

func TestContentBesideChildren(t *testing.T) {
	for name, c := range map[string]struct {
		content layout.Measurer
		w, h    float32
	}{
		"wide text":   {words{30, 40}, 70, 25},
		"narrow text": {words{10}, 50, 25},
		"tall image":  {layout.NaturalSize{X: 60, Y: 90}, 60, 90},
		"flat image":  {layout.NaturalSize{X: 20, Y: 2}, 50, 25},
	} {
		t.Run(name, func(t *testing.T) {
			root := node(nil, node(css(t, `"width":50,"height":25`)))
			root.SetMeasurer(c.content)
			new(layout.Engine).ComputeDetached(root, layout.Space{}, layout.Space{})
			wantRect(t, root, 0, 0, c.w, c.h)
			wantRect(t, root.FirstChild(), 0, 0, 50, 25)
		})
	}
}

func TestNamedAreas(t *testing.T) {
	s := *css(t, `"display":"grid","gridTemplateColumns":"100px 200px","gridAutoRows":50,"alignContent":"start"`)
	s.GridTemplateAreas = &layout.GridAreas{Rows: 3, Columns: 2, Areas: map[string]layout.GridArea{
		"side": {RowStart: 1, RowEnd: 3, ColumnStart: 1, ColumnEnd: 2},
	}}
	side, unknown := layout.DefaultStyle(), layout.DefaultStyle()
	side.GridArea, unknown.GridArea = "side", "none such"
	root := node(&s, node(&side), node(&unknown))
	new(layout.Engine).Compute(root, viewport)
	wantRect(t, root.FirstChild(), 100, 50, 200, 100)
	wantRect(t, root.LastChild(), 0, 0, 100, 50)
}

func TestStaticIgnoresInsets(t *testing.T) {
	s := *css(t, `"left":9,"width":5`)
	s.Position = layout.PositionStatic
	root := node(&s)
	new(layout.Engine).Compute(root, viewport)
	wantRect(t, root, 0, 0, 5, 600)
}

func TestScrollableArea(t *testing.T) {
	for direction, origin := range map[string]geom.Vec{"column": {}, "column-reverse": {Y: -226}} {
		child := node(css(t, `"height":300,"flexShrink":0,"marginBottom":4`))
		root := node(css(t, `"width":100,"height":100,"padding":10,"borderWidth":1,"overflow":"scroll","flexDirection":"`+direction+`"`), child)
		new(layout.Engine).Compute(root, viewport)
		box := root.Box()
		if box.Content != (geom.Vec{X: 98, Y: 324}) || box.ContentOrigin != origin {
			t.Errorf("%s: content = %v at %v", direction, box.Content, box.ContentOrigin)
		}
		if box.Padding.Left != 10 || box.Border.Top != 1 || child.Box().Margin.Bottom != 4 {
			t.Errorf("%s: boxes = %v, %v", direction, box, child.Box())
		}
	}
}

func TestAScrollerThatFillsItsParentAloneIsNotMeasured(t *testing.T) {
	for _, direction := range []string{"row", "column"} {
		visits := func(own string) int {
			list := node(css(t, `"overflow":"scroll","margin":5,`+own), leaf(css(t, `"width":900,"flexShrink":0`), words{30}), leaf(nil, words{40}))
			root := node(css(t, `"width":200,"height":100,"flexDirection":"`+direction+`"`), list)
			var engine layout.Engine
			engine.Compute(root, viewport)
			wantRect(t, list, 5, 5, 190, 90)
			return engine.Stats.Visits
		}
		// A limit that changes nothing makes it take the long way.
		if short, long := visits(`"flexGrow":1`), visits(`"flexGrow":1,"maxWidth":5000`); short >= long {
			t.Errorf("in a %s it took %d visits, against %d", direction, short, long)
		}
	}
}
