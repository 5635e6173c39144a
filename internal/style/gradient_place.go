package style

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// minRampLength stands in for a length of zero, which would give stops no offset.
const minRampLength = 1.0 / 64

// place lays the gradient over a box, reusing out's stops.
func (g *Gradient) place(out *paint.Gradient, size geom.Vec, scale float32, current paint.Color) {
	var from, to geom.Vec
	length := float32(1)
	switch {
	case g.conic:
		from = g.center.Resolve(size)
	case g.radial:
		from = g.center.Resolve(size)
		to = g.reach(from, size)
		length = to.X
	default:
		var line geom.Vec
		line, length = g.line(size)
		from, to = size.Mul(0.5).Add(line.Mul(-0.5)), size.Mul(0.5).Add(line.Mul(0.5))
	}
	stops := g.placeStops(out.Stops[:0], length, current)
	switch {
	case g.repeats:
	case g.radial || g.conic:
		stops = spanWholeRamp(cutBelowZero(stops))
	default:
		start := min(stops[0].Offset, 0)
		from = from.Add(to.Sub(from).Mul(start))
		for i := range stops {
			stops[i].Offset = (stops[i].Offset - start) / (1 - start)
		}
		stops = spanWholeRamp(stops)
	}
	*out = paint.Gradient{
		Radial: g.radial, Conic: g.conic, Repeats: g.repeats, Oklab: g.oklab,
		From: from.Mul(scale), To: to.Mul(scale), Stops: stops,
	}
	if g.conic {
		out.Turn = g.degrees / 360
	}
}

// spanWholeRamp carries the first colour back to 0, and the last on to 1.
func spanWholeRamp(stops []paint.Stop) []paint.Stop {
	if stops[0].Offset > 0 {
		stops = slices.Insert(stops, 0, paint.Stop{Color: stops[0].Color})
	}
	if last := stops[len(stops)-1]; last.Offset < 1 {
		stops = append(stops, paint.Stop{Offset: 1, Color: last.Color})
	}
	return stops
}

// line returns the gradient line, which is just long enough to give two corners the end colours.
func (r *ramp) line(size geom.Vec) (geom.Vec, float32) {
	direction := rotation(r.degrees).Apply(geom.Vec{Y: -1})
	if r.corner != (geom.Vec{}) {
		// The line is at right angles to the diagonal between the other two corners.
		direction = geom.Vec{X: r.corner.X * max(size.Y, minRampLength), Y: r.corner.Y * max(size.X, minRampLength)}
		direction = direction.Mul(1 / direction.Len())
	}
	length := max(abs(size.X*direction.X)+abs(size.Y*direction.Y), minRampLength)
	return direction.Mul(length), length
}

// reach returns the radii of a radial gradient's ending shape.
func (r *ramp) reach(middle, size geom.Vec) geom.Vec {
	pick := func(a, b float32) float32 {
		if r.extent == closestSide || r.extent == closestCorner {
			return min(abs(a), abs(b))
		}
		return max(abs(a), abs(b))
	}
	radii := geom.Vec{X: pick(middle.X, size.X-middle.X), Y: pick(middle.Y, size.Y-middle.Y)}
	toCorner := r.extent == closestCorner || r.extent == farthestCorner
	switch {
	case r.extent == givenRadii:
		radii = r.radii.Resolve(size)
	case r.circle && toCorner:
		radii = geom.Vec{X: radii.Len(), Y: radii.Len()}
	case r.circle:
		radii = geom.Vec{X: pick(radii.X, radii.Y), Y: pick(radii.X, radii.Y)}
	case toCorner:
		radii = radii.Mul(math.Sqrt2)
	}
	return geom.Vec{X: max(radii.X, minRampLength), Y: max(radii.Y, minRampLength)}
}

// placeStops gives each stop an offset: none lies before an earlier one, and those with no position spread evenly.
func (g *Gradient) placeStops(stops []paint.Stop, length float32, current paint.Color) []paint.Stop {
	placed := 0
	for i, s := range g.stops {
		stops = append(stops, paint.Stop{Color: s.color.Resolve(current)})
		switch {
		case !s.position.IsAuto():
			stops[i].Offset = s.position.Resolve(length) / length
		case i == len(g.stops)-1:
			stops[i].Offset = 1
		default:
			continue
		}
		start := stops[placed].Offset
		stops[i].Offset = max(stops[i].Offset, start)
		for j := placed + 1; j < i; j++ {
			stops[j].Offset = min(start+(stops[i].Offset-start)*float32(j-placed)/float32(i-placed), stops[i].Offset)
		}
		placed = i
	}
	return stops
}

// cutBelowZero replaces the stops that lie inside the centre with the colour that they give it.
func cutBelowZero(stops []paint.Stop) []paint.Stop {
	inside := 0
	for inside < len(stops) && stops[inside].Offset < 0 {
		inside++
	}
	if inside == 0 {
		return stops
	}
	last := stops[inside-1]
	if inside < len(stops) {
		t := last.Offset / (last.Offset - stops[inside].Offset)
		last.Color = blend(last.Color, 1-t, stops[inside].Color, t)
	}
	return slices.Replace(stops, 0, inside, paint.Stop{Color: last.Color})
}

func abs(v float32) float32 { return max(v, -v) }
