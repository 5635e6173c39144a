package gpu

import (
	"math"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

var (
	uneven = paint.Shape{Rect: rect(10, 14, 100, 90), Radii: paint.Radii{vec(40, 20), {}, vec(15, 50), vec(8, 8)}}
	leaf   = paint.Shape{Rect: rect(10, 10, 100, 100), Radii: paint.Radii{vec(100, 100), {}, vec(100, 100), {}}}

	transforms = map[string]geom.Affine{
		"none":     geom.Identity(),
		"moved":    geom.Translation(vec(0.25, -3.5)),
		"shrunk":   about(vec(60, 60), geom.Scaling(0.5, 0.75)),
		"grown":    about(vec(20, 20), geom.Scaling(3, 3)),
		"mirrored": about(vec(60, 60), geom.Scaling(-1, 1)),
		"turned":   about(vec(60, 60), geom.Rotation(0.5)),
		"skewed":   about(vec(60, 60), geom.Affine{A: 0.8, C: 0.3, D: 0.8}),
	}
)

func TestSquareEdgesAreExact(t *testing.T) {
	s, r := newStage(t, 40, 40), rect(3.25, 5, 20.5, 30.75)
	s.solid(flat, r, red.Faded(0.5))
	s.expect(1, averaged(func(p geom.Vec) rgba { return when(r.Contains(p), red.Faded(0.5)) }))
}

func TestCornersUnderTransforms(t *testing.T) {
	for name, m := range transforms {
		t.Run(name, func(t *testing.T) {
			s, back := newStage(t, 120, 120), inverse(m)
			s.AddBox(paint.Place{Transform: m}, paint.Box{Shape: uneven, Fill: green})
			s.expect(edgeTolerance, averaged(func(p geom.Vec) rgba { return when(uneven.Contains(back.Apply(p)), green) }))
		})
	}
}

func TestCornersThatReachPastTheMiddle(t *testing.T) {
	s := newStage(t, 120, 120)
	s.AddBox(flat, paint.Box{Shape: leaf, Fill: green})
	s.expect(edgeTolerance, averaged(func(p geom.Vec) rgba { return when(leaf.Contains(p), green) }))
}

func TestBorderSides(t *testing.T) {
	colors := [4]paint.Color{red, green, blue.Faded(0.5), {A: 1}}
	for _, widths := range [][4]float32{{4, 10, 7, 2}, {0, 6, 6, 0}, {5, 0, 0, 0}, {45, 50, 45, 50}} {
		for _, shape := range []paint.Shape{uneven, {Rect: uneven.Rect}} {
			s := newStage(t, 120, 120)
			box := paint.Box{
				Shape: shape, Fill: white.Faded(0.5),
				Border:      geom.Sides[float32]{Top: widths[0], Right: widths[1], Bottom: widths[2], Left: widths[3]},
				BorderColor: geom.Sides[paint.Color]{Top: colors[0], Right: colors[1], Bottom: colors[2], Left: colors[3]},
			}
			s.AddBox(flat, box)
			inner := shape.Inset(box.Border)
			s.expect(edgeTolerance+12, averaged(func(p geom.Vec) rgba {
				near, far := p.Sub(shape.Rect.Min()), shape.Rect.Max().Sub(p)
				side, least := 0, float32(math.Inf(1))
				for i, distance := range [4]float32{near.Y, far.X, far.Y, near.X} {
					if distance/widths[i] < least {
						side, least = i, distance/widths[i]
					}
				}
				return over(when(shape.Contains(p) && !inner.Contains(p), colors[side]), when(shape.Contains(p), box.Fill))
			}))
		}
	}
}

func ramp(stops []paint.Stop, t float32) rgba {
	i := 1
	for i < len(stops)-1 && stops[i].Offset <= t {
		i++
	}
	k := unit((t - stops[i-1].Offset) / (stops[i].Offset - stops[i-1].Offset))
	a, b := scaled(premultiplied(stops[i-1].Color), 1-k), scaled(premultiplied(stops[i].Color), k)
	return rgba{a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}
}

func TestGradients(t *testing.T) {
	hard := []paint.Stop{{Color: red}, {Offset: 0.3, Color: none}, {Offset: 0.603, Color: green}, {Offset: 0.603, Color: white}, {Offset: 1.2, Color: red}}
	var many []paint.Stop
	for i := range 301 {
		many = append(many, paint.Stop{Offset: float32(i) / 300, Color: paint.Color{R: float32(i%7) / 6, G: float32(i) / 300, A: 1}})
	}
	for _, stops := range [][]paint.Stop{hard, many} {
		s, r := newStage(t, 100, 60), rect(10, 0, 90, 60)
		box := paint.Box{Shape: paint.Shape{Rect: r}, Fill: blue, Gradient: paint.Gradient{From: vec(10, 0), To: vec(70, 20), Stops: stops}}
		s.AddBox(flat, box)
		s.expect(2, func(p geom.Vec) rgba {
			along := ((p.X-20)*60 + p.Y*20) / (60*60 + 20*20)
			return scaled(over(ramp(stops, along), premultiplied(blue)), when(r.Contains(p), white)[3])
		})

		s.Reset()
		box.Gradient = paint.Gradient{Radial: true, From: vec(30, 20), To: vec(50, 25), Stops: stops}
		s.AddBox(flat, box)
		s.expect(2, func(p geom.Vec) rgba {
			along := vec((p.X-40)/50, (p.Y-20)/25).Len()
			return scaled(over(ramp(stops, along), premultiplied(blue)), when(r.Contains(p), white)[3])
		})
	}
}

func TestOklabGradient(t *testing.T) {
	s := newStage(t, 101, 1)
	stops := []paint.Stop{{Color: red}, {Offset: 1, Color: blue}}
	s.AddBox(flat, paint.Box{Shape: paint.Shape{Rect: rect(0, 0, 101, 1)}, Gradient: paint.Gradient{Oklab: true, From: vec(0.5, 0), To: vec(100.5, 0), Stops: stops}})
	got := s.draw()
	// The middle is CSS's color-mix(in oklab, red, blue).
	for x, want := range map[int][3]int{0: {255, 0, 0}, 50: {140, 83, 162}, 100: {0, 0, 255}} {
		for i := range want {
			if d := int(got.Pix[4*x+i]) - want[i]; d < -1 || d > 1 {
				t.Errorf("pixel %d is %v, want %v", x, got.RGBAAt(x, 0), want)
			}
		}
	}
}

// gaussian is a shape's blur at a point, summed over a grid.
func gaussian(shape paint.Shape, p geom.Vec, sigma float64) float32 {
	if sigma == 0 {
		return averaged(func(q geom.Vec) rgba { return when(shape.Contains(q), white) })(p)[3]
	}
	var weights [41]float64
	for i := range weights {
		weights[i] = math.Exp(-math.Pow(float64(i-20)/2/sigma, 2) / 2)
	}
	var inside, total float64
	for y, wy := range weights {
		for x, wx := range weights {
			// The grid is set off so that no sample lies on an edge.
			if total += wx * wy; shape.Contains(p.Add(vec(float32(x-20)/2+0.01, float32(y-20)/2+0.01))) {
				inside += wx * wy / 2
			}
			if shape.Contains(p.Add(vec(float32(x-20)/2-0.01, float32(y-20)/2-0.01))) {
				inside += wx * wy / 2
			}
		}
	}
	return float32(inside / total)
}

func TestShadows(t *testing.T) {
	shape := rounded(rect(16, 16, 64, 64), 10)
	for name, c := range map[string]struct {
		shadow    paint.Shadow
		caster    paint.Shape
		tolerance float32
	}{
		"soft":  {paint.Shadow{Offset: vec(3, 5), Blur: 6, Spread: 2}, rounded(rect(17, 19, 68, 68), 12), 8},
		"hard":  {paint.Shadow{Offset: vec(-6, 8), Spread: -2}, rounded(rect(12, 26, 60, 60), 8), edgeTolerance},
		"inset": {paint.Shadow{Offset: vec(2, 2), Blur: 4, Spread: 3, Inset: true}, rounded(rect(21, 21, 58, 58), 7), 12},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, 96, 96)
			c.shadow.Color = blue.Faded(0.8)
			s.AddShadow(flat, shape, c.shadow)
			s.expect(c.tolerance, func(p geom.Vec) rgba {
				inBox, blur := gaussian(shape, p, 0), gaussian(c.caster, p, float64(c.shadow.Blur/2))
				if c.shadow.Inset {
					return scaled(premultiplied(c.shadow.Color), inBox*(1-blur))
				}
				return scaled(premultiplied(c.shadow.Color), (1-inBox)*blur)
			})
		})
	}
}

func TestSpreadKeepsASharpCornerSharp(t *testing.T) {
	s := newStage(t, 40, 40)
	s.AddShadow(flat, paint.Shape{Rect: rect(10, 10, 20, 20)}, paint.Shadow{Spread: 6, Color: red})
	s.expect(0, func(p geom.Vec) rgba {
		return when(rect(4, 4, 32, 32).Contains(p) && !rect(10, 10, 20, 20).Contains(p), red)
	})
}

func TestClipsAgreeWithHitTesting(t *testing.T) {
	for name, m := range transforms {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, 120, 120)
			clip := s.AddClip(paint.NoClip, uneven, m)
			clip = s.AddClip(clip, paint.Shape{Rect: rect(-paint.Far, 20, 2*paint.Far, 90)}, geom.Identity())
			clip = s.AddClip(clip, rounded(rect(0, 0, 116, 116), 58), geom.Identity())
			s.solid(paint.Place{Transform: geom.Identity(), Clip: clip}, rect(0, 0, 120, 120), red)
			// Where two edges cross, a pixel takes the lesser coverage.
			s.expect(2*edgeTolerance+8, averaged(func(p geom.Vec) rgba { return when(s.ClipContains(clip, p), red) }))
		})
	}
}

func TestUprightClipKeepsThePixelsThatCanBeHit(t *testing.T) {
	s := newStage(t, 40, 40)
	clip := s.AddClip(paint.NoClip, paint.Shape{Rect: rect(3.5, 4.6, 20, 10.3)}, geom.Identity())
	s.solid(paint.Place{Transform: about(vec(20, 20), geom.Rotation(1)), Clip: clip}, rect(-50, -50, 140, 140), red)
	s.expect(0, func(p geom.Vec) rgba { return when(s.ClipContains(clip, p), red) })
}

func TestLayersFadeAsOnePicture(t *testing.T) {
	s, a, b, c := newStage(t, 60, 60), rect(0, 0, 30, 30), rect(15, 15, 30, 30), rect(25, 5, 30, 30)
	s.BeginLayer(0.5)
	s.solid(flat, a, red)
	s.BeginLayer(0.4)
	s.solid(flat, b, green)
	s.solid(flat, c, blue)
	s.EndLayer()
	s.EndLayer()
	s.BeginLayer(0.25)
	s.solid(flat, c, white)
	s.EndLayer()
	s.expect(2, func(p geom.Vec) rgba {
		inner := scaled(over(when(c.Contains(p), blue), when(b.Contains(p), green)), 0.4)
		return over(when(c.Contains(p), white.Faded(0.25)), scaled(over(inner, when(a.Contains(p), red)), 0.5))
	})
}

func TestDeepLayersTakeBoundedMemory(t *testing.T) {
	s := newStage(t, 16, 16)
	for range 1000 {
		s.BeginLayer(0.999)
	}
	s.solid(flat, rect(0, 0, 16, 16), red)
	s.expect(3, func(geom.Vec) rgba { return premultiplied(red.Faded(float32(math.Pow(0.999, 1000)))) })
	if got := s.renderer.Stats().CanvasBytes; got != (1+maxLayerDepth)*16*16*4 {
		t.Errorf("the layers take %d bytes", got)
	}
}
