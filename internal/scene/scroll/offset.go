package scroll

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// allowed returns the part of a vector that lies along the axes on which a player can scroll n.
func allowed(n *tree.Node, v geom.Vec) (part geom.Vec) {
	for _, axis := range geom.Axes() {
		if Can(n, axis) {
			part = part.Add(axis.Vec(axis.Of(v)))
		}
	}
	return part
}

// Settle follows content that has shrunk. It is for a node that is being placed, and so marks nothing.
func Settle(n *tree.Node) {
	if n.Extras == nil || n.Extras.Scroll == nil {
		return
	}
	state := n.Extras.Scroll
	state.PlacedTravel = state.Travel
	if state.Offset != (tree.Point{}) {
		state.Offset = clamped(n, state.Offset)
		n.Forest().Work.Scrolled.Add(n)
	}
	report(n)
}

// set moves the content as near to an offset as it can go, and returns how far it moved.
func set(n *tree.Node, offset tree.Point) geom.Vec {
	offset = clamped(n, offset)
	moved := offset.Sub(tree.ExactOffset(n))
	if moved != (tree.Point{}) {
		state := tree.WriteScroll(n)
		state.Offset = offset
		state.Travel = state.Travel.Add(moved)
		state.Anchor = nil
		n.MarkPlace()
		report(n)
	}
	return moved.Vec()
}

// Adjust gives a box the offset that makes up for a change of layout. A glide or a fling goes on from there.
func Adjust(n *tree.Node, axis geom.Axis, offset float64) {
	// Sums of lengths differ in their last bits.
	const noise = 1e-6
	moved := offset - tree.ExactOffset(n)[axis]
	if math.Abs(moved) < noise {
		return
	}
	state := tree.WriteScroll(n)
	state.Offset[axis] = offset
	state.Goal[axis] += moved
	n.MarkPlace()
}

func report(n *tree.Node) {
	state := n.Extras.Scroll
	at := state.Offset.Vec()
	line := func(v float32) float64 { return math.Floor(float64(v / state.Step)) }
	if at == state.Reported || state.Step > 0 && line(at.X) == line(state.Reported.X) && line(at.Y) == line(state.Reported.Y) {
		return
	}
	n.Emit(tree.Event{Kind: tree.EventScroll, At: at, Delta: at.Sub(state.Reported)})
	state.Reported = at
}

// By scrolls by a player's hand, which ends any glide or fling, and returns the part of delta that is left.
func By(n *tree.Node, delta geom.Vec) (left geom.Vec) {
	part := allowed(n, delta)
	if part == (geom.Vec{}) {
		return delta
	}
	Halt(n)
	return delta.Sub(set(n, tree.ExactOffset(n).Add(tree.PointOf(part))))
}

// Try is By, and reports whether anything moved.
func Try(n *tree.Node, delta geom.Vec) bool { return By(n, delta) != delta }
