package style

import (
	"slices"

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

// AppendGradients appends the background's gradients in paint order. It reuses the Stops of the entries
// in dst's spare capacity.
func (c *Computed) AppendGradients(dst []paint.Gradient, size geom.Vec, scale float32) []paint.Gradient {
	for i := len(c.Gradients) - 1; i >= 0; i-- {
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		c.Gradients[i].place(&dst[len(dst)-1], size, scale, c.Inherited.Color)
	}
	return dst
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

// HasTransform reports whether Transform may be anything but the identity.
func (c *Computed) HasTransform() bool {
	t := &c.transform
	x, y := &t.translate.X, &t.translate.Y
	return len(t.list) > 0 || t.rotate != 0 || t.scale != geom.Vec{X: 1, Y: 1} ||
		x.Px != 0 || x.Percent != 0 || y.Px != 0 || y.Percent != 0
}

// Transform returns translate, rotate, scale and transform together, about transformOrigin.
func (c *Computed) Transform(size geom.Vec, scale float32) geom.Affine {
	t := &c.transform
	origin := t.origin.Resolve(size)
	m := geom.Translation(origin.Add(t.translate.Resolve(size))).
		Mul(rotation(t.rotate)).Mul(geom.Scaling(t.scale.X, t.scale.Y)).
		Mul(compose(t.list, size)).Mul(geom.Translation(origin.Mul(-1)))
	m.E, m.F = m.E*scale, m.F*scale
	return m
}
