package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/virtual"
)

func (f *Flow) placeRoots() {
	for _, r := range f.forest.Roots {
		if !r.NeedsPlace {
			continue
		}
		f.place(r.Container, r.Container.Box.Rect())
		for _, portal := range r.Portals {
			f.placePortal(portal)
			portal.Marks |= tree.Placed
		}
		stackPortals(r)
		f.placed = true
		r.NeedsPlace = false
		f.forest.Work.HoverStale = true
	}
}

// place gives n its box on the viewport, follows the trails below it, and finds its reach.
func (f *Flow) place(n *tree.Node, rect geom.Rect) {
	if !n.Is(tree.Displayed) || n.Is(tree.Joined) {
		return
	}
	n.Marks &^= tree.Inserted | tree.Reshaped
	if n.Extras != nil && n.Extras.Anchor != nil {
		rect = rect.At(n.Extras.Anchor.Corner)
	}
	if n.Extras != nil && n.Extras.Shift != nil {
		rect = f.shifted(n, rect)
	}
	hidden := n.Is(tree.HiddenByAnchor) || n.Parent != nil && n.Parent.TextOwner().Is(tree.InHiddenAnchor)
	changed := rect != n.Rect || n.Is(tree.PlaceSelf) || hidden != n.Is(tree.InHiddenAnchor)
	// The reach of a node with depth follows its parent's perspective too.
	if !changed && !n.Is(tree.PlaceBelow) && !n.Style.HasDepth() {
		return
	}
	n.Marks &^= tree.PlaceSelf | tree.PlaceBelow
	if changed {
		n.Rect = rect
		n.SetMark(tree.InHiddenAnchor, hidden)
		f.followRect(n)
		f.askForPaint(n)
	}
	outer := f.inChanged
	f.inChanged = outer || changed
	below := f.placeChildren(n, changed)
	f.inChanged = outer
	if clip, clips := tree.ClipRect(n); clips {
		below = below.Intersect(clip)
	}
	n.Reach = reachOnParent(n, nearView(n, f.ownReach(n)).Cover(below))
}

// askForPaint lists a node that has changed, unless one above it has. The top of a layer needs a whole new list.
func (f *Flow) askForPaint(n *tree.Node) {
	switch {
	case f.inChanged || f.forest.InStaging():
	case n.Box.Parent() == nil:
		n.Root.NeedsPaint = true
	default:
		n.Root.Repaint = append(n.Root.Repaint, n)
	}
}

// followRect updates what depends on n's own box.
func (f *Flow) followRect(n *tree.Node) {
	f.mayPause()
	f.Stats.Placed++
	scroll.Settle(n)
	f.forest.Observer.BoxChanged(n)
	if n.Kind != tree.Portal && (n.Has(tree.ScrollsToFit) || n.Is(tree.TooTall)) {
		f.setTooTall(n, n.Has(tree.ScrollsToFit) && lacksRoom(n))
	}
	if n.Paragraph != nil {
		f.placeText(n)
	}
	if n.Kind == tree.Vector {
		placeShapes(n)
	}
	if n.Handlers.Has(tree.EventLayout) {
		reportLayout(n)
	}
}

// placeChildren places the children that are marked, or all of them, and returns the reach of all.
func (f *Flow) placeChildren(n *tree.Node, all bool) (reach geom.Rect) {
	origin := contentCorner(n).Sub(n.ScrollOffset())
	isList := n.ReadExtras().List != nil
	for box := n.Box.FirstChild(); box != nil; box = box.Next() {
		c := tree.OwnerOf(box)
		// What sticks follows its scroll container, even where the boxes between stay put. So do a list's cells, since
		// the box of a long list is rounded.
		if all && (c.Is(tree.StickyBelow) || c.Extras != nil && c.Extras.List != nil) {
			c.Marks |= tree.PlaceSelf
		}
		if all || c.Is(tree.PlaceSelf|tree.PlaceBelow) {
			rect := box.Rect().Moved(origin)
			if isList {
				rect = virtual.Place(c, rect)
			} else if c.Extras != nil && c.Extras.Slot != nil {
				rect = rect.At(n.ContentRect().Min().Add(c.Extras.Slot.Corner))
			}
			f.place(c, rect)
		}
		if c.Is(tree.Displayed) && !c.Is(tree.HiddenByAnchor) {
			reach = reach.Cover(nearView(n, c.Reach))
		}
	}
	return reach
}

func reportLayout(n *tree.Node) {
	rect := n.Box.Rect()
	extras := n.WriteExtras()
	if extras.Slot != nil {
		rect = rect.At(n.Rect.Min().Sub(n.BoxParent().Rect.Min()))
	}
	if rect == extras.ReportedRect && n.Is(tree.LayoutReported) {
		return
	}
	extras.ReportedRect = rect
	n.Marks |= tree.LayoutReported
	n.Emit(tree.Event{Kind: tree.EventLayout, Rect: rect})
}
