package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// navigates reports whether Tab and the directions are the UI's.
func (s *Seat) navigates() bool { return !s.router.NoNavigation || s.focus.scope() != nil }

// keepsDirection reports whether the focused node wants a direction for its own handlers, by having nav false that way.
func (s *Seat) keepsDirection(direction geom.Direction) bool {
	n := s.focus.active()
	if n == nil || !n.ReadExtras().Nav[direction].Stay {
		return false
	}
	stepper, steps := tree.As[Stepper](n)
	return !steps || stepper.StepAxis() != direction.Axis()
}

// navigate acts on an arrow, the D-pad or the stick, and reports whether the UI had a use for it.
func (s *Seat) navigate(h *hold, direction geom.Direction) (taken bool) {
	from := s.focus.active()
	s.focus.hidden = nil
	// A direction that is held on its way through a list does not change the sliders that it passes.
	if stepper, steps := tree.As[Stepper](from); steps && !h.roams && stepper.StepAxis() == direction.Axis() {
		s.denyUnless(stepper.Step(direction), h)
		return true
	}
	if !s.navigates() {
		return false
	}
	if from == nil {
		taken = s.enter(direction)
	} else {
		s.denyUnless(s.moveFrom(from, direction), h)
		taken = true
	}
	h.roams = h.roams || s.focus.node != from
	return taken
}

// denyUnless tells the game of a move that had nowhere to go. One that is held is denied once.
func (s *Seat) denyUnless(moved bool, h *hold) {
	if !moved && !h.denied {
		h.denied = true
		tree.Announce(s.focus.node, ui.Denied)
	}
}

// moveFrom moves the focus or scrolls, and reports whether it did either.
func (s *Seat) moveFrom(from *tree.Node, direction geom.Direction) bool {
	nav := from.ReadExtras().Nav[direction]
	if nav.Stay {
		return false
	}
	if to := s.stopNamed(from, nav.Name); to != nil {
		s.focus.goTo(to)
		return true
	}
	if scrollLine(from, direction) {
		return true
	}
	stops := s.focus.collect(isStop)
	// What scrolls with the focus comes first, in view or not, and the focus leaves a box only at its end.
	for area := from.ParentInLayer(); area != nil; area = area.ParentInLayer() {
		if !scroll.Can(area, direction.Axis()) {
			continue
		}
		to := bestWithin(area, from, direction, stops)
		if (to == nil || skipsText(area, from, to, direction)) && readOn(area, direction) {
			return true
		}
		if to != nil {
			s.focus.goTo(amendForNesting(from, to, direction, stops))
			return true
		}
	}
	to := amendForNesting(from, bestWithin(nil, from, direction, stops), direction, stops)
	if to == nil && from.Root.Dialect.ArrowsFollowOrder {
		to = s.focus.nextInOrder(from, int(direction.Sign()))
	}
	if to != nil {
		s.focus.goTo(to)
		return true
	}
	// With nowhere to go, the direction reads the text beside the focus, as above a dialog's only button.
	text := s.nearestReadable(direction.Axis())
	return text != nil && !isReadable(from) && s.focus.scope() != nil && scrollLine(text, direction)
}

// enter gives the focus to a node when none has it. A scope keeps the input even if it has none to give it to.
func (s *Seat) enter(direction geom.Direction) (taken bool) {
	to := s.focus.first(int(direction.Sign()))
	switch {
	case to == nil:
		return s.focus.scope() != nil
	case !isFocusable(to):
		scrollLine(to, direction)
	case !s.focus.lostAt.Empty():
		to = nearestOf(s.focus.lostAt, s.focus.collect(isFocusable))
	}
	s.focus.goTo(to)
	return true
}

func (s *Seat) tab(h *hold, step int) (taken bool) {
	if !s.navigates() && !s.keyboard.typing() {
		return false
	}
	h.roams = true
	to := s.focus.nextInOrder(s.focus.node, step)
	if to != nil && to != s.focus.node {
		s.focus.goTo(to)
		if typist, edits := tree.As[Typist](to); edits {
			typist.TabbedTo()
		}
	}
	return to != nil || s.focus.scope() != nil
}

// stopNamed returns the node with a navID or a testID, or nil if none can take the focus or the name is empty.
func (s *Seat) stopNamed(from *tree.Node, name string) *tree.Node {
	if name == "" {
		return nil
	}
	named := s.focus.collect(func(n *tree.Node) bool { return n.ReadExtras().NavID == name || n.TestID() == name })
	if len(named) == 0 {
		from.Report(ui.Warning, "nav", suggest.Unknown("node that is shown", name, nil))
		return nil
	}
	// A name on a group leads to its first control.
	stops := s.focus.collect(func(n *tree.Node) bool { return n.Within(named[0]) && isStop(n) })
	if len(stops) == 0 {
		return nil
	}
	return stops[0]
}
