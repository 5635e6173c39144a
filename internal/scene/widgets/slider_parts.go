package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// sliderAbove returns the slider that a part belongs to, or nil, and how far along its track that one is.
func sliderAbove(part *tree.Node) (s *slider, percent float32) {
	for n := part; n != nil && s == nil; n = n.Parent {
		s, _ = tree.As[*slider](n)
	}
	if s == nil || s.max <= s.min {
		return s, 50
	}
	return s, float32(100 * (s.value - s.min) / (s.max - s.min))
}

// sliderThumb is placed by the value of the slider above it.
type sliderThumb struct {
	tree.NoProps
	node *tree.Node
}

func newSliderThumb(_ *Env, n *tree.Node) tree.Behavior { return sliderThumb{node: n} }

func isThumb(n *tree.Node) bool {
	_, is := tree.As[sliderThumb](n)
	return is
}

func (t sliderThumb) LayoutStyle(own *layout.Style) *layout.Style {
	s, percent := sliderAbove(t.node)
	if s == nil {
		return own
	}
	placed := *own
	inset := &placed.Inset
	switch {
	case s.growth() == geom.Right:
		inset.Left, inset.Right = layout.Percent(percent), layout.Auto()
	case s.growth() == geom.Left:
		inset.Left, inset.Right = layout.Percent(100-percent), layout.Auto()
	case s.dragOnly:
		*inset = geom.Sides[layout.Length]{Top: layout.Percent(100 - percent)}
	default:
		inset.Top, inset.Bottom = layout.Percent(100-percent), layout.Auto()
	}
	return &placed
}

// sliderFill is sized by the value of the slider above it.
type sliderFill struct {
	tree.NoProps
	node *tree.Node
}

func newSliderFill(_ *Env, n *tree.Node) tree.Behavior { return sliderFill{node: n} }

func (f sliderFill) LayoutStyle(own *layout.Style) *layout.Style {
	s, percent := sliderAbove(f.node)
	if s == nil {
		return own
	}
	sized := *own
	if s.axis() == geom.Vertical {
		sized.Height = layout.Percent(percent)
	} else {
		sized.Width = layout.Percent(percent)
	}
	return &sized
}
