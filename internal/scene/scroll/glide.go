package scroll

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	// glideTime and coastTime are the times in which a smooth scroll and a fling lose 63% of what they have left.
	glideTime = 60 * time.Millisecond
	coastTime = 325 * time.Millisecond
	// restSpeed, in logical pixels a second, ends a fling.
	restSpeed = 12
)

// Halt ends whatever the box was told to do: a glide, a fling, or a list's search for an item.
func Halt(n *tree.Node) {
	if state := n.ReadExtras().Scroll; state != nil {
		state.Orders++
		stop(state)
	}
}

func stop(state *tree.ScrollState) {
	state.Gliding = false
	state.Velocity = geom.Vec{}
}

// To scrolls to an offset, at once or by a glide.
func To(n *tree.Node, offset geom.Vec, smooth bool) { ToExact(n, tree.PointOf(offset), smooth) }

// ToExact is To, unrounded.
func ToExact(n *tree.Node, offset tree.Point, smooth bool) {
	Halt(n)
	if !smooth || n.Forest().ReducedMotion {
		set(n, offset)
		return
	}
	state := startMoving(n)
	state.Goal = clamped(n, offset)
	state.Gliding = true
}

// Fling lets the content coast on from a speed in logical pixels a second.
func Fling(n *tree.Node, velocity geom.Vec) {
	Halt(n)
	startMoving(n).Velocity = allowed(n, velocity)
}

// Catch stops a fling, and reports whether the content was still visibly moving.
func Catch(n *tree.Node) (wasMoving bool) {
	state := n.ReadExtras().Scroll
	if state == nil || state.Velocity == (geom.Vec{}) {
		return false
	}
	wasMoving = state.Velocity.Len() > 5*restSpeed
	Halt(n)
	return wasMoving
}

func startMoving(n *tree.Node) *tree.ScrollState {
	state := tree.WriteScroll(n)
	state.MovedAt = n.Forest().Now()
	n.Forest().Work.Scrolling.Add(n)
	return state
}

// Advance moves every glide and fling on to the present time.
func Advance(forest *tree.Forest) { forest.Work.Scrolling.Sweep(advance) }

func advance(n *tree.Node) (moving bool) {
	state := n.Extras.Scroll
	elapsed := n.Forest().Now() - state.MovedAt
	state.MovedAt += elapsed
	switch {
	case !n.Is(tree.Displayed):
		Halt(n)
	case elapsed == 0:
	case state.Gliding:
		glide(n, state, elapsed)
	default:
		coast(n, state, elapsed)
	}
	return state.Gliding || state.Velocity != geom.Vec{}
}

// decay returns the share that an exponential fall with a time constant loses in some time.
func decay(elapsed, constant time.Duration) float32 {
	return float32(1 - math.Exp(-float64(elapsed)/float64(constant)))
}

func glide(n *tree.Node, state *tree.ScrollState, elapsed time.Duration) {
	left := clamped(n, state.Goal).Sub(state.Offset).Vec()
	step := tree.PointOf(left.Mul(decay(elapsed, glideTime)))
	if left.Len() < 0.5 || set(n, state.Offset.Add(step)) == (geom.Vec{}) {
		stop(state)
		set(n, state.Goal)
	}
}

func coast(n *tree.Node, state *tree.ScrollState, elapsed time.Duration) {
	lost := state.Velocity.Mul(decay(elapsed, coastTime))
	moved := set(n, state.Offset.Add(tree.PointOf(lost.Mul(float32(coastTime.Seconds())))))
	state.Velocity = state.Velocity.Sub(lost)
	if moved == (geom.Vec{}) || state.Velocity.Len() < restSpeed {
		Halt(n)
	}
}
