package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// stepper asks its client for the choice before or after its own. Its first and last children are its arrows.
type stepper struct {
	node *tree.Node
	// previous and next are the neighbouring choices, and nil at an end.
	previous, next any
}

func newStepper(_ *Env, n *tree.Node) tree.Behavior { return &stepper{node: n} }

func (s *stepper) SetProp(p tree.Prop) {
	switch p.Key {
	case tree.KeyPreviousChoice:
		s.previous = p.Value
	case tree.KeyNextChoice:
		s.next = p.Value
	}
}

func (*stepper) PropsSet() {}

func (*stepper) StepAxis() geom.Axis { return geom.Horizontal }

func (s *stepper) Step(direction geom.Direction) (moved bool) {
	mirrored := s.node.Style.Layout.Direction == layout.RTL
	return s.step((direction == geom.Right) != mirrored)
}

// step tells the client even at an end, since an earlier step that it has yet to answer may have left that end.
func (s *stepper) step(forward bool) (moved bool) {
	to, name := s.previous, "previous"
	if forward {
		to, name = s.next, "next"
	}
	s.node.Emit(tree.Event{Kind: tree.EventStep, Text: name})
	if to == nil {
		return false
	}
	event := tree.Describe(s.node, ui.Changed)
	event.Value = to
	tree.Tell(s.node, event)
	return true
}

func (s *stepper) Jump(key string) {
	name := "last"
	if key == "Home" || key == "PageUp" {
		name = "first"
	}
	s.node.Emit(tree.Event{Kind: tree.EventStep, Text: name})
}

func (s *stepper) ClickPart(target *tree.Node) (used bool) {
	forward := target.Within(s.node.Last)
	if !forward && !target.Within(s.node.First) {
		return false
	}
	if !s.step(forward) {
		tree.Announce(s.node, ui.Denied)
	}
	return true
}
