package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// opening is a dialog or a menu that the game has been told of, and how it was described then.
type opening struct {
	layer *tree.Node
	event ui.Event
}

// isDialog reports whether a portal is one that a player opens and closes, and not just a way onto the top layer.
func isDialog(portal *tree.Node) bool {
	return isOpenLayer(portal) && (portal.Has(tree.FocusScope) || portal.Handlers.Has(tree.EventDismiss))
}

// announceLayers tells the game of the dialogs and menus that have closed or opened since the last call.
// It runs before the focus moves into or out of them.
func (r *Router) announceLayers() {
	r.opened = slices.DeleteFunc(r.opened, func(o opening) bool {
		closed := !isDialog(o.layer)
		if closed {
			tree.Tell(o.layer, o.event)
		}
		return closed
	})
	for _, root := range r.forest.Roots {
		for _, layer := range root.Portals {
			if !isDialog(layer) || slices.ContainsFunc(r.opened, func(o opening) bool { return o.layer == layer }) {
				continue
			}
			subject := r.SeatOf(layer).subjectOf(layer)
			tree.Announce(subject, ui.Opened)
			r.opened = append(r.opened, opening{layer, tree.Describe(subject, ui.Closed)})
		}
	}
}

// subjectOf returns the node that a player would name a layer by: a menu's button, or the dialog on a backdrop.
func (s *Seat) subjectOf(layer *tree.Node) *tree.Node {
	if opener := s.focus.node; opener != nil && tree.RoleOf(opener) == ui.RoleComboBox && opener.Within(layer.Parent) && tree.RoleOf(layer) == ui.RoleListBox {
		return opener
	}
	for child := range layer.Children() {
		if tree.RoleOf(child) == ui.RoleDialog {
			return child
		}
	}
	return layer
}
