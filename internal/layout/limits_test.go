package layout_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/layout"
)

var (
	nan = float32(math.NaN())
	inf = float32(math.Inf(1))
)

func checkFinite(t *testing.T, root *layout.Node) {
	t.Helper()
	for i, n := range subtree(root) {
		b := n.Box()
		sum := b.Rect.X + b.Rect.Y + b.Rect.W + b.Rect.H + b.Content.Len() + b.ContentOrigin.Len()
		sum += b.Rect.Inset(b.Margin).Inset(b.Border).Inset(b.Padding).Center().Len()
		if !(sum > -inf && sum < inf) || b.Rect.W < 0 || b.Rect.H < 0 || b.Content.X < 0 || b.Content.Y < 0 {
			t.Fatalf("node %d has the box %v", i, b)
		}
	}
}

func FuzzHostileNumbers(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed, float32(seed))
	}
	f.Fuzz(func(t *testing.T, seed uint64, extra float32) {
		g := newGenerator(seed)
		number, count := g.number, g.count
		numbers := []float32{nan, inf, -inf, -1, -1e9, 1e9, 3e7, math.MaxFloat32, 1e-30, extra}
		counts := []int32{math.MaxInt32, math.MinInt32, -1, 1_000_000_000, 9999}
		g.number = func(limit int) float32 {
			if g.IntN(3) == 0 {
				return numbers[g.IntN(len(numbers))]
			}
			return number(limit)
		}
		g.count = func(limit int) int32 {
			if g.IntN(4) == 0 {
				return counts[g.IntN(len(counts))]
			}
			return count(limit)
		}
		root, size := g.tree(3), viewport
		size.Y = g.number(600)
		engine := layout.Engine{MaxGridTracks: int(seed % 8 * 50)}
		engine.Compute(root, size)
		checkFinite(t, root)
		engine.ComputeDetached(root, layout.AtMost(g.number(100)), layout.Space{})
		checkFinite(t, root)
	})
}

func TestFaultsNameTheNode(t *testing.T) {
	billion := &layout.TrackList{Groups: []layout.TrackGroup{
		{Tracks: []layout.Track{{Fr: 1, Flexible: true}}, Count: 1_000_000_000},
	}}
	for name, c := range map[string]struct {
		change func(grid, item *layout.Style)
		want   error
	}{
		"NaN width":        {func(s, _ *layout.Style) { s.Width = layout.Px(nan) }, layout.ErrRange},
		"infinite margin":  {func(s, _ *layout.Style) { s.Margin.Top = layout.Percent(-inf) }, layout.ErrRange},
		"negative padding": {func(s, _ *layout.Style) { s.Padding.Left = layout.Px(-1) }, layout.ErrRange},
		"huge height":      {func(s, _ *layout.Style) { s.Height = layout.Px(1e12) }, layout.ErrRange},
		"NaN grow":         {func(s, _ *layout.Style) { s.FlexGrow = nan }, layout.ErrRange},
		"huge repeat":      {func(s, _ *layout.Style) { s.GridTemplateColumns = billion }, layout.ErrGridTracks},
		"huge line":        {func(_, s *layout.Style) { s.GridRow.Start.Line = math.MinInt32 }, layout.ErrGridTracks},
		"huge spans": {func(_, s *layout.Style) {
			s.GridRow.End.Span, s.GridColumn.End.Span = math.MaxInt32, math.MaxInt32
		}, layout.ErrGridTracks},
	} {
		t.Run(name, func(t *testing.T) {
			outer, inner := layout.DefaultStyle(), layout.DefaultStyle()
			outer.Display = layout.DisplayGrid
			c.change(&outer, &inner)
			root := node(&outer, node(&inner), node(&inner))
			var engine layout.Engine
			engine.Compute(root, viewport)
			checkFinite(t, root)
			count := 0
			for _, fault := range engine.Faults() {
				if fault.Node == root && errors.Is(fault.Err, c.want) {
					count++
				}
			}
			if count != 1 {
				t.Errorf("faults = %v, want one of %v", engine.Faults(), c.want)
			}
			if engine.Compute(root, viewport); len(engine.Faults()) > 0 {
				t.Errorf("an idle run repeats %v", engine.Faults())
			}
		})
	}
}

func TestManyHugeGrids(t *testing.T) {
	huge := layout.DefaultStyle()
	huge.Display = layout.DisplayGrid
	huge.GridTemplateColumns = &layout.TrackList{Groups: []layout.TrackGroup{{Tracks: []layout.Track{{}}, Count: 9000}}}
	spanning := css(t, `"gridColumn":"span 9000","gridRow":"1 / span 9000"`)
	nested, beside, crowded := node(nil), node(nil), node(&huge)
	for range 1000 {
		nested = node(&huge, nested)
		beside.InsertBefore(node(&huge), nil)
		crowded.InsertBefore(node(spanning), nil)
	}
	for name, root := range map[string]*layout.Node{"nested": nested, "beside": beside, "crowded": crowded} {
		var engine layout.Engine
		engine.Compute(root, viewport)
		checkFinite(t, root)
		if !slices.ContainsFunc(engine.Faults(), func(f layout.Fault) bool { return errors.Is(f.Err, layout.ErrTooComplex) }) {
			t.Errorf("%s: nothing was refused", name)
		}
	}
}

func TestManySiblings(t *testing.T) {
	cell := css(t, `"width":10,"height":10,"flexShrink":0`)
	root := node(nil)
	for range 100_000 {
		root.InsertBefore(node(cell), nil)
	}
	var engine layout.Engine
	for members, last := range map[string][2]float32{
		`"flexDirection":"column"`: {0, 999_990},
		`"display":"block"`:        {0, 999_990},
		`"flexWrap":"wrap"`:        {790, 12_490},
		`"display":"grid","gridTemplateColumns":"repeat(20, 1fr)"`: {190, 49_990},
	} {
		root.SetStyle(css(t, members))
		engine.Compute(root, viewport)
		wantRect(t, root.LastChild(), last[0], last[1], 10, 10)
		if faults := engine.Faults(); len(faults) > 0 {
			t.Errorf("%s: %v", members, faults[0].Err)
		}
	}
}
