package geom

import "math"

// Affine is a 2D transform in the order of CSS matrix(): x' = A*x + C*y + E, y' = B*x + D*y + F.
type Affine struct{ A, B, C, D, E, F float32 }

// Identity returns the transform that changes nothing.
func Identity() Affine { return Affine{A: 1, D: 1} }

// Translation returns the transform that adds d.
func Translation(d Vec) Affine { return Affine{A: 1, D: 1, E: d.X, F: d.Y} }

// Scaling returns the transform that scales about the origin.
func Scaling(x, y float32) Affine { return Affine{A: x, D: y} }

// Rotation returns the transform that turns clockwise on screen about the origin.
func Rotation(radians float32) Affine {
	sin, cos := math.Sincos(float64(radians))
	return Affine{A: float32(cos), B: float32(sin), C: float32(-sin), D: float32(cos)}
}

// Mul returns the transform that applies o first and then m.
func (m Affine) Mul(o Affine) Affine {
	return Affine{
		A: m.A*o.A + m.C*o.B, B: m.B*o.A + m.D*o.B,
		C: m.A*o.C + m.C*o.D, D: m.B*o.C + m.D*o.D,
		E: m.A*o.E + m.C*o.F + m.E, F: m.B*o.E + m.D*o.F + m.F,
	}
}

// Apply transforms a point.
func (m Affine) Apply(p Vec) Vec { return Vec{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F} }

// Invert returns the inverse of m, or false if m flattens the plane.
func (m Affine) Invert() (Affine, bool) {
	det := m.A*m.D - m.B*m.C
	if det == 0 {
		return Affine{}, false
	}
	return Affine{
		A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det,
		E: (m.C*m.F - m.D*m.E) / det, F: (m.B*m.E - m.A*m.F) / det,
	}, true
}

// AxisAligned reports whether m only scales and translates.
func (m Affine) AxisAligned() bool { return m.B == 0 && m.C == 0 }

// Bounds returns the smallest rectangle that holds r after the transform.
func (m Affine) Bounds(r Rect) Rect {
	p := m.Apply(r.Min())
	ux, uy, vx, vy := m.A*r.W, m.B*r.W, m.C*r.H, m.D*r.H
	left, top := min(ux, 0)+min(vx, 0), min(uy, 0)+min(vy, 0)
	return Rect{p.X + left, p.Y + top, max(ux, 0) + max(vx, 0) - left, max(uy, 0) + max(vy, 0) - top}
}

// About returns m with its origin moved to a point.
func (m Affine) About(origin Vec) Affine {
	return Translation(origin).Mul(m).Mul(Translation(origin.Mul(-1)))
}
