package geom

// Projective is a 2D transform with perspective: an [Affine] whose results are divided by w = G*x + H*y + I.
// A point whose w is not above zero lies behind the viewer.
type Projective struct{ A, B, C, D, E, F, G, H, I float32 }

const (
	// horizon is the distance at which the points that perspective sends to infinity are put.
	horizon = 1 << 19
	// nearW is the least w that still counts as in front of the viewer.
	nearW = 1.0 / 4096
)

// Projective returns m as a transform that has no perspective.
func (m Affine) Projective() Projective {
	return Projective{A: m.A, B: m.B, C: m.C, D: m.D, E: m.E, F: m.F, I: 1}
}

// Affine returns m as an Affine, or false if it has perspective or lies behind the viewer.
func (m Projective) Affine() (Affine, bool) {
	if m.G != 0 || m.H != 0 || !(m.I > 0) {
		return Affine{}, false
	}
	return Affine{m.A / m.I, m.B / m.I, m.C / m.I, m.D / m.I, m.E / m.I, m.F / m.I}, true
}

// Mul returns the transform that applies o first and then m.
func (m Projective) Mul(o Projective) Projective {
	return Projective{
		A: m.A*o.A + m.C*o.B + m.E*o.G, B: m.B*o.A + m.D*o.B + m.F*o.G, G: m.G*o.A + m.H*o.B + m.I*o.G,
		C: m.A*o.C + m.C*o.D + m.E*o.H, D: m.B*o.C + m.D*o.D + m.F*o.H, H: m.G*o.C + m.H*o.D + m.I*o.H,
		E: m.A*o.E + m.C*o.F + m.E*o.I, F: m.B*o.E + m.D*o.F + m.F*o.I, I: m.G*o.E + m.H*o.F + m.I*o.I,
	}
}

// About returns m with its origin moved to a point.
func (m Projective) About(origin Vec) Projective {
	return Translation(origin).Projective().Mul(m).Mul(Translation(origin.Mul(-1)).Projective())
}

// Scaled returns m for a plane whose lengths are all k times as large.
func (m Projective) Scaled(k float32) Projective {
	m.E, m.F = m.E*k, m.F*k
	m.G, m.H = m.G/k, m.H/k
	return m
}

func (m Projective) w(p Vec) float32 { return m.G*p.X + m.H*p.Y + m.I }

// Apply transforms a point. One that lies behind the viewer lands far off any screen.
func (m Projective) Apply(p Vec) Vec {
	w := m.w(p)
	if !(w > 0) {
		return Vec{-4 * horizon, -4 * horizon}
	}
	return Vec{(m.A*p.X + m.C*p.Y + m.E) / w, (m.B*p.X + m.D*p.Y + m.F) / w}
}

// Determinant is negative if m mirrors the plane, and zero if it flattens it.
func (m Projective) Determinant() float32 {
	return m.A*(m.D*m.I-m.F*m.H) - m.C*(m.B*m.I-m.F*m.G) + m.E*(m.B*m.H-m.D*m.G)
}

// Invert returns the inverse of m, or false if m flattens the plane.
func (m Projective) Invert() (Projective, bool) {
	if affine, ok := m.Affine(); ok {
		inverse, invertible := affine.Invert()
		return inverse.Projective(), invertible
	}
	det := float64(m.Determinant())
	if det == 0 {
		return Projective{I: 1}, false
	}
	minor := func(a, b, c, d float32) float32 {
		return float32((float64(a)*float64(b) - float64(c)*float64(d)) / det)
	}
	return Projective{
		A: minor(m.D, m.I, m.F, m.H), C: minor(m.E, m.H, m.C, m.I), E: minor(m.C, m.F, m.E, m.D),
		B: minor(m.F, m.G, m.B, m.I), D: minor(m.A, m.I, m.E, m.G), F: minor(m.E, m.B, m.A, m.F),
		G: minor(m.B, m.H, m.D, m.G), H: minor(m.C, m.G, m.A, m.H), I: minor(m.A, m.D, m.C, m.B),
	}, true
}

// Tangent returns the Affine that agrees with m at a point and close to it.
func (m Projective) Tangent(at Vec) Affine {
	if affine, ok := m.Affine(); ok {
		return affine
	}
	to, w := m.Apply(at), max(m.w(at), nearW)
	slope := Affine{A: (m.A - to.X*m.G) / w, B: (m.B - to.Y*m.G) / w, C: (m.C - to.X*m.H) / w, D: (m.D - to.Y*m.H) / w}
	return Translation(to).Mul(slope).Mul(Translation(at.Mul(-1)))
}

// Bounds returns the smallest rectangle that holds the part of r that lies in front of the viewer, after the transform.
func (m Projective) Bounds(r Rect) Rect {
	if affine, ok := m.Affine(); ok {
		return affine.Bounds(r)
	}
	least, most := Vec{horizon, horizon}, Vec{-horizon, -horizon}
	include := func(p Vec, w float32) {
		x := Clamp((m.A*p.X+m.C*p.Y+m.E)/w, -horizon, horizon)
		y := Clamp((m.B*p.X+m.D*p.Y+m.F)/w, -horizon, horizon)
		least, most = Vec{min(least.X, x), min(least.Y, y)}, Vec{max(most.X, x), max(most.Y, y)}
	}
	corners := r.Corners()
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		fromW, toW := m.w(from), m.w(to)
		if fromW >= nearW {
			include(from, fromW)
		}
		if (fromW >= nearW) != (toW >= nearW) {
			include(from.Add(to.Sub(from).Mul((nearW-fromW)/(toW-fromW))), nearW)
		}
	}
	if !(least.X <= most.X) {
		return Rect{}
	}
	return Rect{least.X, least.Y, most.X - least.X, most.Y - least.Y}
}

// Corners returns the corners, clockwise from the top left.
func (r Rect) Corners() [4]Vec {
	return [4]Vec{r.Min(), {r.X + r.W, r.Y}, r.Max(), {r.X, r.Y + r.H}}
}

// Stretch returns the larger of the factors by which m lengthens the two axes.
func (m Affine) Stretch() float32 { return max(Vec{m.A, m.B}.Len(), Vec{m.C, m.D}.Len()) }
