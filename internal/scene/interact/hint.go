package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Attention says whether the player has shown an interest in a node, so that its hints may show.
type Attention uint8

// The degrees of attention.
const (
	Unattended Attention = iota
	// Passing is the mouse or the focus, either of which may only be on its way elsewhere.
	Passing
	// Deliberate is a long press, or the mouse inside the hint itself.
	Deliberate
)

// AttentionTo returns the player's interest in the node that a hint explains.
func (r *Router) AttentionTo(hint *tree.Node) Attention {
	owner := hint.Parent
	seat := r.SeatOf(owner)
	switch {
	case owner == nil || !owner.Is(tree.Displayed) || !owner.Alive():
		return Unattended
	case slices.ContainsFunc(r.fingers, func(finger *pointer) bool { return finger.contest.explained == owner }):
		return Deliberate
	case seat.drag.active(), r.isUnderContextMenu(owner):
		return Unattended
	case r.Game.Device == ui.DeviceMouse && len(r.mouse.hovered) > 0 && r.mouse.hovered[0].Within(hint):
		return Deliberate
	case r.Seat.usesPointer() && owner.Is(tree.Hovered):
		return Passing
	case !seat.usesPointer() && hintOwnerAround(seat.focus.node) == owner:
		return Passing
	}
	return Unattended
}

// isUnderContextMenu reports whether n is outside a menu that has opened at a point, which n's hint could cover.
func (r *Router) isUnderContextMenu(n *tree.Node) bool {
	scope := r.SeatOf(n).focus.scope()
	return scope != nil && scope.Kind == tree.Portal && scope.Extras.Portal.At != nil && !n.Within(scope)
}

// TakesPointer reports whether the pointer can enter a hint. It passes through any other.
func TakesPointer(hint *tree.Node) bool {
	return hint.Style != nil && hint.Style.PointerEvents == style.PointerAuto
}

// hintOwnerAround returns the nearest node at or above n that has a hint, or nil.
func hintOwnerAround(n *tree.Node) *tree.Node { return n.ClosestInLayer(hasHint) }

func hasHint(n *tree.Node) bool {
	if !n.Is(tree.HasHint) || n.Parent == nil {
		return false
	}
	for c := n.First; c != nil; c = c.Next {
		if tree.IsHint(c) {
			return true
		}
	}
	return false
}

// wakeHints gives a tick to the hints of a node, which may be nil, that may have gained the player's attention.
func wakeHints(n *tree.Node) {
	if n == nil || !n.Is(tree.HasHint) {
		return
	}
	for c := n.First; c != nil; c = c.Next {
		if tree.IsHint(c) {
			n.Forest().Work.Ticking.Add(c)
		}
	}
}
