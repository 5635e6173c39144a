package style

import (
	"errors"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/internal/vector"
)

// shape is how the shapes of an <svg> are painted.
type shape struct {
	fill, stroke               shapePaint
	fillOpacity, strokeOpacity float32
	fillRule, clipRule         vector.FillRule
	pen                        vector.Pen
	// dashes is a list of numbers. As a string it keeps Inherited comparable.
	dashes      string
	dashOffset  float32
	strokeFirst bool
}

// shapePaint is a colour, the id of a gradient, or with neither none.
type shapePaint struct {
	color    Color
	hasColor bool
	gradient string
}

func initialShape() shape {
	return shape{
		fill:        shapePaint{color: byteColor(0, 0, 0, 0xff), hasColor: true},
		fillOpacity: 1, strokeOpacity: 1, pen: vector.Pen{Width: 1, MiterLimit: 4},
	}
}

// Shape returns the style of an element of an <svg>.
func (c *Computed) Shape() svg.Style {
	in := c.Inherited
	s := &in.shape
	style := svg.Style{
		Color: svg.Color(in.Color), Fill: s.fill.resolve(c), Stroke: s.stroke.resolve(c),
		FillOpacity: s.fillOpacity, StrokeOpacity: s.strokeOpacity, FillRule: s.fillRule, ClipRule: s.clipRule,
		Pen: s.pen, Dashes: s.dashes, DashOffset: s.dashOffset, Hidden: in.Hidden, StrokeFirst: s.strokeFirst,
	}
	if c.PointerEvents == PointerAuto && style.Fill == (svg.Paint{}) {
		style.Fill = svg.Solid(svg.Color{})
	}
	return style
}

func (p shapePaint) resolve(c *Computed) svg.Paint {
	var resolved svg.Paint
	switch {
	case p.color == currentColor():
		resolved.Current = true
	case p.hasColor:
		resolved = svg.Solid(svg.Color(c.Color(p.color)))
	}
	resolved.Server = p.gradient
	return resolved
}

// ShapeProperties returns the parts of a shape's style that the sheet sets, in any state.
func (s *Sheet) ShapeProperties() (all svg.Property) {
	if s == nil {
		return 0
	}
	for i := range s.declarations {
		all |= s.declarations[i].key.shapeProperty
	}
	return all
}

func (t *table) addShapes() {
	t.begin("Shapes", inInherited)
	of := func(c *Computed) *shape { return &c.Inherited.shape }
	rules := keywords(words[vector.FillRule]{"nonzero": vector.NonZero, "evenodd": vector.EvenOdd})
	first := len(t.keys)
	add(t, "fill", "What fills a shape of an `<svg>`. The default is black.", shapePaints(), func(c *Computed) *shapePaint { return &of(c).fill })
	add(t, "fillOpacity", "The opacity of the fill.", opacity(), func(c *Computed) *float32 { return &of(c).fillOpacity })
	add(t, "fillRule", "Which parts of a path that crosses itself are inside it.", rules, func(c *Computed) *vector.FillRule { return &of(c).fillRule })
	add(t, "clipRule", "The same, inside a `<clipPath>`.", rules, func(c *Computed) *vector.FillRule { return &of(c).clipRule })
	add(t, "stroke", "What strokes a shape. The default is `none`.", shapePaints(), func(c *Computed) *shapePaint { return &of(c).stroke })
	add(t, "strokeOpacity", "The opacity of the stroke.", opacity(), func(c *Computed) *float32 { return &of(c).strokeOpacity })
	add(t, "strokeWidth", "In the shape's own units. The default is 1.", unsigned.pixels(), func(c *Computed) *float32 { return &of(c).pen.Width })
	add(t, "strokeLinecap", "How a stroke ends.", keywords(words[vector.Cap]{"butt": vector.ButtCap, "round": vector.RoundCap, "square": vector.SquareCap}),
		func(c *Computed) *vector.Cap { return &of(c).pen.Cap })
	add(t, "strokeLinejoin", "How it turns a corner.", keywords(words[vector.Join]{"miter": vector.MiterJoin, "round": vector.RoundJoin, "bevel": vector.BevelJoin}),
		func(c *Computed) *vector.Join { return &of(c).pen.Join })
	add(t, "strokeMiterlimit", "A miter longer than this many widths is bevelled.", number(0, MaxNumber), func(c *Computed) *float32 { return &of(c).pen.MiterLimit })
	add(t, "strokeDasharray", "The lengths of the dashes and the gaps.", dashList(), func(c *Computed) *string { return &of(c).dashes })
	add(t, "strokeDashoffset", "How far into the dashes a stroke starts.", signed.pixels(), func(c *Computed) *float32 { return &of(c).dashOffset })
	add(t, "paintOrder", "`stroke` paints the stroke under the fill.",
		keywords(words[bool]{"normal": false, "fill": false, "fill stroke": false, "stroke": true, "stroke fill": true}),
		func(c *Computed) *bool { return &of(c).strokeFirst })
	for _, k := range t.keys[first:] {
		k.shapeProperty = svg.PropertyNamed(k.name)
	}
}

func shapePaints() grammar[shapePaint] {
	parse := func(ts terms) (lazy[shapePaint], error) {
		var p shapePaint
		if ts[0].kind == termURL {
			var local bool
			if p.gradient, local = strings.CutPrefix(ts[0].text, "#"); !local {
				return nil, errors.New("expected url(#id), of a gradient in the same <svg>")
			}
			ts = ts[1:]
		}
		switch {
		case len(ts) == 0, ts.are("none"):
			return constant(p), nil
		case len(ts) > 1:
			return nil, errOneValue
		}
		var err error
		if p.color, err = readColor(ts[0]); err != nil {
			return nil, err
		}
		p.hasColor = true
		return constant(p), nil
	}
	// Only colours blend. Anything else travels whole, in the value's shape.
	read := func(p shapePaint, out *Value) {
		out.Shape = append(append(out.Shape, flag(p.hasColor)), p.gradient...)
		out.Channels = p.color.appendChannels(out.Channels)
	}
	write := func(in *Value) shapePaint {
		return shapePaint{color: colorOf(in.Channels), hasColor: in.Shape[0] == 1, gradient: string(in.Shape[1:])}
	}
	return grammar[shapePaint]{form{"colour, `url(#id)`, `none`", "Color | \"none\" | `url(${string}`"}, parse, numeric(read, write)}
}

func dashList() grammar[string] {
	const maxDashes = 64
	parse := func(ts terms) (lazy[string], error) {
		lengths, err := parseEach(term{args: ts}.arguments().apart(), maxDashes, single(unsigned.readPixels))
		if err != nil {
			return nil, err
		}
		return func(x *context) string {
			var list []byte
			for _, length := range lengths(x) {
				list = append(strconv.AppendFloat(list, float64(length), 'f', -1, 32), ' ')
			}
			return string(list)
		}, nil
	}
	return grammar[string]{form{"a list of distances", "number | string"}, parse, discrete[string]()}.or(words[string]{"none": ""})
}
