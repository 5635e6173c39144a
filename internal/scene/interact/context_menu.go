package interact

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// This file gives fingers, keys and pads what the mouse has in its right button. A node must ask for that, since
// a handler for the right button alone may sell an item, and the game may have its own use for the north button.

// hasContextMenu reports whether the nearest node with a use for a long press on n, which may be nil, has a context
// menu. A button that is held is therefore not interrupted by the menu of the panel around it.
func hasContextMenu(n *tree.Node) bool {
	const uses = tree.EventSet(1<<tree.EventContextMenu | 1<<tree.EventPress | 1<<tree.EventDrag)
	owner := n.ClosestInLayer(func(q *tree.Node) bool {
		return q.Has(tree.ContextMenu) || q.Handlers&uses != 0 || isClickable(q) || hasHint(q)
	})
	return owner != nil && n.Active() && owner.Has(tree.ContextMenu)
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
	p.rightClick(target)
	return true
}

// rightClick first gives the focus to a node that has a menu, so that the focus returns there when the menu closes.
func (p *pointer) rightClick(target *tree.Node) {
	if target.ClosestInLayer(func(q *tree.Node) bool { return q.Has(tree.ContextMenu) }) != nil {
		p.router.followPress(target)
	}
	p.emit(target, tree.EventContextMenu, ui.MouseRight)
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
