package interact

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// bestToward picks the candidate that lies best in a direction. What scrolls with from comes first, in view or not.
func bestToward(from *tree.Node, direction geom.Direction, candidates []*tree.Node) *tree.Node {
	for area := from; area != nil; area = area.Parent {
		if !scroll.Can(area, direction.Axis()) {
			continue
		}
		if best := bestWithin(area, from, direction, candidates); best != nil {
			return best
		}
	}
	return bestWithin(nil, from, direction, candidates)
}

// bestWithin is bestToward among the candidates inside an area, or with nil among all.
func bestWithin(area, from *tree.Node, direction geom.Direction, candidates []*tree.Node) (best *tree.Node) {
	origin := from.Bounds()
	least := float32(math.Inf(1))
	for _, n := range candidates {
		if n == from || area != nil && !n.Within(area) {
			continue
		}
		if cost, ahead := travel(origin, n.Bounds(), direction); ahead && cost < least && !isScrolledAway(n, from) && !isCovered(n, from) {
			best, least = n, cost
		}
	}
	return best
}

// nearestOf returns the candidate whose centre is nearest to a rectangle's, or nil if there are none.
func nearestOf(rect geom.Rect, candidates []*tree.Node) (nearest *tree.Node) {
	least := float32(math.Inf(1))
	for _, n := range candidates {
		if distance := n.Bounds().Center().Sub(rect.Center()).Len(); distance < least {
			nearest, least = n, distance
		}
	}
	return nearest
}

// isScrolledAway reports whether n is out of view in a box that from is not in.
func isScrolledAway(n, from *tree.Node) bool {
	for p := n.TextOwner().BoxParent(); p != nil; p = p.BoxParent() {
		if clip, clips := tree.ClipRect(p); clips && !from.Within(p) && p.ToViewport().Bounds(clip).Intersect(n.Bounds()).Empty() {
			return true
		}
	}
	return false
}

// isCovered reports whether n lies wholly behind a box that from is in, such as its window.
func isCovered(n, from *tree.Node) bool {
	isTop := func(q *tree.Node) bool { return q.ParentInLayer() == nil }
	top := from.ClosestInLayer(isTop)
	if layer := n.ClosestInLayer(isTop); layer != top && layer != from.Root.Container {
		return false
	}
	box := n.Bounds()
	for cover := from.ParentInLayer(); cover != nil && !n.Within(cover); cover = cover.ParentInLayer() {
		if bounds := cover.Bounds().Grown(0.5); bounds.Contains(box.Min()) && bounds.Contains(box.Max()) {
			if found, stops := new(hitTester).hit(top, box.Center(), false); stops && found.Within(cover) {
				return true
			}
		}
	}
	return false
}

// travel rates a move between boxes. One that is in line with the first beats any that is not.
func travel(from, to geom.Rect, direction geom.Direction) (cost float32, ahead bool) {
	along := direction.Axis()
	across := along.Cross()
	centers := to.Center().Sub(from.Center())
	reach := from.Size().Add(to.Size()).Mul(0.5)
	advance := direction.Sign() * along.Of(centers)
	gap := advance - along.Of(reach)
	// Boxes may overlap, as cards in a hand do, but not by most of the shorter one.
	if gap < -0.8*min(along.Of(from.Size()), along.Of(to.Size())) || advance <= 0 {
		return 0, false
	}
	drift := float32(math.Abs(float64(across.Of(centers))))
	aside := drift - across.Of(reach)
	cost = gap + drift/64
	if aside < 0 {
		return cost, true
	}
	if along == geom.Vertical {
		// Menus are read by rows, so the next row wins even if its control is off to one side.
		return cost + aside/16 + 8, gap > -1
	}
	const outOfLine = 1 << 14
	return cost + 2*aside + outOfLine, gap > -1
}
