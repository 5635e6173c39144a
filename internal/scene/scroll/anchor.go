package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Scroll anchoring keeps the first node in view still while layout changes above it (Scroll Anchoring 1). As in
// Chromium, it works up and down only, and not at an offset of zero. A virtual list keeps its own place.

// BeforeLayout notes where each scrolled box's anchor is. Styles are new by then, and boxes are still the old ones.
func BeforeLayout(forest *tree.Forest) { forest.Work.Scrolled.Sweep(noteAnchor) }

// AfterLayout scrolls each box by as much as its anchor has moved.
func AfterLayout(forest *tree.Forest) {
	for _, n := range forest.Work.Scrolled.Nodes() {
		state := n.Extras.Scroll
		if state.Anchoring {
			state.Anchoring = false
			Adjust(n, geom.Vertical, state.Offset[geom.Vertical]+float64(extentIn(n, state.Anchor).Y-state.AnchorTop))
		}
	}
}

func noteAnchor(n *tree.Node) (keep bool) {
	state := n.Extras.Scroll
	if n.Box.Dirty() || !n.Is(tree.Displayed) {
		forgetArea(n)
	}
	if !n.Is(tree.Displayed) || state.Offset[geom.Vertical] == 0 || n.Style.NoScrollAnchor || tree.ListIn(n) != nil {
		state.Anchor = nil
		return state.AreaKnown || n.Is(tree.Displayed) && state.Offset != tree.Point{}
	}
	window := n.Box.Rect().At(state.Offset.Vec()).Inset(n.Box.Box().Border).Inset(Padding(n))
	if !stillAnchors(n, state.Anchor, window) {
		state.Anchor = findAnchor(n, n, window)
	}
	if state.Anchor == nil {
		return true
	}
	// A node that its own style moves is meant to move.
	if state.Anchor.Closest(func(p *tree.Node) bool { return p == n || p.Is(tree.Reshaped) }).Is(tree.Reshaped) {
		state.Anchor = nil
		return true
	}
	state.AnchorTop = extentIn(n, state.Anchor).Y
	state.Anchoring = true
	return true
}

func mayAnchor(n *tree.Node) bool {
	return n.Marks&(tree.Displayed|tree.Destroyed|tree.Inserted) == tree.Displayed &&
		!n.Style.NoScrollAnchor && !tree.IsSticky(n) && n.ReadExtras().Anchor == nil
}

func stillAnchors(scroller, anchor *tree.Node, window geom.Rect) bool {
	for p := anchor; p != scroller; p = p.BoxParent() {
		if p == nil || !mayAnchor(p) {
			return false
		}
	}
	// A box that was chosen for want of a child may have one now.
	extent := extentIn(scroller, anchor)
	return extent.Overlaps(window) && (anchor.Box.FirstChild() == nil || holds(window, extent))
}

// findAnchor returns the first child that is wholly in view, or the best node in the first that is partly so.
func findAnchor(scroller, parent *tree.Node, window geom.Rect) *tree.Node {
	for box := parent.Box.FirstChild(); box != nil; box = box.Next() {
		c := tree.OwnerOf(box)
		if !mayAnchor(c) {
			continue
		}
		extent := extentIn(scroller, c)
		if !extent.Overlaps(window) {
			continue
		}
		if holds(window, extent) || hasRange(c) {
			return c
		}
		if inner := findAnchor(scroller, c, window); inner != nil {
			return inner
		}
		return c
	}
	return nil
}

func holds(outer, inner geom.Rect) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Max().X <= outer.Max().X && inner.Max().Y <= outer.Max().Y
}

// extentIn returns a node's box, with what overflows below it, in the unscrolled border box of a box around it.
func extentIn(scroller, n *tree.Node) geom.Rect {
	rect := n.Box.Rect().At(geom.Vec{})
	rect.H = n.Box.Overflow(n.Box.Area()).Max().Y
	for p := n; p != scroller; p = p.BoxParent() {
		rect = inParent(p, rect)
	}
	return rect
}

// NoteLayoutStyle is told of each new layout style of a displayed node. Some changes suspend anchoring for one layout.
func NoteLayoutStyle(n *tree.Node, old, now *layout.Style) {
	if old.Inset != now.Inset || old.Margin != now.Margin || old.Padding != now.Padding || old.Position != now.Position ||
		old.Width != now.Width || old.MinWidth != now.MinWidth || old.MaxWidth != now.MaxWidth ||
		old.Height != now.Height || old.MinHeight != now.MinHeight || old.MaxHeight != now.MaxHeight {
		n.Marks |= tree.Reshaped
	}
	if (old.Position == layout.PositionAbsolute) == (now.Position == layout.PositionAbsolute) {
		return
	}
	if scroller := Container(n); scroller != nil {
		scroller.Marks |= tree.Reshaped
	}
}
