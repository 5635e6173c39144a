package interact

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// Attends reports whether the player's attention is on a node, so that its hints may show.
func (r *Router) Attends(n *tree.Node) bool {
	if n == nil || !n.Is(tree.Displayed) || !n.Alive() || r.Seat.drag.active() {
		return false
	}
	if r.usesPointer() {
		return n.Is(tree.Hovered)
	}
	return n.State&style.FocusVisible != 0
}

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

// wakeHints gives a tick to the hints of a node that may have gained the player's attention.
func wakeHints(n *tree.Node) {
	if !n.Is(tree.HasHint) {
		return
	}
	for c := n.First; c != nil; c = c.Next {
		if tree.IsHint(c) {
			n.Forest().Work.Ticking.Add(c)
		}
	}
}
