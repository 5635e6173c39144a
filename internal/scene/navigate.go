package scene

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// Direction is a way to move the focus, or a side of a box.
type Direction uint8

// The directions.
const (
	NoDirection Direction = iota
	Up
	Down
	Left
	Right
)

func (d Direction) vertical() bool { return d == Up || d == Down }

func (d Direction) axis() axis {
	if d.vertical() {
		return vertical
	}
	return horizontal
}

func (d Direction) sign() int {
	if d == Up || d == Left {
		return -1
	}
	return 1
}

// Nav overrides where each direction leads.
type Nav [Right + 1]struct {
	// Name is a navID or a testID. Stay keeps the focus where it is.
	Name string
	Stay bool
}

// lineStep is how far a key scrolls.
const lineStep = 60

func (s *Scene) navigates() bool { return !s.NoNavigation || s.scope() != nil }

// navigate acts on an arrow, the D-pad or the stick, and reports whether the UI had a use for it.
func (s *Scene) navigate(d Direction) bool {
	from := s.focused
	if from != nil && from.adjust(d) {
		return true
	}
	if !s.navigates() {
		return false
	}
	if from == nil {
		return s.enterFocus(d.sign())
	}
	if s.followNav(from, d) || from.scrollsToward(d) {
		return true
	}
	to := bestToward(from, d, s.collect((*Node).focusable))
	if to == nil && !from.root.Native {
		to = s.nextInOrder(from, d.sign())
	}
	if to != nil {
		s.moveFocus(to)
	} else {
		from.closest(func(p *Node) bool { return p.scrollsToward(d) || p.kind == Portal })
	}
	return true
}

// enterFocus gives the focus to a node when none has it. A scope keeps the input even if it has none to give it to.
func (s *Scene) enterFocus(step int) bool {
	to := s.nextInOrder(nil, step)
	if to != nil && !s.lostAt.Empty() {
		to = s.nearestTo(s.lostAt)
	}
	s.moveFocus(to)
	return to != nil || s.scope() != nil
}

func (s *Scene) tab(step int) bool {
	if !s.navigates() && !s.game.Typing {
		return false
	}
	to := s.nextInOrder(s.focused, step)
	if to != nil && to != s.focused {
		if s.moveFocus(to); to.kind == Field && !to.has(Multiline) {
			to.Select(0, math.MaxInt32)
		}
	}
	return to != nil || s.scope() != nil
}

func (s *Scene) followNav(from *Node, d Direction) bool {
	nav := from.rare().nav
	if nav == nil || nav[d].Name == "" {
		return nav != nil && nav[d].Stay
	}
	name := nav[d].Name
	named := s.collect(func(n *Node) bool { return n.rare().navID == name || n.TestID() == name })
	if len(named) == 0 {
		from.Report(ui.Warning, "nav", Unknown("node that is shown", name, nil))
		return false
	}
	// A name on a group leads to its first control.
	targets := s.collect(func(n *Node) bool { return n.focusable() && n.within(named[0]) })
	if len(targets) > 0 {
		s.moveFocus(targets[0])
	}
	return len(targets) > 0
}

// scrollsToward scrolls n by a line, if it can go that way.
func (n *Node) scrollsToward(d Direction) bool {
	delta := d.axis().vec(float32(d.sign()) * lineStep)
	return n.nudge(delta) != delta
}

func (s *Scene) nearestTo(rect geom.Rect) *Node {
	var nearest *Node
	least := float32(math.Inf(1))
	for _, n := range s.collect((*Node).focusable) {
		if distance := n.Bounds().Center().Sub(rect.Center()).Len(); distance < least {
			nearest, least = n, distance
		}
	}
	return nearest
}

// bestToward picks the candidate that lies best in a direction. What scrolls with from comes first, in view or not.
func bestToward(from *Node, d Direction, candidates []*Node) *Node {
	origin := from.Bounds()
	candidates = slices.DeleteFunc(candidates, func(n *Node) bool { return n == from })
	for area := from; ; area = area.parent {
		if area != nil && !area.scrolls(d.axis()) {
			continue
		}
		var best *Node
		least := float32(math.Inf(1))
		for _, n := range candidates {
			if area != nil && !n.within(area) {
				continue
			}
			if cost, ahead := travel(origin, n.Bounds(), d); ahead && cost < least && !n.scrolledAwayFrom(from) {
				best, least = n, cost
			}
		}
		if best != nil || area == nil {
			return best
		}
	}
}

// scrolledAwayFrom reports whether n is out of view in a box that from is not in.
func (n *Node) scrolledAwayFrom(from *Node) bool {
	for p := n.textOwner().boxParent(); p != nil; p = p.boxParent() {
		if clip, clips := p.clipRect(); clips && clip.Intersect(n.rect).Empty() && !from.within(p) {
			return true
		}
	}
	return false
}

// travel rates a move between boxes. One that is in line with the first beats any that is not.
func travel(from, to geom.Rect, d Direction) (cost float32, ahead bool) {
	along, across, sign := d.axis(), 1-d.axis(), float32(d.sign())
	centers, reach := to.Center().Sub(from.Center()), from.Size().Add(to.Size()).Mul(0.5)
	gap := sign*along.of(centers) - along.of(reach)
	// Boxes may overlap, as cards in a hand do, but not by most of the shorter one.
	if gap < -0.8*min(along.of(from.Size()), along.of(to.Size())) || sign*along.of(centers) <= 0 {
		return 0, false
	}
	drift := float32(math.Abs(float64(across.of(centers))))
	aside := drift - across.of(reach)
	cost = gap + drift/64
	if aside < 0 {
		return cost, true
	}
	if d.vertical() {
		// Menus are read by rows, so the next row wins even if its control is off to one side.
		return cost + aside/16 + 8, gap > -1
	}
	const outOfLine = 1 << 14
	return cost + 2*aside + outOfLine, gap > -1
}
