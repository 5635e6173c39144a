package paint

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Path is an area within closed lines of straight pieces. The zero value is empty.
type Path struct {
	Vertices []Vertex
	// EvenOdd is the fill rule. Otherwise it is nonzero.
	EvenOdd bool
}

// Vertex is a corner of a path.
type Vertex struct {
	geom.Vec
	// Starts is set on the first corner of each closed line.
	Starts bool
}

// Reset empties the path, and keeps its storage.
func (p *Path) Reset() { *p = Path{Vertices: p.Vertices[:0]} }

// MoveTo starts a new closed line.
func (p *Path) MoveTo(to geom.Vec) { p.Vertices = append(p.Vertices, Vertex{to, true}) }

// LineTo adds a straight piece.
func (p *Path) LineTo(to geom.Vec) { p.Vertices = append(p.Vertices, Vertex{to, len(p.Vertices) == 0}) }

// CurveTo adds a cubic Bézier curve, as pieces that stray from it by about a twentieth of a unit. The path must not be empty.
func (p *Path) CurveTo(first, second, to geom.Vec) {
	const maxPieces = 64
	from := p.Vertices[len(p.Vertices)-1].Vec
	bend := max(from.Add(second).Sub(first.Mul(2)).Len(), first.Add(to).Sub(second.Mul(2)).Len())
	pieces := min(math.Ceil(math.Sqrt(15*float64(bend))), maxPieces)
	for i := 1.0; i < pieces; i++ {
		t := float32(i / pieces)
		u := 1 - t
		p.LineTo(from.Mul(u * u * u).Add(first.Mul(3 * u * u * t)).Add(second.Mul(3 * u * t * t)).Add(to.Mul(t * t * t)))
	}
	p.LineTo(to)
}

// AddShape adds a rounded rectangle.
func (p *Path) AddShape(s Shape) {
	// handle is the share of a radius at which a cubic's control points make it a quarter of an ellipse.
	const handle = 0.5523
	if s.Rect.Empty() {
		return
	}
	r := &s.Radii
	// These lead from each corner to where its arc starts, and to where it ends.
	starts := [4]geom.Vec{{Y: r[0].Y}, {X: -r[1].X}, {Y: -r[2].Y}, {X: r[3].X}}
	ends := [4]geom.Vec{{X: r[0].X}, {Y: r[1].Y}, {X: -r[2].X}, {Y: -r[3].Y}}
	for i, corner := range s.Rect.Corners() {
		p.Vertices = append(p.Vertices, Vertex{corner.Add(starts[i]), i == 0})
		p.CurveTo(corner.Add(starts[i].Mul(1-handle)), corner.Add(ends[i].Mul(1-handle)), corner.Add(ends[i]))
	}
}

// Transform moves every corner.
func (p *Path) Transform(m geom.Affine) {
	for i := range p.Vertices {
		p.Vertices[i].Vec = m.Apply(p.Vertices[i].Vec)
	}
}

// Contains reports whether a point is inside the path.
func (p *Path) Contains(at geom.Vec) bool {
	winding, start := 0, 0
	for i, from := range p.Vertices {
		if from.Starts {
			start = i
		}
		to := p.Vertices[start]
		if next := i + 1; next < len(p.Vertices) && !p.Vertices[next].Starts {
			to = p.Vertices[next]
		}
		if (from.Y <= at.Y) == (to.Y <= at.Y) || from.X+(at.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) <= at.X {
			continue
		}
		if to.Y > from.Y {
			winding++
		} else {
			winding--
		}
	}
	if p.EvenOdd {
		return winding%2 != 0
	}
	return winding != 0
}
