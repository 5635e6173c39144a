package widgets

import (
	"math"
	"strconv"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// slider is a number that the player moves along a track. Its thumb and fill are in slider_parts.go.
type slider struct {
	node    *tree.Node
	control controlled[float64]
	// dragOnly is for a slider that does not jump to a press, round its value or mirror in rtl.
	dragOnly bool

	value, min, max, step float64
	// asked is the value prop, and NaN if there is none. fresh says that the props have changed since it was taken.
	asked       float64
	fresh, held bool
}

func newSlider(env *Env, n *tree.Node) tree.Behavior {
	s := &slider{node: n, max: 1, step: 1, asked: math.NaN(), fresh: true}
	s.control = controlled[float64]{env: env, node: n, model: s}
	return s
}

func newDragSlider(env *Env, n *tree.Node) tree.Behavior {
	s := newSlider(env, n).(*slider)
	s.dragOnly = true
	return s
}

func (s *slider) SetProp(p tree.Prop) {
	s.control.takeRevision(&p)
	switch p.Key {
	case tree.KeyValue:
		s.setAsked(&p)
	case tree.KeyMin:
		s.min = p.Number
		s.fresh = true
	case tree.KeyMax:
		s.max = p.NumberOr(1)
		s.fresh = true
	case tree.KeyStep:
		s.step = max(0, p.NumberOr(1))
	case tree.KeyRevision:
		s.fresh = true
	}
}

func (s *slider) PropsSet() {
	s.takeAsked()
	s.tellObserver()
}

func (s *slider) setAsked(p *tree.Prop) {
	s.asked = p.NumberOr(math.NaN())
	s.fresh = true
	if p.Set && math.IsNaN(p.Number) {
		s.node.Notice("value", strconv.Quote(p.Text)+" is not a number")
	}
}

// takeAsked waits for the end of a drag if the client sends no revisions, since its values may then be stale.
func (s *slider) takeAsked() {
	if !s.fresh || s.held && !s.control.answers {
		return
	}
	s.fresh = false
	if math.IsNaN(s.asked) {
		s.control.receive(s.min)
	} else {
		s.control.receive(s.clamped(s.asked))
	}
	s.node.MarkStyle(tree.StyleSubtree)
}

func (s *slider) Value() any { return s.value }

func (s *slider) Tick() bool { return s.control.tick() }

func (s *slider) current() float64 { return s.value }

func (s *slider) show(value float64) {
	if value != s.value {
		s.value = value
		s.node.MarkStyle(tree.StyleSubtree)
		s.tellObserver()
	}
}

func (s *slider) checkpoint() func() {
	value := s.value
	return func() { s.show(value) }
}

func (*slider) echoes(sent, got float64) bool { return sent == got }

func (s *slider) clamped(value float64) float64 { return max(s.min, min(value, s.max)) }

func (s *slider) slideTo(value float64) {
	if !s.dragOnly && s.step > 0 && value < s.max {
		value = s.min + math.Round((value-s.min)/s.step)*s.step
	}
	// Three steps of 0.1 should read 0.3.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 14, 64), 64)
	value = s.clamped(value)
	if value != s.value {
		s.fresh = false
		s.show(value)
	}
}

func (s *slider) slideBy(amount float64) {
	s.control.act(func() { s.slideTo(s.value + amount) })
}

func (s *slider) axis() geom.Axis {
	if s.node.Has(tree.Vertical) {
		return geom.Vertical
	}
	return geom.Horizontal
}

// growth returns the direction in which the value rises.
func (s *slider) growth() geom.Direction {
	switch {
	case s.node.Has(tree.Vertical):
		return geom.Up
	case !s.dragOnly && s.node.Style != nil && s.node.Style.Layout.Direction == layout.RTL:
		return geom.Left
	}
	return geom.Right
}

// Confirm keeps Enter from clicking.
func (*slider) Confirm() {}

func (s *slider) StepAxis() geom.Axis { return s.axis() }

func (s *slider) GrabAxis() geom.Axis { return s.axis() }

func (s *slider) Step(direction geom.Direction) (moved bool) {
	before := s.value
	step := s.step
	if step == 0 {
		step = (s.max - s.min) / 20
	}
	if direction != s.growth() {
		step = -step
	}
	s.slideBy(step)
	return s.value != before
}

func (s *slider) Jump(key string) {
	span := s.max - s.min
	page := max(s.step, span/10)
	s.slideBy(map[string]float64{"Home": -span, "End": span, "PageUp": page, "PageDown": -page}[key])
}

// valueOver returns how much the value changes as the pointer moves by an offset.
func (s *slider) valueOver(offset geom.Vec) float64 {
	travel := s.node.PaddingRect().Size()
	if s.dragOnly {
		travel = s.node.Rect.Size()
		s.node.Visit(func(n *tree.Node) bool {
			if isThumb(n) {
				travel = s.node.Rect.Size().Sub(n.Rect.Size())
			}
			return true
		})
	}
	along := s.axis().Of(offset) * s.growth().Sign()
	return float64(along) * (s.max - s.min) / float64(max(1, s.axis().Of(travel)))
}

// valueAt returns the value that lies under a point.
func (s *slider) valueAt(at geom.Vec) float64 {
	track := s.node.PaddingRect()
	start := track.Max()
	if s.growth() == geom.Right {
		start = track.Min()
	}
	return s.min + s.valueOver(at.Sub(start))
}

func (s *slider) Grab(press interact.Press) interact.Gesture {
	s.held = true
	drag := &sliderDrag{slider: s, start: press.At, from: s.value}
	onThumb := press.Target.ClosestInLayer(func(n *tree.Node) bool { return n == s.node || isThumb(n) }) != s.node
	if !s.dragOnly && !onThumb {
		drag.from = s.valueAt(press.At)
	}
	drag.Move(press.At)
	return drag
}

// sliderDrag moves a slider from the value that it had, or jumped to, at a press.
type sliderDrag struct {
	slider *slider
	start  geom.Vec
	from   float64
}

func (d *sliderDrag) Move(at geom.Vec) {
	s := d.slider
	if to := d.from + s.valueOver(at.Sub(d.start)); to != s.value {
		s.control.act(func() { s.slideTo(to) })
	}
}

func (*sliderDrag) Hold(geom.Vec) {}

func (d *sliderDrag) End() {
	d.slider.held = false
	d.slider.takeAsked()
}
