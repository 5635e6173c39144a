package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// painter turns the commands that touch a canvas's damage into quads.
type painter struct {
	*Renderer
	layers      [1 + maxLayerDepth]layer
	records     records
	clipRecords map[shiftedClip]address

	canvas *canvas
	// depth is the layer that is being painted, and fade multiplies all that goes on it.
	depth int
	fade  float32
	// pieces is the damage within the current command's area, and clip the record of its clip.
	pieces []image.Rectangle
	clip   address
}

// paint repaints a canvas's damage. beneath is the image that the canvas is drawn over, if it has one.
func (p *painter) paint(c *canvas, beneath *ebiten.Image) {
	p.canvas, p.depth, p.fade = c, 0, 1
	p.resetRecords()
	p.pieces = c.damage.pieces(p.pieces, c.bounds)
	p.erase()
	for i := range p.layers {
		p.layers[i].vacate()
	}
	for _, area := range c.opaque {
		p.layers[0].quads.add(area, image.Point{}, &brush{mode: modeTexel, local: geom.Identity(), color: gray(1), picture: beneath}, 0, 1)
	}
	p.commands(0, len(c.items))
	p.submit()
	p.canvas = nil
}

func (p *painter) resetRecords() {
	p.records.reset()
	clear(p.clipRecords)
}

func (p *painter) commands(from, to int) {
	c := p.canvas
	damaged := image.Rectangle{c.damage.extent.Min.Mul(tileSide), c.damage.extent.Max.Mul(tileSide)}
	for i := from; i < to; i++ {
		it := &c.items[i]
		if p.pieces = p.pieces[:0]; it.area.Overlaps(damaged) && c.damage.touches(it.area) {
			p.pieces = c.damage.pieces(p.pieces, it.area)
		}
		switch {
		case len(p.pieces) == 0:
		case it.end > 0:
			p.group(i)
		default:
			p.command(&c.list.Commands[i], it)
		}
		i = max(i, int(it.end))
	}
}

func (p *painter) command(cmd *paint.Command, it *item) {
	if p.records.next() > recordsBudget {
		p.submit()
		p.resetRecords()
	}
	list, area := p.canvas.list, it.area
	p.clip = p.clipRecord(cmd.Clip, area)
	switch cmd.Kind {
	case paint.KindBox:
		p.box(&list.Boxes[cmd.Index], cmd.Transform, area)
	case paint.KindShadow:
		p.shadow(&list.Shadows[cmd.Index], cmd.Transform, area)
	case paint.KindImage:
		p.image(&list.Images[cmd.Index], cmd.Transform, area)
	case paint.KindGlyphs:
		p.glyphRun(&list.Glyphs[cmd.Index], cmd.Transform, area)
	case paint.KindPlaceholder:
		p.placeholder(list.Placeholders[cmd.Index], cmd.Transform, area)
	case paint.KindCustom:
		p.place(p.canvas.customs[cmd.Index], area.Min, area, 1, paintOver)
	case paint.KindEffect:
		p.effect(it.effect, area)
	case paint.KindBackdrop:
		p.backdrop(&list.Backdrops[cmd.Index], it)
	}
}

func (p *painter) erase() {
	if p.canvas.layers[p.depth] == nil { // A new image is blank.
		return
	}
	l := &p.layers[p.depth]
	for _, piece := range p.pieces {
		l.erases.add(piece, l.shift, &brush{operator: paintInstead}, 0, 0)
	}
}

// fill paints the damaged part of an area.
func (p *painter) fill(area image.Rectangle, b *brush) {
	l := &p.layers[p.depth]
	for _, piece := range p.pieces {
		if part := piece.Intersect(area); !part.Empty() {
			l.quads.add(part, l.shift, b, p.clip, p.fade)
		}
	}
	if len(l.quads.vertices) > 4*maxPassQuads {
		p.submit()
	}
}

// fillAround is fill but for a hole within the area.
func (p *painter) fillAround(area, hole image.Rectangle, b *brush) {
	if hole.Empty() {
		p.fill(area, b)
		return
	}
	p.fill(image.Rect(area.Min.X, area.Min.Y, area.Max.X, hole.Min.Y), b)
	p.fill(image.Rect(area.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), b)
	p.fill(image.Rect(hole.Max.X, hole.Min.Y, area.Max.X, hole.Max.Y), b)
	p.fill(image.Rect(area.Min.X, hole.Max.Y, area.Max.X, area.Max.Y), b)
}

// shaped starts a record with two shapes, and returns a brush whose positions are from origin.
func (p *painter) shaped(m mode, transform geom.Affine, origin geom.Vec, first, second paint.Shape) brush {
	local, _ := transform.Mul(geom.Translation(origin)).Invert() // A flat transform leaves no area to paint.
	b := brush{mode: m, local: local, color: gray(1), record: p.records.next()}
	p.records.shape(first, origin)
	p.records.shape(second, origin)
	return b
}

// minHoleArea is the number of pixels from which it pays to spare the shader a shape's inside.
const minHoleArea = 48 * 48

// core returns a large rectangle of the area's pixels that lie wholly inside a shape, if there is one.
func core(s paint.Shape, transform geom.Affine, area image.Rectangle) image.Rectangle {
	// An arc's middle is this much of its radii from its corner, and a pixel more keeps clear of its soft edge.
	const bulge = 0.3
	c := &s.Radii
	inside := s.Rect.Inset(geom.Sides[float32]{
		Top: bulge * max(c[0].Y, c[1].Y), Right: bulge * max(c[1].X, c[2].X),
		Bottom: bulge * max(c[2].Y, c[3].Y), Left: bulge * max(c[0].X, c[3].X),
	})
	hole := filled(transform.Bounds(inside).Grown(-1)).Intersect(area)
	if !transform.AxisAligned() || hole.Dx()*hole.Dy() < minHoleArea {
		return image.Rectangle{}
	}
	return hole
}
