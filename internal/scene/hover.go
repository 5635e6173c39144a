package scene

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// above returns the next node that shares n's hover, press and scrolling. A portal shares none with its parent.
func (n *Node) above() *Node {
	if n.kind == Portal {
		return nil
	}
	return n.parent
}

// nearest is closest, up to a portal.
func (n *Node) nearest(matches func(*Node) bool) *Node {
	for ; n != nil; n = n.above() {
		if matches(n) {
			return n
		}
	}
	return nil
}

func appendChain(chain []*Node, n *Node) []*Node {
	for ; n != nil; n = n.above() {
		chain = append(chain, n)
	}
	return chain
}

// followUI lets hover and presses notice what has moved or gone under a pointer that is still.
func (s *Scene) followUI() {
	if !s.hoverStale {
		return
	}
	s.listeners.sweep((*Node).listens)
	s.updateHover()
	s.hoverStale = false
}

func (s *Scene) updateHover() {
	p := &s.mouse
	var target *Node
	if p.present && s.game.Device != ui.DeviceTouch {
		target = s.HitAt(p.at)
	}
	s.game.OverUI = target != nil
	if holder := p.holder(); holder != nil {
		target = holder
	} else if p.gesture == dragging {
		target = nil
	}
	old := p.hovered
	p.hovered = appendChain(p.spare[:0], target)
	for _, n := range old {
		if !slices.Contains(p.hovered, n) {
			s.setHovered(n, false)
		}
	}
	for _, n := range slices.Backward(p.hovered) {
		if !n.is(hovered) {
			s.setHovered(n, true)
		}
		s.wakeTooltips(n)
	}
	clear(old)
	p.spare = old
}

func (s *Scene) setHovered(n *Node, on bool) {
	n.mark(hovered, on)
	n.setState(style.Hover, on || n == s.drag.over)
	kind := EventMouseLeave
	if on {
		kind = EventMouseEnter
	}
	s.emitPointer(&s.mouse, n, kind, ui.MouseLeft)
}

// setPressed makes a node and those above it pressed by a pointer, in place of the ones that were.
func (s *Scene) setPressed(p *pointer, target *Node) {
	old := p.pressed
	p.pressed = appendChain(nil, target)
	for _, n := range append(old, p.pressed...) {
		holds := func(p *pointer) bool { return slices.Contains(p.pressed, n) }
		n.setState(style.Pressed, holds(p) || holds(&s.mouse) || slices.ContainsFunc(s.fingers, holds) || n == s.drag.source)
	}
}

// Cursor returns the shape for the mouse, or style.CursorAuto where that is the game's to choose.
func (s *Scene) Cursor() style.Cursor {
	if s.mouse.gesture == dragging {
		return style.CursorMove
	}
	if len(s.mouse.hovered) == 0 {
		return style.CursorAuto
	}
	switch n := s.mouse.hovered[0]; {
	case n.shown.Inherited.Cursor != style.CursorAuto:
		return n.shown.Inherited.Cursor
	case n.kind == Field && n.active():
		return style.CursorText
	}
	return style.CursorDefault
}

func (s *Scene) emitPointer(p *pointer, n *Node, kind EventKind, button ui.MouseButton) {
	if n == nil || !n.active() || n.root.Native && !n.hears(kind) {
		return
	}
	local, client := n.local(p.at), n.root.fromGame(p.at)
	s.emit(n, Event{Kind: kind, Modifiers: s.modifiers, Pointer: PointerData{
		Present: true, Over: n.rect.Contains(local) && (p.present || p.id != input.Mouse), ID: p.id, Button: button,
		Client: client, Offset: local.Sub(n.rect.Min()), Size: n.rect.Size(), Movement: client.Sub(n.root.fromGame(p.was)),
	}})
}
