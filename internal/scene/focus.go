package scene

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

type focusState struct {
	focused *Node
	scopes  []focusScope
	// appeared lists the scopes and autoFocus nodes that have been shown since the last style pass.
	appeared []*Node
	// requested is the node that a script has asked to focus.
	requested *Node
	// lostAt is where the focus was when its node went away, and regain asks to focus the nearest node to that.
	lostAt geom.Rect
	regain bool
}

type focusScope struct{ node, opener *Node }

// Focused returns the node that has the focus, or nil.
func (s *Scene) Focused() *Node { return s.focused }

// isControl reports whether the node is a widget, or has asked to act as one.
func (n *Node) isControl() bool {
	switch n.kind {
	case Button, Checkbox, DragSlider, Slider, KeySink, Field:
		return true
	}
	return n.has(Focusable) || n.rare().dragKind != ""
}

// scope returns the node that traps the focus, or nil.
func (s *Scene) scope() *Node {
	if len(s.scopes) == 0 {
		return nil
	}
	return s.scopes[len(s.scopes)-1].node
}

func (s *Scene) inScope(n *Node) bool { return s.scope() == nil || n.within(s.scope()) }

func (n *Node) focusable() bool {
	return n.active() && n.isControl() && !n.has(Unfocusable) && !n.shown.Inherited.Hidden && !n.root.Offscreen()
}

func (s *Scene) canFocus(n *Node) bool { return n != nil && n.focusable() && s.inScope(n) }

func (s *Scene) usesPointer() bool {
	return s.game.Device == ui.DeviceMouse || s.game.Device == ui.DeviceTouch
}

// Focus asks for the focus. It moves in the next style pass, if the node can take it then.
func (n *Node) Focus() { n.scene().requested = n }

// Blur clears the focus.
func (s *Scene) Blur() {
	s.requested = nil
	s.setFocus(nil)
}

func (s *Scene) setFocus(n *Node) {
	old := s.focused
	if old == n {
		return
	}
	s.focused, s.lostAt, s.regain = n, geom.Rect{}, false
	if old != nil {
		old.setState(style.Focused|style.FocusVisible, false)
		if old.kind == Field {
			old.field().blur(old)
		}
		s.emit(old, Event{Kind: EventBlur})
	}
	if s.syncTyping(); n == nil {
		return
	}
	n.setState(style.Focused, true)
	s.showRing()
	if n.kind == Field {
		n.field().wake(n)
	}
	s.emit(n, Event{Kind: EventFocus})
	s.emit(n, Event{Kind: EventFocusIn})
}

func (s *Scene) syncTyping() {
	n := s.focused
	if s.game.Typing = n != nil && (n.kind == Field || n.kind == KeySink || n.has(CapturesKeys)); s.game.Typing {
		s.takeKeysFromGame()
	}
}

// moveFocus is setFocus for a node that may be out of view.
func (s *Scene) moveFocus(n *Node) {
	if s.setFocus(n); n != nil {
		n.Scroll(ScrollRequest{Reveal: true})
	}
}

func (s *Scene) showRing() {
	if s.focused != nil {
		s.focused.setState(style.FocusVisible, !s.usesPointer())
		s.wakeTooltips(s.focused)
	}
}

func (s *Scene) noteShown(n *Node) { s.appeared = append(s.appeared, n) }

// settleFocus closes and opens scopes, and moves the focus off a node that can no longer have it.
func (s *Scene) settleFocus() {
	next := s.closeScopes()
	opened := false
	for _, n := range s.appeared {
		if n.has(FocusScope) && n.active() && !n.root.Offscreen() && !slices.ContainsFunc(s.scopes, func(f focusScope) bool { return f.node == n }) {
			s.scopes = append(s.scopes, focusScope{node: n, opener: next})
			opened = true
		}
	}
	for _, n := range s.appeared {
		switch {
		case !n.has(AutoFocus) || !n.focusable():
		case s.inScope(n):
			next = n
		default:
			s.focusAfterScopes(n)
		}
	}
	clear(s.appeared)
	if s.appeared = s.appeared[:0]; s.canFocus(s.requested) {
		next = s.requested
	}
	if s.requested = nil; opened && !s.canFocus(next) {
		next = s.nextInOrder(nil, 1)
	}
	if s.canFocus(next) {
		if next != s.focused {
			s.moveFocus(next)
		}
	} else if lost := s.focused; lost != nil {
		// Outside a scope, a keyboard's player may be walking with other keys, and Space should stay the game's.
		regain := s.regain || s.scope() != nil && !s.usesPointer() || s.navigates() && s.game.Device == ui.DeviceGamepad
		if !s.regain {
			s.lostAt = lost.Bounds()
		}
		at := s.lostAt
		s.setFocus(nil)
		s.lostAt, s.regain = at, regain
	}
}

// focusAfterScopes gives n the focus once the scopes that shut it out have closed, unless another node is waiting for that.
func (s *Scene) focusAfterScopes(n *Node) {
	lowest := len(s.scopes) - 1
	for lowest > 0 && !n.within(s.scopes[lowest-1].node) {
		lowest--
	}
	if scope := &s.scopes[lowest]; scope.opener == nil || !scope.opener.focusable() {
		scope.opener = n
	}
}

// closeScopes drops the scopes that have gone, and returns the node that should have the focus after that.
func (s *Scene) closeScopes() *Node {
	next := s.focused
	for i, scope := range slices.Backward(s.scopes) {
		if scope.node.has(FocusScope) && scope.node.active() {
			continue
		}
		if i+1 < len(s.scopes) {
			if above := &s.scopes[i+1]; above.opener == nil || !above.opener.Alive() {
				above.opener = scope.opener
			}
		} else if scope.opener != nil && scope.opener.focusable() {
			next = scope.opener
		}
		s.scopes = slices.Delete(s.scopes, i, i+1)
	}
	return next
}

// regainFocus runs after layout, so that a pad's player is not left with nothing selected.
func (s *Scene) regainFocus() {
	if s.regain && s.focused == nil {
		s.regain = false
		if n := s.nearestTo(s.lostAt); n != nil {
			s.moveFocus(n)
		}
	}
}

// eachInScope visits the nodes that can take input, in tree order.
func (s *Scene) eachInScope(visit func(*Node)) {
	enter := func(n *Node) bool {
		if !n.active() || n.is(offstage) || n.kind == Tooltip {
			return false
		}
		visit(n)
		return true
	}
	if scope := s.scope(); scope != nil {
		scope.visit(enter)
		return
	}
	for _, r := range s.roots {
		if !r.Offscreen() {
			r.container.visit(enter)
		}
	}
}

func (s *Scene) collect(matches func(*Node) bool) (nodes []*Node) {
	s.eachInScope(func(n *Node) {
		if matches(n) {
			nodes = append(nodes, n)
		}
	})
	return nodes
}

// nextInOrder returns the focusable node a step after or before from, wrapping, or nil if there is none.
func (s *Scene) nextInOrder(from *Node, step int) *Node {
	order := s.collect((*Node).focusable)
	if len(order) == 0 {
		return nil
	}
	at := slices.Index(order, from)
	if at < 0 && step < 0 {
		at = 0
	}
	return order[(at+step+len(order))%len(order)]
}
