package gpu

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

// typeset draws a paragraph in opaque red on the CPU, from bitmaps of the device's own size.
func typeset(s *stage, p *text.Paragraph, g paint.Glyphs) func(geom.Vec) rgba {
	out, ink := image.NewRGBA(s.dst.Bounds()), image.NewUniform(color.RGBA{R: 255, A: 255})
	var rasterizer text.Rasterizer
	for _, run := range p.Runs() {
		for _, glyph := range p.AppendGlyphs(nil, &run) {
			at := g.Origin.Add(glyph.Pos.Mul(g.Scale))
			x, step := text.SplitPen(at.X)
			b, err := rasterizer.Rasterize(text.GlyphKey{
				Face: run.Face, Size: run.Size * g.Scale, Glyph: glyph.ID, SubpixelX: step, Outline: g.Outline, Blur: g.Blur, Silhouette: g.Silhouette,
			})
			switch corner := b.Offset.Add(image.Pt(int(x), int(geom.Round(at.Y)))); {
			case err != nil:
				s.Fatal(err)
			case b.Color != nil:
				draw.Draw(out, b.Color.Rect.Add(corner), b.Color, image.Point{}, draw.Over)
			case b.Mask != nil:
				draw.DrawMask(out, b.Mask.Rect.Add(corner), ink, image.Point{}, b.Mask, image.Point{}, draw.Over)
			}
		}
	}
	if out.Opaque() || !strings.ContainsFunc(string(out.Pix), func(r rune) bool { return r != 0 }) {
		s.Fatal("the text misses the image")
	}
	return func(p geom.Vec) rgba { return fromBytes(out.RGBAAt(int(p.X), int(p.Y))) }
}

func TestGlyphsAreSharpAtEveryScale(t *testing.T) {
	s, p := newStage(t, 200, 70), paragraph(text.NewLibrary(), "Ebi, fjord!", 14)
	for _, g := range []paint.Glyphs{
		{Scale: 1}, {Scale: 1.25}, {Scale: 3}, {Scale: 2, Outline: 2}, {Scale: 2, Blur: 4}, {Scale: 60, Origin: vec(-100, -500)},
	} {
		s.Reset()
		g.Color, g.Origin = red, g.Origin.Add(vec(4.3, 5))
		s.text(flat, p, g)
		s.expect(2, typeset(s, p, g))
	}
	s.Reset()
	s.text(paint.Place{Transform: geom.Scaling(2.5, 2.5)}, p, paint.Glyphs{Scale: 1, Origin: vec(2, 2), Color: red})
	s.expect(2, typeset(s, p, paint.Glyphs{Scale: 2.5, Origin: vec(5, 5)}))
}

func TestTurnedGlyphs(t *testing.T) {
	s, p := newStage(t, 100, 100), paragraph(text.NewLibrary(), "Ebi", 40)
	g := paint.Glyphs{Scale: 1, Color: red, Origin: vec(10, 50-p.Runs()[0].Baseline)}
	m := about(vec(50, 50), geom.Rotation(math.Pi/2))
	s.text(paint.Place{Transform: m}, p, g)
	upright := typeset(s, p, g)
	// The upright pen is rounded to a quarter of a pixel, and resampling softens an edge by about as much.
	s.expect(64, func(p geom.Vec) rgba { return upright(inverse(m).Apply(p)) })
}

func TestEmojiKeepTheirColours(t *testing.T) {
	data, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skipf("needs Debian's fonts-noto-color-emoji: %v", err)
	}
	font, err := text.ParseFont(data)
	if err != nil {
		t.Fatal(err)
	}
	s, lib := newStage(t, 100, 50), text.NewLibrary()
	lib.Add("emoji", font)
	lib.SetFallbacks("emoji")
	p := paragraph(lib, "a🐸", 30)
	for _, silhouette := range []bool{false, true} {
		g := paint.Glyphs{Scale: 1, Color: red, Silhouette: silhouette}
		s.Reset()
		s.text(flat, p, g)
		s.expect(2, typeset(s, p, g))
	}
}

func TestGlyphCachesStayBounded(t *testing.T) {
	s, lib := newStage(t, 100, 100), text.NewLibrary()
	var p *text.Paragraph
	g := paint.Glyphs{Scale: 1, Color: red}
	for i := range 10000 {
		p = paragraph(lib, "HP", 8+float32(i)/200)
		s.Reset()
		s.text(flat, p, g)
		if s.renderer.Draw(s.dst, &s.List); i%500 == 0 {
			read(s.dst)
		}
	}
	if held, cache := s.renderer.Stats().AtlasBytes, &s.renderer.glyphs; held > 16<<20 || cache.generation < 4 || len(cache.strikes) > 5000 {
		t.Errorf("the atlas has %d bytes and %d sizes, in generation %d", held, len(cache.strikes), cache.generation)
	}
	s.expect(2, typeset(s, p, g))
}

func TestAtlasFillsInTheMiddleOfARun(t *testing.T) {
	s := newStage(t, 1000, 700)
	p, g := paragraph(text.NewLibrary(), "ABCDEF\nGHJKMN\nOPQRST", 200), paint.Glyphs{Scale: 1, Color: red}
	s.text(flat, p, g)
	s.draw()
	// The box damages the text, whose glyphs are then no longer in the atlas.
	s.renderer.atlas.reset()
	s.renderer.atlas.side = minAtlasSide
	release(&s.renderer.atlas.texture)
	s.Reset()
	s.text(flat, p, g)
	s.solid(flat, rect(0, 0, 1000, 700), none)
	s.expect(2, typeset(s, p, g))
	if s.renderer.atlas.side == minAtlasSide {
		t.Error("the atlas did not fill")
	}
}
