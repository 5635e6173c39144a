package geom

import (
	"math/rand/v2"
	"testing"
)

func TestProjectiveAgreesWithItself(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	around := func(spread float32) float32 { return (2*rng.Float32() - 1) * spread }
	area, inFront := Rect{-100, -100, 200, 200}, 0
	for range 500 {
		m := Rotation(around(3)).Mul(Translation(Vec{around(20), around(20)})).Projective().
			Mul(Projective{A: 1, D: 1, G: around(0.02), H: around(0.02), I: 1})
		p := Vec{around(99), around(99)}
		to := m.Apply(p)
		if m.w(p) <= 0 && m.Bounds(area).Contains(to) {
			t.Fatalf("%v: %v is behind the viewer, and lands within the bounds", m, p)
		}
		if m.w(p) < 0.3 {
			continue
		}
		inFront++
		inverse, ok := m.Invert()
		step := p.Add(Vec{0.1, -0.1})
		for what, apart := range map[string]Vec{
			"the inverse": inverse.Apply(to).Sub(p), "the tangent": m.Tangent(p).Apply(step).Sub(m.Apply(step)),
			"scaling": m.Scaled(2).Apply(p.Mul(2)).Sub(to.Mul(2)),
		} {
			if !ok || apart.Len() > 0.1 || !m.Bounds(area).Contains(to) {
				t.Fatalf("%v at %v: %s is off by %v, and the bounds are %v", m, p, what, apart, m.Bounds(area))
			}
		}
	}
	if inFront < 200 {
		t.Errorf("only %d points were tried", inFront)
	}
}
