package scene

import (
	"math"
	"strconv"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// widget is a node whose value the host changes first, and its client confirms or corrects.
type widget struct {
	// revision counts the player's changes, and seen is the last that the client has answered, if it answers at all.
	revision, seen uint32
	answers        bool

	value, min, max, step float64
	// asked is a slider's value prop, and NaN if it has none. pending says that it has not been taken yet.
	asked         float64
	pending, held bool

	field *field
}

func newWidget(n *Node) *widget {
	w := &widget{max: 1, step: 1, asked: math.NaN(), pending: true}
	if n.kind == Field {
		w.field = new(field)
	}
	return w
}

func (w *widget) set(p *Prop) {
	switch p.Key {
	case KeyRevision:
		w.seen, w.answers, w.pending = uint32(p.Number), p.Set, true
	case KeyValue:
		w.asked, w.pending = p.numberOr(math.NaN()), true
	case KeyMin:
		w.min, w.pending = p.Number, true
	case KeyMax:
		w.max, w.pending = p.numberOr(1), true
	case KeyStep:
		w.step = max(0, p.numberOr(1))
	}
	if w.field != nil {
		w.field.set(p)
	}
}

// sync takes the client's value, unless that predates the player's last change.
func (w *widget) sync(n *Node) {
	switch {
	case w.field != nil:
		w.field.sync(n, w)
	case w.answers && w.seen < w.revision:
	case n.kind == Checkbox:
		n.setState(style.Checked, n.has(Checked))
	case w.pending && (w.answers || !w.held):
		if w.value, w.pending = w.min, false; !math.IsNaN(w.asked) {
			w.value = w.clamped(w.asked)
		}
		n.markStyle(styleSubtree)
	}
}

func (w *widget) announce(n *Node, value any) {
	w.revision++
	n.scene().emit(n, Event{Kind: EventChange, Value: value, Revision: w.revision})
}

// toggle flips a checkbox. It does nothing to another node, or to nil.
func (n *Node) toggle() {
	if n != nil && n.kind == Checkbox {
		checked := n.state&style.Checked == 0
		n.setState(style.Checked, checked)
		n.extras.widget.announce(n, checked)
	}
}

// SliderValue returns a slider's value.
func (n *Node) SliderValue() (value float64, isSlider bool) {
	if n.kind != Slider && n.kind != DragSlider {
		return 0, false
	}
	return n.extras.widget.value, true
}

func (w *widget) clamped(value float64) float64 { return max(w.min, min(value, w.max)) }

func (w *widget) slideTo(n *Node, value float64) {
	if n.kind == Slider && w.step > 0 && value < w.max {
		value = w.min + math.Round((value-w.min)/w.step)*w.step
	}
	// Three steps of 0.1 should read 0.3.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 14, 64), 64)
	if value = w.clamped(value); value != w.value {
		w.value, w.pending = value, false
		n.markStyle(styleSubtree)
		w.announce(n, value)
	}
}

// slidesLeft reports whether a slider grows from right to left.
func (n *Node) slidesLeft() bool {
	return n.kind == Slider && !n.has(Vertical) && n.shown != nil && n.shown.Layout.Direction == layout.RTL
}

// adjust steps a slider, if the direction lies along it.
func (n *Node) adjust(d Direction) bool {
	if _, isSlider := n.SliderValue(); !isSlider || !n.active() || d.vertical() != n.has(Vertical) {
		return false
	}
	w := n.extras.widget
	step := w.step
	if step == 0 {
		step = (w.max - w.min) / 20
	}
	if (d == Left || d == Down) != n.slidesLeft() {
		step = -step
	}
	w.slideTo(n, w.value+step)
	return true
}

// valueOver returns how much the value changes as the pointer moves by an offset.
func (w *widget) valueOver(n *Node, offset geom.Vec) float64 {
	along, travel := horizontal, n.paddingRect().Size()
	if n.has(Vertical) {
		along, offset = vertical, offset.Mul(-1)
	} else if n.slidesLeft() {
		offset = offset.Mul(-1)
	}
	if n.kind == DragSlider {
		travel = n.rect.Size()
		n.visit(func(d *Node) bool {
			if d.kind == SliderThumb {
				travel = n.rect.Size().Sub(d.rect.Size())
			}
			return true
		})
	}
	return float64(along.of(offset)) * (w.max - w.min) / float64(max(1, along.of(travel)))
}

// grabSlider returns the value that a drag starts from: that under the pointer, unless it took hold of the thumb.
func (w *widget) grabSlider(n, target *Node, at geom.Vec) float64 {
	w.held = true
	if n.kind == DragSlider || target.nearest(func(p *Node) bool { return p == n || p.kind == SliderThumb }) != n {
		return w.value
	}
	track := n.paddingRect()
	start := geom.Vec{X: track.X, Y: track.Max().Y}
	if n.slidesLeft() {
		start = track.Max()
	}
	return w.min + w.valueOver(n, at.Sub(start))
}

func (w *widget) dragSlider(n *Node, from float64, moved geom.Vec) {
	if to := from + w.valueOver(n, moved); to != w.value {
		w.slideTo(n, to)
	}
}

func (w *widget) releaseSlider(n *Node) {
	w.held = false
	w.sync(n)
}

// sliderPartStyle places a thumb, or sizes a fill, by the value of the slider above it.
func (n *Node) sliderPartStyle() *layout.Style {
	slider := n.closest(func(p *Node) bool { return p.kind == Slider || p.kind == DragSlider })
	if slider == nil {
		return n.shown.Layout
	}
	w, percent := slider.extras.widget, float32(50)
	if w.max > w.min {
		percent = float32(100 * (w.value - w.min) / (w.max - w.min))
	}
	st := *n.shown.Layout
	switch upright := slider.has(Vertical); {
	case n.kind == SliderFill && upright:
		st.Height = layout.Percent(percent)
	case n.kind == SliderFill:
		st.Width = layout.Percent(percent)
	case slider.slidesLeft():
		st.Inset.Left, st.Inset.Right = layout.Percent(100-percent), layout.Auto()
	case !upright:
		st.Inset.Left, st.Inset.Right = layout.Percent(percent), layout.Auto()
	case slider.kind == Slider:
		st.Inset.Top, st.Inset.Bottom = layout.Percent(100-percent), layout.Auto()
	default:
		st.Inset = geom.Sides[layout.Length]{Top: layout.Percent(100 - percent)}
	}
	return &st
}
