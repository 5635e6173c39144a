package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// effect paints an effect's result, which is up to date.
func (p *painter) effect(e *effect, area image.Rectangle) {
	switch e.Blend {
	case paint.BlendNormal:
		p.place(e.result().texture, e.area.Min, area, e.Opacity, paintOver)
	case paint.BlendPlusLighter:
		p.place(e.result().texture, e.area.Min, area, e.Opacity, paintAdding)
	default:
		area = hull(p.pieces)
		backdrop, shift := p.painted()
		p.placeOnce(p.steps.blend(e.Blend, e.result(), area.Min.Sub(e.area.Min), backdrop, area.Add(shift)), area, e.Opacity)
	}
}

// backdrop filters what lies beneath an item. If the filters read a pixel's neighbours, all of its area is damaged.
func (p *painter) backdrop(b *paint.Backdrop, it *item) {
	beneath, shift := p.painted()
	s := &p.steps
	pic := s.filter(s.crop(beneath, it.area.Add(shift)), b.Filters, mirroredEdges)
	if e := it.effect; e != nil {
		coverage := s.crop(e.result().texture, it.area.Sub(e.area.Min))
		pic = s.mask(pic, coverage.texture)
		s.pool.give(coverage)
	}
	p.placeOnce(pic, it.area, b.Opacity)
}

// painted returns the texture of the current layer with all that has been painted on it, and the shift from the canvas to it.
func (p *painter) painted() (*ebiten.Image, image.Point) {
	p.submit()
	return p.canvas.layer(p.depth), p.layers[p.depth].shift
}

// place paints an area from a texture whose corner lies at a point of the canvas.
func (p *painter) place(texture *ebiten.Image, corner image.Point, area image.Rectangle, opacity float32, how operator) {
	local := geom.Translation(toVec(corner).Mul(-1))
	p.fill(area, &brush{mode: modeTexel, local: local, color: gray(unit(opacity)), picture: texture, operator: how})
}

// placeOnce paints a picture that fills an area, and gives it back to the pool.
func (p *painter) placeOnce(pic picture, area image.Rectangle, opacity float32) {
	p.place(pic.texture, area.Min, area, opacity, paintOver)
	p.submit()
	p.steps.pool.give(pic)
}

func hull(pieces []image.Rectangle) (all image.Rectangle) {
	for _, piece := range pieces {
		all = all.Union(piece)
	}
	return all
}

// readsNeighbours reports whether a pixel of the filters' result depends on others than its own.
func readsNeighbours(filters []paint.Filter) bool {
	for i := range filters {
		if filters[i].Kind == paint.Blur || filters[i].Kind == paint.DropShadow {
			return true
		}
	}
	return false
}
