// Package vector is the geometry of drawings: paths, their strokes and dashes, and which pixels they cover.
// It knows no colours and no file format but SVG's path data.
package vector

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Verb is one step of a path.
type Verb uint8

// The verbs, with the number of points that each takes.
const (
	Move  Verb = iota // 1
	Line              // 1
	Curve             // 3: a cubic Bézier
	Close             // 0
)

// Path is lines and curves. Each subpath starts with a Move.
type Path struct {
	Verbs  []Verb
	Points []geom.Vec
}

// Add appends a verb with its points.
func (p *Path) Add(verb Verb, points ...geom.Vec) {
	p.Verbs = append(p.Verbs, verb)
	p.Points = append(p.Points, points...)
}

// Polyline returns the path through some points.
func Polyline(points []geom.Vec, closed bool) (p Path) {
	for i, point := range points {
		if i == 0 {
			p.Add(Move, point)
		} else {
			p.Add(Line, point)
		}
	}
	if closed && len(points) > 0 {
		p.Add(Close)
	}
	return p
}

// corner adds a quarter of an ellipse from the current point, which bulges towards a corner.
func (p *Path) corner(corner, to geom.Vec) {
	// handle is the share of a radius at which a cubic's control points make it a quarter of an ellipse.
	const handle = 0.5523
	from := p.Points[len(p.Points)-1]
	p.Add(Curve, from.Add(corner.Sub(from).Mul(handle)), to.Add(corner.Sub(to).Mul(handle)), to)
}

// Ellipse returns an ellipse that starts at its right and runs clockwise, as SVG's does, which is where dashes start.
func Ellipse(center, radius geom.Vec) (p Path) {
	at := func(x, y float32) geom.Vec { return geom.Vec{X: center.X + x*radius.X, Y: center.Y + y*radius.Y} }
	p.Add(Move, at(1, 0))
	p.corner(at(1, 1), at(0, 1))
	p.corner(at(-1, 1), at(-1, 0))
	p.corner(at(-1, -1), at(0, -1))
	p.corner(at(1, -1), at(1, 0))
	p.Add(Close)
	return p
}

// RoundedRect returns a rectangle that starts at its top left and runs clockwise.
func RoundedRect(r geom.Rect, radius geom.Vec) (p Path) {
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	rx, ry := min(radius.X, r.W/2), min(radius.Y, r.H/2)
	at := func(x, y float32) geom.Vec { return geom.Vec{X: x, Y: y} }
	if rx <= 0 || ry <= 0 {
		return Polyline([]geom.Vec{at(left, top), at(right, top), at(right, bottom), at(left, bottom)}, true)
	}
	p.Add(Move, at(left+rx, top))
	p.Add(Line, at(right-rx, top))
	p.corner(at(right, top), at(right, top+ry))
	p.Add(Line, at(right, bottom-ry))
	p.corner(at(right, bottom), at(right-rx, bottom))
	p.Add(Line, at(left+rx, bottom))
	p.corner(at(left, bottom), at(left, bottom-ry))
	p.Add(Line, at(left, top+ry))
	p.corner(at(left, top), at(left+rx, top))
	p.Add(Close)
	return p
}

// Contour is a subpath as straight pieces.
type Contour struct {
	Vertices []Vertex
	Closed   bool
}

// Vertex is a point of a contour. A smooth one lies inside a curve, and so has no join of its own.
type Vertex struct {
	geom.Vec
	Smooth bool
}

// Outline is a path as straight pieces.
type Outline []Contour

// maxPieces bounds the pieces that the curves of one path become, unless each is a single one. Past it they stray further.
const maxPieces = 1 << 20

// Flatten returns the path as pieces that stray from it by a small part of a pixel, when it is magnified by scale.
func (p *Path) Flatten(scale float32) (outline Outline) {
	share := p.shareOfPieces(scale)
	at := 0
	for _, verb := range p.Verbs {
		if verb == Move {
			outline = append(outline, Contour{})
		}
		contour := &outline[len(outline)-1]
		switch verb {
		case Close:
			contour.Closed = true
		case Curve:
			c := cubic(p.Points[at-1:])
			contour.addCurve(c, math.Floor(c.pieces(scale)*share))
			at += 3
		default:
			contour.Vertices = append(contour.Vertices, Vertex{Vec: p.Points[at]})
			at++
		}
	}
	return outline
}

// shareOfPieces returns the share of the pieces that its curves ask for which a path may have.
func (p *Path) shareOfPieces(scale float32) float64 {
	if len(p.Verbs)*maxCurvePieces <= maxPieces {
		return 1
	}
	wanted, at := 0.0, 0
	for _, verb := range p.Verbs {
		switch verb {
		case Curve:
			wanted += cubic(p.Points[at-1:]).pieces(scale)
			at += 3
		case Move, Line:
			at++
		}
	}
	return maxPieces / max(wanted, maxPieces)
}

// cubic is a curve's start, its two control points and its end.
type cubic [4]geom.Vec

const maxCurvePieces = 128

func (c cubic) pieces(scale float32) float64 {
	bend := max(c[0].Add(c[2]).Sub(c[1].Mul(2)).Len(), c[1].Add(c[3]).Sub(c[2].Mul(2)).Len())
	return min(math.Ceil(math.Sqrt(20*float64(bend*scale))), maxCurvePieces)
}

func (c *Contour) addCurve(curve cubic, pieces float64) {
	for i := 1.0; i < pieces; i++ {
		t := float32(i / pieces)
		u := 1 - t
		at := curve[0].Mul(u * u * u).Add(curve[1].Mul(3 * u * u * t)).Add(curve[2].Mul(3 * u * t * t)).Add(curve[3].Mul(t * t * t))
		c.Vertices = append(c.Vertices, Vertex{at, true})
	}
	c.Vertices = append(c.Vertices, Vertex{Vec: curve[3]})
}

// Transform moves every vertex, and returns the outline.
func (o Outline) Transform(m geom.Affine) Outline {
	for _, contour := range o {
		for i := range contour.Vertices {
			contour.Vertices[i].Vec = m.Apply(contour.Vertices[i].Vec)
		}
	}
	return o
}

// Vertices counts those of all the contours.
func (o Outline) Vertices() (count int) {
	for _, contour := range o {
		count += len(contour.Vertices)
	}
	return count
}

// Length returns that of all the contours together.
func (o Outline) Length() (length float32) {
	for _, contour := range o {
		for from, to := range contour.pieces(contour.Closed) {
			length += to.Sub(from.Vec).Len()
		}
	}
	return length
}

// pieces iterates over the straight pieces, and if closed says so the one back to the start.
func (c Contour) pieces(closed bool) func(yield func(from, to Vertex) bool) {
	return func(yield func(from, to Vertex) bool) {
		for i := 1; i < len(c.Vertices); i++ {
			if !yield(c.Vertices[i-1], c.Vertices[i]) {
				return
			}
		}
		if closed && len(c.Vertices) > 1 {
			yield(c.Vertices[len(c.Vertices)-1], c.Vertices[0])
		}
	}
}

// FillRule says which points a path that crosses itself encloses.
type FillRule uint8

// The fill rules.
const (
	NonZero FillRule = iota
	EvenOdd
)

func (r FillRule) encloses(winding int) bool {
	if r == EvenOdd {
		return winding%2 != 0
	}
	return winding != 0
}

// Contains reports whether filling the outline would cover a point.
func (o Outline) Contains(at geom.Vec, rule FillRule) bool {
	winding := 0
	for _, contour := range o {
		for from, to := range contour.pieces(true) {
			if e, slopes := edgeOf(from.Vec, to.Vec); slopes && e.top <= at.Y && at.Y < e.bottom && e.xAt(at.Y) <= at.X {
				winding += e.winding
			}
		}
	}
	return rule.encloses(winding)
}
