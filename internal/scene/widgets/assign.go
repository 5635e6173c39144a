package widgets

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Assignable is a widget whose value the game can set. Its client hears of that as of a player's change, and may refuse it.
type Assignable interface {
	// Assign takes a bool for a checkbox, a ui.Slider for a slider and a string for a field.
	Assign(value any)
}

// Ranged is a slider.
type Ranged interface {
	Range() ui.Slider
}

func (c *checkbox) Assign(value any) { c.control.change(func() { c.show(value.(bool)) }) }

func (f *field) Assign(value any) { f.control.change(func() { f.show(value.(string)) }) }

func (s *slider) Assign(value any) {
	wanted := value.(ui.Slider)
	s.min = wanted.Min
	s.max = wanted.Max
	s.step = wanted.Step
	// The props are older than this, and the end of a drag must not bring them back.
	s.fresh = false
	s.control.change(func() { s.slideTo(wanted.Value) })
	s.node.MarkStyle(tree.StyleSubtree)
}

func (s *slider) Range() ui.Slider {
	return ui.Slider{Value: s.value, Min: s.min, Max: s.max, Step: s.step}
}

func (s *slider) tellObserver() {
	s.node.Forest().Observer.PropChanged(s.node, tree.Prop{Key: tree.KeyValue})
}
