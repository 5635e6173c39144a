package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// lineStep is how far a direction scrolls.
	lineStep = 60
	// pageShare is the part of a box's height that PageUp and PageDown scroll.
	pageShare = 0.9
)

// navigates reports whether Tab and the directions are the UI's.
func (s *Seat) navigates() bool { return !s.router.NoNavigation || s.focus.scope() != nil }

// navigate acts on an arrow, the D-pad or the stick, and reports whether the UI had a use for it.
func (s *Seat) navigate(direction geom.Direction) (taken bool) {
	if stepper, steps := tree.As[Stepper](s.focus.active()); steps && stepper.Step(direction) {
		return true
	}
	if !s.navigates() {
		return false
	}
	from := s.focus.node
	if from == nil {
		return s.enter(int(direction.Sign()))
	}
	if s.followNav(from, direction) || scrollLine(from, direction) {
		return true
	}
	to := bestToward(from, direction, s.focus.collect(isFocusable))
	if to == nil && from.Root.Dialect.ArrowsFollowOrder {
		to = s.focus.nextInOrder(from, int(direction.Sign()))
	}
	if to != nil {
		s.focus.moveTo(to)
	} else {
		from.ClosestInLayer(func(n *tree.Node) bool { return scrollLine(n, direction) })
	}
	return true
}

// enter gives the focus to a node when none has it. A scope keeps the input even if it has none to give it to.
func (s *Seat) enter(step int) (taken bool) {
	to := s.focus.nextInOrder(nil, step)
	if to != nil && !s.focus.lostAt.Empty() {
		to = s.focus.nearestTo(s.focus.lostAt)
	}
	s.focus.moveTo(to)
	return to != nil || s.focus.scope() != nil
}

func (s *Seat) tab(step int) (taken bool) {
	if !s.navigates() && !s.keyboard.typing() {
		return false
	}
	to := s.focus.nextInOrder(s.focus.node, step)
	if to != nil && to != s.focus.node {
		s.focus.moveTo(to)
		if typist, edits := tree.As[Typist](to); edits {
			typist.TabbedTo()
		}
	}
	return to != nil || s.focus.scope() != nil
}

// followNav obeys the node's nav prop, and reports whether that had an answer for the direction.
func (s *Seat) followNav(from *tree.Node, direction geom.Direction) bool {
	target := from.ReadExtras().Nav[direction]
	if target.Name == "" {
		return target.Stay
	}
	named := s.focus.collect(func(n *tree.Node) bool { return n.ReadExtras().NavID == target.Name || n.TestID() == target.Name })
	if len(named) == 0 {
		from.Report(ui.Warning, "nav", suggest.Unknown("node that is shown", target.Name, nil))
		return false
	}
	// A name on a group leads to its first control.
	controls := s.focus.collect(func(n *tree.Node) bool { return isFocusable(n) && n.Within(named[0]) })
	if len(controls) == 0 {
		return false
	}
	s.focus.moveTo(controls[0])
	return true
}

// scrollLine scrolls n by a line, and reports whether it could go that way.
func scrollLine(n *tree.Node, direction geom.Direction) bool {
	return scroll.Try(n, direction.Vec(lineStep))
}

// jump acts on Home, End, PageUp or PageDown: it moves a widget's value by a long way, or else scrolls by one.
func (s *Seat) jump(key string) (taken bool) {
	n := s.focus.active()
	if stepper, steps := tree.As[Stepper](n); steps {
		stepper.Jump(key)
		return true
	}
	area := n.ClosestInLayer(func(p *tree.Node) bool { return scroll.Can(p, geom.Vertical) })
	if area == nil {
		return false
	}
	distance := area.Rect.H * pageShare
	if key == "Home" || key == "End" {
		distance = area.Box.Box().Content.Y
	}
	if key == "Home" || key == "PageUp" {
		distance = -distance
	}
	scroll.By(area, geom.Vec{Y: distance})
	return true
}
