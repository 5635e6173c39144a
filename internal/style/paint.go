package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// The methods below take the border box's size in logical pixels, and the device pixels per logical pixel.
// Their results are in device pixels from the box's top left corner. The lists come bottom layer first.

// Color returns one of this style's colours with currentColor resolved.
func (c *Computed) Color(color Color) paint.Color { return color.Resolve(c.Inherited.Color) }

// BorderColors returns the colour of each side of the border.
func (c *Computed) BorderColors() geom.Sides[paint.Color] {
	b := &c.BorderColor
	return geom.Sides[paint.Color]{Top: c.Color(b.Top), Right: c.Color(b.Right), Bottom: c.Color(b.Bottom), Left: c.Color(b.Left)}
}

// Radii returns the corners of the border box, fitted.
func (c *Computed) Radii(size geom.Vec, scale float32) paint.Radii {
	var radii paint.Radii
	for i, corner := range c.Radius {
		if r := corner.Resolve(size); r.X > 0 && r.Y > 0 {
			radii[i] = r.Mul(scale)
		}
	}
	return radii.Fitted(size.Mul(scale))
}

// AppendBoxShadows appends the box's visible shadows, inset or not, in paint order.
func (c *Computed) AppendBoxShadows(dst []paint.Shadow, scale float32) []paint.Shadow {
	return appendShadows(dst, c.BoxShadows, scale, c.Inherited.Color)
}

// HasTextShadows reports whether AppendTextShadows may append any.
func (c *Computed) HasTextShadows() bool { return c.Inherited.textShadows != nil }

// AppendTextShadows appends the text's visible shadows in paint order.
func (c *Computed) AppendTextShadows(dst []paint.Shadow, scale float32) []paint.Shadow {
	return appendShadows(dst, listOf(c.Inherited.textShadows), scale, c.Inherited.Color)
}
