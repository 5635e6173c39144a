package layout_test

import (
	"math/rand/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// generator makes random styles and trees. number and count supply every magnitude in them.
type generator struct {
	*rand.Rand
	number func(limit int) float32
	count  func(limit int) int32
}

func newGenerator(seed uint64) *generator {
	r := rand.New(rand.NewPCG(seed, 1))
	return &generator{
		Rand:   r,
		number: func(limit int) float32 { return float32(r.IntN(limit + 1)) },
		count:  func(limit int) int32 { return int32(r.IntN(limit + 1)) },
	}
}

func (g *generator) length() layout.Length {
	switch g.IntN(12) {
	case 0:
		return layout.Length{Kind: layout.Kind(g.IntN(5))}
	case 1, 2, 3:
		return layout.Percent(g.number(120))
	}
	return layout.Px(g.number(200))
}

func (g *generator) sides() geom.Sides[layout.Length] {
	side := func() layout.Length {
		return []layout.Length{layout.Auto(), layout.Percent(g.number(10)), layout.Px(g.number(20))}[g.IntN(3)]
	}
	return geom.Sides[layout.Length]{Top: side(), Right: side(), Bottom: side(), Left: side()}
}

func (g *generator) tracks() *layout.TrackList {
	var list layout.TrackList
	for range g.IntN(4) {
		track := layout.Track{Fr: g.number(3), Flexible: g.IntN(3) == 0, FitContent: g.IntN(6) == 0}
		if g.IntN(2) == 0 {
			track.Min, track.Max = g.length(), g.length()
		}
		group := layout.TrackGroup{Tracks: []layout.Track{track}, Count: int(g.count(2))}
		if g.IntN(5) == 0 {
			group.Repeat, group.Tracks[0].Min = layout.Repeat(g.IntN(3)), layout.Px(30+g.number(50))
		}
		list.Groups = append(list.Groups, group)
	}
	return &list
}

func (g *generator) placement() layout.GridPlacement {
	line := func() layout.GridLine {
		return []layout.GridLine{{}, {Line: g.count(3)}, {Line: -g.count(3)}, {Span: g.count(3)}}[g.IntN(4)]
	}
	return layout.GridPlacement{Start: line(), End: line()}
}

func (g *generator) style() *layout.Style {
	s := layout.DefaultStyle()
	s.Display = layout.Display(g.IntN(3))
	align := func() layout.Align { return layout.Align(g.IntN(int(layout.AlignSpaceEvenly) + 1)) }
	changes := []func(){
		func() { s.Display = layout.Display(g.IntN(5)) },
		func() { s.Position, s.Inset = layout.Position(g.IntN(3)), g.sides() },
		func() { s.BoxSizing = layout.ContentBox },
		func() { s.Direction = layout.RTL },
		func() { s.OverflowX, s.OverflowY = layout.Overflow(g.IntN(5)), layout.Overflow(g.IntN(5)) },
		func() { s.FlexDirection = layout.Column },
		func() { s.FlexDirection, s.FlexWrap = layout.FlexDirection(g.IntN(4)), layout.FlexWrap(g.IntN(3)) },
		func() { s.AlignItems, s.JustifyItems = align(), align() },
		func() { s.AlignItems = layout.AlignBaseline },
		func() { s.AlignSelf, s.JustifySelf = align(), align() },
		func() { s.AlignContent, s.JustifyContent = align(), align() },
		func() { s.Width = g.length() },
		func() { s.Height = g.length() },
		func() { s.Width, s.Height = layout.Px(g.number(200)), layout.Px(g.number(200)) },
		func() { s.MinWidth, s.MaxHeight = g.length(), g.length() },
		func() { s.MinHeight, s.MaxWidth = g.length(), g.length() },
		func() { s.AspectRatio = g.number(4) / 2 },
		func() { s.Margin = g.sides() },
		func() { s.Padding, s.Border.Left, s.Border.Bottom = g.sides(), g.number(5), g.number(5) },
		func() { s.RowGap, s.ColumnGap = g.sides().Top, g.sides().Top },
		func() { s.FlexGrow, s.FlexShrink, s.FlexBasis = g.number(4)/2, g.number(4)/2, g.length() },
		func() { s.Order = g.count(2) },
		func() { s.GridTemplateColumns, s.GridAutoRows = g.tracks(), g.tracks() },
		func() { s.GridTemplateRows, s.GridAutoFlow = g.tracks(), layout.GridAutoFlow(g.IntN(4)) },
		func() { s.GridRow, s.GridColumn = g.placement(), g.placement() },
	}
	for _, change := range changes {
		if g.IntN(6) == 0 {
			change()
		}
	}
	return &s
}

func (g *generator) content() layout.Measurer {
	switch g.IntN(4) {
	case 0:
		return nil
	case 1:
		return layout.NaturalSize{X: g.number(80), Y: g.number(80)}
	}
	return words{g.number(60), g.number(60), g.number(60)}
}

// setContent keeps the measurer in Owner too, so that a tree can be copied.
func setContent(n *layout.Node, m layout.Measurer) {
	n.Owner = m
	n.SetMeasurer(m)
}

func (g *generator) tree(depth int) *layout.Node {
	n := node(g.style())
	if depth > 0 {
		for range g.IntN(4) {
			n.InsertBefore(g.tree(depth-1), nil)
		}
	}
	if n.FirstChild() == nil || g.IntN(10) == 0 {
		setContent(n, g.content())
	}
	return n
}

func copyTree(n *layout.Node) *layout.Node {
	twin := node(n.Style())
	m, _ := n.Owner.(layout.Measurer)
	setContent(twin, m)
	for child := n.FirstChild(); child != nil; child = child.Next() {
		twin.InsertBefore(copyTree(child), nil)
	}
	return twin
}
