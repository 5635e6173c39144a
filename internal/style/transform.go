package style

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

const maxTransforms = 32

// transforms holds the properties that make up a node's transform.
type transforms struct {
	translate Point
	rotate    float32
	scale     geom.Vec
	list      []operation
	origin    Point
	// perspective, unless it is 0, is the viewer's distance for the children, and viewpoint is where the viewer stands.
	perspective float32
	viewpoint   Point
	hidesBack   bool
}

// The kinds of operation, and what their arguments are.
const (
	opTranslate uint8 = iota // x and y in pixels, then as fractions of the width, then of the height
	opRotate                 // degrees
	opSkew                   // x and y in degrees
	opScale                  // x and y, less 1

	// These leave the plane.

	opRotateX     // degrees
	opRotateY     // degrees
	opTranslateZ  // pixels
	opPerspective // one over the distance
)

// operation is one transform function. Whatever its kind, zero arguments change nothing.
type operation struct {
	kind uint8
	args [operationChannels]float32
}

const operationChannels = 6

// rotation keeps quarter turns exact, so that such a box stays aligned with the pixels.
func rotation(degrees float32) geom.Affine {
	m := geom.Rotation(float32(math.Mod(radians(degrees), 2*math.Pi)))
	if math.Mod(float64(degrees), 90) == 0 {
		m = geom.Affine{A: geom.Round(m.A), B: geom.Round(m.B), C: geom.Round(m.C), D: geom.Round(m.D)}
	}
	return m
}

func (op operation) matrix(size geom.Vec) geom.Affine {
	a := op.args
	switch op.kind {
	case opTranslate:
		return geom.Translation(geom.Vec{X: a[0] + a[2]*size.X + a[4]*size.Y, Y: a[1] + a[3]*size.X + a[5]*size.Y})
	case opRotate:
		return rotation(a[0])
	case opSkew:
		return geom.Affine{A: 1, B: float32(math.Tan(radians(a[1]))), C: float32(math.Tan(radians(a[0]))), D: 1}
	}
	return geom.Scaling(a[0]+1, a[1]+1)
}

// compose multiplies the list out. It saturates, because a few large factors would overflow.
func compose(list []operation, size geom.Vec) geom.Affine {
	m := geom.Identity()
	for _, op := range list {
		m = m.Mul(op.matrix(size))
		for _, v := range [...]*float32{&m.A, &m.B, &m.C, &m.D, &m.E, &m.F} {
			*v = geom.Clamp(*v, -MaxNumber, MaxNumber)
		}
	}
	return m
}

// decompose gives the translation, rotation, skew and scale that make m.
func decompose(m geom.Affine) [4]operation {
	a, b, c, d := float64(m.A), float64(m.B), float64(m.C), float64(m.D)
	determinant := a*d - b*c
	scaleX, scaleY, turn, skew := math.Hypot(a, b), math.Hypot(c, d), math.Atan2(-c, d), 0.0
	if scaleX > 0 {
		if determinant < 0 && a < d {
			scaleX = -scaleX
		}
		scaleY, turn = determinant/scaleX, math.Atan2(b/scaleX, a/scaleX)
	}
	if determinant != 0 {
		skew = math.Atan((a*c + b*d) / determinant)
	}
	const degrees = 180 / math.Pi
	return [4]operation{
		{opTranslate, [6]float32{m.E, m.F}}, {opRotate, [6]float32{float32(turn * degrees)}},
		{opSkew, [6]float32{float32(skew * degrees)}}, {opScale, [6]float32{float32(scaleX - 1), float32(scaleY - 1)}},
	}
}

// alignTransforms pairs the lists function by function if it can, and else by their matrices, as CSS does.
func alignTransforms(a, b *Value) bool {
	if padShorter(a, b) {
		return true
	}
	if slices.ContainsFunc(a.Shape, leavesPlane) || slices.ContainsFunc(b.Shape, leavesPlane) {
		return interleave(a, b)
	}
	flatten(a)
	flatten(b)
	from, to := a.Channels[operationChannels], &b.Channels[operationChannels]
	*to = from + float32(math.Remainder(float64(*to-from), 360))
	return true
}

// flatten rewrites a list as its decomposition. Percentages survive, as translation is linear in the box's size.
func flatten(v *Value) {
	const probe = 1024
	var buffer [4 * maxTransforms]operation
	list := appendOperations(buffer[:0], v)
	m, wide, tall := compose(list, geom.Vec{}), compose(list, geom.Vec{X: probe}), compose(list, geom.Vec{Y: probe})
	parts := decompose(m)
	parts[0].args = [6]float32{m.E, m.F, (wide.E - m.E) / probe, (wide.F - m.F) / probe, (tall.E - m.E) / probe, (tall.F - m.F) / probe}
	v.clear()
	addOperations(parts[:], v)
}

func addOperations(list []operation, out *Value) {
	for _, op := range list {
		out.add(op.kind, op.args[:]...)
	}
}

func appendOperations(dst []operation, in *Value) []operation {
	for i, kind := range in.Shape {
		dst = append(dst, operation{kind, [operationChannels]float32(in.Channels[i*operationChannels:])})
	}
	return dst
}

var transformFunctions = []string{
	"translate", "translateX", "translateY", "scale", "scaleX", "scaleY", "rotate", "rotateZ", "skew", "skewX", "skewY", "matrix",
	"perspective", "rotateX", "rotateY", "translateZ", "translate3d",
}

func readTransform(t term) (lazy[[]operation], error) {
	if !slices.ContainsFunc(transformFunctions, func(name string) bool { return t.calls(strings.ToLower(name)) }) {
		return nil, expected("a transform function", terms{t}, transformFunctions)
	}
	name, args := t.name, t.arguments()
	switch name {
	case "matrix":
		return readMatrix(args)
	case "translate3d":
		return readTranslate3D(args)
	case "perspective", "rotatex", "rotatey", "translatez":
		return readDepthFunction(name, args)
	}
	axis := name[len(name)-1]
	if axis >= 'x' {
		name = name[:len(name)-1]
	}
	if len(args) != 1 && (len(args) != 2 || axis >= 'x' || name == "rotate") {
		return nil, fmt.Errorf("%s() cannot take %d arguments", t.name, len(args))
	}
	if len(args) == 1 {
		other := term{kind: termNumber, number: float64(flag(name == "scale"))}
		if t.name == "scale" {
			other = args[0]
		}
		if args = append(args, other); axis == 'y' {
			slices.Reverse(args)
		}
	}
	if name == "translate" {
		return readTranslate(args)
	}
	op, read, neutral := operation{kind: opSkew}, readAngle, float32(0)
	switch name {
	case "scale":
		op.kind, read, neutral = opScale, readFactor, 1
	case "rotate":
		op.kind = opRotate
	}
	for i, arg := range args {
		v, err := read(arg)
		if err != nil {
			return nil, err
		}
		op.args[i] = v - neutral
	}
	return constant([]operation{op}), nil
}

func readTranslate(args terms) (lazy[[]operation], error) {
	point, err := parsePoint(args, signed, nil)
	if err != nil {
		return nil, err
	}
	return func(x *context) []operation {
		p := point(x)
		return []operation{{opTranslate, [6]float32{p.X.Px, p.Y.Px, p.X.Percent / 100, 0, 0, p.Y.Percent / 100}}}
	}, nil
}

func readMatrix(args terms) (lazy[[]operation], error) {
	var v [6]float32
	if len(args) != len(v) {
		return nil, errors.New("matrix() takes six numbers")
	}
	for i, arg := range args {
		var err error
		if v[i], err = readNumber(arg, -MaxNumber, MaxNumber); err != nil {
			return nil, err
		}
	}
	parts := decompose(geom.Affine{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]})
	return constant(parts[:]), nil
}

func transformList() grammar[[]operation] {
	return grammar[[]operation]{
		form{"`" + strings.Join(transformFunctions, "()` `") + "()`", "`${string}(${string})`"},
		func(ts terms) (lazy[[]operation], error) {
			functions, err := parseEach(ts.apart(), maxTransforms, single(readTransform))
			if err != nil {
				return nil, err
			}
			return func(x *context) []operation { return slices.Concat(functions(x)...) }, nil
		},
		codec[[]operation]{slices.Equal[[]operation], addOperations, func(in *Value, s *storage) []operation {
			s.operations = appendOperations(s.operations[:0], in)
			return s.operations
		}, alignTransforms},
	}.or(words[[]operation]{"none": nil})
}

func translation() grammar[Point] {
	zero := layout.Px(0)
	return grammar[Point]{form{"`x [y]` lengths", "Multiple<Length>"}, func(ts terms) (lazy[Point], error) {
		return parsePoint(ts, signed, constant(zero))
	}, signed.pointCodec()}.or(words[Point]{"none": {zero, zero}})
}

func scaling() grammar[geom.Vec] {
	return grammar[geom.Vec]{form{"`x [y]` factors", "Multiple<number | `${number}` | `${number}%`>"}, func(ts terms) (lazy[geom.Vec], error) {
		if len(ts) < 1 || len(ts) > 2 {
			return nil, errors.New("expected one or two numbers")
		}
		x, err := readFactor(ts[0])
		if err != nil {
			return nil, err
		}
		y, err := readFactor(ts[len(ts)-1])
		if err != nil {
			return nil, err
		}
		return constant(geom.Vec{X: x, Y: y}), nil
	}, numeric(
		func(v geom.Vec, out *Value) { out.add(0, v.X, v.Y) },
		func(in *Value) geom.Vec { return geom.Vec{X: in.Channels[0], Y: in.Channels[1]} },
	)}.or(words[geom.Vec]{"none": {X: 1, Y: 1}})
}
