package vector

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Cap is the shape of a stroke's ends.
type Cap uint8

// The caps.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a stroke's corners.
type Join uint8

// The joins.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// Pen says how to stroke.
type Pen struct {
	Width float32
	Cap   Cap
	Join  Join
	// MiterLimit is the longest miter, in widths. A longer one becomes a bevel.
	MiterLimit float32
}

// Reach returns how far a stroke may lie from its path.
func (p Pen) Reach() float32 {
	if p.Join == MiterJoin {
		return p.Width / 2 * max(p.MiterLimit, math.Sqrt2)
	}
	return p.Width / 2 * math.Sqrt2
}

// stroker makes a stroke as the union of simple shapes: one for each piece, join and cap. All turn the same way, so
// that NonZero fills their union however they overlap.
type stroker struct {
	Pen
	radius float32
	// step is the angle that one piece of a round cap or join may span.
	step   float64
	shapes Outline
	// points is only a buffer.
	points []geom.Vec
}

// Stroke returns the area that a pen covers along the outline, to be filled by NonZero. scale is as for Flatten.
func (o Outline) Stroke(pen Pen, scale float32) Outline {
	const tolerance, leastStep = 0.04, 0.02
	s := stroker{Pen: pen, radius: pen.Width / 2}
	s.step = max(leastStep, 2*math.Acos(max(0, 1-tolerance/float64(s.radius*scale))))
	// Each vertex and each end may need half a circle.
	turns := o.Vertices() + 2*len(o)
	s.step = max(s.step, math.Pi*float64(turns)/maxPieces)
	s.shapes = make(Outline, 0, 2*o.Vertices())
	for _, contour := range o {
		s.contour(contour)
	}
	return s.shapes
}

func (s *stroker) contour(c Contour) {
	var first, last geom.Vec
	var end Vertex
	started := false
	for from, to := range c.pieces(c.Closed) {
		along := to.Sub(from.Vec)
		if along.Len() == 0 {
			continue
		}
		direction := along.Mul(1 / along.Len())
		side := s.side(direction)
		s.add(from.Add(side), to.Add(side), to.Sub(side), from.Sub(side))
		if started {
			s.join(end, last, direction)
		} else {
			first = direction
			started = true
		}
		last, end = direction, to
	}
	switch {
	case started && c.Closed:
		s.join(c.Vertices[0], last, first)
	case started:
		s.cap(c.Vertices[0].Vec, first.Mul(-1))
		s.cap(end.Vec, last)
	case c.Closed || len(c.Vertices) > 1:
		// A subpath of no length is its two caps, which is how icons draw a dot.
		s.cap(c.Vertices[0].Vec, geom.Vec{X: 1})
		s.cap(c.Vertices[0].Vec, geom.Vec{X: -1})
	}
}

// side returns the way from the middle of the stroke to its edge, a quarter turn on from a direction.
func (s *stroker) side(direction geom.Vec) geom.Vec {
	return geom.Vec{X: -direction.Y, Y: direction.X}.Mul(s.radius)
}

func cross(a, b geom.Vec) float32 { return a.X*b.Y - a.Y*b.X }

func (s *stroker) join(at Vertex, in, out geom.Vec) {
	cosine := in.X*out.X + in.Y*out.Y
	turn := math.Atan2(float64(cross(in, out)), float64(cosine))
	if turn == 0 {
		return
	}
	from, to := s.side(in), s.side(out)
	// The gap is on the outside of the turn.
	if turn > 0 {
		from, to = from.Mul(-1), to.Mul(-1)
	}
	switch {
	case at.Smooth || s.Join == RoundJoin:
		s.fan(at.Vec, from, turn)
	case s.Join == MiterJoin && (1+cosine)*s.MiterLimit*s.MiterLimit >= 2:
		tip := at.Add(from.Add(to).Mul(1 / (1 + cosine)))
		s.add(at.Vec, at.Add(from), tip, at.Add(to))
	default:
		s.add(at.Vec, at.Add(from), at.Add(to))
	}
}

func (s *stroker) cap(at, outwards geom.Vec) {
	side := s.side(outwards)
	switch s.Cap {
	case RoundCap:
		s.fan(at, side, -math.Pi)
	case SquareCap:
		beyond := at.Add(outwards.Mul(s.radius))
		s.add(at.Add(side), beyond.Add(side), beyond.Sub(side), at.Sub(side))
	}
}

// fan adds a sector of a circle, from a spoke through an angle.
func (s *stroker) fan(center, spoke geom.Vec, angle float64) {
	pieces := math.Ceil(math.Abs(angle) / s.step)
	s.points = append(s.points[:0], center)
	for i := 0.0; i <= pieces; i++ {
		s.points = append(s.points, center.Add(geom.Rotation(float32(angle*i/pieces)).Apply(spoke)))
	}
	s.add(s.points...)
}

// add takes a convex shape.
func (s *stroker) add(points ...geom.Vec) {
	var area float32
	vertices := make([]Vertex, len(points))
	for i, point := range points {
		vertices[i].Vec = point
		area += cross(point.Sub(points[0]), points[(i+1)%len(points)].Sub(points[0]))
	}
	if area < 0 {
		slices.Reverse(vertices)
	}
	s.shapes = append(s.shapes, Contour{Vertices: vertices, Closed: true})
}
