package gpu

import (
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// tiled starts the record of a mode that repeats a tile, and returns a brush whose positions are from origin.
func (p *painter) tiled(m mode, transform geom.Affine, origin geom.Vec, shape paint.Shape, tile paint.Tile) brush {
	local, _ := transform.Mul(geom.Translation(origin)).Invert() // A flat transform leaves no area to paint.
	b := brush{mode: m, local: local, color: gray(1), record: p.records.next()}
	p.records.shape(shape, origin)
	p.records.numbers(tile.Rect.X, tile.Rect.Y, tile.Rect.W, tile.Rect.H, tile.Period.X, tile.Period.Y)
	return b
}

func isPatterned(g *paint.Gradient) bool { return g.Conic || g.Repeats || g.Tile != paint.Tile{} }

// patternedBox paints a box's fill, gradient and border one after the other.
func (p *painter) patternedBox(box *paint.Box, transform geom.Affine, area image.Rectangle) {
	under := paint.Box{Shape: box.Shape, Fill: box.Fill}
	if !isPatterned(&box.Gradient) {
		under.Gradient = box.Gradient
	}
	if under.Fill.A > 0 || len(under.Gradient.Stops) > 0 {
		p.box(&under, transform, area)
	}
	if isPatterned(&box.Gradient) && len(box.Gradient.Stops) >= 2 {
		p.patternedRamp(&box.Gradient, box.Shape, transform, area)
	}
	switch {
	case box.Border == geom.Sides[float32]{}:
	case box.BorderStyle == geom.Sides[paint.LineStyle]{}:
		p.box(&paint.Box{Shape: box.Shape, Border: box.Border, BorderColor: box.BorderColor}, transform, area)
	default:
		p.dashes(box, transform, area)
	}
}

func (p *painter) patternedRamp(g *paint.Gradient, shape paint.Shape, transform geom.Affine, area image.Rectangle) {
	tile := g.Tile
	if tile == (paint.Tile{}) {
		tile.Rect = geom.Rect{W: 2 * shape.Rect.W, H: 2 * shape.Rect.H}
	}
	b := p.tiled(modePatternedRamp, transform, shape.Rect.Min(), shape, tile)
	ramp := *g
	first, last := g.Stops[0], g.Stops[len(g.Stops)-1]
	var cycle float32
	if g.Repeats {
		cycle = last.Offset - first.Offset
	}
	if g.Repeats && !(cycle > 0) { // Stops that take no room give their last colour.
		ramp.Stops = []paint.Stop{last, last}
	}
	p.records.flag(g.Conic)
	p.records.numbers(g.Turn-geom.Round(g.Turn), first.Offset, cycle)
	p.records.gradient(&ramp)
	p.fill(area, &b)
}

func (p *painter) dashes(box *paint.Box, transform geom.Affine, area image.Rectangle) {
	width, style, inner := &box.Border, &box.BorderStyle, box.Shape.Inset(box.Border)
	b := p.shaped(modeDashes, transform, box.Shape.Rect.Min(), box.Shape, inner)
	p.records.border(box)

	rounded := box.Shape.Radii != paint.Radii{}
	// Chromium measures the middle line in whole pixels.
	half := func(width float32) float32 { return float32(floor(width / 2)) }
	middle := box.Shape.Inset(geom.Sides[float32]{Top: half(width.Top), Right: half(width.Right), Bottom: half(width.Bottom), Left: half(width.Left)})
	var arcs [4]float32
	perimeter := 2 * (middle.Rect.W + middle.Rect.H)
	for i, r := range middle.Radii {
		arcs[i] = quarterEllipse(r)
		perimeter += arcs[i] - r.X - r.Y
	}
	side := func(style paint.LineStyle, width, length float32) {
		if rounded {
			length = float32(floor(perimeter))
		}
		d := fitDashes(style, width, length, rounded)
		p.records.numbers(d.length, d.period, d.firstMiddle, d.round)
	}
	side(style.Top, width.Top, box.Shape.Rect.W)
	side(style.Right, width.Right, box.Shape.Rect.H)
	side(style.Bottom, width.Bottom, box.Shape.Rect.W)
	side(style.Left, width.Left, box.Shape.Rect.H)
	p.records.flag(rounded)
	p.records.shape(middle, box.Shape.Rect.Min())
	p.records.numbers(arcs[:]...)
	p.fillAround(area, core(inner, transform, area), &b)
}

// quarterEllipse is Ramanujan's estimate of an arc's length.
func quarterEllipse(r geom.Vec) float32 {
	a, b := float64(r.X), float64(r.Y)
	return float32(math.Pi / 4 * (3*(a+b) - math.Sqrt((3*a+b)*(a+3*b))))
}

// dashPattern is a row of dashes, or with round set to 1 of dots. A period of zero is a solid line.
type dashPattern struct{ length, period, firstMiddle, round float32 }

// fitDashes gives the proportions that Chromium uses. The gaps give, so that an open line ends as it starts, and a
// closed one has no seam.
func fitDashes(style paint.LineStyle, width, length float32, closed bool) dashPattern {
	// widestSquare is the widest line whose dots are squares.
	const widestSquare = 3
	dash, gap := width, width
	switch {
	case style == paint.Solid || !(width > 0):
		return dashPattern{}
	case style == paint.Dashed && width >= 3:
		dash = 2 * width
	case style == paint.Dashed:
		dash, gap = 3*width, 2*width
	}
	// An open line has one gap less than it has dashes.
	spare := float32(1)
	if closed {
		spare = 0
	}
	switch two := 2*dash + (2-spare)*gap; {
	case length <= 2*dash:
		return dashPattern{}
	case style == paint.Dotted && width <= widestSquare:
	case length <= two && style == paint.Dashed:
		dash, gap = dash*length/two, gap*length/two
	default:
		fewer := float32(math.Floor(float64((length + spare*gap) / (dash + gap))))
		wide, narrow := (length-fewer*dash)/(fewer-spare), (length-(fewer+1)*dash)/(fewer+1-spare)
		if narrow <= 0 || wide-gap < gap-narrow {
			gap = wide
		} else {
			gap = narrow
		}
	}
	pattern := dashPattern{length: dash, period: dash + gap, firstMiddle: dash / 2}
	if style == paint.Dotted && width > widestSquare {
		pattern.round, pattern.firstMiddle = 1, spare*dash/2
	}
	return pattern
}
