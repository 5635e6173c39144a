package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// maxLayerDepth bounds the images that groups take. A group inside that many fades each of its commands instead.
const maxLayerDepth = 8

// painter turns the commands that touch a canvas's damage into quads.
type painter struct {
	*Renderer
	batch       batch
	records     records
	clipRecords map[paint.ClipID]address

	canvas *canvas
	// depth is the layer that is being painted, and fade multiplies all that goes on it.
	depth int
	fade  float32
	// pieces is the damage within the current command's area, and clip the record of its clip.
	pieces []image.Rectangle
	clip   address
}

func (p *painter) paint(c *canvas) {
	p.canvas, p.depth, p.fade = c, 0, 1
	p.resetRecords()
	p.pieces = c.damage.pieces(p.pieces, c.bounds)
	p.erase()
	p.commands(0, len(c.items))
	p.submit()
	p.canvas = nil
}

func (p *painter) resetRecords() {
	p.records.reset()
	clear(p.clipRecords)
}

// submit draws the quads so far. Their records stay, as it may come in the middle of a command.
func (p *painter) submit() {
	if len(p.batch.passes) > 0 {
		p.batch.submit(p.shaders, p.atlas.texture, p.records.upload(), &p.stats)
	}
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
			p.command(&c.list.Commands[i], it.area)
		}
		i = max(i, int(it.end))
	}
}

func (p *painter) group(begin int) {
	c := p.canvas
	it, opacity := &c.items[begin], unit(c.list.Opacities[c.list.Commands[begin].Index])
	switch {
	case opacity == 0:
	case opacity == 1 || p.depth == maxLayerDepth:
		fade := p.fade
		p.fade *= opacity
		p.commands(begin+1, int(it.end))
		p.fade = fade
	default:
		p.depth++
		p.erase()
		p.commands(begin+1, int(it.end))
		p.depth--
		p.pieces, p.clip = c.damage.pieces(p.pieces, it.area), 0
		p.copy(c.layer(p.depth+1), it.area, opacity)
	}
}

func (p *painter) command(cmd *paint.Command, area image.Rectangle) {
	if p.records.next() > recordsBudget {
		p.submit()
		p.resetRecords()
	}
	list := p.canvas.list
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
		p.copy(p.canvas.customs[cmd.Index], area, 1)
	}
}

func (p *painter) erase() {
	if p.canvas.layers[p.depth] == nil { // A new image is blank.
		return
	}
	for _, piece := range p.pieces {
		p.batch.add(p.canvas.layer(p.depth), true, piece, &brush{}, 0, 0)
	}
}

// copy paints an image whose coordinates are the list's.
func (p *painter) copy(img *ebiten.Image, area image.Rectangle, opacity float32) {
	local := geom.Translation(toVec(img.Bounds().Min).Mul(-1))
	p.fill(area, &brush{mode: modeTexel, local: local, color: gray(opacity), picture: img})
}

// fill paints the damaged part of an area.
func (p *painter) fill(area image.Rectangle, b *brush) {
	for _, piece := range p.pieces {
		if part := piece.Intersect(area); !part.Empty() {
			p.batch.add(p.canvas.layer(p.depth), false, part, b, p.clip, p.fade)
		}
	}
	if len(p.batch.vertices) > 4*maxPassQuads {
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
