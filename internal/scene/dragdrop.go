package scene

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/style"
)

const (
	// A drag within edgeZone of a scrolling box's edge scrolls it, at up to edgeSpeed pixels a second.
	edgeZone, edgeSpeed = 32, 700
	// carryOffset keeps what a pad carries from hiding the target under it.
	carryOffset = -12
)

// drag is the one node that is being carried, by a pointer or, with none, by keys or a pad.
type drag struct {
	source, over *Node
	pointer      *pointer
	// hold is where the pointer has the box, and shift is how far it is drawn from its place.
	hold, shift geom.Vec
}

func (n *Node) draggable() bool { return n.rare().dragKind != "" }

func (s *Scene) accepts(n *Node) bool {
	source := s.drag.source
	return n.active() && n.root == source.root && !n.within(source) && slices.Contains(n.rare().dropKinds, source.extras.dragKind)
}

func (s *Scene) startDrag(source *Node, p *pointer) {
	s.drag, s.hoverStale = drag{source: source, pointer: p}, true
	source.setState(style.Pressed, true)
	s.emit(source, Event{Kind: EventDragStart})
	if p != nil {
		s.drag.hold = source.local(p.start).Sub(source.rect.Min())
	} else {
		s.carryTo(source.nearest(s.accepts))
	}
}

func (s *Scene) followDrag(p *pointer) {
	if d := &s.drag; d.pointer == p {
		s.setDragOver(s.HitAt(p.at).nearest(s.accepts))
		s.shiftDrag(d.source.root.fromGame(p.at).Sub(d.hold).Sub(d.source.rect.Min()))
	}
}

func (s *Scene) shiftDrag(shift geom.Vec) {
	if d := &s.drag; d.shift != shift {
		d.shift, d.source.root.needsPaint = shift, true
	}
}

func (s *Scene) scrollUnderDrag(p *pointer) {
	for n := s.HitAt(p.at); n != nil; n = n.above() {
		at, inner := n.local(p.at), n.rect.Grown(-edgeZone)
		beyond := at.Sub(geom.Vec{X: geom.Clamp(at.X, inner.X, inner.Max().X), Y: geom.Clamp(at.Y, inner.Y, inner.Max().Y)})
		if delta := beyond.Mul(edgeSpeed / edgeZone * float32(s.clock.Delta.Seconds())); n.nudge(delta) != delta {
			break
		}
	}
	s.followDrag(p)
}

func (s *Scene) setDragOver(over *Node) {
	d := &s.drag
	if over == d.over {
		return
	}
	if d.over != nil {
		d.over.setState(style.Hover, d.over.is(hovered))
		s.emitDrag(d.over, EventDragLeave)
	}
	if d.over = over; over != nil {
		over.setState(style.Hover, true)
		s.emitDrag(over, EventDragEnter)
	}
}

func (s *Scene) emitDrag(target *Node, kind EventKind) {
	s.emit(target, Event{Kind: kind, Source: s.drag.source.id, Text: s.drag.source.extras.dragKind})
}

// carrying reports whether keys or a pad hold a node.
func (s *Scene) carrying() bool { return s.drag.source != nil && s.drag.pointer == nil }

func (s *Scene) carryTo(target *Node) {
	s.setDragOver(target)
	s.drag.source.root.needsPaint = true
	if target != nil {
		target.Scroll(ScrollRequest{Reveal: true})
	}
}

// placeCarried draws what keys or a pad hold over its target, wherever layout and scrolling have put that.
func (s *Scene) placeCarried() {
	if d := &s.drag; s.carrying() {
		shift := geom.Vec{X: carryOffset, Y: carryOffset}
		if d.over != nil {
			shift = shift.Add(d.over.Bounds().Center().Sub(d.source.rect.Center()))
		}
		s.shiftDrag(shift)
	}
}

func (s *Scene) carry(d Direction) {
	from := s.drag.over
	if from == nil || !from.active() {
		from = s.drag.source
	}
	if to := bestToward(from, d, s.collect(s.accepts)); to != nil {
		s.carryTo(to)
	}
}

// settleDrag cancels a drag whose node can no longer take input.
func (s *Scene) settleDrag() {
	if source := s.drag.source; source != nil && !source.active() {
		s.endDrag(false)
	}
}

func (s *Scene) endDrag(drop bool) {
	d := s.drag
	if d.source == nil {
		return
	}
	if drop = drop && d.over != nil && s.accepts(d.over); drop {
		s.emitDrag(d.over, EventDrop)
		d.over.setState(style.Hover, d.over.is(hovered))
		// The client will likely remake the node in its new place, and the focus should follow it there.
		s.lostAt, s.regain = d.over.Bounds(), d.pointer == nil
	} else {
		s.setDragOver(nil)
	}
	s.emit(d.source, Event{Kind: EventDragEnd, Value: drop})
	s.drag, s.hoverStale, d.source.root.needsPaint = drag{}, true, true
	d.source.setState(style.Pressed, false)
}
