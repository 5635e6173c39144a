package gpu

import (
	"fmt"
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// maxStops is as many as the shader's search can reach.
const maxStops = 1 << 16

func (d digest) box(b *paint.Box) digest {
	d = d.shape(&b.Shape).color(b.Fill)
	if c := &b.BorderColor; b.Border != (geom.Sides[float32]{}) {
		d = d.sides(b.Border).color(c.Top).color(c.Right).color(c.Bottom).color(c.Left)
		s := &b.BorderStyle
		d = d.words(uint64(s.Top)|uint64(s.Right)<<8|uint64(s.Bottom)<<16|uint64(s.Left)<<24, 0)
	}
	if g := &b.Gradient; len(g.Stops) > 0 {
		d = d.flags(g.Radial, g.Oklab).vecs(g.From, g.To)
		if isPatterned(g) {
			d = d.flags(g.Conic, g.Repeats).rect(g.Tile.Rect).floats(g.Tile.Period.X, g.Tile.Period.Y, g.Turn, 0)
		}
		for _, stop := range g.Stops {
			d = d.floats(stop.Offset, 0, 0, 0).color(stop.Color)
		}
	}
	return d
}

func (p *painter) box(box *paint.Box, transform geom.Affine, area image.Rectangle) {
	solid, ramp := brush{color: premultiplied(box.Fill)}, len(box.Gradient.Stops) >= 2
	if len(box.Gradient.Stops) > maxStops {
		p.fault(fmt.Errorf("a gradient has %d stops, past the limit of %d", len(box.Gradient.Stops), maxStops))
		ramp = false
	}
	if ramp && isPatterned(&box.Gradient) || box.BorderStyle != (geom.Sides[paint.LineStyle]{}) {
		p.patternedBox(box, transform, area)
		return
	}
	plain := !ramp && box.Border == geom.Sides[float32]{} && box.Shape.Radii == paint.Radii{}
	if plain && transform.AxisAligned() && area.In(filled(transform.Bounds(box.Shape.Rect))) {
		p.fill(area, &solid)
		return
	}
	inner := box.Shape.Inset(box.Border)
	b := p.shaped(modeBox, transform, box.Shape.Rect.Min(), box.Shape, inner)
	p.records.color(box.Fill)
	p.records.border(box)
	p.records.flag(ramp)
	if ramp {
		p.records.gradient(&box.Gradient)
	}
	if ramp || area.Dx()*area.Dy() < minHoleArea {
		p.fill(area, &b)
		return
	}
	hole := core(inner, transform, area).Intersect(core(box.Shape, transform, area))
	if p.fillAround(area, hole, &b); solid.color[3] > 0 {
		p.fill(hole, &solid)
	}
}

func (p *painter) placeholder(shape paint.Shape, transform geom.Affine, area image.Rectangle) {
	b := p.shaped(modePlaceholder, transform, shape.Rect.Min(), shape, shape)
	p.fill(area, &b)
}

// border stores four widths and four colours.
func (r *records) border(box *paint.Box) {
	r.numbers(box.Border.Top, box.Border.Right, box.Border.Bottom, box.Border.Left)
	for _, c := range [...]paint.Color{box.BorderColor.Top, box.BorderColor.Right, box.BorderColor.Bottom, box.BorderColor.Left} {
		r.color(c)
	}
}

func (r *records) gradient(g *paint.Gradient) {
	const least = 1e-6
	line := g.To.Sub(g.From)
	scale := line.Mul(1 / max(line.X*line.X+line.Y*line.Y, least))
	if g.Radial {
		scale = geom.Vec{X: 1 / max(g.To.X, least), Y: 1 / max(g.To.Y, least)}
	}
	r.flag(g.Radial)
	r.flag(g.Oklab)
	r.numbers(float32(len(g.Stops)-1), g.From.X, g.From.Y, scale.X, scale.Y)
	for _, stop := range g.Stops {
		c := premultiplied(stop.Color)
		if g.Oklab {
			c = oklab(stop.Color)
		}
		r.numbers(stop.Offset, c[0], c[1], c[2], c[3])
	}
}

// oklab returns a colour's lightness and two axes, premultiplied.
func oklab(c paint.Color) rgba {
	linear := func(v float32) float64 {
		if v = unit(v); v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	r, g, b, alpha := linear(c.R), linear(c.G), linear(c.B), unit(c.A)
	l := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	m := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	s := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	return rgba{
		alpha * float32(0.2104542553*l+0.7936177850*m-0.0040720468*s),
		alpha * float32(1.9779984951*l-2.4285922050*m+0.4505937099*s),
		alpha * float32(0.0259040371*l+0.7827717662*m-0.8086757660*s),
		alpha,
	}
}
