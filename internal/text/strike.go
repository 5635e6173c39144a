package text

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/draw"

	"github.com/koromo-ui/koromo/internal/geom"
)

const maxStrikeSide = 1024

// drawStrike scales the PNG that a CBDT or sbix table holds for a glyph. It returns nil if there is none.
func drawStrike(key GlyphKey) (*image.RGBA, error) {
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
	// A picture on whole pixels stays sharp, so it takes neither the subpixel step nor a synthetic slant.
	box := geom.Rect{X: extents.XBearing, Y: -extents.YBearing, W: extents.Width, H: -extents.Height}
	bounds, err := pixelBounds(box.Scaled(key.Size * in.perEm).Snapped())
	if err != nil {
		return nil, err
	}
	dst := image.NewRGBA(bounds)
	draw.CatmullRom.Scale(dst, bounds, src, src.Bounds(), draw.Src, nil)
	return dst, nil
}
