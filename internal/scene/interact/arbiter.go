package interact

import (
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// This file is the one arbiter of gestures. A press becomes at most one of them.
//
// The mouse cannot pan, so a widget gets its press at once, and a press that strays lifts what can be dragged. A finger
// in a box that scrolls could mean either. There the arbiter waits, until the finger
//
//   - strays: the innermost node that has a use for that direction wins;
//   - rests: what can be dragged is lifted, a selectable word is selected, and a context menu opens or a tooltip shows;
//   - is joined by another, over a node that hears pinches; or
//   - lifts, which is a tap.

const (
	liftTime      = 300 * time.Millisecond
	longPressTime = 500 * time.Millisecond
)

// contest is a press, from when it comes down until it ends.
type contest struct {
	// target is what was pressed, and nil while the pointer is up.
	target    *tree.Node
	start     geom.Vec
	startedAt time.Duration
	// strayed says that the pointer has left its slop.
	strayed bool
	// waiting is a widget that has not been given the press, since a pan might still take it.
	waiting *tree.Node
	// denied is a disabled control that a tap will be announced for.
	denied *tree.Node
	// explained is the node whose hints a long press shows.
	explained *tree.Node

	// gesture is nil until the contest is decided, and node is the one that it acts on.
	gesture Gesture
	node    *tree.Node
}

func (p *pointer) startContest(target *tree.Node) {
	p.contest = contest{target: target, start: p.at, startedAt: p.router.forest.Now()}
	at := target.FromPointer(p.at)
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
	if control := target.ClosestInLayer((*tree.Node).IsControl); isGrabber(control) && p.mayPanAround(control) {
		p.contest.waiting = control
	}
}

func isGrabber(n *tree.Node) bool {
	_, grabs := tree.As[Grabber](n)
	return grabs
}

// mayPanAround reports whether a pan of some box around n could take this pointer.
func (p *pointer) mayPanAround(n *tree.Node) bool {
	taker := n.ClosestInLayer(func(q *tree.Node) bool { return q.Has(tree.CapturesPointer) || scroll.CanEither(q) })
	return p.isFinger() && taker != nil && !taker.Has(tree.CapturesPointer)
}

// offerToWidget gives the press to the widget that it fell on, if that follows pointers.
func (p *pointer) offerToWidget() {
	c := &p.contest
	control := c.target.ClosestInLayer((*tree.Node).IsControl)
	grabber, grabs := tree.As[Grabber](control)
	if !grabs {
		return
	}
	if gesture := grabber.Grab(p.pressOn(control)); gesture != nil {
		c.node = control
		c.gesture = gesture
	}
}

// pressOn describes the contest's press to a node.
func (p *pointer) pressOn(n *tree.Node) Press {
	return Press{
		Target: p.contest.target,
		At:     n.FromPointer(p.contest.start),
		Clicks: p.router.lastClick.count,
		Shift:  p.router.modifiers()&input.Shift != 0,
		Touch:  p.isFinger(),
	}
}

// endWaiting gives a widget the focus and the press that it has been waiting for.
func (p *pointer) endWaiting() {
	widget := p.contest.waiting
	p.contest.waiting = nil
	if widget != nil && widget.Active() {
		p.router.followPress(p.contest.target)
		p.offerToWidget()
	}
}

// award decides the contest, and brings the winner up to where the pointer is.
func (p *pointer) award(n *tree.Node, gesture Gesture) {
	p.contest.node = n
	p.contest.gesture = gesture
	p.contest.waiting = nil
	gesture.Move(n.FromPointer(p.at))
}

func (p *pointer) moveContest() {
	c := &p.contest
	if c.target == nil {
		return
	}
	root := c.target.Root
	if root.FromPointer(p.at).Sub(root.FromPointer(c.start)).Len() > p.slop() {
		c.strayed = true
		c.explained = nil
	}
	if c.strayed && p.tryPinch() {
		return
	}
	switch {
	case c.gesture != nil && c.node.Active():
		c.gesture.Move(c.node.FromPointer(p.at))
	case c.gesture == nil && c.strayed:
		p.decideByMove()
	}
}

// decideByMove looks outwards from the press for the node that the move was meant for.
func (p *pointer) decideByMove() {
	var source *tree.Node
	captured := !p.isFinger()
	for n := p.contest.target.ClosestInLayer((*tree.Node).Active); n != nil; n = n.ParentInLayer() {
		// The direction is the node's own, which under a rotation is not the screen's.
		axis := n.FromPointer(p.at).Sub(n.FromPointer(p.contest.start)).MainAxis()
		captured = captured || n.Has(tree.CapturesPointer)
		if slider, slides := tree.As[AxisGrabber](n); slides && n == p.contest.waiting && slider.GrabAxis() == axis {
			break
		}
		if !captured && scroll.Can(n, axis) {
			p.cancelPress()
			p.award(n, p.newPan(n))
			return
		}
		if source == nil && isDraggable(n) {
			source = n
		}
	}
	if _, slides := tree.As[AxisGrabber](p.contest.waiting); slides {
		p.endWaiting()
		p.moveContest()
		return
	}
	p.lift(source)
}

// lift starts a drag of a node, which may be nil.
func (p *pointer) lift(source *tree.Node) {
	drag := &p.router.SeatOf(source).drag
	if source != nil && !drag.active() && !p.canceled {
		p.cancelPress()
		p.award(source, drag.liftByPointer(source, p))
	}
}

func (p *pointer) holdContest() {
	c := &p.contest
	if c.target != nil && p.isFinger() && !c.strayed {
		p.decideByRest(p.router.forest.Now() - c.startedAt)
	}
	if c.gesture != nil && c.node.Active() {
		c.gesture.Hold(c.node.FromPointer(p.at))
	}
}

func (p *pointer) decideByRest(rested time.Duration) {
	c := &p.contest
	// Where nothing can pan, any move lifts, and a slow tap is still a tap.
	if source := c.target.ClosestInLayer(isDraggable); rested >= liftTime && c.gesture == nil && c.target.Active() && p.mayPanAround(source) {
		p.lift(source)
	}
	if rested >= longPressTime && p.startSelecting() {
		p.noClick = true
	}
	if rested >= longPressTime && p.askForContextMenu() {
		return
	}
	if owner := hintOwnerAround(c.target); rested >= longPressTime && owner != nil && c.explained == nil {
		c.explained = owner
		p.noClick = true
		wakeHints(owner)
	}
}

// endContest follows the pointer's coming up.
func (p *pointer) endContest() {
	if !p.canceled && !p.noClick {
		p.endWaiting()
		tree.Announce(p.contest.denied, ui.Denied)
	}
	if gesture := p.contest.gesture; gesture != nil {
		gesture.End()
	}
	p.contest = contest{}
}
