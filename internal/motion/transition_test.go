package motion

import (
	"fmt"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
)

func hovered(t testing.TB, source string) *node {
	t.Helper()
	n := newNode(t, source)
	n.enterState(style.Hover, 0)
	return n
}

func TestTransitionTimings(t *testing.T) {
	for transition, want := range map[string]float64{
		`"top 100ms"`: 50, `"all 0.2s"`: 25, `"200"`: 25, `{"inset":100}`: 50, `"top"`: 100, `"none"`: 100, `"left 1s"`: 100,
		`{"top":100,"all":999}`: 50, `"top 999, all 100"`: 50, `"all 1s, top 0s"`: 100,
		`"top 100ms 25ms"`: 25, `"top 100ms -25ms"`: 75, `"top 0s 60ms"`: 0,
		`"top 100ms ease"`: 80.240, `"ease-in top 100ms"`: 31.536, `{"top":"100ms cubic-bezier(0, 0, 0.58, 1)"}`: 68.464,
		`"top 100ms steps(3)"`: 33.333, `"top 100ms steps(3, start)"`: 66.667, `"top 100ms steps(3, jump-none)"`: 50,
		`{"top":{"duration":100,"easing":"step-start"}}`: 100,
	} {
		t.Run(transition, func(t *testing.T) {
			hovered(t, `{"top":0,"hover":{"top":100},"transition":`+transition+`}`).wantTops([2]float64{50, want})
		})
	}
}

func TestNewTargetStartsFromTheScreen(t *testing.T) {
	n := hovered(t, `{"top":0,"hover":{"top":100},"focused":{"color":"red"},"transition":"top 100ms"}`)
	n.wantTops([2]float64{10, 10})
	n.enterState(style.Hover|style.Focused, 20)
	n.wantTops([2]float64{40, 40})
	n.enterState(0, 60)
	n.wantTops([2]float64{60, 60}, [2]float64{110, 30})
	f := n.Step(ms(160))
	if f.Running || f.Style != n.target || !slices.Equal(f.Finished, []Finished{{Transition, "top"}}) || f.Changed&style.ChangedLayout == 0 {
		t.Errorf("at the end: %+v", f)
	}
	if f = n.Step(ms(170)); f.Changed != 0 || len(f.Finished) != 0 || n.Pending() {
		t.Errorf("after the end: %+v", f)
	}
}

func TestTransitionIsCancelled(t *testing.T) {
	for _, next := range []string{`{"top":7}`, `{"top":"auto","transition":"top 1s"}`} {
		n := hovered(t, `{"top":0,"hover":{"top":100},"transition":"top 100ms"}`)
		n.at(50)
		n.restyle(next, 50)
		if f := n.Step(ms(50)); f.Running || f.Style != n.target || len(f.Finished) != 0 {
			t.Errorf("%s: %+v", next, f)
		}
	}
}

// The spring is checked against a numerical integration, through a change of target.
func TestSpringKeepsItsVelocity(t *testing.T) {
	for _, damping := range []float64{8, 40, 90} {
		n := hovered(t, fmt.Sprintf(`{"top":0,"hover":{"top":1},"transition":"top spring(200 %v 2)"}`, damping))
		x, v, goal := 0.0, 0.0, 1.0
		for at := 1.0; at <= 600; at++ {
			const dt = 1e-5
			for range 100 {
				v += (200*(goal-x) - damping*v) / 2 * dt
				x += v * dt
			}
			if at == 100 {
				goal = 0
				n.enterState(0, at)
			}
			if n.wantTops([2]float64{at, x}); t.Failed() {
				t.Fatalf("damping %v", damping)
			}
		}
		if n.Step(ms(10_000)).Running {
			t.Errorf("damping %v never settles", damping)
		}
	}
}

func TestHalfway(t *testing.T) {
	size := geom.Vec{X: 200, Y: 100}
	c := hovered(t, `{"transition":"all 100ms","width":100,"borderColor":"red","hover":{
		"backgroundColor":"red","borderColor":"currentColor","width":"100%","boxShadow":"4 0 8 blue","transform":"rotate(1turn)"}}`).at(50)
	if got := c.Color(c.BackgroundColor); got != (paint.Color{R: 1, A: 0.5}) {
		t.Errorf("background %v", got)
	}
	if got := c.BorderColors().Top; got != (paint.Color{R: 1, G: 0.5, B: 0.5, A: 1}) {
		t.Errorf("border %v", got)
	}
	if got := c.AppendBoxShadows(nil, 1); !slices.Equal(got, []paint.Shadow{{Offset: geom.Vec{X: 2}, Blur: 4, Color: paint.Color{B: 1, A: 0.5}}}) {
		t.Errorf("shadows %v", got)
	}
	near(t, "width", c.Layout.Width.Resolve(400), 250)
	near(t, "half a turn", c.Transform(size, 1).A, -1)

	m := hovered(t, `{"transition":"transform 100ms","transformOrigin":"0 0","transform":"scale(3)","hover":{"transform":"translateX(50%) rotate(350deg)"}}`).at(50).Transform(size, 1)
	near(t, "unlike lists, translation", m.E, 50)
	near(t, "unlike lists, scale 2 and the short way round", m.B, -0.1743)
}

func TestPaintStepsAreFree(t *testing.T) {
	n := newNode(t, `{"transition":"all 50ms","width":{"$live":0},"transform":"scale(2)",
		"animation":{"keyframes":{"to":{"rotate":90}},"duration":70,"iterations":"infinite"},
		"hover":{"opacity":0,"color":"red","textShadow":"1 1","boxShadow":"1 1, 2 2","transform":"rotate(9deg)","borderRadius":4}}`)
	n.feed(30)
	box, at := n.at(0).Layout, 0.0
	if allocations := testing.AllocsPerRun(5, func() {
		for i := range 40 {
			at += 9
			n.enterState(style.Hover*style.State(i/10%2), at)
			if f := n.Step(ms(at)); f.Style.Layout != box || f.Changed&(style.ChangedLayout|style.ChangedText) != 0 || f.Changed == 0 {
				t.Fatalf("at %v: %+v", at, f)
			}
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestChildrenFollowAnInheritedValue(t *testing.T) {
	n := hovered(t, `{"transition":"all 100ms","color":"black","hover":{"color":"white","textShadow":"100 0 red"}}`)
	var children []*style.Computed
	for at := 10.0; at < 100; at += 10 {
		f := n.Step(ms(at))
		if f.Changed != style.ChangedPaint|style.ChangedInherited {
			t.Errorf("changed %b", f.Changed)
		}
		children = append(children, n.resolver.Resolve(nil, 0, f.Style.Inherited))
	}
	for i, child := range children {
		near(t, "colour", child.Inherited.Color.R, float32(i+1)/10)
		near(t, "shadow", child.AppendTextShadows(nil, 1)[0].Offset.X, float32(i+1)*10)
	}
}

func BenchmarkStep(b *testing.B) {
	n, at := newNode(b, `{"animation":{"keyframes":{"to":{"rotate":90,"opacity":0}},"duration":700,"iterations":"infinite","easing":"ease"}}`), 0.0
	b.ReportAllocs()
	for b.Loop() {
		at += 16
		n.at(at)
	}
}
