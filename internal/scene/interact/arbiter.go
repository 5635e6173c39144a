package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// contest is a press, from when it comes down until it ends. This file decides which gesture it becomes.
type contest struct {
	// node is the press's target until there is a gesture, and from then on the gesture's own node.
	node    *tree.Node
	start   geom.Vec
	gesture Gesture
}

func (p *pointer) startContest(target *tree.Node) {
	p.contest = contest{node: target, start: p.at}
	at := target.FromGame(p.at)
	if bar, onBar := scroll.BarAt(target, at); onBar && target.Active() && !p.isFinger() {
		p.canceled = true
		p.award(target, &barGesture{node: target, axis: bar.Axis, grip: bar.Grip(at)})
	}
	for n := target; n != nil; n = n.ParentInLayer() {
		// A touch that stops a fling does not also click.
		if scroll.Catch(n) && p.isFinger() {
			p.canceled = true
		}
	}
}

// offerToControl gives a press to the widget that it fell on, if that follows pointers.
func (p *pointer) offerToControl(target *tree.Node) {
	control := target.ClosestInLayer((*tree.Node).IsControl)
	grabber, grabs := tree.As[Grabber](control)
	if !grabs {
		return
	}
	gesture := grabber.Grab(Press{
		Target: target,
		At:     control.FromGame(p.at),
		Clicks: p.router.lastClick.count,
		Shift:  p.router.Seat.keyboard.modifiers&input.Shift != 0,
		Touch:  p.isFinger(),
	})
	if gesture != nil {
		p.contest.node = control
		p.contest.gesture = gesture
	}
}

// award ends the contest, and brings the winner up to where the pointer is.
func (p *pointer) award(n *tree.Node, gesture Gesture) {
	p.contest.node = n
	p.contest.gesture = gesture
	p.moveGesture()
}

func (p *pointer) moveGesture() {
	c := &p.contest
	switch {
	case c.node == nil:
	case c.gesture == nil:
		p.decide()
	case c.node.Active():
		c.gesture.Move(c.node.FromGame(p.at))
	}
}

func (p *pointer) hold() {
	if c := &p.contest; c.gesture != nil && c.node.Active() {
		c.gesture.Hold(c.node.FromGame(p.at))
	}
}

func (p *pointer) endGesture() {
	if gesture := p.contest.gesture; gesture != nil {
		gesture.End()
	}
	p.contest = contest{}
}

// decide turns a press that has strayed into a drag or, for a finger, a pan.
func (p *pointer) decide() {
	target := p.contest.node.ClosestInLayer((*tree.Node).Active)
	if target == nil {
		return
	}
	moved := target.Root.FromGame(p.at).Sub(target.Root.FromGame(p.contest.start))
	if moved.Len() <= p.slop() {
		return
	}
	drag := &p.router.Seat.drag
	if source := target.ClosestInLayer(isDraggable); source != nil && !drag.active() && !p.canceled {
		p.cancelPress()
		p.award(source, drag.liftByPointer(source, p))
		return
	}
	taker := target.ClosestInLayer(func(n *tree.Node) bool { return n.Has(tree.CapturesPointer) || scroll.Can(n, moved.MainAxis()) })
	if p.isFinger() && taker != nil && !taker.Has(tree.CapturesPointer) {
		p.cancelPress()
		// The pan starts from the press, so the content catches up with the finger.
		p.award(taker, &panGesture{node: taker, last: taker.FromGame(p.contest.start)})
	}
}
