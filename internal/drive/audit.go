package drive

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// isOperable reports whether a node is a control, or a box that acts as one for the pointer. A box that only hears the
// clicks of the controls in it is neither, and nor is a backdrop.
func isOperable(n *tree.Node) bool {
	if n.IsControl() {
		return true
	}
	if !n.Handlers.Has(tree.EventClick) || n.Kind == tree.Portal {
		return false
	}
	holdsControl := false
	n.Visit(func(d *tree.Node) bool {
		holdsControl = holdsControl || d.IsControl()
		return !holdsControl
	})
	return !holdsControl
}

// Unlabeled returns the displayed controls that narration has no name for.
func (d *Driver) Unlabeled() []*tree.Node {
	return d.displayed(func(n *tree.Node) bool { return !n.Root.OnTop && isOperable(n) && tree.LabelOf(n) == "" })
}

// Unreachable returns the controls that take input now, and that no pad can come to from where its focus is.
func (d *Driver) Unreachable() []*tree.Node {
	operable := d.displayed(func(n *tree.Node) bool { return !n.Root.OnTop && isOperable(n) })
	return slices.DeleteFunc(operable, d.Scene.Router.PadServes())
}
