package style

import (
	"errors"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	maxShadows     = 32
	shadowChannels = 9
)

// Shadow is one box shadow or text shadow.
type Shadow struct {
	Offset       geom.Vec
	Blur, Spread float32
	Color        Color
	Inset        bool
}

func appendShadows(dst []paint.Shadow, shadows []Shadow, scale float32, current paint.Color) []paint.Shadow {
	for _, s := range slices.Backward(shadows) {
		if c := s.Color.Resolve(current); c.A > 0 {
			dst = append(dst, paint.Shadow{Offset: s.Offset.Mul(scale), Blur: s.Blur * scale, Spread: s.Spread * scale, Color: c, Inset: s.Inset})
		}
	}
	return dst
}

// shadowKind is what differs between the shadows of boxes and of text.
type shadowKind struct {
	syntax       string
	box          bool
	defaultAlpha float32
}

func (k shadowKind) parseList(ts terms) (lazy[[]Shadow], error) {
	if ts.are("none") {
		return constant[[]Shadow](nil), nil
	}
	return parseEach(ts.split(","), maxShadows, k.parseOne)
}

func (k shadowKind) parseOne(ts terms) (lazy[Shadow], error) {
	shadow := Shadow{Color: Color{fixed: paint.Color{A: k.defaultAlpha}}}
	var lengths []lazy[float32]
	for _, t := range ts {
		var err error
		switch {
		case isLength(t):
			var length lazy[float32]
			isBlur := len(lengths) == 2
			length, err = sign(!isBlur).readPixels(t)
			lengths = append(lengths, length)
		case k.box && t.is("inset"):
			shadow.Inset = true
		default:
			shadow.Color, err = readColor(t)
		}
		if err != nil {
			return nil, err
		}
	}
	if n := len(lengths); n < 2 || n > 3+int(flag(k.box)) {
		return nil, errors.New("expected " + k.syntax)
	}
	return func(x *context) Shadow {
		var v [4]float32
		for i, length := range lengths {
			v[i] = length(x)
		}
		return Shadow{geom.Vec{X: v[0], Y: v[1]}, v[2], v[3], shadow.Color, shadow.Inset}
	}, nil
}

func (k shadowKind) form() form {
	return form{"`none`, or a list of `" + k.syntax + "`", `"none" | Text`}
}

func addShadows(shadows []Shadow, out *Value) {
	for _, s := range shadows {
		out.add(flag(s.Inset), s.Offset.X, s.Offset.Y, s.Blur, s.Spread)
		out.Channels = s.Color.appendChannels(out.Channels)
	}
}

func shadowsOf(in *Value, s *storage) []Shadow {
	s.shadows = s.shadows[:0]
	for i, inset := range in.Shape {
		c := in.Channels[i*shadowChannels:]
		s.shadows = append(s.shadows, Shadow{geom.Vec{X: c[0], Y: c[1]}, max(c[2], 0), c[3], colorOf(c[4:]), inset == 1})
	}
	return s.shadows
}

func boxShadows() grammar[[]Shadow] {
	k := shadowKind{"[inset] x y [blur] [spread] [colour]", true, 0.5}
	return grammar[[]Shadow]{k.form(), k.parseList, codec[[]Shadow]{slices.Equal[[]Shadow], addShadows, shadowsOf, padShorter}}
}

func textShadows() grammar[*[]Shadow] {
	k := shadowKind{"x y [blur] [colour]", false, 0.75}
	return grammar[*[]Shadow]{k.form(), func(ts terms) (lazy[*[]Shadow], error) {
		list, err := k.parseList(ts)
		if err != nil {
			return nil, err
		}
		return func(x *context) *[]Shadow { return x.resolver.internShadows(list(x)) }, nil
	}, codec[*[]Shadow]{
		equal: func(a, b *[]Shadow) bool { return slices.Equal(listOf(a), listOf(b)) },
		read:  func(list *[]Shadow, out *Value) { addShadows(listOf(list), out) },
		write: func(in *Value, s *storage) *[]Shadow { shadowsOf(in, s); return &s.shadows },
		align: padShorter,
	}}
}

func listOf(shadows *[]Shadow) []Shadow {
	if shadows == nil {
		return nil
	}
	return *shadows
}
