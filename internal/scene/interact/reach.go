package interact

import (
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file works out where a pad could take the focus, for a test's audit. It moves and scrolls nothing.

// PadServes returns a test of whether a pad lacks nothing for a node: its directions lead there, one of its buttons is
// the node's hotkey, or the node takes no input now.
func (r *Router) PadServes() func(*tree.Node) bool {
	open := map[*tree.Node]bool{}
	reached := map[*tree.Node]bool{}
	for _, seat := range r.seats {
		for _, n := range seat.focus.collect(func(*tree.Node) bool { return true }) {
			open[n] = true
		}
		for _, n := range seat.reachable() {
			reached[n] = true
		}
	}
	return func(n *tree.Node) bool { return !open[n] || reached[n] || hasPadHotkey(n) }
}

func hasPadHotkey(n *tree.Node) bool {
	return slices.ContainsFunc(n.ReadExtras().Hotkeys, func(hotkey string) bool { return strings.HasPrefix(strings.ToLower(hotkey), "pad:") })
}

// reachable lists the nodes that the directions lead to, in any number of steps from the focus.
func (s *Seat) reachable() (found []*tree.Node) {
	add := func(n *tree.Node) {
		if n != nil && !slices.Contains(found, n) {
			found = append(found, n)
		}
	}
	add(s.focus.active())
	if !s.navigates() {
		return found
	}
	if len(found) == 0 {
		add(s.focus.first(1))
	}
	stops := s.focus.collect(isStop)
	for i := 0; i < len(found); i++ {
		for _, direction := range [...]geom.Direction{geom.Up, geom.Down, geom.Left, geom.Right} {
			add(s.neighbor(found[i], direction, stops))
		}
	}
	return found
}

// neighbor returns where a direction takes the focus once all that lies between has been scrolled past, or nil.
func (s *Seat) neighbor(from *tree.Node, direction geom.Direction, stops []*tree.Node) *tree.Node {
	nav := from.ReadExtras().Nav[direction]
	if stepper, steps := tree.As[Stepper](from); nav.Stay || steps && stepper.StepAxis() == direction.Axis() {
		return nil
	}
	if to := s.stopNamed(from, nav.Name); to != nil {
		return to
	}
	to := amendForNesting(from, bestToward(from, direction, stops), direction, stops)
	if to == nil && from.Root.Dialect.ArrowsFollowOrder {
		return s.focus.nextInOrder(from, int(direction.Sign()))
	}
	return to
}
