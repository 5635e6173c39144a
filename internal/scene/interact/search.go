package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// HitAt returns the element that stops the pointer at a point of the game's screen, or nil if the game gets it.
func (r *Router) HitAt(at geom.Vec) *tree.Node {
	return optionAt(r.search(at, stopsPointer), at)
}

func stopsPointer(_ *tree.Node, stops bool) bool { return stops }

// hit returns the element that stops a pointer where it is, or nil. A locked mouse is nowhere on the screen, so it
// reaches only the roots that the game maps it into.
func (p *pointer) hit() *tree.Node {
	if p.locked {
		return optionAt(p.router.searchRoots(p.at, true, stopsPointer), p.at)
	}
	return p.router.HitAt(p.at)
}

// Pick returns the topmost node at a point, whether or not it stops the pointer, outside the roots that stay on top.
func (r *Router) Pick(at geom.Vec) *tree.Node {
	return r.search(at, func(n *tree.Node, _ bool) bool { return n != nil && n != n.Root.Container && !n.Root.OnTop })
}

// search tries each layer of each root from the top down, until accept takes what it finds. The screen's roots lie
// over the world, and so over the screens in it.
func (r *Router) search(at geom.Vec, accept func(n *tree.Node, stops bool) bool) *tree.Node {
	if n := r.searchRoots(at, false, accept); n != nil {
		return n
	}
	return r.searchRoots(at, true, accept)
}

func (r *Router) searchRoots(at geom.Vec, offscreen bool, accept func(n *tree.Node, stops bool) bool) *tree.Node {
	for _, root := range slices.Backward(r.forest.Roots) {
		if root.Offscreen() != offscreen {
			continue
		}
		point, mapped := root.MapPointer(at)
		if !mapped || !root.Viewport.Bounds().Contains(point) {
			continue
		}
		for _, layer := range slices.Backward(root.Layers) {
			if !layer.Shown() || tree.IsHint(layer) && !TakesPointer(layer) {
				continue
			}
			if n, stops := r.hits.hit(layer, point, inheritsPointerNone(layer)); accept(n, stops) {
				return elementOf(n)
			}
		}
		if n, stops := r.hits.hit(root.Container, point, false); accept(n, stops) {
			return elementOf(n)
		}
	}
	return nil
}

// elementOf returns the node that takes n's events: a bare text has none of its own.
func elementOf(n *tree.Node) *tree.Node {
	if n.Kind == tree.BareText {
		return n.Parent
	}
	return n
}

// inheritsPointerNone reports whether a portal is below pointerEvents: none, with no dialog or menu between.
func inheritsPointerNone(portal *tree.Node) bool {
	for n := portal; n != nil; n = n.Parent {
		if n.Kind == tree.Portal && (n.Has(tree.FocusScope) || tree.IsHint(n)) {
			return false
		}
		if n.Style != nil && n.Style.PointerEvents == style.PointerNone {
			return true
		}
	}
	return false
}
