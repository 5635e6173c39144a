package style

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

var box = geom.Vec{X: 200, Y: 100}

func vec(x, y float32) geom.Vec { return geom.Vec{X: x, Y: y} }

func TestRadii(t *testing.T) {
	for source, want := range map[string]geom.Vec{
		`{"borderRadius":"50%"}`: vec(200, 100), `{"borderRadius":9999}`: vec(100, 100), `{"borderRadius":"4 / 0"}`: {},
	} {
		if got := computed(t, source).Radii(box, 2)[2]; !nearVec(got, want) {
			t.Errorf("%s: %v, want %v", source, got, want)
		}
	}
}

func TestTransform(t *testing.T) {
	for source, want := range map[string]geom.Vec{
		`{"rotate":90}`:                        vec(150, -50),
		`{"scale":2,"translate":"10% 5"}`:      vec(-80, -45),
		`{"scale":2,"transformOrigin":"left"}`: vec(0, -50),
		`{"transform":"rotate(90deg) translateX(10px)","transformOrigin":"0 0"}`: vec(0, 10),
		`{"transform":"skewX(45deg)"}`:                                           vec(-50, 0),
		`{"transform":"matrix(-1, 2, 3, 4, 5, 6)"}`:                              vec(55, -344),
	} {
		c := computed(t, source)
		if got := c.Transform(box, 2).Apply(geom.Vec{}); !nearVec(got, want.Mul(2)) || !c.HasTransform() {
			t.Errorf("%s moves the corner to %v, want %v", source, got, want.Mul(2))
		}
	}
	if !computed(t, `{"rotate":"0.5turn"}`).Transform(box, 1).AxisAligned() {
		t.Error("half a turn is not exact")
	}
}

func TestGradients(t *testing.T) {
	for _, c := range []struct {
		value    string
		from, to geom.Vec
		offsets  []float32
	}{
		{"linear-gradient(red, blue)", vec(100, 0), vec(100, 100), []float32{0, 1}},
		{"linear-gradient(to right, red 50px, tan, blue 75%, red 0)", vec(0, 50), vec(200, 50), []float32{0, .25, .5, .75, .75, 1}},
		{"linear-gradient(to top right, red, blue)", vec(60, 130), vec(140, -30), []float32{0, 1}},
		{"linear-gradient(45deg, red, blue)", vec(25, 125), vec(175, -25), []float32{0, 1}},
		{"linear-gradient(red -100%, blue 200%)", vec(100, -100), vec(100, 100), []float32{0, 1.5}},
		{"radial-gradient(red, blue)", vec(100, 50), vec(141.421, 70.711), []float32{0, 1}},
		{"radial-gradient(circle at left top, red, blue)", vec(0, 0), vec(223.607, 223.607), []float32{0, 1}},
		{"radial-gradient(circle closest-side at 30px 40%, red -10px, blue 50%)", vec(30, 40), vec(30, 30), []float32{0, .5, 1}},
		{"radial-gradient(10% 8px, red, blue)", vec(100, 50), vec(20, 8), []float32{0, 1}},
	} {
		g := gradientsOf(computed(t, `{"background":"`+c.value+`"}`), box, 1)[0]
		if !nearVec(g.From, c.from) || !nearVec(g.To, c.to) ||
			!slices.EqualFunc(g.Stops, c.offsets, func(s paint.Stop, offset float32) bool { return near(s.Offset, offset) }) {
			t.Errorf("%s: %+v", c.value, g)
		}
	}
}

func TestListsComeBottomFirstAndReuseMemory(t *testing.T) {
	c := computed(t, `{"color":"lime","background":"radial-gradient(red, blue), linear-gradient(currentColor, blue)","boxShadow":"inset 1 2 3 4 red, 5 5 currentColor, 1 1 transparent"}`)
	gradients, shadows := gradientsOf(c, box, 2), c.AppendBoxShadows(nil, 2)
	lime := paint.Color{G: 1, A: 1}
	want := []paint.Shadow{{Offset: vec(10, 10), Color: lime}, {Offset: vec(2, 4), Blur: 6, Spread: 8, Color: paint.Color{R: 1, A: 1}, Inset: true}}
	if !slices.Equal(shadows, want) || !gradients[1].Radial || gradients[0].Stops[0].Color != lime || gradients[0].To != vec(200, 200) {
		t.Errorf("%+v\n%+v", shadows, gradients)
	}
	area := LayerArea{Size: box, Scale: 1}
	layers := c.AppendBackground(nil, area)
	if n := testing.AllocsPerRun(10, func() { c.AppendBackground(layers[:0], area); c.AppendBoxShadows(shadows[:0], 2) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func gradientsOf(c *Computed, size geom.Vec, scale float32) (gradients []paint.Gradient) {
	for _, layer := range c.AppendBackground(nil, LayerArea{Size: size.Mul(scale), Scale: scale}) {
		if !layer.IsImage {
			gradients = append(gradients, layer.Gradient)
		}
	}
	return gradients
}
