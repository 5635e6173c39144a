package scene

import (
	"cmp"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// screenMargin is the least distance from a placed portal to the viewport's edge.
const screenMargin = 4

// portal is the state of a node on the top layer.
type portal struct {
	placement     Direction
	align, offset float32
	room          [2]layout.Space // what it was last laid out in

	// The rest is for a tooltip.
	delay, wantedSince time.Duration
	wanted, open       bool
}

func newPortal(kind Kind) *portal {
	if kind == Tooltip {
		return &portal{placement: Up, align: 0.5}
	}
	return &portal{align: 0.5}
}

func (p *portal) set(n *Node, prop *Prop) {
	switch prop.Key {
	case KeyPlacement:
		if p.placement = Direction(prop.Bits); !prop.Set {
			p.placement = newPortal(n.kind).placement
		}
	case KeyAlign:
		p.align = float32(prop.numberOr(0.5))
	case KeyOffset:
		p.offset = float32(prop.Number)
	case KeyDelay:
		p.delay = time.Duration(prop.Number * float64(time.Millisecond))
	}
	n.markPlace()
}

func (s *Scene) layOutPortal(n *Node) {
	p, view := n.extras.portal, n.root.viewport.Size
	room := [2]layout.Space{layout.Exact(view.X), layout.Exact(view.Y)}
	if p.placement != NoDirection {
		room = [2]layout.Space{layout.AtMost(max(0, view.X-2*screenMargin)), layout.AtMost(max(0, view.Y-2*screenMargin))}
		if n.has(MatchWidth) {
			room[0] = layout.Exact(n.parent.textOwner().box.Rect().W)
		}
	}
	if room != p.room || n.box.Dirty() {
		p.room = room
		s.engine.ComputeDetached(&n.box, room[0], room[1])
		s.noteLayout()
	}
}

// portalRect puts the portal on its side of its parent, or on the opposite one if only that has room.
func (n *Node) portalRect() geom.Rect {
	p, size, view := n.extras.portal, n.box.Rect().Size(), n.root.viewport.Size
	if p.placement == NoDirection {
		return geom.Rect{W: size.X, H: size.Y}
	}
	parent := n.parent.Bounds()
	at := parent.Min().Add(parent.Size().Sub(size).Mul(p.align))
	if p.placement.vertical() {
		at.Y = beside(parent.Y-p.offset, parent.Max().Y+p.offset, size.Y, view.Y, p.placement == Down)
	} else {
		at.X = beside(parent.X-p.offset, parent.Max().X+p.offset, size.X, view.X, p.placement == Right)
	}
	at = keepInside(at, size, view, screenMargin)
	return geom.Rect{X: at.X, Y: at.Y, W: size.X, H: size.Y}
}

// beside returns where a length starts if it lies before or after the span from start to end.
func beside(start, end, length, limit float32, after bool) float32 {
	roomBefore, roomAfter := start-screenMargin, limit-end-screenMargin
	if after && roomAfter < length || !after && roomBefore < length {
		after = roomAfter > roomBefore
	}
	if after {
		return end
	}
	return start - length
}

// stackPortals lists the portals from the bottom up: by zIndex, then as they opened, with tooltips above all.
func (r *Root) stackPortals() {
	clear(r.layers)
	r.layers = append(r.layers[:0], r.portals...)
	slices.SortStableFunc(r.layers, func(a, b *Node) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.shown.ZIndex, b.shown.ZIndex))
	})
}

func (s *Scene) watchTooltip(n *Node) {
	n.parent.marks |= hasTooltip
	if s.wantsTooltip(n.parent) {
		s.tooltips.add(n)
	}
}

func (n *Node) ownsTooltip() bool {
	for c := n.first; c != nil; c = c.next {
		if c.kind == Tooltip {
			return n.parent != nil
		}
	}
	return false
}

// wakeTooltips has the next style pass look at the tooltips of a node that has gained hover or a focus ring.
func (s *Scene) wakeTooltips(owner *Node) {
	for c := owner.first; c != nil && owner.is(hasTooltip); c = c.next {
		if c.kind == Tooltip {
			s.tooltips.add(c)
		}
	}
}

func (s *Scene) wantsTooltip(owner *Node) bool {
	if owner == nil || !owner.is(displayed) || !owner.Alive() || s.drag.source != nil {
		return false
	}
	if s.usesPointer() {
		return owner.is(hovered)
	}
	return owner.state&style.FocusVisible != 0
}

func (s *Scene) updateTooltip(n *Node) (keep bool) {
	p, wanted := n.extras.portal, n.Alive() && s.wantsTooltip(n.parent)
	if wanted && !p.wanted {
		p.wantedSince = s.now()
	}
	p.wanted = wanted
	if open := wanted && s.now()-p.wantedSince >= p.delay; open != p.open {
		p.open = open
		n.markStyle(styleSelf)
	}
	return wanted
}

// dismissPortals tells the portals that a press fell outside of, and reports whether any listens.
func (s *Scene) dismissPortals(target *Node) (heard bool) {
	for _, r := range s.roots {
		for _, n := range r.portals {
			if n.handlers.has(EventDismiss) && n.active() && !target.within(n.parent) {
				heard = s.emit(n, Event{Kind: EventDismiss})
			}
		}
	}
	return heard
}
