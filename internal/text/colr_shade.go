package text

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/koromo-ui/koromo/internal/geom"
)

// premultiplied is red, green, blue and alpha, each from 0 to 255.
type premultiplied [4]float32

// paletteColor looks a colour up. The index past the palette, which asks for the text's colour, gives white.
func (p *layerPainter) paletteColor(index uint16, alpha tables.Fixed214) premultiplied {
	c := tables.ColorRecord{Red: 255, Green: 255, Blue: 255, Alpha: 255}
	if palettes := p.face.CPAL; len(palettes) > 0 && int(index) < len(palettes[0]) {
		c = palettes[0][index]
	}
	a := float32(c.Alpha) / 255 * geom.Clamp(fraction(alpha), 0, 1)
	return premultiplied{float32(c.Red) * a, float32(c.Green) * a, float32(c.Blue) * a, 255 * a}
}

// shade fills the clip with a colour or a gradient.
func (p *layerPainter) shade(paint tables.PaintTable, s layerState) {
	var colorAt func(geom.Vec) premultiplied
	switch paint := paint.(type) {
	case tables.PaintSolid:
		c := p.paletteColor(paint.PaletteIndex, paint.Alpha)
		colorAt = func(geom.Vec) premultiplied { return c }
	case tables.PaintLinearGradient:
		colorAt = p.gradient(paint.ColorLine, linearPosition(paint))
	case tables.PaintRadialGradient:
		colorAt = p.gradient(paint.ColorLine, radialPosition(paint))
	}
	toFont, invertible := s.m.Invert()
	if colorAt == nil || !invertible {
		return
	}
	area := s.dst.Rect
	if s.clip != nil {
		area = area.Intersect(s.clip.Rect)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			coverage := float32(1)
			if s.clip != nil {
				coverage = float32(s.clip.AlphaAt(x, y).A) / 255
			}
			if coverage == 0 {
				continue
			}
			c := colorAt(toFont.Apply(geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}))
			pixel := s.dst.Pix[s.dst.PixOffset(x, y):][:4]
			for i, under := range pixel {
				pixel[i] = uint8(min(255, c[i]*coverage+float32(under)*(1-c[3]/255*coverage)+0.5))
			}
		}
	}
}

// gradient colours each point by its position along a colour line. A position of NaN is clear.
func (p *layerPainter) gradient(line tables.ColorLine, position func(geom.Vec) float64) func(geom.Vec) premultiplied {
	if len(line.ColorStops) == 0 {
		return nil
	}
	stops := slices.Clone(line.ColorStops)
	slices.SortStableFunc(stops, func(a, b tables.ColorStop) int { return cmp.Compare(a.StopOffset, b.StopOffset) })
	first := float64(stops[0].StopOffset)
	length := float64(stops[len(stops)-1].StopOffset) - first
	return func(point geom.Vec) premultiplied {
		t := position(point) * fixedOne
		if math.IsNaN(t) || math.IsInf(t, 0) {
			return premultiplied{}
		}
		switch {
		case length > 0 && line.Extend == tables.ExtendRepeat:
			t -= length * math.Floor((t-first)/length)
		case length > 0 && line.Extend == tables.ExtendReflect:
			t = first + math.Abs(math.Remainder(t-first, 2*length))
		}
		i, _ := slices.BinarySearchFunc(stops, t, func(s tables.ColorStop, t float64) int { return cmp.Compare(float64(s.StopOffset), t) })
		from, to := stops[max(i-1, 0)], stops[min(i, len(stops)-1)]
		c := p.paletteColor(from.PaletteIndex, from.Alpha)
		if gap := float64(to.StopOffset) - float64(from.StopOffset); gap > 0 {
			for k, v := range p.paletteColor(to.PaletteIndex, to.Alpha) {
				c[k] += (v - c[k]) * float32((t-float64(from.StopOffset))/gap)
			}
		}
		return c
	}
}

// linearPosition runs from 0 at the first point to 1 at the second, and is constant towards the third.
func linearPosition(g tables.PaintLinearGradient) func(geom.Vec) float64 {
	origin := fontPoint(g.X0, g.Y0)
	level := fontPoint(g.X2, g.Y2).Sub(origin)
	across := func(p geom.Vec) float64 { return float64((p.X-origin.X)*level.Y - (p.Y-origin.Y)*level.X) }
	whole := across(fontPoint(g.X1, g.Y1))
	return func(p geom.Vec) float64 { return across(p) / whole }
}

// radialPosition finds the last of the circles between the gradient's two that passes through a point.
func radialPosition(g tables.PaintRadialGradient) func(geom.Vec) float64 {
	dot := func(a, b geom.Vec) float64 { return float64(a.X)*float64(b.X) + float64(a.Y)*float64(b.Y) }
	origin, radius := fontPoint(g.X0, g.Y0), float64(g.Radius0)
	travel, growth := fontPoint(g.X1, g.Y1).Sub(origin), float64(g.Radius1)-radius
	a := dot(travel, travel) - growth*growth
	return func(p geom.Vec) float64 {
		p = p.Sub(origin)
		b, c := dot(p, travel)+radius*growth, dot(p, p)-radius*radius
		roots := [2]float64{c / (2 * b), c / (2 * b)}
		if a != 0 {
			spread := math.Abs(math.Sqrt(b*b-a*c) / a)
			roots = [2]float64{b/a + spread, b/a - spread}
		}
		for _, t := range roots {
			if radius+t*growth >= 0 {
				return t
			}
		}
		return math.NaN()
	}
}
