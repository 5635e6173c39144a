package style

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/vector"
)

// maxClipSegments limits the corners of a polygon, and the lines and curves of a path.
const maxClipSegments = 1024

type clipKind uint8

// The kinds of clip path, and what their points are.
const (
	clipNone    clipKind = iota
	clipCircle           // the centre, and the radius as both x and y
	clipEllipse          // the centre and the radii
	clipInset            // left and top, right and bottom, and the radii of the four corners
	clipOutline          // those of the verbs: a polygon or a path
)

// The verbs of an outline. A curve takes three points, and the others one.
const (
	verbMove uint8 = iota
	verbLine
	verbCurve
)

// clipPath is the value of clipPath. Two blend if all but their points are the same.
type clipPath struct {
	kind    clipKind
	evenOdd bool
	// extents says how each radius of a circle or an ellipse is found.
	extents [2]extent
	verbs   []uint8
	points  []Point
}

// ClipShape returns a clipPath that is a circle, an ellipse or an inset, or false for any other.
func (c *Computed) ClipShape(size geom.Vec, scale float32) (paint.Shape, bool) {
	clip := &c.Effects.clipPath
	var shape paint.Shape
	switch clip.kind {
	case clipNone, clipOutline:
		return shape, false
	case clipInset:
		near, far := clip.points[0].Resolve(size), clip.points[1].Resolve(size)
		shape.Rect = geom.Rect{W: size.X, H: size.Y}.Inset(geom.Sides[float32]{Top: near.Y, Right: far.X, Bottom: far.Y, Left: near.X})
		for i, corner := range clip.points[2:] {
			if r := corner.Resolve(size); r.X > 0 && r.Y > 0 {
				shape.Radii[i] = r.Mul(scale)
			}
		}
	default:
		middle := clip.points[0].Resolve(size)
		r := clip.radii(middle, size)
		shape.Rect = geom.Rect{X: middle.X - r.X, Y: middle.Y - r.Y, W: 2 * r.X, H: 2 * r.Y}
		r = r.Mul(scale)
		shape.Radii = paint.Radii{r, r, r, r}
	}
	shape.Rect = shape.Rect.Scaled(scale)
	shape.Radii = shape.Radii.Fitted(shape.Rect.Size())
	return shape, true
}

func (clip *clipPath) radii(middle, size geom.Vec) geom.Vec {
	along := func(e extent, given layout.Length, basis, nearest, farthest float32) float32 {
		switch e {
		case closestSide:
			return nearest
		case farthestSide:
			return farthest
		}
		return max(given.Resolve(basis), 0)
	}
	left, right, top, bottom := abs(middle.X), abs(size.X-middle.X), abs(middle.Y), abs(size.Y-middle.Y)
	given := clip.points[1]
	if clip.kind == clipCircle {
		r := along(clip.extents[0], given.X, size.Len()/math.Sqrt2, min(left, right, top, bottom), max(left, right, top, bottom))
		return geom.Vec{X: r, Y: r}
	}
	return geom.Vec{
		X: along(clip.extents[0], given.X, size.X, min(left, right), max(left, right)),
		Y: along(clip.extents[1], given.Y, size.Y, min(top, bottom), max(top, bottom)),
	}
}

// ClipPath overwrites out with a clipPath of any kind.
func (c *Computed) ClipPath(out *paint.Path, size geom.Vec, scale float32) {
	out.Reset()
	if shape, isShape := c.ClipShape(size, scale); isShape {
		out.AddShape(shape)
		return
	}
	out.EvenOdd = c.Effects.clipPath.evenOdd
	points := c.Effects.clipPath.points
	next := func() geom.Vec {
		p := points[0].Resolve(size).Mul(scale)
		points = points[1:]
		return p
	}
	for _, verb := range c.Effects.clipPath.verbs {
		switch verb {
		case verbMove:
			out.MoveTo(next())
		case verbLine:
			out.LineTo(next())
		default:
			out.CurveTo(next(), next(), next())
		}
	}
}

var clipFunctions = []string{"circle", "ellipse", "inset", "polygon", "path"}

func readClipPath(t term) (lazy[clipPath], error) {
	switch {
	case t.calls("circle"):
		return parseRoundClip(clipCircle, t.args)
	case t.calls("ellipse"):
		return parseRoundClip(clipEllipse, t.args)
	case t.calls("inset"):
		return parseInsetClip(t.args)
	case !t.calls("polygon") && !t.calls("path"):
		return nil, expected("circle(), ellipse(), inset(), polygon() or path()", terms{t}, clipFunctions)
	}
	clip, parts := clipPath{kind: clipOutline}, t.args.split(",")
	if parts[0].are("evenodd") || parts[0].are("nonzero") {
		clip.evenOdd, parts = parts[0].are("evenodd"), parts[1:]
	}
	if t.calls("polygon") {
		return parsePolygon(clip, parts)
	}
	if len(parts) != 1 || len(parts[0]) != 1 || parts[0][0].kind != termString {
		return nil, errors.New("path() takes SVG path data in quotes")
	}
	path, err := vector.Parse(parts[0][0].text, maxClipSegments)
	if err != nil {
		return nil, err
	}
	clip.addPath(path)
	return constant(clip), nil
}

func (clip *clipPath) addPath(path vector.Path) {
	// Every outline of a clip is closed anyway.
	verbs := map[vector.Verb]uint8{vector.Move: verbMove, vector.Line: verbLine, vector.Curve: verbCurve}
	for _, verb := range path.Verbs {
		if verb != vector.Close {
			clip.verbs = append(clip.verbs, verbs[verb])
		}
	}
	for _, p := range path.Points {
		clip.points = append(clip.points, Point{layout.Px(p.X), layout.Px(p.Y)})
	}
}

func (clip clipPath) withPoints(points lazy[[]Point]) lazy[clipPath] {
	return func(x *context) clipPath {
		placed := clip
		placed.points = points(x)
		return placed
	}
}

func parsePolygon(clip clipPath, corners []terms) (lazy[clipPath], error) {
	if len(corners) == 0 || slices.ContainsFunc(corners, func(corner terms) bool { return len(corner) != 2 }) {
		return nil, errors.New("polygon() takes pairs of lengths, with commas between the pairs")
	}
	points, err := parseEach(corners, maxClipSegments, func(ts terms) (lazy[Point], error) { return parsePoint(ts, signed, nil) })
	if err != nil {
		return nil, err
	}
	clip.verbs = slices.Repeat([]uint8{verbLine}, len(corners))
	clip.verbs[0] = verbMove
	return clip.withPoints(points), nil
}

// cutAt returns the terms before and after a word.
func (ts terms) cutAt(word string) (before, after terms, found bool) {
	i := slices.IndexFunc(ts, func(t term) bool { return t.is(word) })
	if i < 0 {
		return ts, nil, false
	}
	return ts[:i], ts[i+1:], true
}

func parseRoundClip(kind clipKind, ts terms) (lazy[clipPath], error) {
	sizes, at, placed := ts.cutAt("at")
	middle := constant(center())
	var err error
	if placed {
		if middle, err = parsePosition(at); err != nil {
			return nil, err
		}
	}
	if len(sizes) != 0 && len(sizes) != 1+int(flag(kind == clipEllipse)) {
		return nil, errors.New("circle() takes one radius, and ellipse() two")
	}
	clip := clipPath{kind: kind, extents: [2]extent{closestSide, closestSide}}
	radii := [2]lazy[layout.Length]{constant(layout.Px(0)), constant(layout.Px(0))}
	for i, t := range sizes {
		if t.is("closest-side") || t.is("farthest-side") {
			clip.extents[i] = extentWords[t.name]
			continue
		}
		clip.extents[i] = givenRadii
		if radii[i], err = unsigned.readLength(t); err != nil {
			return nil, err
		}
	}
	return clip.withPoints(resolveAll([]lazy[Point]{middle, pointOf(radii[0], radii[1])})), nil
}

func parseInsetClip(ts terms) (lazy[clipPath], error) {
	insets, radii, rounded := ts.cutAt("round")
	if !rounded {
		radii = terms{{kind: termNumber}}
	}
	sides, err := spread(insets, 4)
	if err != nil {
		return nil, fmt.Errorf("inset(): %w", err)
	}
	corners, err := splitRadii(radii)
	if err != nil {
		return nil, fmt.Errorf("inset(): after round, %w", err)
	}
	points := make([]lazy[Point], 2+len(corners))
	for i, pair := range append([]terms{{sides[3][0], sides[0][0]}, {sides[1][0], sides[2][0]}}, corners...) {
		if points[i], err = parsePoint(pair, sign(i < 2), nil); err != nil {
			return nil, err
		}
	}
	return clipPath{kind: clipInset}.withPoints(resolveAll(points)), nil
}

func equalClipPaths(a, b clipPath) bool {
	return a.kind == b.kind && a.evenOdd == b.evenOdd && a.extents == b.extents && slices.Equal(a.verbs, b.verbs) && slices.Equal(a.points, b.points)
}

func addClipPath(clip clipPath, out *Value) {
	count := len(clip.verbs)
	out.Shape = append(out.Shape, uint8(clip.kind), flag(clip.evenOdd), uint8(clip.extents[0]), uint8(clip.extents[1]), uint8(count>>8), uint8(count))
	out.Shape = append(out.Shape, clip.verbs...)
	for _, p := range clip.points {
		addPoint(p, out)
	}
}

func clipPathOf(in *Value, s *storage) clipPath {
	r, clip := valueReader{*in}, &s.clipPath
	header := r.shape(6)
	clip.kind, clip.evenOdd, clip.extents = clipKind(header[0]), header[1] == 1, [2]extent{extent(header[2]), extent(header[3])}
	clip.verbs = append(clip.verbs[:0], r.shape(int(header[4])<<8|int(header[5]))...)
	clip.points = clip.points[:0]
	for r.more() {
		clip.points = append(clip.points, r.point(signed))
	}
	return *clip
}

func clipPaths() grammar[clipPath] {
	return grammar[clipPath]{
		form{"`circle()` `ellipse()` `inset()` `polygon()` `path()`", "`${\"circle\" | \"ellipse\" | \"inset\" | \"polygon\" | \"path\"}(${string})`"},
		single(readClipPath), codec[clipPath]{equalClipPaths, addClipPath, clipPathOf, sameShape},
	}.or(words[clipPath]{"none": {}})
}
