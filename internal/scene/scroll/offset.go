package scroll

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Range returns the least and the greatest offset. The least is below zero where content overflows backwards.
func Range(n *tree.Node) (least, most geom.Vec) {
	if n.Style == nil || !n.Style.IsScrollContainer() {
		return least, most
	}
	box := n.Box.Box()
	excess := box.Content.Sub(box.Rect.Inset(box.Border).Size())
	return box.ContentOrigin, box.ContentOrigin.Add(geom.Vec{X: max(0, excess.X), Y: max(0, excess.Y)})
}

// Can reports whether a player can scroll the node along an axis.
func Can(n *tree.Node, axis geom.Axis) bool {
	if !n.Style.PlayerScrolls(axis) {
		return false
	}
	least, most := Range(n)
	return axis.Of(most.Sub(least)) > 0.5
}

// CanEither reports whether a player can scroll the node at all.
func CanEither(n *tree.Node) bool { return Can(n, geom.Horizontal) || Can(n, geom.Vertical) }

// allowed returns the part of a vector that lies along the axes on which a player can scroll n.
func allowed(n *tree.Node, v geom.Vec) (part geom.Vec) {
	for _, axis := range geom.Axes() {
		if Can(n, axis) {
			part = part.Add(axis.Vec(axis.Of(v)))
		}
	}
	return part
}

func clamped(n *tree.Node, offset geom.Vec) geom.Vec {
	least, most := Range(n)
	return geom.Vec{X: geom.Clamp(offset.X, least.X, most.X), Y: geom.Clamp(offset.Y, least.Y, most.Y)}
}

// Clamp follows content that has shrunk. It is for a node that is being placed, and so marks nothing.
func Clamp(n *tree.Node) {
	old := n.ScrollOffset()
	if old == (geom.Vec{}) {
		return
	}
	if offset := clamped(n, old); offset != old {
		n.Extras.Scroll.Offset = offset
		report(n)
	}
}

// set moves the content as near to an offset as it can go, and returns how far it moved.
func set(n *tree.Node, offset geom.Vec) (moved geom.Vec) {
	offset = clamped(n, offset)
	moved = offset.Sub(n.ScrollOffset())
	if moved != (geom.Vec{}) {
		tree.WriteScroll(n).Offset = offset
		n.MarkPlace()
		report(n)
	}
	return moved
}

func report(n *tree.Node) {
	state := n.Extras.Scroll
	line := func(v float32) float64 { return math.Floor(float64(v / state.Step)) }
	if state.Step > 0 && line(state.Offset.X) == line(state.Reported.X) && line(state.Offset.Y) == line(state.Reported.Y) {
		return
	}
	n.Emit(tree.Event{Kind: tree.EventScroll, At: state.Offset, Delta: state.Offset.Sub(state.Reported)})
	state.Reported = state.Offset
}

// By scrolls by a player's hand, which ends any glide or fling, and returns the part of delta that is left.
func By(n *tree.Node, delta geom.Vec) (left geom.Vec) {
	part := allowed(n, delta)
	if part == (geom.Vec{}) {
		return delta
	}
	Halt(n)
	return delta.Sub(set(n, n.ScrollOffset().Add(part)))
}

// Try is By, and reports whether anything moved.
func Try(n *tree.Node, delta geom.Vec) bool { return By(n, delta) != delta }
