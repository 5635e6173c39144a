package interact

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// This file gives fingers, keys and pads what the mouse has in its right button.

// hasContextMenu reports whether the nearest node with a use for a long press on n, which may be nil, has a context
// menu. A button that is held is therefore not interrupted by the menu of the panel around it.
func hasContextMenu(n *tree.Node) bool {
	const uses = tree.EventSet(1<<tree.EventContextMenu | 1<<tree.EventPress | 1<<tree.EventDrag)
	owner := n.ClosestInLayer(func(q *tree.Node) bool { return q.Handlers&uses != 0 || isClickable(q) || hasHint(q) })
	return owner != nil && n.Active() && owner.Handlers.Has(tree.EventContextMenu)
}

// askForContextMenu turns a long press into a right click, and reports whether it did.
func (p *pointer) askForContextMenu() (asked bool) {
	c := &p.contest
	if p.canceled || p.noClick || c.gesture != nil || !hasContextMenu(c.target) {
		return false
	}
	target := c.target
	p.cancelPress()
	p.contest = contest{}
	p.emit(target, tree.EventContextMenu, ui.MouseRight)
	return true
}

// askForContextMenu right-clicks the focused node, and reports whether that has a menu.
func (s *Seat) askForContextMenu() (taken bool) {
	n := s.focus.active()
	if !hasContextMenu(n) {
		return false
	}
	if !tree.InView(n) {
		s.router.scrolls.Reveal(n)
	}
	s.emitAtCenter(n, tree.EventContextMenu, ui.MouseRight)
	return true
}
