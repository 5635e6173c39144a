package interact

import (
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// confirm clicks or lifts the focused node. A draggable one that can be clicked is lifted only if lift says so.
func (s *Seat) confirm(h *hold, lift bool) (taken bool) {
	n := s.focus.active()
	if n == nil || !n.IsControl() {
		return false
	}
	s.focus.hidden = nil
	// The player may have read on past it, and should see what the press does.
	if !tree.InView(n) {
		s.router.scrolls.Reveal(n)
	}
	if isDraggable(n) && (lift || n.Handlers&clickEvents == 0) {
		s.drag.liftByKey(n)
		return true
	}
	if confirmer, ok := tree.As[Confirmer](n); ok {
		confirmer.Confirm()
		return true
	}
	h.pressed = n
	n.SetState(style.Pressed, true)
	s.emitAtCenter(n, tree.EventPress, ui.MouseLeft)
	n.Emit(tree.Event{Kind: tree.EventClick})
	activate(n)
	return true
}

// release lets go of the control that a hold has pressed, if there is one.
func (s *Seat) release(h *hold) {
	if n := h.pressed; n != nil {
		h.pressed = nil
		s.router.showPressed(n)
		s.emitAtCenter(n, tree.EventRelease, ui.MouseLeft)
	}
}

// releasePressed ends every press by key or pad, so that a hold-to-confirm stops when the focus leaves it.
func (s *Seat) releasePressed() {
	for i := range s.keyboard.held {
		s.release(&s.keyboard.held[i].hold)
	}
	for i := range s.gamepad.held {
		s.release(&s.gamepad.held[i].hold)
	}
}

// emitAtCenter sends an event of a key or a pad as if a pointer were at the node's centre.
// A client that gets every event takes these for a real pointer's, and so is spared them.
func (s *Seat) emitAtCenter(n *tree.Node, kind tree.EventKind, button ui.MouseButton) {
	if n.Root.Dialect.UnheardEvents {
		return
	}
	n.Emit(tree.Event{Kind: kind, Modifiers: s.keyboard.modifiers, Pointer: tree.PointerData{
		Present: true,
		Over:    true,
		ID:      input.NoPointer,
		Button:  button,
		Client:  n.Bounds().Center(),
		Offset:  n.Rect.Size().Mul(0.5),
		Size:    n.Rect.Size(),
	}})
}
