package svg

import (
	"math"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
)

const (
	rampLength = 256
	// maxTemplates bounds the chain of gradients that take their stops and attributes from one another.
	maxTemplates = 16
)

func isGradient(tag string) bool { return tag == "linearGradient" || tag == "radialGradient" }

// gradient is a source whose colour follows a position along a ramp.
type gradient struct {
	ramp [rampLength]solid
	// fromDevice takes a pixel to the gradient's own coordinates.
	fromDevice geom.Affine
	position   func(geom.Vec) float64
	spread     string
}

func (g *gradient) at(x, y int) solid {
	t := g.position(g.fromDevice.Apply(geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}))
	switch g.spread {
	case "repeat":
		t -= math.Floor(t)
	case "reflect":
		t = 1 - math.Abs(t-2*math.Floor(t/2)-1)
	}
	if math.IsNaN(t) {
		return solid{}
	}
	return g.ramp[int(max(0, min(t, 1))*(rampLength-1)+0.5)]
}

// templates is a gradient, and then those that it takes what it lacks from.
type templates []*Element

func (t templates) attribute(name string) string {
	for _, e := range t {
		if e.Has(name) {
			return e.attributes[name]
		}
	}
	return ""
}

type stop struct {
	offset float32
	color  Color
}

// stops returns those of the first template that has any. current is the colour of currentColor.
func (t templates) stops(current Color) (stops []stop) {
	for i := 0; i < len(t) && len(stops) == 0; i++ {
		var offset float32
		for _, e := range t[i].Children {
			if e.Tag != "stop" {
				continue
			}
			color, ok := parseColor(e.attributes["stop-color"])
			if strings.EqualFold(e.attributes["stop-color"], "currentColor") {
				color = current
			} else if !ok {
				color = Color{A: 1}
			}
			color.A *= opacityOr(e.attributes["stop-opacity"], 1)
			offset = max(offset, opacityOr(e.attributes["offset"], 0))
			stops = append(stops, stop{offset, color})
		}
	}
	return stops
}

func (r *renderer) gradient(server *Element, s scope, opacity float32) source {
	var chain templates
	for e := server; e != nil && isGradient(e.Tag) && len(chain) < maxTemplates; e = r.byID[e.href()] {
		chain = append(chain, e)
		r.raster.Budget -= byteSteps * e.textBytes
		for _, stop := range e.Children {
			r.raster.Budget -= 16 + byteSteps*stop.textBytes
		}
	}
	whole, toDevice := geom.Vec{X: 1, Y: 1}, s.toDevice.Mul(unitSquareTo(s.shapeIn(s.viewport).bounds))
	if chain.attribute("gradientUnits") == "userSpaceOnUse" {
		whole, toDevice = s.viewport, s.toDevice
	}
	fromDevice, invertible := toDevice.Mul(parseTransform(chain.attribute("gradientTransform"))).Invert()
	stops := chain.stops(s.style.Color)
	if !invertible || len(stops) == 0 {
		return solid{}
	}
	g := &gradient{fromDevice: fromDevice, spread: chain.attribute("spreadMethod")}
	if server.Tag == "linearGradient" {
		g.position = chain.linear(whole)
	} else {
		g.position = chain.radial(whole)
	}
	if g.position == nil {
		return premultiplied(stops[len(stops)-1].color, opacity)
	}
	g.fillRamp(stops, opacity)
	return g
}

func (t templates) point(x, y string, whole, fallback geom.Vec) geom.Vec {
	return geom.Vec{X: lengthOr(t.attribute(x), whole.X, fallback.X), Y: lengthOr(t.attribute(y), whole.Y, fallback.Y)}
}

func dot(a, b geom.Vec) float64 { return float64(a.X)*float64(b.X) + float64(a.Y)*float64(b.Y) }

// linear returns nil for a gradient of no length.
func (t templates) linear(whole geom.Vec) func(geom.Vec) float64 {
	start := t.point("x1", "y1", whole, geom.Vec{})
	along := t.point("x2", "y2", whole, geom.Vec{X: whole.X}).Sub(start)
	if along == (geom.Vec{}) {
		return nil
	}
	return func(p geom.Vec) float64 { return dot(p.Sub(start), along) / dot(along, along) }
}

// radial returns nil for a gradient of no radius. Its position is that of the largest circle through a point, among
// those between the focal circle at 0 and the outer one at 1, and beyond. It is NaN where there is none.
func (t templates) radial(whole geom.Vec) func(geom.Vec) float64 {
	center := t.point("cx", "cy", whole, whole.Mul(0.5))
	focus := t.point("fx", "fy", whole, center)
	inner := float64(lengthOr(t.attribute("fr"), diagonal(whole), 0))
	outer := float64(lengthOr(t.attribute("r"), diagonal(whole), diagonal(whole)/2))
	if outer <= 0 {
		return nil
	}
	drift, growth := center.Sub(focus), outer-inner
	a := dot(drift, drift) - growth*growth
	return func(p geom.Vec) float64 {
		p = p.Sub(focus)
		b := dot(p, drift) + inner*growth
		c := dot(p, p) - inner*inner
		position := c / (2 * b)
		if a != 0 {
			root := math.Sqrt(b*b - a*c)
			position = max((b+root)/a, (b-root)/a)
		}
		if inner+position*growth < -1e-9 {
			return math.NaN()
		}
		return position
	}
}

// fillRamp blends the stops with their alpha apart, as SVG does and CSS does not.
func (g *gradient) fillRamp(stops []stop, opacity float32) {
	next := 0
	for i := range g.ramp {
		t := float32(i) / (rampLength - 1)
		for next < len(stops) && (stops[next].offset < t || stops[next].offset == t && i > 0) {
			next++
		}
		from, to := stops[max(next-1, 0)], stops[min(next, len(stops)-1)]
		var share float32
		if to.offset > from.offset {
			share = (t - from.offset) / (to.offset - from.offset)
		}
		mix := func(a, b float32) float32 { return a + (b-a)*share }
		a, b := from.color, to.color
		g.ramp[i] = premultiplied(Color{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}, opacity)
	}
}
