package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// pinchGesture is shared by two fingers. It ends when either lifts, and the other then does nothing more.
type pinchGesture struct {
	node    *tree.Node
	fingers [2]*pointer
	// firstSpan is the distance between the fingers at the start, and center and span are as of the last event.
	// All are in the viewport's pixels, since the node may be what the pinch scales.
	firstSpan, span float32
	center          geom.Vec
	ended           bool
}

// mayPinch reports whether a finger is down on the UI, and is doing nothing that a pinch must not take it from.
func (p *pointer) mayPinch() bool {
	_, pans := p.contest.gesture.(*panGesture)
	return p.isFinger() && p.contest.target != nil && (p.contest.gesture == nil || pans)
}

// tryPinch starts a pinch if another finger is down in a node that hears one, and reports whether it has.
func (p *pointer) tryPinch() bool {
	if !p.mayPinch() {
		return false
	}
	for _, other := range p.router.fingers {
		if other == p || !other.mayPinch() {
			continue
		}
		listener := p.contest.target.ClosestInLayer(func(n *tree.Node) bool {
			return n.Handlers.Has(tree.EventPinch) && n.Active() && other.contest.target.Within(n)
		})
		if listener != nil {
			startPinch(listener, p, other)
			return true
		}
	}
	return false
}

func startPinch(listener *tree.Node, moving, other *pointer) {
	g := &pinchGesture{node: listener, fingers: [2]*pointer{moving, other}}
	for _, finger := range g.fingers {
		finger.cancelPress()
	}
	g.center, g.firstSpan = g.measure(moving.was, other.at)
	g.span = g.firstSpan
	g.emit(tree.PhaseStart, geom.Vec{})
	other.award(listener, g)
	moving.award(listener, g)
}

func (g *pinchGesture) measure(a, b geom.Vec) (center geom.Vec, span float32) {
	a = g.node.Root.FromPointer(a)
	b = g.node.Root.FromPointer(b)
	return a.Add(b).Mul(0.5), max(1, a.Sub(b).Len())
}

func (g *pinchGesture) Move(geom.Vec) {
	center, span := g.measure(g.fingers[0].at, g.fingers[1].at)
	if g.ended || center == g.center && span == g.span {
		return
	}
	movement := center.Sub(g.center)
	g.center = center
	g.span = span
	g.emit(tree.PhaseMove, movement)
}

func (*pinchGesture) Hold(geom.Vec) {}

func (g *pinchGesture) End() {
	if !g.ended {
		g.ended = true
		g.emit(tree.PhaseEnd, geom.Vec{})
	}
}

func (g *pinchGesture) emit(phase string, movement geom.Vec) {
	offset := tree.FromViewport(g.node, g.center).Sub(g.node.Rect.Min())
	g.node.Emit(tree.Event{
		Kind:    tree.EventPinch,
		Text:    phase,
		Value:   g.span / g.firstSpan,
		Pointer: tree.PointerData{Present: true, Client: g.center, Offset: offset, Movement: movement},
	})
}
