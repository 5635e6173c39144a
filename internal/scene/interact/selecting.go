package interact

import (
	"strings"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Selector keeps the one selection among the texts that are selectable. Such a text is no control, and takes no focus.
type Selector interface {
	// Grab starts a selection in a text.
	Grab(text *tree.Node, press Press) Gesture
	// Command acts on a small letter that comes with Control or Command, and reports whether it meant anything.
	Command(letter string) bool
	Clear()
}

// selectableAt returns the selectable text that a press on a node is meant for, or nil.
func (r *Router) selectableAt(target *tree.Node) *tree.Node {
	n := target.ClosestInLayer(func(q *tree.Node) bool { return q.Kind == tree.Text && q.Has(tree.Selectable) || q.IsControl() })
	if r.Selector == nil || n == nil || n.Kind != tree.Text || !n.Has(tree.Selectable) || !n.Active() {
		return nil
	}
	return n
}

// clearSelection follows a press, which ends the selection unless it extends it.
func (p *pointer) clearSelection(target *tree.Node) {
	r := p.router
	extends := r.modifiers()&input.Shift != 0 && r.selectableAt(target) != nil
	if r.Selector != nil && !extends {
		r.Selector.Clear()
	}
}

// startSelecting gives an undecided press to the selectable text that it fell on, if there is one.
func (p *pointer) startSelecting() (started bool) {
	c := &p.contest
	text := p.router.selectableAt(c.target)
	if text == nil || c.gesture != nil || p.canceled {
		return false
	}
	c.node = text
	c.gesture = p.router.Selector.Grab(text, p.pressOn(text))
	return true
}

// commandsSelection offers a key to the selection, and reports whether it was taken.
func (k *keyboard) commandsSelection(key *heldKey) bool {
	selector := k.seat.router.Selector
	command := k.modifiers == input.Control || k.modifiers == input.Meta
	return selector != nil && command && selector.Command(strings.ToLower(key.key))
}
