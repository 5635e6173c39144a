package scene

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// markPlace says that n's position, size or look has changed, and leaves a trail through the boxes above it.
func (n *Node) markPlace() {
	if !n.is(displayed) {
		return
	}
	n = n.textOwner()
	n.marks |= placeSelf
	n.root.needsPlace = true
	for p := n.boxParent(); p != nil && !p.is(placeBelow); p = p.boxParent() {
		p.marks |= placeBelow
	}
}

func (s *Scene) placeRoots() {
	for _, r := range s.roots {
		if !r.needsPlace {
			continue
		}
		s.place(r.container, r.container.box.Rect())
		for _, portal := range r.portals {
			s.place(portal, portal.portalRect())
		}
		r.stackPortals()
		r.needsPlace, r.needsPaint, s.hoverStale = false, true, true
	}
}

// place gives n its box on the viewport, follows the trails below it, and finds its reach.
func (s *Scene) place(n *Node, rect geom.Rect) {
	if n.extras != nil && n.extras.anchor != nil {
		rect.X, rect.Y = n.extras.anchor.at.X, n.extras.anchor.at.Y
	}
	isAway := n.is(offstage) || n.parent != nil && n.parent.textOwner().is(away)
	changed := rect != n.rect || n.is(placeSelf) || isAway != n.is(away)
	if !n.is(displayed) || n.is(joined) || !changed && !n.is(placeBelow) {
		return
	}
	n.marks &^= placeSelf | placeBelow
	if changed {
		s.Stats.Placed++
		n.rect = rect
		n.mark(away, isAway)
		n.mirrorBox()
		n.clampScroll()
		n.placeText()
		if n.handlers.has(EventLayout) {
			s.reportLayout(n)
		}
	}
	reach := n.ownReach()
	origin := rect.Min().Sub(n.ScrollOffset())
	var below geom.Rect
	for box := n.box.FirstChild(); box != nil; box = box.Next() {
		c := ownerOf(box)
		if changed || c.is(placeSelf|placeBelow) {
			s.place(c, box.Rect().Moved(origin))
		}
		if c.is(displayed) && !c.is(offstage) {
			below = union(below, c.reach)
		}
	}
	if clip, clips := n.clipRect(); clips {
		below = below.Intersect(clip)
	}
	if n.reach = union(reach, below); n.shown.HasTransform() {
		n.reach = n.transform().Bounds(n.reach)
	}
}

func union(a, b geom.Rect) geom.Rect {
	switch {
	case a.Empty():
		return b
	case b.Empty():
		return a
	}
	return a.Union(b)
}

// ownReach bounds what the node itself paints.
func (n *Node) ownReach() geom.Rect {
	// A pixel to spare covers snapping and anti-aliasing.
	margin := 1 + max(0, n.shown.Outline.Width+n.shown.Outline.Offset)
	for _, shadow := range n.shown.BoxShadows {
		margin = max(margin, shadowReach(shadow))
	}
	reach := n.rect.Grown(margin)
	if n.text != nil && n.kind != Field {
		reach = union(reach, n.textReach())
	}
	return reach
}

func shadowReach(shadow style.Shadow) float32 {
	return 1 + shadow.Offset.Len() + 2*shadow.Blur + max(0, shadow.Spread)
}

// transform returns the node's own transform, in the viewport's logical pixels.
func (n *Node) transform() geom.Affine {
	return about(n.rect.Min(), n.shown.Transform(n.rect.Size(), 1))
}

// toViewport returns the transforms of the node and of the boxes above it, together.
func (n *Node) toViewport() geom.Affine {
	m := geom.Identity()
	for p := n.textOwner(); p != nil; p = p.boxParent() {
		if p.shown != nil && p.shown.HasTransform() {
			m = p.transform().Mul(m)
		}
	}
	return m
}

// Bounds returns the rectangle that holds the border box as it is drawn, after transforms.
func (n *Node) Bounds() geom.Rect { return n.toViewport().Bounds(n.rect) }

// about returns m with its origin moved to a corner.
func about(corner geom.Vec, m geom.Affine) geom.Affine {
	return geom.Translation(corner).Mul(m).Mul(geom.Translation(corner.Mul(-1)))
}

func (n *Node) paddingRect() geom.Rect { return n.rect.Inset(n.box.Box().Border) }

func (n *Node) contentRect() geom.Rect {
	if !n.box.HasRim() {
		return n.rect
	}
	return n.paddingRect().Inset(n.box.Box().Padding)
}

func (n *Node) clips() bool {
	return n.shown.Layout.OverflowX != layout.OverflowVisible || n.shown.Layout.OverflowY != layout.OverflowVisible
}

// clipRect returns what n clips its content to. An axis that does not clip is left open.
func (n *Node) clipRect() (geom.Rect, bool) {
	if !n.clips() {
		return geom.Rect{}, false
	}
	st, rect := n.shown.Layout, n.paddingRect()
	switch n.shown.ClipMargin.Box {
	case style.ContentBox:
		rect = n.contentRect()
	case style.BorderBox:
		rect = n.rect
	}
	rect = rect.Grown(n.shown.ClipMargin.Margin)
	// As in CSS, an axis that scrolls makes the other clip too.
	const open = 1 << 16
	if st.OverflowX == layout.OverflowVisible && st.OverflowY == layout.OverflowClip {
		rect.X, rect.W = -open, 2*open
	}
	if st.OverflowY == layout.OverflowVisible && st.OverflowX == layout.OverflowClip {
		rect.Y, rect.H = -open, 2*open
	}
	return rect, true
}

func (s *Scene) reportLayout(n *Node) {
	if rect := n.box.Rect(); rect != n.more().reported || !n.is(laidOut) {
		n.extras.reported = rect
		n.marks |= laidOut
		s.emit(n, Event{Kind: EventLayout, Rect: rect})
	}
}

// Measurement is a displayed node's box and scroll state.
type Measurement struct {
	Rect            geom.Rect
	Scroll, Content geom.Vec
}

type measureRequest struct {
	node   *Node
	answer func(Measurement, bool)
}

// Measure calls answer after the next layout, with false if the node is not displayed then.
func (n *Node) Measure(answer func(Measurement, bool)) {
	n.scene().measured = append(n.scene().measured, measureRequest{n, answer})
}

func (s *Scene) answerMeasures() {
	for _, request := range s.measured {
		n := request.node
		rect, shown := n.Rect()
		request.answer(Measurement{Rect: rect, Scroll: n.ScrollOffset(), Content: n.box.Box().Content}, shown)
	}
	s.measured = nil
}
