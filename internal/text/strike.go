package text

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/koromo-ui/koromo/internal/geom"
)

const maxStrikeSide = 1024

// drawStrike scales the PNG that a CBDT or sbix table holds for a glyph. It returns nil if there is none.
func drawStrike(key GlyphKey, toPixels geom.Affine) (*image.RGBA, error) {
	in, id := key.Face.instance, font.GID(key.Glyph)
	if in.strike == nil {
		in.strike = font.NewFace(in.face.Font)
	}
	ppem := uint16(math.Ceil(float64(key.Size)))
	if current, _ := in.strike.Ppem(); current != ppem {
		in.strike.SetPpem(ppem, ppem)
	}
	data, ok := in.strike.GlyphDataBitmap(id)
	if !ok || data.Format != font.PNG {
		return nil, nil
	}
	config, err := png.DecodeConfig(bytes.NewReader(data.Data))
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > maxStrikeSide {
		return nil, errGlyphTooLarge
	}
	src, err := png.Decode(bytes.NewReader(data.Data))
	if err != nil {
		return nil, err
	}
	extents, _ := in.strike.GlyphExtents(id)
	width, height := float32(config.Width), float32(config.Height)
	m := toPixels.Mul(geom.Affine{A: extents.Width / width, D: extents.Height / height, E: extents.XBearing, F: extents.YBearing})
	bounds, err := pixelBounds(m.Bounds(geom.Rect{W: width, H: height}))
	if err != nil {
		return nil, err
	}
	dst := image.NewRGBA(bounds)
	if bounds.Empty() {
		return dst, nil
	}
	// The filter leaves out pixels whose centres miss the source, so a clear margin keeps the edges smooth.
	margin := int(min(maxStrikeSide, 1+1/min(max(m.A, -m.A), max(m.D, -m.D))))
	padded := image.NewRGBA(src.Bounds().Inset(-margin))
	draw.Draw(padded, src.Bounds(), src, image.Point{}, draw.Src)
	matrix := f64.Aff3{float64(m.A), float64(m.C), float64(m.E), float64(m.B), float64(m.D), float64(m.F)}
	draw.CatmullRom.Transform(dst, matrix, padded, padded.Rect, draw.Src, nil)
	return dst, nil
}
