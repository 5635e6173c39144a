package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// The steps, as the client names them.
const (
	stepPrevious = "previous"
	stepNext     = "next"
	stepFirst    = "first"
	stepLast     = "last"
)

// stepper asks its client for another of its choices. Its first and last children are its arrows.
type stepper struct {
	node *tree.Node
	// choices holds where each step leads. One that leads nowhere is absent.
	choices map[string]any
}

func newStepper(_ *Env, n *tree.Node) tree.Behavior { return &stepper{node: n} }

func (s *stepper) SetProp(p tree.Prop) {
	if p.Key == tree.KeySteps {
		s.choices = tree.ValueOf[map[string]any](&p)
	}
}

func (*stepper) PropsSet() {}

func (*stepper) StepAxis() geom.Axis { return geom.Horizontal }

func (s *stepper) Step(direction geom.Direction) (moved bool) {
	mirrored := s.node.Style.Layout.Direction == layout.RTL
	if (direction == geom.Right) != mirrored {
		return s.take(stepNext)
	}
	return s.take(stepPrevious)
}

func (s *stepper) Jump(key string) {
	if key == "Home" || key == "PageUp" {
		s.take(stepFirst)
	} else {
		s.take(stepLast)
	}
}

func (s *stepper) ClickPart(target *tree.Node) (used bool) {
	step := stepNext
	switch {
	case target.Within(s.node.First):
		step = stepPrevious
	case !target.Within(s.node.Last):
		return false
	}
	if !s.take(step) {
		tree.Announce(s.node, ui.Denied)
	}
	return true
}

// take tells the client even at an end, since an earlier step that it has yet to answer may have left that end.
func (s *stepper) take(step string) (moved bool) {
	s.node.Emit(tree.Event{Kind: tree.EventStep, Text: step})
	event := tree.Describe(s.node, ui.Changed)
	choice, leads := s.choices[step]
	if !leads || choice == event.Value {
		return false
	}
	event.Value = choice
	tree.Tell(s.node, event)
	return true
}
