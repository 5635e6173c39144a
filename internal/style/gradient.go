package style

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

const maxStops = 64

// Gradient is one layer of a background, before it is laid over a box.
type Gradient struct {
	ramp
	stops []gradientStop
}

// ramp is a gradient's geometry and colour space.
type ramp struct {
	radial, conic, repeats bool
	oklab, circle          bool
	extent                 extent
	// degrees is the direction of a linear gradient, or where a conic one starts.
	degrees float32
	// corner, unless it is zero, has the signs of the corner that a linear gradient runs to.
	corner        geom.Vec
	center, radii Point
}

// extent says how far a radial gradient reaches.
type extent uint8

const (
	farthestCorner extent = iota
	closestCorner
	farthestSide
	closestSide
	givenRadii
)

// gradientStop has an auto position if none was given. A conic gradient's are percentages of a turn.
type gradientStop struct {
	color    Color
	position layout.Length
}

func equalGradients(a, b []Gradient) bool {
	return slices.EqualFunc(a, b, func(a, b Gradient) bool { return a.ramp == b.ramp && slices.Equal(a.stops, b.stops) })
}

var gradientFunctions = []string{
	"linear-gradient", "radial-gradient", "conic-gradient",
	"repeating-linear-gradient", "repeating-radial-gradient", "repeating-conic-gradient",
}

func isGradient(t term) bool { return slices.ContainsFunc(gradientFunctions, t.calls) }

func readGradient(t term, oklab bool) (lazy[Gradient], error) {
	parts := t.args.split(",")
	var header terms
	if startsHeader(parts[0]) {
		header, parts = parts[0], parts[1:]
	}
	header, oklab, err := cutColorSpace(header, oklab)
	if err != nil {
		return nil, err
	}
	name, repeats := strings.CutPrefix(t.name, "repeating-")
	parseHeader, readPosition := parseLinearHeader, signed.readLength
	switch name {
	case "radial-gradient":
		parseHeader = parseRadialHeader
	case "conic-gradient":
		parseHeader, readPosition = parseConicHeader, readShareOfTurn
	}
	geometry, err := parseHeader(header)
	if err != nil {
		return nil, err
	}
	var stopParts []terms
	for _, part := range parts {
		if len(part) == 3 {
			stopParts = append(stopParts, part[:2], terms{part[0], part[2]})
		} else {
			stopParts = append(stopParts, part)
		}
	}
	stops, err := parseEach(stopParts, maxStops, func(ts terms) (lazy[gradientStop], error) { return parseStop(ts, readPosition) })
	if err != nil {
		return nil, err
	}
	if len(stopParts) < 2 {
		return nil, errors.New("a gradient needs two or more colours")
	}
	return func(x *context) Gradient {
		g := Gradient{geometry(x), stops(x)}
		g.oklab, g.repeats = oklab, repeats
		return g
	}, nil
}

var extentWords = words[extent]{
	"farthest-corner": farthestCorner, "closest-corner": closestCorner, "farthest-side": farthestSide, "closest-side": closestSide,
}

func startsHeader(ts terms) bool {
	if len(ts) == 0 {
		return false
	}
	_, isExtent := extentWords.find(ts[0])
	return isExtent || isLength(ts[0]) || slices.ContainsFunc([]string{"to", "in", "at", "from", "circle", "ellipse"}, ts[0].is)
}

// cutColorSpace takes "in oklab" or "in srgb" out of a header.
func cutColorSpace(header terms, oklab bool) (terms, bool, error) {
	i := slices.IndexFunc(header, func(t term) bool { return t.is("in") })
	if i < 0 {
		return header, oklab, nil
	}
	if i+1 == len(header) || !header[i+1].is("oklab") && !header[i+1].is("srgb") {
		return nil, false, errors.New(`expected "in srgb" or "in oklab"`)
	}
	return slices.Concat(header[:i], header[i+2:]), header[i+1].is("oklab"), nil
}

var sideWords = words[geom.Vec]{"left": {X: -1}, "right": {X: 1}, "top": {Y: -1}, "bottom": {Y: 1}}

func parseLinearHeader(ts terms) (lazy[ramp], error) {
	switch {
	case len(ts) == 0:
		return constant(ramp{degrees: 180}), nil
	case len(ts) == 1 && !ts[0].is("to"):
		degrees, err := readAngle(ts[0])
		return constant(ramp{degrees: degrees}), err
	}
	var corner geom.Vec
	for _, t := range ts[1:] {
		towards, ok := sideWords.find(t)
		if !ok || corner.X*towards.X != 0 || corner.Y*towards.Y != 0 {
			return nil, expected("a side or a corner", terms{t}, sideWords.names())
		}
		corner = corner.Add(towards)
	}
	if !ts[0].is("to") || len(ts) == 1 {
		return nil, errors.New(`expected an angle, or "to" and a side or a corner`)
	}
	return constant(ramp{corner: corner}), nil
}

func parseRadialHeader(ts terms) (lazy[ramp], error) {
	r := ramp{radial: true}
	middle, radii := constant(center()), constant(Point{})
	var err error
	if i := slices.IndexFunc(ts, func(t term) bool { return t.is("at") }); i >= 0 {
		if middle, err = parsePosition(ts[i+1:]); err != nil {
			return nil, err
		}
		ts = ts[:i]
	}
	var lengths terms
	for _, t := range ts {
		reach, isExtent := extentWords.find(t)
		switch {
		case isExtent:
			r.extent = reach
		case t.is("circle"), t.is("ellipse"):
			r.circle = t.is("circle")
		case isLength(t):
			lengths = append(lengths, t)
		default:
			return nil, expected("a shape or a size", terms{t}, append(extentWords.names(), "circle", "ellipse"))
		}
	}
	if len(lengths) > 0 {
		r.extent = givenRadii
		if radii, err = parsePoint(lengths, unsigned, nil); err != nil {
			return nil, err
		}
	}
	return func(x *context) ramp {
		placed := r
		placed.center, placed.radii = middle(x), radii(x)
		return placed
	}, nil
}

func parseConicHeader(ts terms) (lazy[ramp], error) {
	var degrees float32
	var err error
	if len(ts) >= 2 && ts[0].is("from") {
		degrees, err = readAngle(ts[1])
		ts = ts[2:]
	}
	middle := constant(center())
	switch {
	case err != nil || len(ts) == 0:
	case ts[0].is("at"):
		middle, err = parsePosition(ts[1:])
	default:
		err = errors.New(`expected "from" and an angle, then "at" and a position`)
	}
	if err != nil {
		return nil, err
	}
	return func(x *context) ramp { return ramp{conic: true, degrees: degrees, center: middle(x)} }, nil
}

// readShareOfTurn reads an angle or a percentage.
func readShareOfTurn(t term) (lazy[layout.Length], error) {
	if t.kind == termNumber && t.name == "%" {
		return signed.readLength(t)
	}
	degrees, err := readAngle(t)
	return constant(layout.Percent(degrees / 3.6)), err
}

func parseStop(ts terms, readPosition func(term) (lazy[layout.Length], error)) (lazy[gradientStop], error) {
	if len(ts) < 1 || len(ts) > 2 {
		return nil, fmt.Errorf("a gradient's stop is a colour and up to two positions, not %d values", len(ts))
	}
	c, err := readColor(ts[0])
	if err != nil {
		return nil, err
	}
	at := constant(layout.Auto())
	if len(ts) == 2 {
		if at, err = readPosition(ts[1]); err != nil {
			return nil, err
		}
	}
	return func(x *context) gradientStop { return gradientStop{c, at(x)} }, nil
}
