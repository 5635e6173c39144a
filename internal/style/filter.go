package style

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	maxFilters = 16
	// maxFilterReach limits a blur's radius, a drop shadow's offset and a shader's outset, in logical pixels.
	maxFilterReach = 500
	filterChannels = 8
)

// filter is one filter function. See paint.Filter.
type filter struct {
	kind   paint.FilterKind
	amount float32
	offset geom.Vec
	color  Color
}

// filterRule gives the amount that changes nothing, and the range of amounts.
type filterRule struct {
	name                 string
	neutral, least, most float32
}

var filterRules = [...]filterRule{
	paint.Blur:       {"blur", 0, 0, maxFilterReach},
	paint.DropShadow: {"drop-shadow", 0, 0, maxFilterReach},
	paint.Brightness: {"brightness", 1, 0, MaxNumber},
	paint.Contrast:   {"contrast", 1, 0, MaxNumber},
	paint.Grayscale:  {"grayscale", 0, 0, 1},
	paint.HueRotate:  {"hue-rotate", 0, -MaxNumber, MaxNumber},
	paint.Invert:     {"invert", 0, 0, 1},
	paint.Opacity:    {"opacity", 1, 0, 1},
	paint.Saturate:   {"saturate", 1, 0, MaxNumber},
	paint.Sepia:      {"sepia", 0, 0, 1},
}

func filterNames() []string {
	var names []string
	for _, rule := range filterRules {
		names = append(names, rule.name)
	}
	return names
}

// limited keeps the numbers in range, which a spring may leave.
func (f filter) limited() filter {
	rule := &filterRules[f.kind]
	f.amount = geom.Clamp(f.amount, rule.least, rule.most)
	f.offset.X = geom.Clamp(f.offset.X, -maxFilterReach, maxFilterReach)
	f.offset.Y = geom.Clamp(f.offset.Y, -maxFilterReach, maxFilterReach)
	return f
}

func appendFilters(dst []paint.Filter, filters []filter, scale float32, current paint.Color) []paint.Filter {
	for _, f := range filters {
		step := paint.Filter{Kind: f.kind, Amount: f.amount, Offset: f.offset.Mul(scale), Color: f.color.Resolve(current)}
		if f.kind == paint.Blur || f.kind == paint.DropShadow {
			step.Amount *= scale
		}
		if f.amount != filterRules[f.kind].neutral || step.Color.A > 0 {
			dst = append(dst, step)
		}
	}
	return dst
}

// boundedPixels is the grammar of a distance within a limit. A relative one, whose size is not known yet, is clamped.
func boundedPixels(least, most float32) grammar[float32] {
	return grammar[float32]{form{"distance", "Distance"}, single(func(t term) (lazy[float32], error) {
		value, err := sign(least < 0).readPixels(t)
		if err != nil {
			return nil, err
		}
		if (t.name == "" || t.name == "px") && abs(float32(t.number)) > most {
			return nil, fmt.Errorf("%g px is beyond the limit of %g", t.number, most)
		}
		return func(x *context) float32 { return geom.Clamp(value(x), least, most) }, nil
	}), floatCodec(least, most)}
}

func readFilter(t term) (lazy[filter], error) {
	index := slices.IndexFunc(filterRules[:], func(rule filterRule) bool { return t.calls(rule.name) })
	if index < 0 {
		return nil, expected("a filter function", terms{t}, filterNames())
	}
	f := filter{kind: paint.FilterKind(index)}
	var err error
	switch {
	case f.kind == paint.DropShadow:
		return readDropShadow(t.args)
	case len(t.args) > 1:
		err = fmt.Errorf("%s() takes one value", t.name)
	case len(t.args) == 0:
		f.amount = float32(flag(f.kind != paint.Blur && f.kind != paint.HueRotate))
	case f.kind == paint.Blur:
		radius, err := boundedPixels(0, maxFilterReach).parse(t.args)
		if err != nil {
			return nil, err
		}
		return func(x *context) filter { return filter{kind: paint.Blur, amount: radius(x)} }, nil
	case f.kind == paint.HueRotate:
		f.amount, err = readAngle(t.args[0])
	default:
		f.amount, err = readFactor(t.args[0])
		if f.amount < 0 {
			err = errNegative
		}
	}
	if err != nil {
		return nil, err
	}
	return constant(f.limited()), nil
}

func readDropShadow(args terms) (lazy[filter], error) {
	ink := currentColor()
	var lengths []lazy[float32]
	for _, t := range args {
		var err error
		if isLength(t) {
			least := float32(-maxFilterReach)
			if len(lengths) == 2 {
				least = 0
			}
			var length lazy[float32]
			length, err = boundedPixels(least, maxFilterReach).parse(terms{t})
			lengths = append(lengths, length)
		} else {
			ink, err = readColor(t)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(lengths) < 2 || len(lengths) > 3 || len(args) > len(lengths)+1 {
		return nil, errors.New("drop-shadow() takes x y [blur] [colour]")
	}
	lengths = append(lengths, constant[float32](0))
	return func(x *context) filter {
		return filter{paint.DropShadow, lengths[2](x), geom.Vec{X: lengths[0](x), Y: lengths[1](x)}, ink}
	}, nil
}

// addFilters stores each amount as its distance from the neutral one, so that a shorter list can be padded with zeros.
func addFilters(filters []filter, out *Value) {
	for _, f := range filters {
		out.add(uint8(f.kind), f.amount-filterRules[f.kind].neutral, f.offset.X, f.offset.Y)
		out.Channels = f.color.appendChannels(out.Channels)
	}
}

func filterList(memory func(*storage) *[]filter) grammar[[]filter] {
	write := func(in *Value, s *storage) []filter {
		list := memory(s)
		*list = (*list)[:0]
		for i, kind := range in.Shape {
			c := in.Channels[i*filterChannels:]
			f := filter{paint.FilterKind(kind), c[0] + filterRules[kind].neutral, geom.Vec{X: c[1], Y: c[2]}, colorOf(c[3:])}
			*list = append(*list, f.limited())
		}
		return *list
	}
	return grammar[[]filter]{
		form{"`" + strings.Join(filterNames(), "()` `") + "()`", "`${string}(${string})`"},
		func(ts terms) (lazy[[]filter], error) { return parseEach(ts.apart(), maxFilters, single(readFilter)) },
		codec[[]filter]{slices.Equal[[]filter], addFilters, write, padShorter},
	}.or(words[[]filter]{"none": nil})
}
