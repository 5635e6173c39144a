package interact

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Seat is one player's place at the UI: the focus and its scopes, the held keys and buttons, and the drag.
type Seat struct {
	// Player is tree.Everyone for the shared seat.
	Player int

	router   *Router
	focus    focus
	keyboard keyboard
	gamepad  gamepad
	drag     drag
	// pointed says that a pointer has pressed one of the player's nodes since their keys or pad were used.
	pointed bool
}

func newSeat(router *Router, player int) *Seat {
	s := &Seat{Player: player, router: router}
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

// use notes that a key or a pad has acted here.
func (s *Seat) use(device ui.Device) {
	s.router.setDevice(device)
	s.setPointed(false)
}

func (s *Seat) setPointed(pointed bool) {
	if pointed != s.pointed {
		s.pointed = pointed
		s.focus.showRing()
	}
}

// usesPointer reports whether the seat has no need of a ring. A player's keeps it while somebody else moves the mouse.
func (s *Seat) usesPointer() bool {
	if s.Player != tree.Everyone {
		return s.pointed
	}
	device := s.router.Game.Device
	return device == ui.DeviceMouse || device == ui.DeviceTouch
}

// hotkey sends the first hotkey that matches, and reports whether there was one.
func (s *Seat) hotkey(matches func(hotkey string) bool) bool {
	return sendHotkey(s.hotkeyListener(matches), matches)
}

func (s *Seat) hotkeyListener(matches func(hotkey string) bool) *tree.Node {
	return s.listener(func(n *tree.Node) bool { return slices.ContainsFunc(n.ReadExtras().Hotkeys, matches) })
}

func sendHotkey(n *tree.Node, matches func(hotkey string) bool) bool {
	if n == nil {
		return false
	}
	hotkeys := n.Extras.Hotkeys
	n.Emit(tree.Event{Kind: tree.EventHotkey, Key: hotkeys[slices.IndexFunc(hotkeys, matches)]})
	return true
}

// listener returns the listening node, shown last, that matches. The acting player's own come before the shared ones.
func (s *Seat) listener(matches func(*tree.Node) bool) (shared *tree.Node) {
	forest := s.router.forest
	for _, n := range slices.Backward(forest.Work.Listeners.Nodes()) {
		if !tree.Listens(n) || !n.Active() || !s.reaches(n) || !n.Root.TakesKeys() || !matches(n) {
			continue
		}
		if tree.PlayerOf(n) != tree.Everyone {
			return n
		}
		if shared == nil {
			shared = n
		}
	}
	return shared
}

// reaches reports whether the acting player's hotkeys and back button can get to a node from here.
func (s *Seat) reaches(n *tree.Node) bool {
	return s.focus.inScope(n) && isOpenTo(n, cmp.Or(s.Player, s.router.forest.Actor))
}
