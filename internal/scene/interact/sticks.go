package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// A stick goes to the first of these that wants it: a node that hears it or a radial menu, then navigation for the left
// one and scrolling for the right one, and last the game.

const (
	// deadZone is how far a worn stick may lean with nobody touching it.
	deadZone = 0.2
	// stickScrollSpeed is in logical pixels a second, at a full lean.
	stickScrollSpeed = 1400
)

// stick is one of a pad's two.
type stick struct {
	at geom.Vec
	// listener has the stick, and told is the last lean that it was given.
	listener *tree.Node
	told     geom.Vec
	// taken says that the game does not see the lean.
	taken bool
}

// lean returns the stick's place, scaled so that it grows from 0 at the edge of the dead zone.
func (s *stick) lean() geom.Vec {
	length := s.at.Len()
	if length <= deadZone {
		return geom.Vec{}
	}
	return s.at.Mul((min(length, 1) - deadZone) / (1 - deadZone) / length)
}

func (p *pad) leans() bool {
	return p.sticks[input.Left].at.Len() > deadZone || p.sticks[input.Right].at.Len() > deadZone
}

func (ps *pads) moveStick(p *pad, side input.Side, at geom.Vec) {
	pushed := p.sticks[side].at.Len() < stickOn && at.Len() >= stickOn
	ps.reseatSticks(p)
	p.sticks[side].at = at
	if pushed {
		ps.use(p, p.stickSeat)
	}
	ps.routeSticks(p)
}

// reseatSticks takes a pad's sticks to the seat at which its player acts now.
func (ps *pads) reseatSticks(p *pad) {
	old, seat := p.stickSeat, ps.router.SeatFor(p.game.Player)
	if seat == old {
		return
	}
	p.stickSeat = seat
	seat.gamepad.adoptStick(p.sticks[input.Left].at, old.gamepad.stick.taken)
	ps.steer(old)
}

// holdSticks runs in each tick. It scrolls, and gives a stick that is held still to a listener that has just appeared.
func (ps *pads) holdSticks() {
	for _, p := range ps.list {
		if !p.leans() {
			continue
		}
		ps.router.forest.Actor = p.game.Player
		ps.reseatSticks(p)
		ps.routeSticks(p)
		if right := &p.sticks[input.Right]; right.taken && right.listener == nil {
			p.stickSeat.scrollByStick(right.lean())
		}
	}
}

func (ps *pads) routeSticks(p *pad) {
	seat := p.stickSeat
	left, right := &p.sticks[input.Left], &p.sticks[input.Right]
	left.tell(seat, input.Left)
	right.tell(seat, input.Right)
	right.taken = right.listener != nil || right.lean() != geom.Vec{} && seat.areaToScroll(right.at.MainAxis()) != nil
	p.game.RightStick = right.leftToGame()
	ps.steer(seat)
}

func (s *stick) leftToGame() ui.Point {
	if s.taken {
		return ui.Point{}
	}
	return pointOf(s.at)
}

// steer gives a seat the left stick that leans most among its pads', and the game the one that leans most of those that are left.
func (ps *pads) steer(seat *Seat) {
	var most stick
	for _, p := range ps.list {
		if left := p.sticks[input.Left]; p.stickSeat == seat && left.at.Len() > most.at.Len() {
			most = left
		}
	}
	taken := false
	if most.listener == nil {
		taken = seat.gamepad.moveStick(most.at)
	} else {
		seat.gamepad.skipStick(most.at)
	}
	var free geom.Vec
	for _, p := range ps.list {
		left := &p.sticks[input.Left]
		if p.stickSeat == seat {
			left.taken = taken || left.listener != nil
			p.game.LeftStick = left.leftToGame()
		}
		if !left.taken && left.at.Len() > free.Len() {
			free = left.at
		}
	}
	ps.router.Game.Stick = pointOf(free)
}

// tell finds the stick's listener, and passes on a lean that is news to it. One that loses the stick hears it come to rest.
func (s *stick) tell(seat *Seat, side input.Side) {
	lean := s.lean()
	var listener *tree.Node
	if lean != (geom.Vec{}) {
		listener = seat.stickListener(side)
	}
	if listener != s.listener {
		s.listener.Emit(tree.Event{Kind: stickEvent(side)})
		s.listener = listener
		s.told = geom.Vec{}
	}
	if lean == s.told || listener == nil {
		return
	}
	s.told = lean
	listener.Emit(tree.Event{Kind: stickEvent(side), At: lean})
	if aimsBy(listener, side) && s.at.Len() >= stickOn {
		seat.aim(listener, lean)
	}
}

func stickEvent(side input.Side) tree.EventKind {
	if side == input.Left {
		return tree.EventLeftStick
	}
	return tree.EventRightStick
}

// stickListener returns the nearest node around the focus that hears a stick, or else the newest, or nil.
// The player's own come before the shared ones.
func (s *Seat) stickListener(side input.Side) *tree.Node {
	if side == input.Left && s.drag.carried() {
		return nil
	}
	hears := func(n *tree.Node) bool { return n.Handlers.Has(stickEvent(side)) || aimsBy(n, side) }
	// A control hears a stick only while it has the focus.
	newest := s.listener(func(n *tree.Node) bool { return hears(n) && !n.IsControl() })
	around := s.focus.active().Closest(hears)
	if around == nil || !s.reaches(around) || tree.PlayerOf(around) == tree.Everyone && tree.PlayerOf(newest) != tree.Everyone {
		return newest
	}
	return around
}

// areaToScroll returns the box around the focus that scrolls along an axis, or else the nearest one, or nil.
// With no focus and no scope the player is in no menu, and the stick is the game's.
func (s *Seat) areaToScroll(axis geom.Axis) *tree.Node {
	from := s.focus.active()
	if !s.navigates() || from == nil && s.focus.scope() == nil {
		return nil
	}
	scrolls := func(n *tree.Node) bool { return scroll.Can(n, axis) && s.focus.inScope(n) }
	if area := from.ClosestInLayer(scrolls); area != nil {
		return area
	}
	var near geom.Rect
	if from != nil {
		near = from.Bounds()
	}
	// Outside a scope, a box that cannot take the focus may be a HUD's.
	return nearestOf(near, s.focus.collect(func(n *tree.Node) bool {
		return scrolls(n) && tree.InView(n) && (s.focus.scope() != nil || !n.Has(tree.Unfocusable))
	}))
}

// scrollByStick passes on what a box cannot scroll to the box around it, as the wheel does.
func (s *Seat) scrollByStick(lean geom.Vec) {
	// The speed grows with the square of the lean, so that a slight one can be read along with.
	delta := lean.Mul(lean.Len() * stickScrollSpeed * float32(s.router.forest.Clock.Delta.Seconds()))
	for n := s.areaToScroll(lean.MainAxis()); n != nil && s.reaches(n); n = n.ParentInLayer() {
		delta = scroll.By(n, delta)
	}
}

// LeanOf returns where a player's stick leans, whoever has taken it. For tree.Everyone it is the one that leans most.
func (r *Router) LeanOf(player int, side input.Side) (most geom.Vec) {
	for _, p := range r.pads.list {
		lean := p.sticks[side].lean()
		if (player == tree.Everyone || player == p.game.Player) && lean.Len() > most.Len() {
			most = lean
		}
	}
	return most
}
