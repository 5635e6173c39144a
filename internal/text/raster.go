package text

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"github.com/koromo-ui/koromo/internal/geom"
)

// The limits of a [GlyphKey], in device pixels.
const (
	MaxGlyphSize = 2048
	MaxOutline   = 64
	MaxBlur      = 256

	maxBitmapSide = 4096
)

// SubpixelSteps is the number of horizontal positions that a glyph can take within a pixel.
const SubpixelSteps = 4

const (
	obliqueSlant = 0.25
	// syntheticBoldGrowth is how far each edge of a glyph moves outwards, in ems.
	syntheticBoldGrowth = 1.0 / 48
)

// GlyphKey names one bitmap, and can key a cache of them. Its lengths are device pixels.
type GlyphKey struct {
	// Face also carries synthetic bold and oblique.
	Face *Face
	Size float32
	// Outline grows the shape by this much all round, with round joins.
	Outline float32
	// Blur is a CSS blur radius: twice the Gaussian's deviation.
	Blur  float32
	Glyph uint16
	// SubpixelX moves the pen right by that many steps. See [SplitPen].
	SubpixelX uint8
	// Silhouette asks for a mask even of a colour glyph, as a shadow needs. An outline or a blur implies it.
	Silhouette bool
}

// SplitPen rounds a pen's x in device pixels to a whole pixel and a subpixel step.
func SplitPen(x float32) (pixel float32, step uint8) {
	steps := geom.Round(x * SubpixelSteps)
	pixel = float32(math.Floor(float64(steps) / SubpixelSteps))
	return pixel, uint8(steps - pixel*SubpixelSteps)
}

// Bitmap is a drawn glyph. At most one image is set, and none if the glyph is blank. An image's bounds start at (0, 0)
// and its rows are packed.
type Bitmap struct {
	// Mask is coverage, to be tinted.
	Mask *image.Alpha
	// Color is premultiplied. The text's colour multiplies it only if it is Tinted.
	Color  *image.RGBA
	Tinted bool
	// Offset is where the image's top left corner lies, from the pen's pixel on the baseline.
	Offset image.Point
}

// Rasterizer draws glyphs on the CPU. It caches nothing. The zero value is ready, for the goroutine that uses the faces' library.
type Rasterizer struct {
	path vector.Rasterizer
}

// Rasterize draws a glyph into a new image. It refuses a size past the limits, and a glyph that is corrupt.
func (r *Rasterizer) Rasterize(key GlyphKey) (bitmap Bitmap, err error) {
	for _, limit := range [...]struct {
		name        string
		value, most float32
	}{{"size", key.Size, MaxGlyphSize}, {"outline", key.Outline, MaxOutline}, {"blur", key.Blur, MaxBlur}} {
		if !(limit.value >= 0 && limit.value <= limit.most) {
			return Bitmap{}, fmt.Errorf("a text %s of %v px is outside 0 to %v", limit.name, limit.value, limit.most)
		}
	}
	if fault := survive(func() { bitmap, err = r.rasterize(key) }); fault != nil {
		err = fault
	}
	if err != nil {
		return Bitmap{}, fmt.Errorf("glyph %d of font family %q: %w", key.Glyph, key.Face.family, err)
	}
	return bitmap, nil
}

func (r *Rasterizer) rasterize(key GlyphKey) (Bitmap, error) {
	face := key.Face
	toPixels := face.toPixels(key.Size)
	toPixels.E = float32(key.SubpixelX%SubpixelSteps) / SubpixelSteps
	// Until the end, an image's bounds are its place relative to the pen.
	var mask *image.Alpha
	growth := key.Outline
	colored, err := r.drawColored(key, toPixels)
	switch {
	case err != nil:
		return Bitmap{}, err
	case colored == nil:
		outline, _ := face.face.GlyphDataOutline(font.GID(key.Glyph))
		bounds, err := pixelBounds(outlineBounds(outline, toPixels))
		if err != nil {
			return Bitmap{}, err
		}
		if mask = r.fill(outline, toPixels, bounds); face.embolden {
			growth += key.Size * syntheticBoldGrowth
		}
	case colored.Rect.Empty():
		return Bitmap{}, nil
	case key.Silhouette || key.Outline > 0 || key.Blur > 0:
		mask = silhouette(colored)
	default:
		offset := colored.Rect.Min
		colored.Rect = colored.Rect.Sub(offset)
		return Bitmap{Color: colored, Tinted: face.bitmaps != nil, Offset: offset}, nil
	}
	if mask.Rect.Empty() {
		return Bitmap{}, nil
	}
	mask = blur(dilate(mask, growth), key.Blur/2)
	offset := mask.Rect.Min
	mask.Rect = mask.Rect.Sub(offset)
	return Bitmap{Mask: mask, Offset: offset}, nil
}

// drawColored returns nil for a glyph that has no colours.
func (r *Rasterizer) drawColored(key GlyphKey, toPixels geom.Affine) (*image.RGBA, error) {
	if key.Face.bitmaps != nil {
		return key.Face.bitmaps.draw(key)
	}
	if !key.Face.colored {
		return nil, nil
	}
	if glyph, ok := key.Face.face.GlyphDataColor(font.GID(key.Glyph)); ok {
		return r.drawLayers(key.Face.face, glyph.Paint, toPixels)
	}
	return drawStrike(key)
}

func outlineBounds(outline font.GlyphOutline, m geom.Affine) geom.Rect {
	var bounds geom.Rect
	for i := range outline.Segments {
		for k, point := range outline.Segments[i].ArgsSlice() {
			at := m.Apply(geom.Vec(point))
			if dot := (geom.Rect{X: at.X, Y: at.Y}); i+k == 0 {
				bounds = dot
			} else {
				bounds = bounds.Union(dot)
			}
		}
	}
	return bounds
}

var errGlyphTooLarge = errors.New("it is too large to draw")

func pixelBounds(r geom.Rect) (image.Rectangle, error) {
	if r.Empty() {
		return image.Rectangle{}, nil
	}
	if !(max(r.W, r.H) <= maxBitmapSide && r.Min().Len() <= 4*maxBitmapSide) {
		return image.Rectangle{}, errGlyphTooLarge
	}
	floor := func(v float32) int { return int(math.Floor(float64(v))) }
	return image.Rect(floor(r.X), floor(r.Y), -floor(-r.X-r.W), -floor(-r.Y-r.H)), nil
}

// fill returns an outline's coverage within bounds.
func (r *Rasterizer) fill(outline font.GlyphOutline, m geom.Affine, bounds image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	m.E, m.F = m.E-float32(bounds.Min.X), m.F-float32(bounds.Min.Y)
	r.path.Reset(bounds.Dx(), bounds.Dy())
	for _, s := range outline.Segments {
		a, b, c := m.Apply(geom.Vec(s.Args[0])), m.Apply(geom.Vec(s.Args[1])), m.Apply(geom.Vec(s.Args[2]))
		switch s.Op {
		case ot.SegmentOpMoveTo:
			r.path.ClosePath()
			r.path.MoveTo(a.X, a.Y)
		case ot.SegmentOpLineTo:
			r.path.LineTo(a.X, a.Y)
		case ot.SegmentOpQuadTo:
			r.path.QuadTo(a.X, a.Y, b.X, b.Y)
		case ot.SegmentOpCubeTo:
			r.path.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	r.path.ClosePath()
	r.path.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
