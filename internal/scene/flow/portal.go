package flow

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file places the layers. Its rules are that a layer fits the safe area, stays with its owner and lies above it.
// interact has the other half: which layer a press closes.

const (
	// screenMargin is the least distance from a placed portal to the safe area's edge.
	screenMargin = 4
	// leastRoom is the lowest that a menu is made so as to keep off its owner.
	leastRoom = 64
)

// sizePortal lays a portal out at its natural size, if that may have changed.
func (f *Flow) sizePortal(n *tree.Node) {
	portal := n.Extras.Portal
	view := n.Root.Viewport.Size
	room := [2]layout.Space{layout.Exact(view.X), layout.Exact(view.Y)}
	if portal.Placement != geom.NoDirection {
		room = [2]layout.Space{layout.AtMost(screenRoom(n).W), layout.AtMost(screenRoom(n).H)}
		if n.Has(tree.MatchWidth) {
			room[0] = layout.Exact(ownerWidth(n))
		}
	}
	if room != portal.NaturalRoom || n.Box.Dirty() {
		f.layOutPortal(n, room)
		portal.NaturalRoom = room
		portal.NaturalSize = n.Box.Rect().Size()
	}
}

// screenRoom returns where a placed portal may lie.
func screenRoom(n *tree.Node) geom.Rect { return n.Root.Viewport.SafeArea().Grown(-screenMargin) }

// padToSafeArea returns the layout style of a portal. One that fills the viewport and traps the focus is a dialog's
// backdrop, which covers the whole screen and keeps its content in the safe area.
func padToSafeArea(n *tree.Node, own *layout.Style) *layout.Style {
	insets := n.Root.Viewport.Insets
	if insets == (geom.Sides[float32]{}) || n.Extras.Portal.Placement != geom.NoDirection || !n.Has(tree.FocusScope) {
		return own
	}
	grow := func(padding *layout.Length, by float32) {
		padding.Kind = layout.KindFixed
		padding.Px += by
	}
	padded := *own
	grow(&padded.Padding.Top, insets.Top)
	grow(&padded.Padding.Right, insets.Right)
	grow(&padded.Padding.Bottom, insets.Bottom)
	grow(&padded.Padding.Left, insets.Left)
	return &padded
}

func ownerWidth(n *tree.Node) float32 {
	return min(n.Parent.TextOwner().Box.Rect().W, n.Root.Viewport.SafeArea().W)
}

// placePortal fits a portal to the room beside its owner, which must have been placed, and puts it there.
func (f *Flow) placePortal(n *tree.Node) {
	followOwner(n)
	noticeInsets(n)
	if n.Extras.Portal.Placement == geom.NoDirection {
		f.setTooTall(n, false)
		area := areaToFill(n)
		f.layOutPortal(n, [2]layout.Space{layout.Exact(area.W), layout.Exact(area.H)})
		f.place(n, n.Box.Rect().At(area.Min()))
		return
	}
	owner := n.Parent.Bounds()
	if at := n.Extras.Portal.At; at != nil {
		owner = geom.Rect{}.At(*at)
	}
	f.fitPortal(n, owner)
	f.place(n, n.Box.Rect().At(cornerBeside(n, owner)))
}

// noticeInsets tells of a portal that its author has tried to put somewhere as an absolute box is put.
func noticeInsets(n *tree.Node) {
	inset := &n.Style.Layout.Inset
	for _, side := range [...]layout.Length{inset.Top, inset.Right, inset.Bottom, inset.Left} {
		if n.Is(tree.PlaceSelf) && side.Resolve(1) != 0 {
			n.Notice("style", "top, right, bottom and left do not move a Portal; give it at={{ x, y }} or a placement")
		}
	}
}

// areaToFill returns the viewport, or for a portal inside a player's node the part of the viewport that is that player's.
func areaToFill(n *tree.Node) geom.Rect {
	view := n.Root.Viewport.Bounds()
	if tree.PlayerOf(n) == tree.Everyone {
		return view
	}
	owner := n.Closest(tree.NamesPlayer)
	if area := owner.Bounds().Intersect(view); owner.Kind != tree.Portal && !area.Empty() {
		return area
	}
	return view
}

func (f *Flow) layOutPortal(n *tree.Node, room [2]layout.Space) {
	if portal := n.Extras.Portal; room != portal.Room || n.Box.Dirty() {
		portal.Room = room
		f.engine.ComputeDetached(&n.Box, room[0], room[1])
		f.takeLayout()
	}
}

// followOwner hides a placed portal whose owner is out of view, and dismisses one whose owner has just left it.
func followOwner(n *tree.Node) {
	out := n.Extras.Portal.Placement != geom.NoDirection && !tree.InView(n.Parent)
	if n.Extras.Anchor != nil || out == n.Is(tree.HiddenByAnchor) {
		return
	}
	n.SetMark(tree.HiddenByAnchor, out)
	n.MarkPlace()
	if out && n.Handlers.Has(tree.EventDismiss) && n.Is(tree.Placed) {
		n.Emit(tree.Event{Kind: tree.EventDismiss})
	}
}

// fitPortal gives a placed portal its natural size, unless that is narrower than it must be or too tall for its room.
func (f *Flow) fitPortal(n *tree.Node, owner geom.Rect) {
	portal := n.Extras.Portal
	view := screenRoom(n).Size()
	room := portal.NaturalRoom
	if n.Has(tree.AtLeastOwnerWidth) && portal.NaturalSize.X < ownerWidth(n) {
		room[0] = layout.Exact(ownerWidth(n))
	} else if portal.NaturalSize.X > n.Root.Viewport.SafeArea().W {
		room[0] = layout.Exact(view.X)
	}
	height := view.Y
	if side := roomBeside(n, owner); keepsOffOwner(n) && side >= leastRoom {
		height = min(height, side)
	}
	tooTall := portal.NaturalSize.Y > height
	if tooTall {
		room[1] = layout.Exact(height)
	}
	f.layOutPortal(n, room)
	f.setTooTall(n, tooTall)
}

// keepsOffOwner reports whether a portal would rather scroll than cover its owner, as a menu would.
func keepsOffOwner(n *tree.Node) bool {
	return n.Extras.Portal.Placement.Axis() == geom.Vertical && n.Style.PlayerScrolls(geom.Vertical) && !n.Is(tree.TooTall)
}

// roomBeside returns the greater of the heights that are free above and below a portal's owner.
func roomBeside(n *tree.Node, owner geom.Rect) float32 {
	room := screenRoom(n)
	return max(owner.Y-room.Y, room.Max().Y-owner.Max().Y) - n.Extras.Portal.Offset
}

// cornerBeside puts the portal on its side of its owner, or on the opposite one if only that has room.
func cornerBeside(n *tree.Node, owner geom.Rect) geom.Vec {
	portal := n.Extras.Portal
	size := n.Box.Rect().Size()
	room := screenRoom(n)
	at := owner.Min().Add(owner.Size().Sub(size).Mul(portal.Align))
	if portal.Placement.Axis() == geom.Vertical {
		// A menu that is wider than its button or its point grows away from the side on which lines start.
		if (n.Has(tree.AtLeastOwnerWidth) || portal.At != nil) && n.Style.Layout.Direction == layout.RTL {
			at.X = owner.X + (owner.W-size.X)*(1-portal.Align)
		}
		at.Y = beside(owner.Y-portal.Offset, owner.Max().Y+portal.Offset, size.Y, room.Y, room.Max().Y, portal.Placement == geom.Down)
	} else {
		at.X = beside(owner.X-portal.Offset, owner.Max().X+portal.Offset, size.X, room.X, room.Max().X, portal.Placement == geom.Right)
	}
	return keepInside(at, size, room)
}

// beside returns where a length starts if it lies before or after the span from start to end, in the room from low to high.
func beside(start, end, length, low, high float32, after bool) float32 {
	roomBefore := start - low
	roomAfter := high - end
	if after && roomAfter < length || !after && roomBefore < length {
		after = roomAfter > roomBefore
	}
	if after {
		return end
	}
	return start - length
}

// stackPortals lists the portals from the bottom up: by zIndex, then as they opened, with hints above all.
func stackPortals(r *tree.Root) {
	clear(r.Layers)
	r.Layers = append(r.Layers[:0], r.Portals...)
	slices.SortStableFunc(r.Layers, func(a, b *tree.Node) int { return cmp.Compare(rank(a), rank(b)) })
}

// rank orders the layers. It is never below that of the layer that a portal's owner is in.
func rank(portal *tree.Node) int64 {
	own := int64(portal.Style.ZIndex)
	if tree.IsHint(portal) {
		const aboveAnyZIndex = 1 << 33
		own += aboveAnyZIndex
	}
	if outer := portal.Parent.Closest(func(n *tree.Node) bool { return n.Kind == tree.Portal }); outer != nil {
		return max(own, rank(outer))
	}
	return own
}
