package style

import (
	"errors"
	"fmt"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// The units that a sum keeps apart until it has its context.
const (
	unitPx = iota
	unitPercent
	unitEm
	unitVw
	unitVh
	unitVmin
	unitVmax
	unitCount
)

var lengthUnits = map[string]struct {
	unit   int
	factor float64
}{
	"": {unitPx, 1}, "px": {unitPx, 1}, "pt": {unitPx, 4.0 / 3}, "rem": {unitPx, rootFontSize},
	"%": {unitPercent, 1}, "em": {unitEm, 1},
	"vw": {unitVw, 1}, "vh": {unitVh, 1}, "vmin": {unitVmin, 1}, "vmax": {unitVmax, 1},
}

func usesViewport(t term) bool { return t.kind == termNumber && lengthUnits[t.name].unit >= unitVw }

// sum is a length as an amount of each unit.
type sum struct {
	amounts    [unitCount]float64
	hasPercent bool
	// hasUnit is false for a plain number, which calc() may multiply by.
	hasUnit bool
}

func isLength(t term) bool { return t.kind == termNumber || t.calls("calc") }

func readSum(t term) (sum, error) {
	if t.calls("calc") || t.calls("") {
		return readCalc(t.args)
	}
	if t.kind != termNumber {
		return sum{}, errors.New("expected a length")
	}
	u, ok := lengthUnits[t.name]
	if !ok {
		return sum{}, fmt.Errorf("unknown unit %q: use px, %%, em, rem, vw, vh, vmin or vmax", shorten(t.name))
	}
	s := sum{hasPercent: u.unit == unitPercent, hasUnit: t.name != ""}
	s.amounts[u.unit] = t.number * u.factor
	return s, nil
}

var errCalc = errors.New("calc() takes lengths joined by + or - with spaces around, and * or / by a number")

func readCalc(ts terms) (sum, error) {
	if len(ts)%2 == 0 {
		return sum{}, errCalc
	}
	var total sum
	product, err := readSum(ts[0])
	for i := 1; i < len(ts) && err == nil; i += 2 {
		var next sum
		if next, err = readSum(ts[i+1]); err != nil {
			break
		}
		switch op := ts[i]; {
		case op.isSymbol("+"):
			total, product = total.plus(product), next
		case op.isSymbol("-"):
			total, product = total.plus(product), next.times(-1)
		case op.isSymbol("*") && !next.hasUnit:
			product = product.times(next.amounts[unitPx])
		case op.isSymbol("*") && !product.hasUnit:
			product = next.times(product.amounts[unitPx])
		case op.isSymbol("/") && !next.hasUnit && next.amounts[unitPx] == 0:
			err = errors.New("divides by zero")
		case op.isSymbol("/") && !next.hasUnit:
			product = product.times(1 / next.amounts[unitPx])
		default:
			err = errCalc
		}
	}
	return total.plus(product), err
}

func (s sum) plus(o sum) sum {
	for i := range s.amounts {
		s.amounts[i] += o.amounts[i]
	}
	return sum{s.amounts, s.hasPercent || o.hasPercent, s.hasUnit || o.hasUnit}
}

func (s sum) times(k float64) sum {
	for i := range s.amounts {
		s.amounts[i] *= k
	}
	return s
}

func (s sum) resolve(fontSize float32, viewport geom.Vec) layout.Length {
	a, w, h := &s.amounts, float64(viewport.X), float64(viewport.Y)
	px := a[unitPx] + a[unitEm]*float64(fontSize) + (a[unitVw]*w+a[unitVh]*h+a[unitVmin]*min(w, h)+a[unitVmax]*max(w, h))/100
	return layout.Length{
		Px: geom.Clamp(float32(px), -MaxNumber, MaxNumber), Percent: float32(a[unitPercent]),
		Kind: layout.KindFixed, HasPercent: s.hasPercent,
	}
}

// sign says whether a length may be negative.
type sign bool

const (
	signed   sign = true
	unsigned sign = false
)

func (s sign) minimum() float32 {
	if s == signed {
		return -MaxNumber
	}
	return 0
}

// limit keeps a length in range, as far as that can be known without the basis of its percentage.
func (s sign) limit(l layout.Length) layout.Length {
	l.Px, l.Percent = geom.Clamp(l.Px, -MaxNumber, MaxNumber), geom.Clamp(l.Percent, -MaxNumber, MaxNumber)
	if s == unsigned && l.Px <= 0 && l.Percent <= 0 {
		l.Px, l.Percent = 0, 0
	}
	return l
}

// read checks a length. As in CSS, a calc() that comes out negative is not an error.
func (s sign) read(t term) (sum, error) {
	value, err := readSum(t)
	if err != nil {
		return value, err
	}
	lo := float64(s.minimum())
	if t.kind == termFunction {
		lo = -MaxNumber
	}
	for _, amount := range value.amounts {
		if err := checkRange(amount, lo, MaxNumber); err != nil {
			return value, err
		}
	}
	return value, nil
}

func (s sign) readLength(t term) (lazy[layout.Length], error) {
	value, err := s.read(t)
	if err != nil {
		return nil, err
	}
	return func(x *context) layout.Length { return s.limit(value.resolve(x.fontSize, x.viewport)) }, nil
}

func (s sign) readPixels(t term) (lazy[float32], error) {
	value, err := s.read(t)
	if err != nil {
		return nil, err
	}
	if value.hasPercent {
		return nil, errors.New("cannot be a percentage")
	}
	return func(x *context) float32 { return max(value.resolve(x.fontSize, x.viewport).Px, s.minimum()) }, nil
}

func (s sign) length() grammar[layout.Length] {
	return grammar[layout.Length]{form{"length", "Length"}, single(s.readLength), numeric(addLength, func(in *Value) layout.Length {
		return s.lengthAt(in, 0)
	})}
}

func (s sign) pixels() grammar[float32] {
	return grammar[float32]{form{"distance", "Distance"}, single(s.readPixels), floatCodec(s.minimum(), MaxNumber)}
}

func (s sign) pointCodec() codec[Point] {
	return numeric(
		func(p Point, out *Value) { addLength(p.X, out); addLength(p.Y, out) },
		func(in *Value) Point { return Point{s.lengthAt(in, 0), s.lengthAt(in, 1)} },
	)
}

func addLength(l layout.Length, out *Value) {
	out.add(uint8(l.Kind), l.Px, l.Percent, float32(flag(l.HasPercent)))
}

func (s sign) lengthAt(in *Value, i int) layout.Length {
	c := in.Channels[3*i:]
	return s.limit(layout.Length{Px: c[0], Percent: c[1], HasPercent: c[2] != 0, Kind: layout.Kind(in.Shape[i])})
}

var sizeWords = words[layout.Length]{
	"auto": layout.Auto(), "min-content": layout.MinContent(), "max-content": layout.MaxContent(), "fit-content": layout.FitContent(),
}

func size() grammar[layout.Length] {
	g := unsigned.length().or(sizeWords)
	g.form = form{"size", "Size"}
	return g
}

// maximumSize takes a length past the limit as none, which is what Number.MAX_VALUE means there.
func maximumSize() grammar[layout.Length] {
	g := size().or(words[layout.Length]{"none": layout.Auto()})
	parse := g.parse
	g.parse = func(ts terms) (lazy[layout.Length], error) {
		v, err := parse(ts)
		if errors.Is(err, errTooLarge) && ts[0].number > 0 {
			return constant(layout.Auto()), nil
		}
		return v, err
	}
	return g
}

// spacing is a padding or a gap.
func spacing() grammar[layout.Length] {
	return unsigned.length().or(words[layout.Length]{"auto": layout.Px(0)})
}

// offset is a margin or an inset.
func offset() grammar[layout.Length] {
	return signed.length().or(words[layout.Length]{"auto": layout.Auto()})
}
