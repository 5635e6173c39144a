package interact

import (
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
	// hidden lost the focus by being hidden or disabled, and gets it back unless the focus is put elsewhere meanwhile.
	hidden   *tree.Node
	lastSeen whereabouts
	// edited is a field whose on-screen keyboard has taken the focus. To its script, it has not lost it.
	edited *tree.Node
}

func isFocusable(n *tree.Node) bool {
	return n.Active() && n.IsControl() && n.Shown() && !n.Has(tree.Unfocusable) && !n.Style.Inherited.Hidden && n.Root.TakesKeys()
}

// active returns the focused node if it can still take input, or else nil.
func (f *focus) active() *tree.Node {
	if f.node == nil || !f.node.Active() {
		return nil
	}
	return f.node
}

// allows reports whether a node, which may be nil, can take the focus now.
func (f *focus) allows(n *tree.Node) bool {
	return n != nil && f.inScope(n) && f.seat.owns(n) && isStop(n)
}

// followPress focuses the control under a pointer, or clears the focus if there is none.
func (f *focus) followPress(target *tree.Node) {
	f.hidden = nil
	if control := target.ClosestInLayer(isFocusable); control == nil || f.allows(control) {
		f.set(control, false)
	}
}

// set moves the focus. navigated says that the player has asked for just that, by a key or a pad.
func (f *focus) set(n *tree.Node, navigated bool) {
	old := f.node
	if old == n {
		return
	}
	f.seat.releasePressed()
	f.node = n
	f.lostAt = geom.Rect{}
	f.regain = false
	if old != nil {
		old.SetState(style.Focused|style.FocusVisible, false)
		tellFollower(old, false)
		if old.Has(tree.Editing) && f.edited == nil {
			f.edited = old
		} else {
			old.Emit(tree.Event{Kind: tree.EventBlur})
		}
	}
	f.endEditing()
	f.seat.keyboard.syncTyping()
	if n == nil {
		return
	}
	n.SetState(style.Focused, true)
	f.showRing()
	tellFollower(n, true)
	if n == f.edited {
		f.edited = nil
	} else {
		n.Emit(tree.Event{Kind: tree.EventFocus})
	}
	n.Emit(tree.Event{Kind: tree.EventFocusIn})
	event := tree.Describe(n, ui.Focused)
	if !navigated {
		event.Sound = "" // the press or the dialog that moved the focus has a sound of its own
	}
	tree.Tell(n, event)
}

// endEditing tells a field of its loss once its keyboard has closed, unless the focus has come back.
func (f *focus) endEditing() {
	field := f.edited
	if field == nil || field == f.node || field.Alive() && field.Has(tree.Editing) {
		return
	}
	f.edited = nil
	field.Emit(tree.Event{Kind: tree.EventBlur})
}

func tellFollower(n *tree.Node, focused bool) {
	if follower, follows := tree.As[FocusFollower](n); follows {
		follower.FocusChanged(focused)
	}
}

// moveTo is set for a node that may be out of view.
func (f *focus) moveTo(n *tree.Node) {
	f.set(n, false)
	f.seat.router.scrolls.Reveal(n)
}

// goTo is moveTo at the player's wish.
func (f *focus) goTo(n *tree.Node) {
	f.hidden = nil
	f.set(n, true)
	f.seat.router.scrolls.Reveal(n)
}

func (f *focus) showRing() {
	if f.node != nil {
		f.node.SetState(style.FocusVisible, !f.seat.usesPointer())
		wakeHints(hintOwnerAround(f.node))
	}
}

// settle closes and opens scopes, and moves the focus off a node that can no longer have it.
func (f *focus) settle(appeared []*tree.Node) {
	if f.node != nil && f.node.Alive() && !isFocusable(f.node) && f.node.IsControl() && f.hidden == nil {
		f.hidden = f.node
	}
	next := f.closeScopes()
	opened := f.openScopes(appeared, next)
	claimant := f.claimant(appeared)
	switch {
	case claimant != nil:
		f.hidden = nil
		if claimant != f.node {
			f.moveTo(claimant)
		}
	case f.allows(next):
		if next != f.node {
			f.moveQuietly(next)
		}
	case opened && f.first(1) != nil:
		f.moveQuietly(f.first(1))
	default:
		f.lose()
	}
	f.endEditing()
}

// claimant returns the node with the best claim to the focus, or nil: the one that a script has asked for, then one
// that has come back from being hidden, then the last to appear with autoFocus.
func (f *focus) claimant(appeared []*tree.Node) (claimant *tree.Node) {
	for _, n := range appeared {
		switch {
		case !n.Has(tree.AutoFocus) || !isFocusable(n) || !f.seat.owns(n):
		case f.inScope(n):
			claimant = n
		default:
			f.focusAfterScopes(n)
		}
	}
	if f.hidden != nil && !f.hidden.Alive() {
		f.hidden = nil
	}
	for _, n := range [...]*tree.Node{f.hidden, f.requested} {
		if f.allows(n) {
			claimant = n
		}
	}
	f.requested = nil
	return claimant
}

// moveQuietly is for a focus that follows a scope's opening or closing. With no ring to show, it scrolls nothing: a
// long dialog opens at its top, and a menu that was scrolled away from does not pull the page back.
func (f *focus) moveQuietly(n *tree.Node) {
	if f.seat.usesPointer() {
		f.set(n, false)
	} else {
		f.moveTo(n)
	}
}

// first returns the first control, or for a step of -1 the last. In a scope with none, text that scrolls will do.
func (f *focus) first(step int) *tree.Node {
	if control := f.nextInOrder(nil, step); control != nil || f.scope() == nil {
		return control
	}
	return nearestOf(geom.Rect{}, f.collect(isReadable))
}

// lose clears the focus, and remembers where it was.
func (f *focus) lose() {
	if f.node == nil {
		return
	}
	seat := f.seat
	at := f.lostAt
	if !f.regain {
		at = f.node.Bounds()
	}
	// Outside a scope, a player at a keyboard may be walking with other keys, and Space should stay the game's.
	byPad := seat.router.Game.Device == ui.DeviceGamepad || seat.Player != tree.Everyone && !seat.usesPointer()
	regain := f.regain || f.scope() != nil && !seat.usesPointer() || seat.navigates() && byPad
	f.set(nil, false)
	f.lostAt = at
	f.regain = regain
}

// regainNearest keeps a player with a pad from being left with nothing selected.
func (f *focus) regainNearest() {
	if !f.regain || f.node != nil {
		return
	}
	f.regain = false
	if n := nearestOf(f.lostAt, f.collect(isFocusable)); n != nil {
		f.moveTo(n)
	}
}

// nextInOrder returns the focusable node a step after or before from, wrapping, or nil if there is none.
func (f *focus) nextInOrder(from *tree.Node, step int) *tree.Node {
	order := f.orderWith(from)
	if len(order) == 0 {
		return nil
	}
	at := slices.Index(order, from)
	if at < 0 && step < 0 {
		at = 0
	}
	return order[(at+step+len(order))%len(order)]
}

// orderWith lists the focusable nodes in tree order. from may be text that scrolls, which has a place among them only
// while it has the focus.
func (f *focus) orderWith(from *tree.Node) []*tree.Node {
	return f.collect(func(n *tree.Node) bool { return isFocusable(n) || n == from })
}
