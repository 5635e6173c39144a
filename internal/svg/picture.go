package svg

import (
	"image"
	"image/color"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Picture is a drawing as an image.Image of its own size, for whatever cannot draw it at a better one.
type Picture struct {
	*Drawing
	bounds image.Rectangle
	// pixels is nil until one is asked for.
	pixels *image.RGBA
}

// NewPicture returns the picture of a drawing.
func NewPicture(d *Drawing) *Picture {
	side := func(length float32) int { return int(max(1, min(math.Round(float64(length)), math.MaxInt32))) }
	return &Picture{Drawing: d, bounds: image.Rect(0, 0, side(d.Size().X), side(d.Size().Y))}
}

// ColorModel implements image.Image.
func (*Picture) ColorModel() color.Model { return color.RGBAModel }

// Bounds implements image.Image.
func (p *Picture) Bounds() image.Rectangle { return p.bounds }

// At implements image.Image.
func (p *Picture) At(x, y int) color.Color {
	if p.pixels == nil {
		// What is too intricate shows as far as it was drawn.
		p.pixels, _ = p.Render(View{Size: geom.FromPoint(p.bounds.Size()), Scale: geom.Vec{X: 1, Y: 1}, Area: p.bounds})
	}
	return p.pixels.RGBAAt(x, y)
}

// ViewportFor returns the viewport that the file is laid out in to fill a box. One with no viewBox is stretched.
func (p *Picture) ViewportFor(box geom.Vec) geom.Vec {
	if _, scales := p.root.viewBox(); scales {
		return box
	}
	return p.Size()
}
