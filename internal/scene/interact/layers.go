package interact

import (
	"iter"
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file is the stack of layers, as input sees it. Its rule is that one press closes one layer, the topmost, and
// does nothing else. flow has the other half: where a layer lies, and in what order.

// layers iterates from the top down over the portals that are open to input.
func (r *Router) layers() iter.Seq[*tree.Node] {
	return func(yield func(*tree.Node) bool) {
		for _, root := range slices.Backward(r.forest.Roots) {
			for _, layer := range slices.Backward(root.Layers) {
				if isOpenLayer(layer) && root.TakesKeys() && !yield(layer) {
					return
				}
			}
		}
	}
}

// isOpenLayer is false for a portal that stays mounted with nothing in it, as for a hint.
func isOpenLayer(portal *tree.Node) bool {
	if !portal.Active() || !portal.Shown() || tree.IsHint(portal) {
		return false
	}
	for child := range portal.Children() {
		if child.Is(tree.Displayed) {
			return true
		}
	}
	return portal.Style.Decorated()
}

// dismissTopLayer closes the topmost layer that a press fell outside of, and reports whether there was one.
// target is nil for a press on the game.
func (r *Router) dismissTopLayer(target *tree.Node) (dismissed bool) {
	for layer := range r.layers() {
		dismissible := layer.Handlers.Has(tree.EventDismiss)
		switch {
		case rivals(layer, target):
		case target.Within(layer):
			return false
		case dismissible && layer.Extras.Portal.At == nil && target.Within(layer.Parent):
			// The layer's owner closes it, as a second click on a menu's button does.
			return false
		case dismissible:
			return layer.Emit(tree.Event{Kind: tree.EventDismiss})
		}
	}
	return false
}

// back gives Escape or a pad's back button to the topmost layer that can close, and reports whether anything took it.
// With no such layer, it goes from the focus upwards, or else to the newest node that wants it.
func (s *Seat) back() (taken bool) {
	target := s.focus.node
	if layer := s.topClosableLayer(); layer != nil {
		hearsBack := func(n *tree.Node) bool { return n.Handlers.Has(tree.EventBack) }
		if !target.Closest(hearsBack).Within(layer) {
			target = s.listener(func(n *tree.Node) bool { return hearsBack(n) && n.Within(layer) })
		}
		if target == nil {
			return layer.Emit(tree.Event{Kind: tree.EventDismiss})
		}
	}
	if !target.Hears(tree.EventBack) {
		target = s.listener(func(n *tree.Node) bool { return n.Handlers.Has(tree.EventBack) })
	}
	if target == nil {
		target = s.focus.scope()
	}
	return target.Hears(tree.EventBack) && target.Emit(tree.Event{Kind: tree.EventBack})
}

// topClosableLayer returns nil if there is none, or if the focus is trapped above it.
func (s *Seat) topClosableLayer() *tree.Node {
	for layer := range s.router.layers() {
		if !s.reaches(layer) {
			continue
		}
		if layer.Handlers.Has(tree.EventBack) || layer.Handlers.Has(tree.EventDismiss) {
			return layer
		}
		if layer == s.focus.scope() {
			break
		}
	}
	return nil
}
