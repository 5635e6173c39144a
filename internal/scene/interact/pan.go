package interact

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// flingWindow is how much of a pan's end gives the fling its speed.
const flingWindow = 100 * time.Millisecond

// panGesture scrolls a box under a finger.
type panGesture struct {
	node  *tree.Node
	last  geom.Vec
	trail []sample
	// leader is another finger's pan of the same box. This one scrolls only once that has ended.
	leader *panGesture
	ended  bool
}

// newPan starts a pan from the press, so that the content catches up with the finger.
func (p *pointer) newPan(n *tree.Node) *panGesture {
	g := &panGesture{node: n, last: n.FromPointer(p.contest.start)}
	for _, other := range p.router.fingers {
		if pan, pans := other.contest.gesture.(*panGesture); pans && pan.node == n && (g.leader == nil || pan.follows(g.leader)) {
			g.leader = pan
		}
	}
	return g
}

// follows reports whether the pan waits for another, or with nil for any that has not ended.
func (g *panGesture) follows(other *panGesture) bool {
	for leader := g.leader; leader != nil; leader = leader.leader {
		if leader == other || other == nil && !leader.ended {
			return true
		}
	}
	return false
}

type sample struct {
	at   geom.Vec
	time time.Duration
}

func (g *panGesture) Move(at geom.Vec) {
	delta := g.last.Sub(at)
	g.last = at
	if g.follows(nil) {
		return
	}
	for n := g.node; n != nil; n = n.ParentInLayer() {
		delta = scroll.By(n, delta)
		if n.Has(tree.Overscrolls) && delta != (geom.Vec{}) {
			n.Emit(tree.Event{Kind: tree.EventWheel, Delta: delta})
		}
	}
	now := g.node.Forest().Now()
	g.trail = slices.DeleteFunc(g.trail, func(old sample) bool { return now-old.time > flingWindow })
	g.trail = append(g.trail, sample{at, now})
}

// Hold allows for the box itself having moved, as it does when the box around it scrolls.
func (g *panGesture) Hold(at geom.Vec) { g.last = at }

func (g *panGesture) End() {
	g.ended = true
	if len(g.trail) == 0 || !g.node.Active() {
		return
	}
	now := g.node.Forest().Now()
	first, last := g.trail[0], g.trail[len(g.trail)-1]
	if last.time > first.time && now-last.time < flingWindow {
		scroll.Fling(g.node, first.at.Sub(last.at).Mul(float32(1/(now-first.time).Seconds())))
	}
}

// barGesture drags a scrollbar's thumb.
type barGesture struct {
	node *tree.Node
	axis geom.Axis
	grip float32
}

func (g *barGesture) Move(at geom.Vec) { scroll.DragBar(g.node, g.axis, g.grip, at) }

func (*barGesture) Hold(geom.Vec) {}

func (*barGesture) End() {}
