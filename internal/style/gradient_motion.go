package style

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// A gradient's Value has a header in its Shape, so only gradients of one kind and with as many stops blend.

// The places in that header.
const (
	headerRadial = iota
	headerConic
	headerRepeats
	headerOklab
	headerCircle
	headerExtent
	headerCornerX
	headerCornerY
	headerStops
	headerLength
)

// valueReader takes a Value apart, in the order in which it was put together.
type valueReader struct{ rest Value }

func (r *valueReader) more() bool { return len(r.rest.Shape) > 0 }

func (r *valueReader) shape(n int) []uint8 {
	taken := r.rest.Shape[:n]
	r.rest.Shape = r.rest.Shape[n:]
	return taken
}

func (r *valueReader) channels(n int) []float32 {
	taken := r.rest.Channels[:n]
	r.rest.Channels = r.rest.Channels[n:]
	return taken
}

func (r *valueReader) length(s sign) layout.Length {
	return s.lengthAt(&Value{Shape: r.shape(1), Channels: r.channels(3)}, 0)
}

func (r *valueReader) point(s sign) Point { return Point{r.length(s), r.length(s)} }

func (r *valueReader) color() Color { return colorOf(r.channels(5)) }

func addPoint(p Point, out *Value) {
	addLength(p.X, out)
	addLength(p.Y, out)
}

func sameShape(a, b *Value) bool { return slices.Equal(a.Shape, b.Shape) }

func addGradients(gradients []Gradient, out *Value) {
	for i := range gradients {
		g := &gradients[i]
		header := [headerLength]uint8{
			headerRadial: flag(g.radial), headerConic: flag(g.conic), headerRepeats: flag(g.repeats), headerOklab: flag(g.oklab),
			headerCircle: flag(g.circle), headerExtent: uint8(g.extent), headerStops: uint8(len(g.stops)),
			headerCornerX: uint8(g.corner.X + 1), headerCornerY: uint8(g.corner.Y + 1),
		}
		out.Shape = append(out.Shape, header[:]...)
		out.Channels = append(out.Channels, g.degrees)
		addPoint(g.center, out)
		addPoint(g.radii, out)
		for _, stop := range g.stops {
			out.Channels = stop.color.appendChannels(out.Channels)
			addLength(stop.position, out)
		}
	}
}

func (r *valueReader) gradient(g *Gradient) {
	h := r.shape(headerLength)
	g.ramp = ramp{
		radial: h[headerRadial] == 1, conic: h[headerConic] == 1, repeats: h[headerRepeats] == 1, oklab: h[headerOklab] == 1,
		circle: h[headerCircle] == 1, extent: extent(h[headerExtent]),
		corner: geom.Vec{X: float32(h[headerCornerX]) - 1, Y: float32(h[headerCornerY]) - 1},
	}
	g.degrees = r.channels(1)[0]
	g.center = r.point(signed)
	g.radii = r.point(unsigned)
	g.stops = g.stops[:0]
	for range h[headerStops] {
		g.stops = append(g.stops, gradientStop{r.color(), r.length(signed)})
	}
}

func gradientCodec(memory func(*storage) *layerStorage) codec[[]Gradient] {
	write := func(in *Value, s *storage) []Gradient {
		list := memory(s).gradients[:0]
		for r := (valueReader{*in}); r.more(); {
			// An entry in the spare capacity still has the memory for its stops.
			list = slices.Grow(list, 1)[:len(list)+1]
			r.gradient(&list[len(list)-1])
		}
		memory(s).gradients = list
		return list
	}
	return codec[[]Gradient]{equalGradients, addGradients, write, sameShape}
}
