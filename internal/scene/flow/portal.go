package flow

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// screenMargin is the least distance from a placed portal to the viewport's edge.
const screenMargin = 4

func (f *Flow) layOutPortal(n *tree.Node) {
	portal := n.Extras.Portal
	view := n.Root.Viewport.Size
	room := [2]layout.Space{layout.Exact(view.X), layout.Exact(view.Y)}
	if portal.Placement != geom.NoDirection {
		room = [2]layout.Space{layout.AtMost(max(0, view.X-2*screenMargin)), layout.AtMost(max(0, view.Y-2*screenMargin))}
		if n.Has(tree.MatchWidth) {
			room[0] = layout.Exact(n.Parent.TextOwner().Box.Rect().W)
		}
	}
	if room != portal.Room || n.Box.Dirty() {
		portal.Room = room
		f.engine.ComputeDetached(&n.Box, room[0], room[1])
		f.takeLayout()
	}
}

// portalRect puts the portal on its side of its parent, or on the opposite one if only that has room.
func portalRect(n *tree.Node) geom.Rect {
	portal := n.Extras.Portal
	size := n.Box.Rect().Size()
	rect := geom.Rect{W: size.X, H: size.Y}
	if portal.Placement == geom.NoDirection {
		return rect
	}
	view := n.Root.Viewport.Size
	parent := n.Parent.Bounds()
	at := parent.Min().Add(parent.Size().Sub(size).Mul(portal.Align))
	if portal.Placement.Axis() == geom.Vertical {
		at.Y = beside(parent.Y-portal.Offset, parent.Max().Y+portal.Offset, size.Y, view.Y, portal.Placement == geom.Down)
	} else {
		at.X = beside(parent.X-portal.Offset, parent.Max().X+portal.Offset, size.X, view.X, portal.Placement == geom.Right)
	}
	return rect.At(keepInside(at, size, view, screenMargin))
}

// beside returns where a length starts if it lies before or after the span from start to end.
func beside(start, end, length, limit float32, after bool) float32 {
	roomBefore := start - screenMargin
	roomAfter := limit - end - screenMargin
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
	slices.SortStableFunc(r.Layers, func(a, b *tree.Node) int {
		return cmp.Or(cmp.Compare(tier(a), tier(b)), cmp.Compare(a.Style.ZIndex, b.Style.ZIndex))
	})
}

func tier(portal *tree.Node) int {
	if tree.IsHint(portal) {
		return 1
	}
	return 0
}
