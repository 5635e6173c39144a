package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file gives each player a seat, and decides at which seat a key or a pad acts.

// Seats lists the seats by player. The first is the shared one. The caller must not change the list.
func (r *Router) Seats() []*Seat { return r.seats }

// SeatOf returns the seat whose focus can be on a node. For nil it returns the shared one.
func (r *Router) SeatOf(n *tree.Node) *Seat { return r.seat(tree.PlayerOf(n)) }

func (r *Router) seat(player int) *Seat {
	for len(r.seats) <= player {
		seat := newSeat(r, len(r.seats))
		for _, scope := range r.Seat.focus.scopes {
			seat.focus.scopes = append(seat.focus.scopes, focusScope{node: scope.node})
		}
		r.seats = append(r.seats, seat)
	}
	return r.seats[player]
}

// SeatFor returns the seat at which a player's devices act: their own while it has anything to act on, or else the shared one.
func (r *Router) SeatFor(player int) *Seat {
	if player > 0 && player < len(r.seats) && r.seats[player].inUse() {
		return r.seats[player]
	}
	return r.Seat
}

// KeyboardSeat returns the seat that gets the keys. A field that the pointer has pressed gets them whoever's it is.
func (r *Router) KeyboardSeat() *Seat {
	if r.pressedSeat.keyboard.typing() {
		return r.pressedSeat
	}
	return r.SeatFor(r.Game.KeyboardPlayer)
}

// inUse reports whether a player's seat has a focus, a scope of its own or a control within reach.
func (s *Seat) inUse() bool {
	if s.focus.node != nil || s.owns(s.focus.scope()) {
		return true
	}
	found := false
	for _, owner := range s.router.forest.Work.Players.Nodes() {
		if int(owner.Extras.Player) != s.Player {
			continue
		}
		owner.Visit(func(n *tree.Node) bool {
			found = found || isFocusable(n) && s.focus.allows(n)
			return !found && n.Active()
		})
	}
	return found
}

func (s *Seat) owns(n *tree.Node) bool { return tree.PlayerOf(n) == s.Player }

// shares reports whether a node is this seat's or everyone's.
func (s *Seat) shares(n *tree.Node) bool { return isOpenTo(n, s.Player) }

func isOpenTo(n *tree.Node, player int) bool {
	owner := tree.PlayerOf(n)
	return owner == tree.Everyone || owner == player
}

// rivals reports whether two nodes belong to different players. Either may be nil.
func rivals(a, b *tree.Node) bool {
	player := tree.PlayerOf(a)
	return player != tree.Everyone && !isOpenTo(b, player)
}

// Settle follows restyling: what has just been shown or hidden may end a drag or move a focus.
func (r *Router) Settle() {
	work := &r.forest.Work
	if work.Players.Len() > 0 {
		r.followPlayers()
	}
	for _, seat := range r.seats {
		seat.drag.settle()
	}
	r.announceLayers()
	for _, seat := range r.seats {
		seat.focus.settle(work.Appeared.Nodes())
		seat.keyboard.syncTyping()
	}
	work.Appeared.Clear()
}

// followPlayers seats each player that a node names, and frees the nodes that have passed to another player.
func (r *Router) followPlayers() {
	r.forest.Work.Players.Sweep(func(n *tree.Node) bool {
		r.seat(int(n.Extras.Player))
		return n.Alive() && tree.NamesPlayer(n)
	})
	for _, seat := range r.seats {
		if n := seat.focus.active(); n != nil && !seat.owns(n) {
			seat.focus.lose()
		}
	}
}

// AfterLayout gives a focus that was lost to the nearest control, and keeps one that layout has moved in view.
func (r *Router) AfterLayout() {
	for _, seat := range r.seats {
		seat.focus.regainNearest()
		seat.focus.keepInView()
	}
}

// AfterScrolling puts what keys or a pad carry over its target.
func (r *Router) AfterScrolling() {
	for _, seat := range r.seats {
		seat.focus.noteWhereabouts()
		seat.drag.placeCarried()
	}
}

// Idle reports whether no request for a focus waits.
func (r *Router) Idle() bool {
	return !slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.focus.requested != nil })
}

// followPress focuses the control under a pointer, at that control's seat. A nil target is the game.
func (r *Router) followPress(target *tree.Node) {
	seat := r.SeatOf(target)
	if typist := r.KeyboardSeat(); typist != seat && typist.keyboard.typing() {
		typist.Blur()
	}
	r.pressedSeat = seat
	seat.setPointed(true)
	if target == nil {
		seat.Blur()
	} else {
		seat.focus.followPress(target)
	}
	seat.keyboard.syncTyping()
}

// modifiers returns the modifier keys that are held, at whichever seat they went down.
func (r *Router) modifiers() (held input.Modifiers) {
	for _, seat := range r.seats {
		held |= seat.keyboard.modifiers
	}
	return held
}

// dragBy returns the drag that a pointer leads, or nil.
func (r *Router) dragBy(p *pointer) *drag {
	for _, seat := range r.seats {
		if seat.drag.pointer == p {
			return &seat.drag
		}
	}
	return nil
}

// isDropTarget reports whether any drag is over a node.
func (r *Router) isDropTarget(n *tree.Node) bool {
	return slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.drag.over == n })
}
