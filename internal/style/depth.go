package style

import (
	"errors"
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
)

// matrix4 is a 3D transform, as rows that give x, y, z and w.
type matrix4 [4][4]float32

func matrixOf(m geom.Affine) matrix4 {
	return matrix4{{m.A, m.C, 0, m.E}, {m.B, m.D, 0, m.F}, {0, 0, 1, 0}, {0, 0, 0, 1}}
}

// mul applies o first and then m. It saturates, because a few large factors would overflow.
func (m matrix4) mul(o matrix4) (product matrix4) {
	for row := range 4 {
		for column := range 4 {
			var sum float32
			for i := range 4 {
				sum += m[row][i] * o[i][column]
			}
			product[row][column] = geom.Clamp(sum, -MaxNumber, MaxNumber)
		}
	}
	return product
}

// flattened is what m does to the plane z = 0, as the viewer sees it.
func (m matrix4) flattened() geom.Projective {
	return geom.Projective{A: m[0][0], C: m[0][1], E: m[0][3], B: m[1][0], D: m[1][1], F: m[1][3], G: m[3][0], H: m[3][1], I: m[3][3]}
}

func leavesPlane(kind uint8) bool { return kind >= opRotateX }

func (op operation) matrix4(size geom.Vec) matrix4 {
	if !leavesPlane(op.kind) {
		return matrixOf(op.matrix(size))
	}
	m, turn := matrixOf(geom.Identity()), rotation(op.args[0])
	switch op.kind {
	case opRotateX:
		m[1][1], m[1][2], m[2][1], m[2][2] = turn.A, turn.C, turn.B, turn.D
	case opRotateY:
		m[2][2], m[2][0], m[0][2], m[0][0] = turn.A, turn.C, turn.B, turn.D
	case opTranslateZ:
		m[2][3] = op.args[0]
	default:
		m[3][2] = -geom.Clamp(op.args[0], 0, 1)
	}
	return m
}

// Viewer is the perspective that a box gives its children. The zero value is none.
type Viewer struct {
	Distance float32
	// At is the point that the viewer faces, in logical pixels from the corner of the child's border box.
	At geom.Vec
}

// Viewer returns the perspective that the style gives a child. Both are border boxes, in logical pixels.
func (c *Computed) Viewer(own, child geom.Rect) Viewer {
	return Viewer{c.transform.perspective, c.transform.viewpoint.Resolve(own.Size()).Add(own.Min()).Sub(child.Min())}
}

// HasTransform reports whether the transform may be anything but the identity.
func (c *Computed) HasTransform() bool {
	t := &c.transform
	x, y := &t.translate.X, &t.translate.Y
	return len(t.list) > 0 || t.rotate != 0 || t.scale != geom.Vec{X: 1, Y: 1} ||
		x.Px != 0 || x.Percent != 0 || y.Px != 0 || y.Percent != 0
}

// HasDepth reports whether the transform has a function that leaves the plane.
func (c *Computed) HasDepth() bool {
	return slices.ContainsFunc(c.transform.list, func(op operation) bool { return leavesPlane(op.kind) })
}

// Transform returns translate, rotate, scale and transform together, about transformOrigin. It takes the border box's
// size in logical pixels, and works in device pixels from its corner. It leaves out perspective: see Projection.
func (c *Computed) Transform(size geom.Vec, scale float32) geom.Affine {
	if c.HasDepth() {
		return c.Projection(size, Viewer{}).Scaled(scale).Tangent(size.Mul(scale / 2))
	}
	t := &c.transform
	origin := t.origin.Resolve(size)
	m := t.beforeList(origin, size).Mul(compose(t.list, size)).Mul(geom.Translation(origin.Mul(-1)))
	m.E, m.F = m.E*scale, m.F*scale
	return m
}

func (t *transforms) beforeList(origin, size geom.Vec) geom.Affine {
	return geom.Translation(origin.Add(t.translate.Resolve(size))).Mul(rotation(t.rotate)).Mul(geom.Scaling(t.scale.X, t.scale.Y))
}

// Projection is the transform with its perspective, in logical pixels from the box's corner. For a box that
// backfaceVisibility hides, it flattens the plane to a point, so that nothing shows and nothing is hit.
func (c *Computed) Projection(size geom.Vec, viewer Viewer) geom.Projective {
	t := &c.transform
	origin := t.origin.Resolve(size)
	m := matrixOf(t.beforeList(origin, size))
	if viewer.Distance > 0 {
		perspective := operation{opPerspective, [operationChannels]float32{1 / viewer.Distance}}.matrix4(size)
		m = matrixOf(geom.Translation(viewer.At)).mul(perspective).mul(matrixOf(geom.Translation(viewer.At.Mul(-1)))).mul(m)
	}
	// A negative scale mirrors the box without turning it over.
	mirrored := t.scale.X*t.scale.Y < 0
	for _, op := range t.list {
		m = m.mul(op.matrix4(size))
		if !leavesPlane(op.kind) && op.matrix(size).Projective().Determinant() < 0 {
			mirrored = !mirrored
		}
	}
	flat := m.mul(matrixOf(geom.Translation(origin.Mul(-1)))).flattened()
	if t.hidesBack && (flat.Determinant() < 0) != mirrored {
		return geom.Affine{E: origin.X, F: origin.Y}.Projective()
	}
	return flat
}

// interleave aligns two lists by giving each the functions that it lacks, with arguments that change nothing.
// It keeps the order of both, and pairs functions of one kind where that allows.
func interleave(a, b *Value) bool {
	const limit = 8 * maxTransforms
	if len(a.Shape)+len(b.Shape) > limit {
		return false
	}
	if len(a.Shape) < len(b.Shape) {
		a, b = b, a
	}
	var buffer [limit]operation
	both := appendOperations(appendOperations(buffer[:0], a), b)
	longer, shorter := both[:len(a.Shape)], both[len(a.Shape):]
	a.clear()
	b.clear()
	pair := func(first, second operation) {
		a.add(first.kind, first.args[:]...)
		b.add(second.kind, second.args[:]...)
	}
	for _, op := range longer {
		if len(shorter) > 0 && shorter[0].kind == op.kind {
			pair(op, shorter[0])
			shorter = shorter[1:]
		} else {
			pair(op, operation{kind: op.kind})
		}
	}
	for _, op := range shorter {
		pair(operation{kind: op.kind}, op)
	}
	return true
}

// viewDistance is the grammar of perspective. As in CSS, a distance is at least a pixel. It does not blend with none, which is 0.
func viewDistance() grammar[float32] {
	g := unsigned.pixels()
	parse := g.parse
	g.parse = func(ts terms) (lazy[float32], error) {
		distance, err := parse(ts)
		if err != nil {
			return nil, err
		}
		return func(x *context) float32 { return max(distance(x), 1) }, nil
	}
	g.codec.read = func(v float32, out *Value) { out.add(flag(v == 0), v) }
	return g.or(words[float32]{"none": 0})
}

func readDepthFunction(name string, args terms) (lazy[[]operation], error) {
	if len(args) != 1 {
		return nil, fmt.Errorf("%s() cannot take %d arguments", name, len(args))
	}
	kind, parse := opTranslateZ, signed.pixels().parse
	switch name {
	case "rotatex":
		kind, parse = opRotateX, angle().parse
	case "rotatey":
		kind, parse = opRotateY, angle().parse
	case "perspective":
		kind, parse = opPerspective, viewDistance().parse
	}
	value, err := parse(args)
	if err != nil {
		return nil, err
	}
	return func(x *context) []operation {
		v := value(x)
		if kind == opPerspective && v != 0 {
			v = 1 / v
		}
		return []operation{{kind, [operationChannels]float32{v}}}
	}, nil
}

func readTranslate3D(args terms) (lazy[[]operation], error) {
	if len(args) != 3 {
		return nil, errors.New("translate3d() takes three lengths")
	}
	inPlane, err := readTranslate(args[:2])
	if err != nil {
		return nil, err
	}
	towardsViewer, err := readDepthFunction("translatez", args[2:])
	if err != nil {
		return nil, err
	}
	return func(x *context) []operation { return append(inPlane(x), towardsViewer(x)...) }, nil
}
