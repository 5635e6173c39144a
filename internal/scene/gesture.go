package scene

import (
	"math"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
)

// gesture is what a held pointer is doing.
type gesture uint8

const (
	resting gesture = iota
	undecided
	panning
	onScrollbar
	onSlider
	selecting
	dragging
)

// flingWindow is how much of a pan's end gives the fling its speed.
const flingWindow = 100 * time.Millisecond

type gestureState struct {
	gesture gesture
	subject *Node
	start   geom.Vec
	axis    axis
	// grab is the held place on a scrollbar's thumb, or a slider's value at the press.
	grab  float64
	trail []sample
}

type sample struct {
	at   geom.Vec
	time time.Duration
}

// slop is how far, in logical pixels, a press may stray and still be a click.
func (p *pointer) slop() float32 {
	if p.id == input.Mouse {
		return 4
	}
	return 8
}

func (s *Scene) startGesture(p *pointer, target *Node) {
	p.gestureState = gestureState{gesture: undecided, subject: target, start: p.at}
	if bar, onBar := target.barAt(target.local(p.at)); onBar && target.active() && p.id == input.Mouse {
		p.gesture, p.axis, p.grab, p.canceled = onScrollbar, bar.axis, float64(bar.grab(target.local(p.at))), true
		s.moveGesture(p)
	}
	// A finger that stops a fling has done all that it came for.
	for n := target; n != nil; n = n.above() {
		if c := n.rare().scroll; c != nil && c.velocity != (geom.Vec{}) {
			p.canceled = p.canceled || p.id != input.Mouse && c.velocity.Len() > 5*restSpeed
			c.halt()
		}
	}
}

// grabWidget gives a press to the slider or field that it fell on.
func (s *Scene) grabWidget(p *pointer, target *Node) {
	switch n := target.nearest((*Node).isControl); {
	case n == nil:
	case n.kind == Slider || n.kind == DragSlider:
		p.gesture, p.subject = onSlider, n
		p.grab = n.extras.widget.grabSlider(n, target, n.local(p.at))
		s.moveGesture(p)
	case n.kind == Field:
		n.field().press(n, n.local(p.at), s.lastClick.count, s.modifiers&input.Shift != 0)
		if p.id == input.Mouse && s.lastClick.count == 1 {
			p.gesture, p.subject = selecting, n
		}
	}
}

func (s *Scene) moveGesture(p *pointer) {
	if p.gesture == resting {
		return
	}
	if p.gesture == undecided {
		s.decideGesture(p)
	}
	n := p.subject
	if !n.active() {
		return
	}
	switch p.gesture {
	case panning:
		delta := n.local(p.was).Sub(n.local(p.at))
		for q := n; q != nil; q = q.above() {
			if delta = q.nudge(delta); q.has(Overscrolls) && delta != (geom.Vec{}) {
				s.emit(q, Event{Kind: EventWheel, Delta: delta})
			}
		}
		p.trail = slices.DeleteFunc(p.trail, func(old sample) bool { return s.now()-old.time > flingWindow })
		p.trail = append(p.trail, sample{n.local(p.at), s.now()})
	case onScrollbar:
		n.dragBar(p.axis, float32(p.grab), n.local(p.at))
	case onSlider:
		n.extras.widget.dragSlider(n, p.grab, n.local(p.at).Sub(n.local(p.start)))
	case selecting:
		n.field().press(n, n.local(p.at), 1, true)
	case dragging:
		s.followDrag(p)
	}
}

// holdGesture keeps a still pointer's selection or drag scrolling at an edge.
func (s *Scene) holdGesture(p *pointer) {
	switch {
	case p.gesture == selecting && !p.subject.rect.Contains(p.subject.local(p.at)):
		s.moveGesture(p)
	case p.gesture == dragging && s.drag.pointer == p:
		s.scrollUnderDrag(p)
	}
}

// decideGesture turns a press that has strayed into a drag or, for a finger, a pan.
func (s *Scene) decideGesture(p *pointer) {
	target := p.subject.nearest((*Node).active)
	if target == nil {
		return
	}
	moved := target.root.fromGame(p.at).Sub(target.root.fromGame(p.start))
	if moved.Len() <= p.slop() {
		return
	}
	if source := target.nearest((*Node).draggable); source != nil && s.drag.source == nil && !p.canceled {
		s.cancelPress(p)
		p.gesture, p.subject = dragging, source
		s.startDrag(source, p)
		return
	}
	along := horizontal
	if math.Abs(float64(moved.Y)) > math.Abs(float64(moved.X)) {
		along = vertical
	}
	taker := target.nearest(func(n *Node) bool { return n.has(CapturesPointer) || n.scrolls(along) })
	if p.id != input.Mouse && taker != nil && !taker.has(CapturesPointer) {
		s.cancelPress(p)
		// The content catches up with the finger.
		p.gesture, p.subject, p.was = panning, taker, p.start
	}
}

func (s *Scene) endGesture(p *pointer) {
	switch n := p.subject; p.gesture {
	case panning:
		if len(p.trail) == 0 {
			break
		}
		first, last := p.trail[0], p.trail[len(p.trail)-1]
		if span := s.now() - first.time; last.time > first.time && s.now()-last.time < flingWindow && n.active() {
			velocity := first.at.Sub(last.at).Mul(float32(1 / span.Seconds()))
			for a := range vertical + 1 {
				if !n.scrolls(a) {
					velocity = velocity.Sub(a.vec(a.of(velocity)))
				}
			}
			n.fling(velocity)
		}
	case onSlider:
		n.extras.widget.releaseSlider(n)
	case dragging:
		if s.drag.pointer == p {
			s.endDrag(true)
		}
	}
	p.gestureState = gestureState{}
}
