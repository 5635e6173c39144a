package gpu

import (
	"hash/maphash"
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

// pen places the bitmaps of one run on the device.
type pen struct {
	key text.GlyphKey
	// toDevice maps the paragraph's logical pixels, and bitmap a bitmap's pixels from their glyph's origin.
	toDevice, bitmap geom.Affine
	// upright is set if a bitmap's pixels are the device's. Otherwise they are finer, and are resampled.
	upright bool
}

func newPen(g *paint.Glyphs, m geom.Affine) pen {
	p := pen{toDevice: m.Mul(geom.Affine{A: g.Scale, D: g.Scale, E: g.Origin.X, F: g.Origin.Y})}
	size, outline, blur := g.Run.Size*g.Scale, max(g.Outline, 0), max(g.Blur, 0)
	zoom := m.A
	if p.upright = m.AxisAligned() && m.A == m.D && m.A > 0; !p.upright {
		zoom = 2 * max(geom.Vec{X: m.A, Y: m.B}.Len(), geom.Vec{X: m.C, Y: m.D}.Len())
	}
	if zoom != 1 {
		// An animated scale comes back to the same few sizes, each within 1% of the true one.
		const stepsPerDoubling = 48
		zoom = float32(math.Exp2(math.Round(math.Log2(float64(zoom))*stepsPerDoubling) / stepsPerDoubling))
		if whole := geom.Round(m.A*4) / 4; p.upright && whole == m.A {
			zoom = whole
		}
	}
	if most := min(text.MaxGlyphSize/size, text.MaxOutline/outline, text.MaxBlur/blur); zoom > most {
		zoom, p.upright = most*0.999, false
	}
	p.key = text.GlyphKey{Face: g.Run.Face, Size: size * zoom, Outline: outline * zoom, Blur: blur * zoom, Silhouette: g.Silhouette}
	p.bitmap = geom.Affine{A: m.A / zoom, B: m.B / zoom, C: m.C / zoom, D: m.D / zoom}
	return p
}

// placed is a glyph on the device.
type placed struct {
	sprite
	step uint8
	area image.Rectangle
	// toDevice maps the bitmap's pixels, unless the pen is upright.
	toDevice geom.Affine
}

// place looks a glyph up in the strike that the cache has chosen.
func (p *pen) place(cache *glyphCache, glyph text.Glyph) (g placed) {
	at := p.toDevice.Apply(glyph.Pos)
	if p.upright {
		if p.key.Face.IsPixelFont() {
			// The bias keeps rounding errors from sending the letters of one line different ways from a half.
			at.X = geom.Round(at.X + 1.0/64)
		}
		var x float32
		x, g.step = text.SplitPen(at.X)
		g.sprite = cache.sprite(glyph.ID, g.step%text.SubpixelSteps)
		g.area = g.ink.Add(image.Pt(floor(x), floor(at.Y+0.5)))
		return g
	}
	if g.sprite = cache.sprite(glyph.ID, 0); !g.ink.Empty() {
		g.toDevice = geom.Translation(at).Mul(p.bitmap).Mul(geom.Translation(toVec(g.ink.Min)))
		g.area = reach(toRect(g.ink.Sub(g.ink.Min)).Grown(1), g.toDevice)
	}
	return g
}

// inkMargin is further than any glyph's ink lies from its origin, in device pixels before the transform.
func inkMargin(g *paint.Glyphs) float32 {
	return 4*g.Run.Size*g.Scale + max(g.Outline, 0) + 2*max(g.Blur, 0) + 2
}

// visibleGlyphs drops the glyphs that are far from an area, so that they are never rasterised.
func visibleGlyphs(glyphs []text.Glyph, g *paint.Glyphs, m, toDevice geom.Affine, area image.Rectangle) []text.Glyph {
	margin := geom.Rect{W: inkMargin(g), H: inkMargin(g)}
	if m != geom.Identity() {
		margin = m.Bounds(margin)
	}
	near, kept := toRect(area).Grown(max(margin.W, margin.H)), glyphs[:0]
	for _, glyph := range glyphs {
		if near.Contains(toDevice.Apply(glyph.Pos)) {
			kept = append(kept, glyph)
		}
	}
	return kept
}

// measureGlyphs looks at the bitmaps only if the run differs from the command that had its item before.
func (r *Renderer) measureGlyphs(g *paint.Glyphs, m geom.Affine, clip image.Rectangle, d digest, it *item) {
	if g.Run == nil || g.Run.Face == nil || !(g.Run.Size*g.Scale > 0) || clip.Empty() {
		*it = item{}
		return
	}
	if g.Run.Face != r.lastFace {
		r.lastFace, r.lastFaceHash = g.Run.Face, maphash.Comparable(r.seed, g.Run.Face)
	}
	d = d.words(r.lastFaceHash, g.Run.Digest).floats(g.Origin.X, g.Origin.Y, g.Scale, g.Run.Size).color(g.Color)
	d = d.floats(g.Outline, g.Blur, 0, 0).flags(g.Silhouette, false)
	if d == it.digest {
		return
	}
	r.run = g.Paragraph.AppendGlyphs(r.run[:0], g.Run)
	pen, area := newPen(g, m), image.Rectangle{}
	if pen.key.Size > 0 {
		r.glyphs.choose(pen.key)
		for _, glyph := range visibleGlyphs(r.run, g, m, pen.toDevice, clip) {
			area = area.Union(pen.place(&r.glyphs, glyph).area.Intersect(clip))
		}
	}
	*it = item{digest: d, area: area}
}

func (p *painter) glyphRun(g *paint.Glyphs, m geom.Affine, area image.Rectangle) {
	pen, color := newPen(g, m), premultiplied(g.Color)
	p.glyphs.choose(pen.key)
	p.run = g.Paragraph.AppendGlyphs(p.run[:0], g.Run)
	for _, glyph := range visibleGlyphs(p.run, g, m, pen.toDevice, area) {
		at := pen.place(&p.glyphs, glyph)
		if !at.area.Overlaps(area) {
			continue
		}
		b := brush{mode: modeTexel, color: color, local: geom.Translation(toVec(at.corner.Sub(at.area.Min)))}
		if at.colored {
			b.color = gray(color[3])
		}
		if !pen.upright {
			b.mode, b.record = modeTurnedGlyph, p.records.next()
			b.local, _ = at.toDevice.Invert() // A flat transform leaves no area to paint.
			p.records.numbers(float32(at.corner.X), float32(at.corner.Y), float32(at.ink.Dx()), float32(at.ink.Dy()))
		}
		if !at.large() {
			p.fill(at.area, &b)
			continue
		}
		_, pixels := p.glyphs.rasterize(glyph.ID, at.step)
		b.picture = newTexture(at.ink.Size())
		b.picture.WritePixels(pixels)
		p.fill(at.area, &b)
		p.submit()
		release(&b.picture)
	}
}
