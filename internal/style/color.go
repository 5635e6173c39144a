package style

import (
	"encoding/hex"
	"errors"
	"math"
	"slices"

	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/image/colornames"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// Color is a colour that may depend on currentColor. The zero value is transparent.
type Color struct {
	fixed paint.Color
	// current is the share of currentColor, which lies between 0 and 1 during a transition.
	current float32
}

func currentColor() Color { return Color{current: 1} }

// Resolve returns the colour, given the node's text colour.
func (c Color) Resolve(current paint.Color) paint.Color {
	if c.current == 0 {
		return c.fixed
	}
	if c.fixed.A == 0 {
		return current.Faded(c.current)
	}
	return blend(c.fixed, 1, current, c.current)
}

// blend adds two weighted colours with their alpha premultiplied.
func blend(a paint.Color, weightA float32, b paint.Color, weightB float32) paint.Color {
	ka, kb := a.A*weightA, b.A*weightB
	return unpremultiply(a.R*ka+b.R*kb, a.G*ka+b.G*kb, a.B*ka+b.B*kb, ka+kb)
}

func unpremultiply(r, g, b, a float32) paint.Color {
	if a <= 0 {
		return paint.Color{}
	}
	return paint.Color{R: unit(r / a), G: unit(g / a), B: unit(b / a), A: unit(a)}
}

func unit(v float32) float32 { return geom.Clamp(v, 0, 1) }

func byteColor(r, g, b, a uint8) Color {
	return Color{fixed: paint.Color{R: float32(r) / 255, G: float32(g) / 255, B: float32(b) / 255, A: float32(a) / 255}}
}

var extraColors = words[Color]{"transparent": {}, "currentcolor": currentColor(), "rebeccapurple": byteColor(0x66, 0x33, 0x99, 0xff)}

// ColorNames lists the colour keywords.
func ColorNames() []string {
	return slices.Concat(colornames.Names, []string{"rebeccapurple", "transparent", "currentColor"})
}

func readColor(t term) (Color, error) {
	switch {
	case t.kind == termHash:
		return readHexColor(t.text)
	case t.calls("rgb"), t.calls("rgba"), t.calls("hsl"), t.calls("hsla"):
		return readColorFunction(t)
	case t.kind == termWord:
		if c, ok := colornames.Map[t.name]; ok {
			return byteColor(c.R, c.G, c.B, c.A), nil
		}
		if c, ok := extraColors[t.name]; ok {
			return c, nil
		}
	}
	return Color{}, expected("a colour", terms{t}, append(ColorNames(), "rgb", "hsl"))
}

func readHexColor(digits string) (Color, error) {
	if n := len(digits); n == 3 || n == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) < 3 || len(b) > 4 {
		return Color{}, errors.New("expected 3, 4, 6 or 8 hexadecimal digits after #")
	}
	b = append(b, 0xff)
	return byteColor(b[0], b[1], b[2], b[3]), nil
}

func readColorFunction(t term) (Color, error) {
	args := t.arguments()
	if len(args) == 5 && args[3].isSymbol("/") {
		args = slices.Delete(args, 3, 4)
	}
	if len(args) != 3 && len(args) != 4 {
		return Color{}, errors.New(t.name + "() takes three channels and an optional alpha")
	}
	hsl := t.name[0] == 'h'
	v := [4]float32{3: 1}
	for i, arg := range args {
		var err error
		if hsl && i == 0 {
			v[i], err = readAngle(arg)
		} else {
			v[i], err = readFactor(arg)
		}
		switch {
		case err != nil:
			return Color{}, err
		case i == 3 || !arg.isBareNumber():
		case !hsl:
			v[i] /= 255
		case i > 0 && v[i] > 1:
			v[i] /= 100
		}
	}
	if hsl {
		turns := float64(v[0]) / 360
		r, g, b := css.HSL2RGB(turns-math.Floor(turns), float64(unit(v[1])), float64(unit(v[2])))
		v[0], v[1], v[2] = float32(r), float32(g), float32(b)
	}
	return Color{fixed: paint.Color{R: unit(v[0]), G: unit(v[1]), B: unit(v[2]), A: unit(v[3])}}, nil
}

// appendChannels premultiplies, so that a fade from transparent does not pass through grey.
func (c Color) appendChannels(dst []float32) []float32 {
	f := c.fixed
	return append(dst, f.R*f.A, f.G*f.A, f.B*f.A, f.A, c.current)
}

func colorOf(channels []float32) Color {
	return Color{unpremultiply(channels[0], channels[1], channels[2], channels[3]), unit(channels[4])}
}

var colorForm = form{"colour", "Color"}

func color() grammar[Color] {
	return grammar[Color]{colorForm, fixed(readColor), numeric(
		func(c Color, out *Value) { out.Channels = c.appendChannels(out.Channels) },
		func(in *Value) Color { return colorOf(in.Channels) },
	)}
}

// textColor is the grammar of color itself, in which currentColor is the parent's.
func textColor() grammar[paint.Color] {
	return grammar[paint.Color]{colorForm, single(func(t term) (lazy[paint.Color], error) {
		c, err := readColor(t)
		if err != nil {
			return nil, err
		}
		return func(x *context) paint.Color { return c.Resolve(x.parent.Color) }, nil
	}), numeric(
		func(c paint.Color, out *Value) { out.Channels = Color{fixed: c}.appendChannels(out.Channels) },
		func(in *Value) paint.Color { return colorOf(in.Channels).fixed },
	)}
}
