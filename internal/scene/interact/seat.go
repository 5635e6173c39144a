package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Seat is one player's place at the UI: the focus and its scopes, the held keys and buttons, and the drag.
type Seat struct {
	router   *Router
	focus    focus
	keyboard keyboard
	gamepad  gamepad
	drag     drag
	opened   []opening
}

func newSeat(router *Router) *Seat {
	s := &Seat{router: router}
	s.focus.seat = s
	s.keyboard.seat = s
	s.gamepad.seat = s
	s.drag.seat = s
	return s
}

// Focused returns the node that has the focus, or nil.
func (s *Seat) Focused() *tree.Node { return s.focus.node }

// Focus asks for the focus. It moves in the next Settle, if the node can take it then.
func (s *Seat) Focus(n *tree.Node) { s.focus.requested = n }

// Blur clears the focus.
func (s *Seat) Blur() {
	s.focus.requested = nil
	s.focus.hidden = nil
	s.focus.set(nil, false)
}

// Idle reports whether no request for the focus waits.
func (s *Seat) Idle() bool { return s.focus.requested == nil }

// Settle follows restyling: what has just been shown or hidden may end the drag or move the focus.
func (s *Seat) Settle() {
	s.drag.settle()
	s.announceLayers()
	s.focus.settle()
	s.keyboard.syncTyping()
}

// AfterLayout gives a focus that was lost to the nearest control, and keeps one that layout has moved in view.
func (s *Seat) AfterLayout() {
	s.focus.regainNearest()
	s.focus.keepInView()
}

// AfterScrolling puts what keys or a pad carry over its target.
func (s *Seat) AfterScrolling() {
	s.focus.noteWhereabouts()
	s.drag.placeCarried()
}

// Caret returns where the focused field's caret is on the game's screen, for an input method's window.
func (s *Seat) Caret() (rect geom.Rect, editing bool) {
	n := s.focus.node
	typist, edits := tree.As[Typist](n)
	if !edits {
		return geom.Rect{}, false
	}
	rect, editing = typist.Caret()
	if !editing {
		return geom.Rect{}, false
	}
	rect = n.ToViewport().Bounds(rect)
	top, bottom := n.Root.ToGame(rect.Min()), n.Root.ToGame(rect.Max())
	return geom.Rect{X: top.X, Y: top.Y, H: bottom.Y - top.Y}, true
}

func (s *Seat) handle(e *input.Event) {
	switch e.Kind {
	case input.KeyDown:
		s.keyboard.down(e)
	case input.KeyUp:
		s.keyboard.up(e.Code)
	case input.Text:
		s.keyboard.typeText(e.Text)
	case input.Compose:
		if typist, edits := tree.As[Typist](s.focus.active()); edits {
			typist.Compose(e.Text, e.Selection)
		}
	case input.PadDown:
		s.gamepad.down(e.Pad)
	case input.PadUp:
		s.gamepad.up(e.Pad)
	case input.Stick:
		s.gamepad.moveStick(e.At)
	}
}

func (s *Seat) repeat() {
	s.keyboard.repeat()
	s.gamepad.repeat()
}

func (s *Seat) cancel() {
	s.drag.end(false)
	s.keyboard.releaseAll()
	s.gamepad.releaseAll()
}

// hotkey sends the first hotkey that matches, and reports whether there was one.
func (s *Seat) hotkey(matches func(hotkey string) bool) bool {
	n := s.listener(func(n *tree.Node) bool { return slices.ContainsFunc(n.ReadExtras().Hotkeys, matches) })
	if n == nil {
		return false
	}
	hotkeys := n.Extras.Hotkeys
	n.Emit(tree.Event{Kind: tree.EventHotkey, Key: hotkeys[slices.IndexFunc(hotkeys, matches)]})
	return true
}

// listener returns the listening node, shown last, that matches.
func (s *Seat) listener(matches func(*tree.Node) bool) *tree.Node {
	for _, n := range slices.Backward(s.router.forest.Work.Listeners.Nodes()) {
		if tree.Listens(n) && n.Active() && s.focus.inScope(n) && !n.Root.Offscreen() && matches(n) {
			return n
		}
	}
	return nil
}
