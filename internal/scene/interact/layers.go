package interact

import "github.com/koromo-ui/koromo/internal/scene/tree"

// dismissLayers tells the portals that a press fell outside of, and reports whether any listens.
func (r *Router) dismissLayers(target *tree.Node) (heard bool) {
	for _, root := range r.forest.Roots {
		for _, portal := range root.Portals {
			if portal.Handlers.Has(tree.EventDismiss) && portal.Active() && !target.Within(portal.Parent) {
				heard = portal.Emit(tree.Event{Kind: tree.EventDismiss})
			}
		}
	}
	return heard
}
