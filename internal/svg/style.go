package svg

import (
	"strings"

	"github.com/koromo-ui/koromo/internal/vector"
)

// Paint is what fills or strokes a shape. The zero value is none.
type Paint struct {
	// Color counts if there is no Server, or if that names no gradient.
	Color Color
	// Current stands for the Style's Color in place of this one.
	Current bool
	// Server is the id of a gradient.
	Server string
}

// Solid returns a paint of one colour. Even a transparent one is not none: it stops the pointer.
func Solid(color Color) Paint {
	if color.A == 0 {
		color.R = 1
	}
	return Paint{Color: color}
}

// Style holds the properties that an element hands down.
type Style struct {
	Color                      Color
	Fill, Stroke               Paint
	FillOpacity, StrokeOpacity float32
	FillRule, ClipRule         vector.FillRule
	Pen                        vector.Pen
	// Dashes is a list of numbers.
	Dashes     string
	DashOffset float32
	Hidden     bool
	// StrokeFirst paints the stroke under the fill.
	StrokeFirst bool
}

// Property is a set of the parts of a Style.
type Property uint16

// property is one part of a Style.
type property struct {
	name string
	// copy takes the part from another style.
	copy func(to, from *Style)
	// parse reports whether it has understood a value. One that it has not leaves the part inherited.
	parse func(s *Style, value string) bool
}

func part[T any](name string, at func(*Style) *T, parse func(string) (T, bool)) property {
	return property{
		name: name,
		copy: func(to, from *Style) { *at(to) = *at(from) },
		parse: func(s *Style, text string) bool {
			value, ok := parse(text)
			*at(s) = value
			return ok
		},
	}
}

func words[T any](meanings map[string]T) func(string) (T, bool) {
	return func(text string) (T, bool) {
		meaning, known := meanings[strings.ToLower(text)]
		return meaning, known
	}
}

func parseLength(text string) (float32, bool) {
	const faulty = -2 * vector.MaxCoordinate
	length := lengthOr(text, 1, faulty)
	return length, length != faulty
}

func parseOpacity(text string) (float32, bool) {
	_, ok := parseLength(text)
	return opacityOr(text, 1), ok
}

func parsePaint(text string) (p Paint, ok bool) {
	if id, fallback, refers := cutReference(text); refers {
		p, _ = parsePaint(strings.TrimSpace(fallback))
		p.Server = id
		return p, true
	}
	color, ok := parseColor(text)
	if ok {
		p = Solid(color)
	}
	p.Current = strings.EqualFold(text, "currentColor")
	return p, ok || p.Current || strings.EqualFold(text, "none")
}

var fillRules = words(map[string]vector.FillRule{"nonzero": vector.NonZero, "evenodd": vector.EvenOdd})

// properties is read-only. The bit of each in a Property is its place here.
var properties = [...]property{
	part("color", func(s *Style) *Color { return &s.Color }, parseColor),
	part("fill", func(s *Style) *Paint { return &s.Fill }, parsePaint),
	part("stroke", func(s *Style) *Paint { return &s.Stroke }, parsePaint),
	part("fill-opacity", func(s *Style) *float32 { return &s.FillOpacity }, parseOpacity),
	part("stroke-opacity", func(s *Style) *float32 { return &s.StrokeOpacity }, parseOpacity),
	part("fill-rule", func(s *Style) *vector.FillRule { return &s.FillRule }, fillRules),
	part("clip-rule", func(s *Style) *vector.FillRule { return &s.ClipRule }, fillRules),
	part("stroke-width", func(s *Style) *float32 { return &s.Pen.Width }, parseLength),
	part("stroke-miterlimit", func(s *Style) *float32 { return &s.Pen.MiterLimit }, parseLength),
	part("stroke-linecap", func(s *Style) *vector.Cap { return &s.Pen.Cap },
		words(map[string]vector.Cap{"butt": vector.ButtCap, "round": vector.RoundCap, "square": vector.SquareCap})),
	part("stroke-linejoin", func(s *Style) *vector.Join { return &s.Pen.Join },
		words(map[string]vector.Join{"miter": vector.MiterJoin, "round": vector.RoundJoin, "bevel": vector.BevelJoin})),
	part("stroke-dasharray", func(s *Style) *string { return &s.Dashes }, func(text string) (string, bool) { return text, text != "inherit" }),
	part("stroke-dashoffset", func(s *Style) *float32 { return &s.DashOffset }, parseLength),
	part("visibility", func(s *Style) *bool { return &s.Hidden }, words(map[string]bool{"visible": false, "hidden": true, "collapse": true})),
	part("paint-order", func(s *Style) *bool { return &s.StrokeFirst }, func(text string) (bool, bool) {
		before, _, _ := strings.Cut(text, "fill")
		return strings.Contains(before, "stroke"), text != "inherit"
	}),
}

// PropertyNamed returns the property with a name in camel case, or none.
func PropertyNamed(name string) Property {
	for i := range properties {
		if strings.EqualFold(strings.ReplaceAll(properties[i].name, "-", ""), name) {
			return 1 << i
		}
	}
	return 0
}

func initialStyle() Style {
	black := Color{A: 1}
	return Style{Color: black, Fill: Paint{Color: black}, FillOpacity: 1, StrokeOpacity: 1, Pen: vector.Pen{Width: 1, MiterLimit: 4}}
}

// inherit returns the style of an element inside one that has s.
func (s Style) inherit(e *Element) Style {
	for i := range properties {
		if e.Specified&(1<<i) != 0 {
			properties[i].copy(&s, &e.Style)
		}
	}
	return s
}

// readStyle takes an element's style from its attributes, into which a file's rules have been merged.
func (e *Element) readStyle() {
	for i := range properties {
		if value, has := e.attributes[properties[i].name]; has && properties[i].parse(&e.Style, strings.TrimSpace(value)) {
			e.Specified |= 1 << i
		}
	}
	e.Fade = 1 - opacityOr(e.attributes["opacity"], 1)
}

// Specify gives an element a style that the caller has already inherited from parent, or with nil from outside the
// drawing. Only the parts that differ, or that are stated, then hold where a <use> shows the element again.
func (e *Element) Specify(own Style, parent *Style, stated Property) {
	e.Style = own
	e.Specified = stated
	if parent != nil && own == *parent {
		return
	}
	for i := range properties {
		if parent != nil {
			probe := *parent
			properties[i].copy(&probe, &own)
			if probe == *parent {
				continue
			}
		}
		e.Specified |= 1 << i
	}
}
