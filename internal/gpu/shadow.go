package gpu

import (
	"image"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// blurReach is how many blur radii from its edge a shadow still shows: three standard deviations.
const blurReach = 1.5

func (d digest) shadow(s *paint.BoxShadow) digest {
	return d.shape(&s.Shape).floats(s.Offset.X, s.Offset.Y, s.Blur, s.Spread).color(s.Color).flags(s.Inset, false)
}

func shadowExtent(s *paint.BoxShadow) geom.Rect {
	if s.Inset {
		return s.Shape.Rect
	}
	return s.Shape.Rect.Moved(s.Offset).Grown(s.Spread + blurReach*max(s.Blur, 0))
}

// caster returns the shape that is blurred: the shadow itself, or the hole in an inset one.
func caster(s *paint.BoxShadow) paint.Shape {
	by := s.Spread
	if s.Inset {
		by = -by
	}
	shape := paint.Shape{Rect: s.Shape.Rect.Moved(s.Offset).Grown(by)}
	for i, r := range s.Shape.Radii {
		shape.Radii[i] = geom.Vec{X: spreadRadius(r.X, by), Y: spreadRadius(r.Y, by)}
	}
	shape.Radii = shape.Radii.Fitted(shape.Rect.Size())
	return shape
}

// spreadRadius grows a small radius by less than the spread, as CSS does, so that a sharp corner stays sharp.
func spreadRadius(radius, spread float32) float32 {
	if radius < spread {
		k := radius/spread - 1
		spread *= 1 + k*k*k
	}
	return max(radius+spread, 0)
}

func (p *painter) shadow(s *paint.BoxShadow, transform geom.Affine, area image.Rectangle) {
	shape := caster(s)
	b := p.shaped(modeShadow, transform, s.Shape.Rect.Min(), s.Shape, shape)
	b.color = premultiplied(s.Color)
	sigma := max(s.Blur/2, 0)
	if sigma < 0.3 { // No softer than anti-aliasing.
		sigma = 0
	}
	p.records.numbers(sigma)
	p.records.flag(s.Inset)

	blank := s.Shape
	if s.Inset {
		blank = paint.Shape{Rect: shape.Rect.Grown(-2 * blurReach * sigma), Radii: shape.Radii}
	}
	p.fillAround(area, core(blank, transform, area), &b)
}
