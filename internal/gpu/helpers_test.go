package gpu

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

func TestMain(m *testing.M) { xvfb.Main(m) }

var (
	red, green, blue = paint.Color{R: 1, A: 1}, paint.Color{G: 1, A: 1}, paint.Color{B: 1, A: 1}
	white, none      = paint.White(), paint.Color{}
	flat             = paint.Place{Transform: geom.Identity()}
)

// stage is a list, a renderer and an image to draw on.
type stage struct {
	testing.TB
	paint.List
	renderer *Renderer
	dst      *ebiten.Image
	faults   []error
}

func newStage(t testing.TB, w, h int) *stage {
	xvfb.NeedGame(t)
	s := &stage{TB: t, dst: newTexture(image.Pt(w, h))}
	s.renderer = New(Options{OnFault: func(err error) { s.faults = append(s.faults, err) }})
	// Mesa takes a good part of a second to compile the shader, so the tests share it.
	s.renderer.shaders, s.renderer.steps.shaders = &sharedShaders, &sharedShaders
	t.Cleanup(func() {
		s.renderer.shaders = new(shaders)
		s.renderer.Close()
		s.dst.Deallocate()
	})
	return s
}

var sharedShaders shaders

func (s *stage) draw() *image.RGBA {
	s.dst.Clear()
	s.renderer.Draw(s.dst, &s.List)
	return read(s.dst)
}

func read(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}

// expect compares each pixel with a model's colour at its centre, to within a tolerance out of 255.
func (s *stage) expect(tolerance float32, model func(p geom.Vec) rgba) {
	s.Helper()
	got := s.draw()
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			want, c := model(geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}), got.RGBAAt(x, y)
			for i, channel := range [4]uint8{c.R, c.G, c.B, c.A} {
				if math.Abs(float64(float32(channel)-want[i]*255)) > float64(tolerance)+0.5 {
					s.Fatalf("pixel %d,%d is %v, want %.0f", x, y, c, scaled(want, 255))
				}
			}
		}
	}
}

// edgeTolerance is how far the shader's estimate of a curved or slanted edge's coverage may be from the true area.
const edgeTolerance = 28

// averaged is a model's mean over a pixel.
func averaged(model func(geom.Vec) rgba) func(geom.Vec) rgba {
	const n = 16
	return func(p geom.Vec) (sum rgba) {
		for i := range n * n {
			c := model(p.Add(geom.Vec{X: (float32(i%n)+0.5)/n - 0.5, Y: (float32(i/n)+0.5)/n - 0.5}))
			for k := range sum {
				sum[k] += c[k] / (n * n)
			}
		}
		return sum
	}
}

func scaled(c rgba, k float32) rgba { return rgba{c[0] * k, c[1] * k, c[2] * k, c[3] * k} }

func over(top, bottom rgba) rgba {
	b := scaled(bottom, 1-top[3])
	return rgba{top[0] + b[0], top[1] + b[1], top[2] + b[2], top[3] + b[3]}
}

func when(inside bool, c paint.Color) rgba {
	if inside {
		return premultiplied(c)
	}
	return rgba{}
}

func fromBytes(c color.RGBA) rgba {
	return scaled(rgba{float32(c.R), float32(c.G), float32(c.B), float32(c.A)}, 1.0/255)
}

func vec(x, y float32) geom.Vec { return geom.Vec{X: x, Y: y} }

func rect(x, y, w, h float32) geom.Rect { return geom.Rect{X: x, Y: y, W: w, H: h} }

func rounded(r geom.Rect, radius float32) paint.Shape {
	v := vec(radius, radius)
	return paint.Shape{Rect: r, Radii: paint.Radii{v, v, v, v}.Fitted(r.Size())}
}

func all[T any](v T) geom.Sides[T] { return geom.Sides[T]{Top: v, Right: v, Bottom: v, Left: v} }

func about(center geom.Vec, m geom.Affine) geom.Affine {
	return geom.Translation(center).Mul(m).Mul(geom.Translation(center.Mul(-1)))
}

func inverse(m geom.Affine) geom.Affine {
	m, _ = m.Invert()
	return m
}

func (s *stage) solid(at paint.Place, r geom.Rect, c paint.Color) {
	s.AddBox(at, paint.Box{Shape: paint.Shape{Rect: r}, Fill: c})
}

func asset(pixels image.Image) *assets.Image {
	store := assets.NewStore(nil, assets.Options{})
	store.SetImage("picture", pixels)
	return store.Image("picture")
}

// pattern is an opaque image in which neighbours differ.
func pattern(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		x, y := i%w, i/w
		img.SetRGBA(x, y, color.RGBA{uint8(x * 37), uint8(y * 53), uint8(x*11 + y*7), 255})
	}
	return img
}

func paragraph(lib *text.Library, words string, size float32) *text.Paragraph {
	p := &text.Paragraph{}
	p.Set(lib, []text.Span{{Text: words, Style: text.Style{Size: size}}}, text.Options{})
	p.Layout(float32(math.Inf(1)))
	return p
}

func (s *stage) text(at paint.Place, p *text.Paragraph, g paint.Glyphs) {
	for i := range p.Runs() {
		g.Paragraph, g.Run = p, &p.Runs()[i]
		s.AddGlyphs(at, g)
	}
}
