package gpu

import "image"

// maxLayerDepth bounds the images that groups take. A group inside that many fades each of its commands instead.
const maxLayerDepth = 8

// layer is the work that waits for one of a canvas's images: its picture, or that for the groups of one depth.
//
// Each group gets a place of its own in its image. So all the groups of a depth are painted in one draw, and put onto
// the layer outside them in another, however they overlap on the screen.
type layer struct {
	erases, quads batch
	// shift takes a position of the canvas to the place of the group that is being painted.
	shift image.Point
	// next is where the next group goes, in a row that ends at bottom.
	next   image.Point
	bottom int
}

// reserve finds a place for an area in an image of a size, and sets shift. It reports false if the image is full.
func (l *layer) reserve(area image.Rectangle, size image.Point) bool {
	if l.next.X+area.Dx() > size.X {
		l.next = image.Pt(0, l.bottom)
	}
	if l.next.Y+area.Dy() > size.Y {
		return false
	}
	l.shift = l.next.Sub(area.Min)
	l.next.X += area.Dx()
	l.bottom = max(l.bottom, l.next.Y+area.Dy())
	return true
}

// vacate frees all the places. No quad that has yet to be submitted may use one.
func (l *layer) vacate() { l.next, l.bottom = image.Point{}, 0 }

// group paints the commands of a group, which begins at an index.
func (p *painter) group(begin int) {
	c := p.canvas
	it, opacity := &c.items[begin], unit(c.list.Layers[c.list.Commands[begin].Index].Opacity)
	switch {
	case opacity == 0:
	case !it.apart:
		fade := p.fade
		p.fade *= opacity
		p.commands(begin+1, int(it.end))
		p.fade = fade
	default:
		p.depth++
		own, area := &p.layers[p.depth], hull(p.pieces)
		if !own.reserve(area, c.bounds.Max) {
			p.submit()
			own.vacate()
			own.reserve(area, c.bounds.Max)
		}
		p.erase()
		p.commands(begin+1, int(it.end))
		p.depth--
		p.pieces, p.clip = c.damage.pieces(p.pieces, it.area), 0
		p.place(c.layer(p.depth+1), own.shift.Mul(-1), it.area, opacity, paintOver)
	}
}

// submit draws the quads so far, from the innermost groups out. Their records stay, as it may come in the middle of a command.
func (p *painter) submit() {
	for depth := maxLayerDepth; depth >= 0; depth-- {
		for _, b := range [...]*batch{&p.layers[depth].erases, &p.layers[depth].quads} {
			if len(b.passes) > 0 {
				b.submit(p.canvas.layer(depth), p.Renderer)
			}
		}
	}
}
