package vector

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"unicode"

	"github.com/tdewolff/parse/v2/strconv"

	"github.com/koromo-ui/koromo/internal/geom"
)

// MaxCoordinate bounds the numbers of a path, so that arithmetic on them stays finite.
const MaxCoordinate = 1e9

// ErrTooLong is wrapped by the error for path data with too many verbs.
var ErrTooLong = errors.New("has more lines and curves than the limit")

// pathReader turns SVG path data into moves, lines and cubic curves. Its points are complex numbers, x + yi.
type pathReader struct {
	rest   []byte
	failed bool
	path   Path

	// pen is the current point, and start that of the current subpath.
	pen, start complex128
	// handle is the last control point, which S or T mirrors if the command before it was of its family.
	handle complex128
	last   rune
}

// Parse reads SVG path data of up to a number of verbs. With an error, it also returns all that came before the fault.
func Parse(data string, maxVerbs int) (Path, error) {
	r := &pathReader{rest: []byte(data)}
	var command rune
	for r.skipSeparators(); len(r.rest) > 0; r.skipSeparators() {
		at := len(data) - len(r.rest)
		switch next := rune(r.rest[0]); {
		case unicode.IsLetter(next):
			command = next
			r.rest = r.rest[1:]
		case command == 'M', command == 'm':
			command += 'L' - 'M' // More pairs after a move are lines.
		case command == 'Z', command == 'z':
			r.failed = true
		}
		if len(r.path.Verbs) == 0 && unicode.ToUpper(command) != 'M' {
			return Path{}, errors.New("path data must start with M")
		}
		r.run(command)
		if r.failed {
			return r.path, fmt.Errorf("cannot read the path data from byte %d on: %.40q", at, data[at:])
		}
		if len(r.path.Verbs) > maxVerbs {
			return Path{}, fmt.Errorf("%w of %d", ErrTooLong, maxVerbs)
		}
	}
	return r.path, nil
}

func (r *pathReader) skipSeparators() { r.rest = bytes.TrimLeft(r.rest, " ,\t\r\n\f") }

func (r *pathReader) number() float64 {
	r.skipSeparators()
	v, length := strconv.ParseFloat(r.rest)
	r.rest = r.rest[length:]
	r.failed = r.failed || length == 0 || !(math.Abs(v) <= MaxCoordinate)
	return v
}

// flag reads one digit, which needs no separator after it.
func (r *pathReader) flag() bool {
	r.skipSeparators()
	if len(r.rest) == 0 || r.rest[0] != '0' && r.rest[0] != '1' {
		r.failed = true
		return false
	}
	set := r.rest[0] == '1'
	r.rest = r.rest[1:]
	return set
}

// add does nothing once a command has failed, so that the path holds only what came before that.
func (r *pathReader) add(verb Verb, points ...complex128) {
	r.failed = r.failed || slices.ContainsFunc(points, cmplx.IsNaN)
	if r.failed {
		return
	}
	r.path.Verbs = append(r.path.Verbs, verb)
	for _, p := range points {
		r.path.Points = append(r.path.Points, geom.Vec{X: bounded(real(p)), Y: bounded(imag(p))})
		r.pen = p
	}
}

func bounded(v float64) float32 { return float32(max(-MaxCoordinate, min(v, MaxCoordinate))) }

func (r *pathReader) run(command rune) {
	var base complex128
	if unicode.IsLower(command) {
		base = r.pen
	}
	point := func() complex128 { return base + complex(r.number(), r.number()) }
	command = unicode.ToUpper(command)
	if r.last == 'Z' && command != 'M' {
		r.add(Move, r.start)
	}
	switch command {
	case 'M':
		r.start = point()
		r.add(Move, r.start)
	case 'Z':
		r.add(Close)
		r.pen = r.start
	case 'L':
		r.add(Line, point())
	case 'H':
		r.add(Line, complex(real(base)+r.number(), imag(r.pen)))
	case 'V':
		r.add(Line, complex(real(r.pen), imag(base)+r.number()))
	case 'C':
		r.cubic(point(), point(), point())
	case 'S':
		r.cubic(r.mirrored('C', 'S'), point(), point())
	case 'Q':
		r.quadratic(point(), point())
	case 'T':
		r.quadratic(r.mirrored('Q', 'T'), point())
	case 'A':
		r.arc(math.Abs(r.number()), math.Abs(r.number()), r.number(), r.flag(), r.flag(), point())
	default:
		r.failed = true
	}
	r.last = command
}

func (r *pathReader) mirrored(plain, smooth rune) complex128 {
	if r.last != plain && r.last != smooth {
		return r.pen
	}
	return 2*r.pen - r.handle
}

func (r *pathReader) cubic(first, second, to complex128) {
	r.handle = second
	r.add(Curve, first, second, to)
}

func (r *pathReader) quadratic(control, to complex128) {
	r.handle = control
	r.add(Curve, (r.pen+2*control)/3, (to+2*control)/3, to)
}

// arc adds a part of an ellipse. It is always four curves, so that any two arcs blend.
func (r *pathReader) arc(rx, ry, degrees float64, large, clockwise bool, to complex128) {
	const pieces = 4
	if rx == 0 || ry == 0 || to == r.pen {
		r.add(Line, to)
		return
	}
	// The work is done in the space where the ellipse is a circle of radius 1, with the middle of the chord at 0.
	tilt, middle := cmplx.Rect(1, degrees*math.Pi/180), (r.pen+to)/2
	half := (r.pen - middle) / tilt
	from := complex(real(half)/rx, imag(half)/ry)
	chord := cmplx.Abs(from)
	if chord > 1 { // The radii grow until they reach.
		rx, ry, from, chord = rx*chord, ry*chord, from/complex(chord, 0), 1
	}
	centre := from * complex(0, math.Sqrt(1-chord*chord)/chord)
	if large != clockwise {
		centre = -centre
	}
	sweep := 2 * math.Asin(chord)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	place := func(spoke complex128) complex128 {
		p := centre + spoke
		return middle + tilt*complex(real(p)*rx, imag(p)*ry)
	}
	step, handle := cmplx.Rect(1, sweep/pieces), complex(0, 4.0/3*math.Tan(sweep/pieces/4))
	spoke := from - centre
	for range pieces {
		next := spoke * step
		r.add(Curve, place(spoke*(1+handle)), place(next*(1-handle)), place(next))
		spoke = next
	}
	r.pen = to
}
