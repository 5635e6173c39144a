package interact

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// focus is the node that a player's keys and buttons go to.
type focus struct {
	seat *Seat
	node *tree.Node
	// scopes lists the nodes that trap the focus. The last one counts.
	scopes []focusScope
	// requested is the node that a script has asked to focus.
	requested *tree.Node
	// lostAt is where the focus was when its node went away, and regain asks to focus the nearest node to that.
	lostAt geom.Rect
	regain bool
}

func isFocusable(n *tree.Node) bool {
	return n.Active() && n.IsControl() && !n.Has(tree.Unfocusable) && !n.Style.Inherited.Hidden && !n.Root.Offscreen()
}

// active returns the focused node if it can still take input, or else nil.
func (f *focus) active() *tree.Node {
	if f.node == nil || !f.node.Active() {
		return nil
	}
	return f.node
}

// allows reports whether a node, which may be nil, can take the focus now.
func (f *focus) allows(n *tree.Node) bool { return n != nil && isFocusable(n) && f.inScope(n) }

func (f *focus) set(n *tree.Node) {
	old := f.node
	if old == n {
		return
	}
	f.node = n
	f.lostAt = geom.Rect{}
	f.regain = false
	if old != nil {
		old.SetState(style.Focused|style.FocusVisible, false)
		tellFollower(old, false)
		old.Emit(tree.Event{Kind: tree.EventBlur})
	}
	f.seat.keyboard.syncTyping()
	if n == nil {
		return
	}
	n.SetState(style.Focused, true)
	f.showRing()
	tellFollower(n, true)
	n.Emit(tree.Event{Kind: tree.EventFocus})
	n.Emit(tree.Event{Kind: tree.EventFocusIn})
}

func tellFollower(n *tree.Node, focused bool) {
	if follower, follows := tree.As[FocusFollower](n); follows {
		follower.FocusChanged(focused)
	}
}

// moveTo is set for a node that may be out of view.
func (f *focus) moveTo(n *tree.Node) {
	f.set(n)
	if n != nil {
		f.seat.router.scrolls.Reveal(n)
	}
}

func (f *focus) showRing() {
	if f.node != nil {
		f.node.SetState(style.FocusVisible, !f.seat.router.usesPointer())
		wakeHints(f.node)
	}
}

// settle closes and opens scopes, and moves the focus off a node that can no longer have it.
func (f *focus) settle() {
	appeared := &f.seat.router.forest.Work.Appeared
	next := f.closeScopes()
	opened := f.openScopes(appeared.Nodes(), next)
	for _, n := range appeared.Nodes() {
		switch {
		case !n.Has(tree.AutoFocus) || !isFocusable(n):
		case f.inScope(n):
			next = n
		default:
			f.focusAfterScopes(n)
		}
	}
	appeared.Clear()
	if f.allows(f.requested) {
		next = f.requested
	}
	f.requested = nil
	if opened && !f.allows(next) {
		next = f.nextInOrder(nil, 1)
	}
	switch {
	case !f.allows(next):
		f.lose()
	case next != f.node:
		f.moveTo(next)
	}
}

// lose clears the focus, and remembers where it was.
func (f *focus) lose() {
	if f.node == nil {
		return
	}
	router := f.seat.router
	at := f.lostAt
	if !f.regain {
		at = f.node.Bounds()
	}
	// Outside a scope, a player at a keyboard may be walking with other keys, and Space should stay the game's.
	regain := f.regain || f.scope() != nil && !router.usesPointer() || f.seat.navigates() && router.Game.Device == ui.DeviceGamepad
	f.set(nil)
	f.lostAt = at
	f.regain = regain
}

// regainNearest keeps a player with a pad from being left with nothing selected.
func (f *focus) regainNearest() {
	if !f.regain || f.node != nil {
		return
	}
	f.regain = false
	if n := f.nearestTo(f.lostAt); n != nil {
		f.moveTo(n)
	}
}

func (f *focus) nearestTo(rect geom.Rect) *tree.Node {
	var nearest *tree.Node
	least := float32(math.Inf(1))
	for _, n := range f.collect(isFocusable) {
		if distance := n.Bounds().Center().Sub(rect.Center()).Len(); distance < least {
			nearest, least = n, distance
		}
	}
	return nearest
}

// nextInOrder returns the focusable node a step after or before from, wrapping, or nil if there is none.
func (f *focus) nextInOrder(from *tree.Node, step int) *tree.Node {
	order := f.collect(isFocusable)
	if len(order) == 0 {
		return nil
	}
	at := slices.Index(order, from)
	if at < 0 && step < 0 {
		at = 0
	}
	return order[(at+step+len(order))%len(order)]
}
