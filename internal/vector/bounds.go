package vector

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Bounds returns the smallest rectangle that holds the path. It has no area for a level or an upright line.
func (p *Path) Bounds() geom.Rect {
	if len(p.Points) == 0 {
		return geom.Rect{}
	}
	low, high := p.Points[0], p.Points[0]
	at := 0
	for _, verb := range p.Verbs {
		switch verb {
		case Close:
			continue
		case Curve:
			c := p.Points[at-1 : at+3]
			low.X, high.X = widenToTurns(low.X, high.X, c[0].X, c[1].X, c[2].X, c[3].X)
			low.Y, high.Y = widenToTurns(low.Y, high.Y, c[0].Y, c[1].Y, c[2].Y, c[3].Y)
			at += 2
		}
		end := p.Points[at]
		at++
		low = geom.Vec{X: min(low.X, end.X), Y: min(low.Y, end.Y)}
		high = geom.Vec{X: max(high.X, end.X), Y: max(high.Y, end.Y)}
	}
	return geom.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// widenToTurns widens a range to hold the places where one coordinate of a cubic curve turns back.
func widenToTurns(low, high, from, first, second, to float32) (float32, float32) {
	p0, p1, p2, p3 := float64(from), float64(first), float64(second), float64(to)
	// The slope is a multiple of at² + 2bt + c. This form of its roots also holds where a is zero.
	a, b, c := p3-p0+3*(p1-p2), p0-2*p1+p2, p1-p0
	q := -b - math.Copysign(math.Sqrt(b*b-a*c), b)
	for _, t := range [...]float64{q / a, c / q} {
		if t > 0 && t < 1 {
			turn := float32(p0 + t*(3*c+t*(3*b+t*a)))
			low, high = min(low, turn), max(high, turn)
		}
	}
	return low, high
}
