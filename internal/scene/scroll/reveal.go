package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	// revealMargin leaves room for a focus ring.
	revealMargin = 8
	// slack is how much of a node may be out of view, and count as rounding.
	slack = 0.5
	// stickyRounds bounds the search for an offset at which no sticky node covers the one to show.
	stickyRounds = 4
)

// reveal scrolls each box around n, from the innermost out, as little as it must for n to show.
func reveal(n *tree.Node, smooth bool) {
	owner := n.TextOwner()
	rect := n.Rect
	if owner == n {
		rect.W -= lagOf(n).W
		rect.H -= lagOf(n).H
	}
	corners := cornersOf(rect).leave(owner)
	for p := owner.BoxParent(); p != nil; p = p.BoxParent() {
		if hasRange(p) {
			further := wayToShow(p, owner, corners.bounds())
			if further != (tree.Point{}) {
				ToExact(p, tree.ExactOffset(p).Add(further), smooth)
			}
			// The boxes further out need only show what this one does.
			corners = corners.moved(further.Vec().Mul(-1)).within(p.PaddingRect())
		}
		corners = corners.leave(p)
	}
}

// wayToShow returns how much further a box must scroll to show a rectangle of n, clear of its padding and sticky nodes.
func wayToShow(scroller, n *tree.Node, rect geom.Rect) (further tree.Point) {
	from := tree.ExactOffset(scroller)
	var covered geom.Sides[float32]
	// scrollPadding stands for the sticky nodes, so it must not chase away what is in one.
	if n.Closest(func(p *tree.Node) bool { return p == scroller || tree.IsSticky(p) }) == scroller {
		covered = Padding(scroller)
	}
	for range stickyRounds {
		window := scroller.PaddingRect().Inset(covered)
		further = clamped(scroller, from.Add(tree.Point{
			float64(shiftToShow(rect.X, rect.W, window.X, window.W)),
			float64(shiftToShow(rect.Y, rect.H, window.Y, window.H)),
		})).Sub(from)
		search := coverSearch{scroller: scroller, shown: n, rect: rect.Grown(-slack), further: further.Vec(), covered: covered}
		search.visit(scroller)
		if search.covered == covered {
			break
		}
		covered = search.covered
	}
	return further
}

// shiftToShow returns the least move of a window that shows a span, or fills the window with a span that is longer.
func shiftToShow(start, length, window, room float32) float32 {
	before, after := start-window, start+length-window-room
	margin := geom.Clamp((room-length)/2, 0, revealMargin)
	switch {
	case before >= -slack && after <= slack:
		return 0
	case length > room:
		return geom.Clamp(0, before, after)
	case before < 0:
		return before - margin
	}
	return after + margin
}

// coverSearch finds how far in from each edge of a box reach the sticky nodes that would cover a rectangle.
type coverSearch struct {
	scroller, shown *tree.Node
	rect            geom.Rect
	further         geom.Vec
	covered         geom.Sides[float32]
}

func (s *coverSearch) visit(parent *tree.Node) {
	if !parent.Is(tree.StickyBelow) {
		return
	}
	for box := parent.Box.FirstChild(); box != nil; box = box.Next() {
		c := tree.OwnerOf(box)
		if !c.Is(tree.Displayed) || c == s.shown {
			continue
		}
		if tree.IsSticky(c) && !s.shown.Within(c) {
			s.add(c)
		}
		if !c.Style.IsScrollContainer() {
			s.visit(c)
		}
	}
}

func (s *coverSearch) add(sticky *tree.Node) {
	stuck := sticky.Extras.Shift.Stuck
	shift := stick(sticky, sticky.Rect.Moved(stuck.Mul(-1)), s.further)
	corners := cornersOf(sticky.Rect).leave(sticky).moved(shift.Sub(stuck))
	for p := sticky.BoxParent(); p != s.scroller; p = p.BoxParent() {
		corners = corners.leave(p)
	}
	cover := corners.bounds()
	if !cover.Overlaps(s.rect) {
		return
	}
	window := s.scroller.PaddingRect().Moved(s.further)
	switch {
	case shift.Y > 0:
		s.covered.Top = max(s.covered.Top, cover.Max().Y-window.Y)
	case shift.Y < 0:
		s.covered.Bottom = max(s.covered.Bottom, window.Max().Y-cover.Y)
	}
	switch {
	case shift.X > 0:
		s.covered.Left = max(s.covered.Left, cover.Max().X-window.X)
	case shift.X < 0:
		s.covered.Right = max(s.covered.Right, window.Max().X-cover.X)
	}
}

// corners outlines a box on its way through transforms. A rectangle would swell at each turn.
type corners [4]geom.Vec

func cornersOf(r geom.Rect) corners {
	return corners{r.Min(), {X: r.Max().X, Y: r.Y}, r.Max(), {X: r.X, Y: r.Max().Y}}
}

// leave takes the corners out of a node: through its transform, and to where its layout transition will end.
func (c corners) leave(n *tree.Node) corners {
	if n.Style.HasTransform() {
		transform := n.Transform()
		for i := range c {
			c[i] = transform.Apply(c[i])
		}
	}
	return c.moved(lagOf(n).Min().Mul(-1))
}

func (c corners) moved(by geom.Vec) corners {
	for i := range c {
		c[i] = c[i].Add(by)
	}
	return c
}

func (c corners) within(window geom.Rect) corners {
	if holds(window, c.bounds()) {
		return c
	}
	inside := func(p geom.Vec) geom.Vec {
		return geom.Vec{X: geom.Clamp(p.X, window.X, window.Max().X), Y: geom.Clamp(p.Y, window.Y, window.Max().Y)}
	}
	from, to := inside(c.bounds().Min()), inside(c.bounds().Max())
	return cornersOf(geom.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y})
}

func (c corners) bounds() geom.Rect {
	bounds := geom.Rect{}.At(c[0])
	for _, corner := range c[1:] {
		bounds = bounds.Union(geom.Rect{}.At(corner))
	}
	return bounds
}

func lagOf(n *tree.Node) geom.Rect {
	if shift := n.ReadExtras().Shift; shift != nil {
		return shift.Lag
	}
	return geom.Rect{}
}
