package widgets

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/draw"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// This is the widget that CONTRIBUTING.md adds.

// rating is a row of pips. A press or a direction says how many are lit.
type rating struct {
	node       *tree.Node
	control    controlled[float64]
	lit, asked float64
	pips       float64
}

func newRating(env *Env, n *tree.Node) tree.Behavior {
	r := &rating{node: n, pips: 5}
	r.control = controlled[float64]{env: env, node: n, model: r}
	return r
}

func (r *rating) SetProp(p tree.Prop) {
	r.control.takeRevision(&p)
	switch p.Key {
	case tree.KeyValue:
		r.asked = p.Number
	case tree.KeyMax:
		r.pips = max(1, min(p.NumberOr(5), 20))
	}
}

func (r *rating) PropsSet()  { r.control.receive(r.asked) }
func (r *rating) Value() any { return r.lit }
func (r *rating) Tick() bool { return r.control.tick() }

// These four make it a model for controlled.
func (r *rating) current() float64              { return r.lit }
func (r *rating) echoes(sent, got float64) bool { return sent == got }

func (r *rating) show(lit float64) {
	r.lit = max(0, min(lit, r.pips))
	r.node.Root.NeedsPaint = true
}

func (r *rating) checkpoint() func() {
	lit := r.lit
	return func() { r.show(lit) }
}

// Grab makes it an interact.Grabber.
func (r *rating) Grab(press interact.Press) interact.Gesture {
	pip := int((press.At.X - r.node.Rect.X) / r.node.Rect.W * float32(r.pips))
	r.control.act(func() { r.show(float64(pip + 1)) })
	return nil
}

// These three make it an interact.Stepper.
func (r *rating) StepAxis() geom.Axis { return geom.Horizontal }
func (r *rating) Jump(string)         {}

func (r *rating) Step(direction geom.Direction) bool {
	before := r.lit
	r.control.act(func() { r.show(r.lit + float64(direction.Sign())) })
	return r.lit != before
}

// Draw makes it a draw.Content.
func (r *rating) Draw(c *draw.Canvas) {
	pip := r.node.Rect
	pip.W /= float32(r.pips)
	for range int(r.lit) {
		c.Fill(pip.Grown(-2), r.node.Style.Inherited.Color)
		pip.X += pip.W
	}
}

func TestAWidgetOfOneFileTakesInputDrawsAndObeysItsOwner(t *testing.T) {
	s := stage.New(t)
	env := &Env{Flow: s.Flow, Router: interact.NewRouter(s.Forest, &s.Flow.Scrolls)}
	answer := func(value float64, revision uint32) []tree.Prop {
		return []tree.Prop{{Key: tree.KeyValue, Set: true, Number: value}, {Key: tree.KeyRevision, Set: true, Number: float64(revision)}}
	}
	typ := tree.Type{Role: ui.RoleSlider, New: env.maker(newRating)}
	n := s.Add(nil, typ, `{"width":100,"height":20}`, append(answer(1, 0), stage.Handler(tree.EventChange))...)
	var painted []int
	paint := func() {
		s.Run()
		new(draw.Painter).Paint(s.Forest)
		painted = append(painted, len(s.Root.List().Boxes))
	}
	paint()
	at := geom.Vec{X: 50, Y: 10}
	env.Router.Feed(input.Event{Kind: input.Down, At: at}, input.Event{Kind: input.Up, At: at}, input.Event{Kind: input.PadDown, Pad: ui.PadRight})
	env.Router.Run()
	paint()
	changes := s.Events()
	// The owner takes the press and refuses the step.
	for _, change := range changes {
		n.Set(answer(3, change.Revision)...)
		paint()
	}
	if want := []int{1, 4, 4, 3}; !slices.Equal(painted, want) || changes[0].Value != 3.0 {
		t.Fatalf("the pips painted were %v, want %v; the changes were %v", painted, want, changes)
	}
}
