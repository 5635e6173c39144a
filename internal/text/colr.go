package text

import (
	"errors"
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/koromo-ui/koromo/internal/geom"
)

// A paint graph can refer to itself, so its depth and its size are limited.
const (
	maxPaintDepth = 32
	maxPaints     = 20000
)

var errPaintTooComplex = errors.New("its colour layers are too many or too deeply nested")

// layerPainter draws a glyph from a COLR table, of version 0 or 1, in the font's first palette. It leaves out variable
// paints and sweep gradients, and draws the blend modes as source-atop.
type layerPainter struct {
	rasterizer *Rasterizer
	face       *font.Face
	paints     int
	bounds     geom.Rect
	err        error
}

// layerState is what a paint inherits. With no dst, painting only finds the bounds.
type layerState struct {
	dst   *image.RGBA
	clip  *image.Alpha
	m     geom.Affine
	depth int
}

func (r *Rasterizer) drawLayers(face *font.Face, root tables.PaintTable, toPixels geom.Affine) (*image.RGBA, error) {
	p := layerPainter{rasterizer: r, face: face}
	p.paint(root, layerState{m: toPixels})
	bounds, err := pixelBounds(p.bounds)
	if err = errors.Join(p.err, err); err != nil {
		return nil, err
	}
	dst := image.NewRGBA(bounds)
	p.paints = 0
	p.paint(root, layerState{dst: dst, m: toPixels})
	return dst, p.err
}

func (p *layerPainter) paint(paint tables.PaintTable, s layerState) {
	s.depth++
	if p.paints++; s.depth > maxPaintDepth || p.paints > maxPaints {
		p.err = errPaintTooComplex
	}
	if p.err != nil {
		return
	}
	switch paint := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range paint {
			p.paint(tables.PaintGlyph{GlyphID: layer.GlyphID, Paint: tables.PaintSolid{PaletteIndex: layer.PaletteIndex, Alpha: fixedOne}}, s)
		}
	case tables.PaintColrLayers:
		var layers []tables.PaintTable
		layers, p.err = p.face.COLR.LayerList.Resolve(paint)
		for _, layer := range layers {
			p.paint(layer, s)
		}
	case tables.PaintColrGlyph:
		if glyph, ok := p.face.GlyphDataColor(font.GID(paint.GlyphID)); ok {
			p.paint(glyph.Paint, s)
		}
	case tables.PaintGlyph:
		p.clipped(paint, s)
	case tables.PaintComposite:
		p.composite(paint, s)
	default:
		if child, m := paintTransform(paint); child != nil {
			s.m = s.m.Mul(m)
			p.paint(child, s)
		} else if s.dst != nil {
			p.shade(paint, s)
		}
	}
}

func (p *layerPainter) clipped(paint tables.PaintGlyph, s layerState) {
	outline, _ := p.face.GlyphDataOutline(font.GID(paint.GlyphID))
	extent := outlineBounds(outline, s.m)
	if extent.Empty() {
		return
	}
	if s.dst == nil {
		if !p.bounds.Empty() {
			extent = extent.Union(p.bounds)
		}
		p.bounds = extent
		return
	}
	var bounds image.Rectangle
	bounds, p.err = pixelBounds(extent)
	clip := p.rasterizer.fill(outline, s.m, bounds)
	if s.clip != nil {
		both := image.NewAlpha(bounds.Intersect(s.clip.Rect))
		draw.DrawMask(both, both.Rect, clip, both.Rect.Min, s.clip, both.Rect.Min, draw.Src)
		clip = both
	}
	s.clip = clip
	p.paint(paint.Paint, s)
}

func (p *layerPainter) composite(paint tables.PaintComposite, s layerState) {
	source, backdrop := s, s
	if s.dst != nil {
		source.dst, backdrop.dst = image.NewRGBA(s.dst.Rect), image.NewRGBA(s.dst.Rect)
	}
	p.paint(paint.SourcePaint, source)
	p.paint(paint.BackdropPaint, backdrop)
	if s.dst == nil {
		return
	}
	src, dst := source.dst.Pix, backdrop.dst.Pix
	for i := 0; i < len(dst); i += 4 {
		ks, kd := porterDuff(paint.CompositeMode, int(src[i+3]), int(dst[i+3]))
		for c := i; c < i+4; c++ {
			dst[c] = uint8(min(255, (int(src[c])*ks+int(dst[c])*kd)/255))
		}
	}
	draw.Draw(s.dst, s.dst.Rect, backdrop.dst, s.dst.Rect.Min, draw.Over)
}

// porterDuff returns the weights, out of 255, of a source and a backdrop with the given alphas.
func porterDuff(mode tables.CompositeMode, src, dst int) (int, int) {
	weights := [...][2]int{
		tables.CompositeClear: {0, 0}, tables.CompositeSrc: {255, 0}, tables.CompositeDest: {0, 255},
		tables.CompositeSrcOver: {255, 255 - src}, tables.CompositeDestOver: {255 - dst, 255},
		tables.CompositeSrcIn: {dst, 0}, tables.CompositeDestIn: {0, src},
		tables.CompositeSrcOut: {255 - dst, 0}, tables.CompositeDestOut: {0, 255 - src},
		tables.CompositeSrcAtop: {dst, 255 - src}, tables.CompositeDestAtop: {255 - dst, src},
		tables.CompositeXor: {255 - dst, 255 - src}, tables.CompositePlus: {255, 255},
	}
	if int(mode) >= len(weights) {
		mode = tables.CompositeSrcAtop
	}
	return weights[mode][0], weights[mode][1]
}

// fixedOne is 1 in the 2.14 numbers of a font.
const fixedOne = 1 << 14

func fraction(v tables.Fixed214) float32 { return float32(v) / fixedOne }

func fontPoint(x, y int16) geom.Vec { return geom.Vec{X: float32(x), Y: float32(y)} }

// paintTransform returns the child of a paint that only transforms it, or nil for any other paint.
func paintTransform(paint tables.PaintTable) (tables.PaintTable, geom.Affine) {
	around := func(m geom.Affine, x, y int16) geom.Affine {
		return geom.Translation(fontPoint(x, y)).Mul(m).Mul(geom.Translation(fontPoint(x, y).Mul(-1)))
	}
	scale := func(x, y tables.Fixed214) geom.Affine { return geom.Scaling(fraction(x), fraction(y)) }
	rotate := func(halfTurns tables.Fixed214) geom.Affine { return geom.Rotation(fraction(halfTurns) * math.Pi) }
	skew := func(x, y tables.Fixed214) geom.Affine {
		tan := func(halfTurns tables.Fixed214) float32 {
			return float32(math.Tan(float64(fraction(halfTurns)) * math.Pi))
		}
		return geom.Affine{A: 1, B: tan(y), C: -tan(x), D: 1}
	}
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, geom.Affine{A: t.Xx, B: t.Yx, C: t.Xy, D: t.Yy, E: t.Dx, F: t.Dy}
	case tables.PaintTranslate:
		return p.Paint, geom.Translation(fontPoint(p.Dx, p.Dy))
	case tables.PaintScale:
		return p.Paint, scale(p.ScaleX, p.ScaleY)
	case tables.PaintScaleAroundCenter:
		return p.Paint, around(scale(p.ScaleX, p.ScaleY), p.CenterX, p.CenterY)
	case tables.PaintScaleUniform:
		return p.Paint, scale(p.Scale, p.Scale)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, around(scale(p.Scale, p.Scale), p.CenterX, p.CenterY)
	case tables.PaintRotate:
		return p.Paint, rotate(p.Angle)
	case tables.PaintRotateAroundCenter:
		return p.Paint, around(rotate(p.Angle), p.CenterX, p.CenterY)
	case tables.PaintSkew:
		return p.Paint, skew(p.XSkewAngle, p.YSkewAngle)
	case tables.PaintSkewAroundCenter:
		return p.Paint, around(skew(p.XSkewAngle, p.YSkewAngle), p.CenterX, p.CenterY)
	}
	return nil, geom.Affine{}
}
