package svg

import (
	"bytes"
	"encoding/hex"
	"math"
	"strings"

	"github.com/tdewolff/parse/v2/css"
	"github.com/tdewolff/parse/v2/strconv"
	"golang.org/x/image/colornames"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// cutNumber reads a number from the start of a text, and returns what follows it.
func cutNumber(text []byte) (number float32, rest []byte, ok bool) {
	text = bytes.TrimLeft(text, " ,\t\r\n\f")
	v, length := strconv.ParseFloat(text)
	return float32(v), text[length:], length > 0 && math.Abs(v) <= vector.MaxCoordinate
}

// parseNumbers reads a list, up to whatever is no number. A unit of px is passed over.
func parseNumbers(text string) (numbers []float32) {
	number, rest, ok := cutNumber([]byte(text))
	for ok {
		numbers = append(numbers, number)
		number, rest, ok = cutNumber(bytes.TrimPrefix(rest, []byte("px")))
	}
	return numbers
}

// lengthOr reads a length, of which 100% is whole. For what is none it returns fallback.
func lengthOr(text string, whole, fallback float32) float32 {
	number, unit, ok := cutNumber([]byte(text))
	if !ok {
		return fallback
	}
	const inch, em = 96, 16
	switch string(bytes.ToLower(bytes.TrimSpace(unit))) {
	case "", "px":
		return number
	case "%":
		return number * whole / 100
	case "in":
		return number * inch
	case "cm":
		return number * inch / 2.54
	case "mm":
		return number * inch / 25.4
	case "pt":
		return number * inch / 72
	case "pc":
		return number * inch / 6
	case "em", "rem":
		return number * em
	}
	return fallback
}

// diagonal is what a percentage refers to if it lies along neither axis.
func diagonal(viewport geom.Vec) float32 { return viewport.Len() / math.Sqrt2 }

func opacityOr(text string, fallback float32) float32 {
	return geom.Clamp(lengthOr(text, 1, fallback), 0, 1)
}

// parseTransform reads a list of transforms. A faulty list counts as none, as in a browser.
func parseTransform(text string) geom.Affine {
	m := geom.Identity()
	for function := range strings.SplitSeq(strings.ReplaceAll(text, "deg", ""), ")") {
		name, arguments, found := strings.Cut(function, "(")
		if !found {
			continue
		}
		step, ok := transformOf(strings.Trim(name, " ,\t\r\n"), parseNumbers(arguments))
		if !ok {
			return geom.Identity()
		}
		m = m.Mul(step)
	}
	return m
}

func transformOf(name string, n []float32) (m geom.Affine, ok bool) {
	if len(n) == 0 {
		return m, false
	}
	radians := float64(n[0]) * math.Pi / 180
	switch {
	case name == "matrix" && len(n) == 6:
		return geom.Affine{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]}, true
	case name == "translate":
		return geom.Translation(geom.Vec{X: n[0], Y: append(n, 0)[1]}), true
	case name == "scale":
		return geom.Scaling(n[0], n[len(n)-1]), true
	case name == "rotate":
		n = append(n, 0, 0)
		return geom.Rotation(float32(radians)).About(geom.Vec{X: n[1], Y: n[2]}), true
	case name == "skewX":
		return geom.Affine{A: 1, C: float32(math.Tan(radians)), D: 1}, true
	case name == "skewY":
		return geom.Affine{A: 1, B: float32(math.Tan(radians)), D: 1}, true
	}
	return m, false
}

// cutReference reads url(#id), and returns what follows it. The id is empty for a reference outside the drawing.
func cutReference(text string) (id, rest string, ok bool) {
	inside, ok := strings.CutPrefix(strings.TrimSpace(text), "url(")
	inside, rest, _ = strings.Cut(inside, ")")
	id, local := strings.CutPrefix(strings.Trim(inside, ` "'`), "#")
	if !local {
		id = ""
	}
	return id, rest, ok
}

// Color is not premultiplied. Each channel runs from 0 to 1.
type Color struct{ R, G, B, A float32 }

func parseColor(text string) (Color, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		return parseHexColor(digits)
	}
	if name, arguments, isFunction := strings.Cut(text, "("); isFunction {
		return parseColorFunction(strings.TrimSuffix(name, "a"), strings.TrimSuffix(arguments, ")"))
	}
	c, named := colornames.Map[text]
	return Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}, named || text == "transparent"
}

func parseHexColor(digits string) (Color, bool) {
	if len(digits) <= 4 {
		var doubled strings.Builder
		for _, digit := range digits {
			doubled.WriteString(string(digit) + string(digit))
		}
		digits = doubled.String()
	}
	b, err := hex.DecodeString(digits + "ff")
	if err != nil || len(b) < 4 || len(b) > 5 {
		return Color{}, false
	}
	return Color{float32(b[0]) / 255, float32(b[1]) / 255, float32(b[2]) / 255, float32(b[3]) / 255}, true
}

func parseColorFunction(name, arguments string) (Color, bool) {
	parts := strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == '/' || r == ' ' })
	if len(parts) < 3 {
		return Color{}, false
	}
	alpha := opacityOr(append(parts, "")[3], 1)
	channel := func(i int, whole float32) float32 { return geom.Clamp(lengthOr(parts[i], whole, 0)/whole, 0, 1) }
	if name == "rgb" {
		return Color{channel(0, 255), channel(1, 255), channel(2, 255), alpha}, true
	}
	turns := float64(lengthOr(strings.TrimSuffix(parts[0], "deg"), 0, 0)) / 360
	r, g, b := css.HSL2RGB(turns-math.Floor(turns), float64(channel(1, 100)), float64(channel(2, 100)))
	return Color{float32(r), float32(g), float32(b), alpha}, name == "hsl"
}
