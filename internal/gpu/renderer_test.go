package gpu

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/allocs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

func TestShaderCompilesWithNoDisplay(t *testing.T) {
	r := New(Options{})
	for id := range shaderCount {
		r.shaders.get(id)
	}
	r.Close()
	if got := r.Stats(); got != (Stats{}) || *r.shaders != (shaders{}) {
		t.Errorf("a closed renderer holds %+v", got)
	}
}

func TestListsStartAtASubImagesCorner(t *testing.T) {
	s, other := newStage(t, 60, 60), &paint.List{}
	s.solid(flat, rect(-5, 2, 100, 4), red)
	other.AddBox(flat, paint.Box{Shape: paint.Shape{Rect: rect(0, 0, 3, 3)}, Fill: blue})
	for range 2 {
		s.dst.Clear()
		s.renderer.Draw(s.dst.SubImage(image.Rect(10, 20, 40, 50)).(*ebiten.Image), &s.List)
		s.renderer.Draw(s.dst, other)
		got := read(s.dst)
		for i := range 60 * 60 {
			p := vec(float32(i%60), float32(i/60))
			if c, want := fromBytes(got.RGBAAt(i%60, i/60)), over(when(rect(10, 22, 30, 4).Contains(p), red), when(max(p.X, p.Y) < 3, blue)); c != want {
				t.Fatalf("pixel %v is %v, want %v", p, c, want)
			}
		}
	}
}

// randomStep returns something to add to a list, with its numbers from number.
func randomStep(rng *rand.Rand, number func(most float32) float32, lib *text.Library) func(*stage) {
	color := paint.Color{R: number(1), G: number(1), B: number(1), A: 0.5 + number(0.5)}
	shape, clipShape := rounded(rect(number(140)-20, number(100)-20, number(90), number(90)), number(20)), rounded(rect(number(40), number(40), 90, 70), number(30))
	m, clipped, amount := geom.Identity(), rng.IntN(3) == 0, number(8)
	if rng.IntN(3) == 0 {
		m = about(shape.Rect.Center(), geom.Rotation(number(6)))
	}
	kind, words, img := rng.IntN(8), paragraph(lib, strconv.Itoa(rng.IntN(1e5)), 16), asset(pattern(9+rng.IntN(2)*300, 9))
	return func(s *stage) {
		at := paint.Place{Transform: m}
		if clipped {
			at.Clip = s.AddClip(paint.NoClip, clipShape, geom.Identity())
		}
		switch kind {
		case 0:
			s.BeginLayer(color.R)
		case 1:
			s.EndLayer()
		case 2:
			s.AddBox(at, paint.Box{Shape: shape, Fill: color, Border: all(amount), BorderColor: all(blue)})
		case 3:
			stops := []paint.Stop{{Color: color}, {Offset: amount, Color: red}}
			s.AddBox(at, paint.Box{Shape: shape, Gradient: paint.Gradient{To: shape.Rect.Size(), Stops: stops}})
		case 4:
			s.AddShadow(at, shape, paint.Shadow{Offset: vec(amount, 2), Blur: amount, Spread: amount, Color: color, Inset: clipped})
		case 5:
			s.AddImage(at, paint.Image{Image: img, Dest: shape.Rect, Shape: shape, Tint: color, Slice: paint.NineSlice{Insets: all[float32](3), Scale: amount / 2}})
		default:
			s.text(at, words, paint.Glyphs{Origin: shape.Rect.Min(), Scale: 0.5 + amount/8, Color: color, Outline: amount * float32(kind-6) / 4})
		}
	}
}

func TestRepaintingTheDamageEqualsPaintingAll(t *testing.T) {
	s, fresh, lib := newStage(t, 150, 110), newStage(t, 150, 110), text.NewLibrary()
	rng := rand.New(rand.NewPCG(1, 2))
	number := func(most float32) float32 { return rng.Float32() * most }
	var steps []func(*stage)
	for round := range 150 {
		switch at := rng.IntN(len(steps) + 1); {
		case len(steps) < 12 || at == len(steps):
			steps = slices.Insert(steps, at, randomStep(rng, number, lib))
		case round%2 == 0:
			steps = slices.Delete(steps, at, at+1)
		default:
			steps[0], steps[at] = steps[at], steps[0]
		}
		s.Reset()
		fresh.Reset()
		for _, step := range steps {
			step(s)
			step(fresh)
		}
		fresh.renderer.Forget(&fresh.List)
		want := fresh.draw()
		// A quad's corners decide how positions are rounded within it.
		s.expect(3, func(p geom.Vec) rgba { return fromBytes(want.RGBAAt(int(p.X), int(p.Y))) })
	}
}

func TestWildNumbersCostOnlyTheirOwnCommand(t *testing.T) {
	s, lib, rng := newStage(t, 64, 64), text.NewLibrary(), rand.New(rand.NewPCG(3, 4))
	wild := []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), -1, 0, 1e30, -1e30, 1e-30}
	number := func(most float32) float32 {
		if rng.IntN(8) == 0 {
			return wild[rng.IntN(len(wild))]
		}
		return rng.Float32() * most
	}
	for range 200 {
		s.Reset()
		s.BeginLayer(1)
		randomStep(rng, number, lib)(s)
		s.EndLayer()
		s.EndLayer()
		s.solid(flat, rect(0, 0, 64, 64), green)
		s.expect(0, func(geom.Vec) rgba { return premultiplied(green) })
	}
}

func TestAFaultIsReportedOnce(t *testing.T) {
	s := newStage(t, 8, 8)
	for i := range 3 {
		s.Reset()
		s.AddBox(flat, paint.Box{Shape: paint.Shape{Rect: rect(0, 0, 8, float32(8+i))}, Fill: red, Gradient: paint.Gradient{Stops: make([]paint.Stop, maxStops+1)}})
		s.expect(0, func(geom.Vec) rgba { return premultiplied(red) })
	}
	if len(s.faults) != 1 || !strings.Contains(s.faults[0].Error(), "65537 stops") {
		t.Errorf("got %v", s.faults)
	}
}

func TestMoreBoxesThanOneSubmissionHolds(t *testing.T) {
	s := newStage(t, 200, 100)
	clip := s.AddClip(paint.NoClip, rounded(rect(-1, -1, 202, 102), 1), geom.Identity())
	shade := func(i int) paint.Color { return paint.Color{R: float32(i%251) / 255, A: 1} }
	for i := range 200 * 100 {
		box := paint.Box{Shape: paint.Shape{Rect: rect(float32(i%200), float32(i/200), 1, 1)}, Border: all[float32](1), BorderColor: all(shade(i))}
		s.AddBox(paint.Place{Transform: geom.Identity(), Clip: clip}, box)
	}
	s.expect(0, func(p geom.Vec) rgba { return premultiplied(shade(int(p.Y)*200 + int(p.X))) })
}

func TestWorkFollowsChange(t *testing.T) {
	g := newGrid(t)
	g.build()
	g.draw()
	first := g.renderer.Stats()
	if first.DrawCalls > 4 || first.Quads < 3*cells {
		t.Errorf("the first frame took %+v", first)
	}
	g.build()
	if g.draw(); g.renderer.Stats().DrawCalls != 1 {
		t.Errorf("a list that was rebuilt the same took %+v", g.renderer.Stats())
	}
	g.relabel(1)
	g.build()
	if g.draw(); g.renderer.Stats().DrawCalls > 4 || g.renderer.Stats().Quads > first.Quads/3 {
		t.Errorf("a tenth of the labels took %+v, and all %+v", g.renderer.Stats(), first)
	}
	// Ebitengine's share is left out: under the race detector, its pools drop objects at random.
	idle := allocs.In(func() {
		for range 200 {
			g.renderer.Draw(g.dst, &g.List)
		}
	})
	if idle.Own != 0 {
		t.Errorf("200 idle frames allocate %d times", idle.Own)
	}
}

func TestDrawingAPatchEqualsPaintingAll(t *testing.T) {
	s, fresh, lib := newStage(t, 150, 110), newStage(t, 150, 110), text.NewLibrary()
	rng := rand.New(rand.NewPCG(3, 4))
	// Even places hold a box and odd ones a label. The last two lie in a faded group.
	randomAt := func(place int) func(*stage) {
		r, c := rect(rng.Float32()*140, rng.Float32()*100, 5+rng.Float32()*30, 12), paint.Color{R: rng.Float32(), G: 0.5, A: 0.7}
		label := paragraph(lib, strconv.Itoa(rng.IntN(999)), 12)
		if place%2 == 0 {
			return func(s *stage) { s.solid(flat, r, c) }
		}
		return func(s *stage) { s.text(flat, label, paint.Glyphs{Origin: r.Min(), Scale: 1, Color: c}) }
	}
	const places = 8
	var steps [places]func(*stage)
	for place := range steps {
		steps[place] = randomAt(place)
	}
	build := func(s *stage) {
		s.Reset()
		for place, step := range steps {
			if place == places-2 {
				s.BeginLayer(0.5)
			}
			step(s)
		}
		s.EndLayer()
	}
	patches := 0
	for round := range 120 {
		place := rng.IntN(places)
		steps[place] = randomAt(place)
		if round%10 == 0 {
			build(s)
		} else {
			command, mark := place+place/(places-2), s.Mark()
			s.BeginPatches()
			steps[place](s)
			if !s.Patch(command, command+1, mark) {
				t.Fatalf("round %d: the patch does not fit", round)
			}
		}
		if round%7 == 6 {
			continue
		}
		build(fresh)
		fresh.renderer.Forget(&fresh.List)
		want := fresh.draw()
		s.expect(3, func(p geom.Vec) rgba { return fromBytes(want.RGBAAt(int(p.X), int(p.Y))) })
		if slices.Contains(s.renderer.canvases[&s.List].painted, unknownTile) {
			patches++
		}
	}
	if patches < 40 {
		t.Errorf("only %d rounds were drawn as patches", patches)
	}
}
