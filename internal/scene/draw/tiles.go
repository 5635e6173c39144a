package draw

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// layerArea describes a rectangle of device pixels that layers are laid over. The image may be nil.
func (p *Painter) layerArea(area geom.Rect, image *assets.Image) style.LayerArea {
	over := style.LayerArea{Size: area.Size(), Scale: p.view.Scale}
	if image != nil {
		over.Image = geom.FromPoint(image.Size())
	}
	return over
}

// hidesBackground reports whether nothing shows through the border.
func hidesBackground(st *style.Computed) bool {
	width, c := &st.Layout.Border, st.BorderColors()
	hides := func(width float32, color paint.Color) bool { return width == 0 || color.A == 1 }
	return st.BorderStyle == geom.Sides[paint.LineStyle]{} &&
		hides(width.Top, c.Top) && hides(width.Right, c.Right) && hides(width.Bottom, c.Bottom) && hides(width.Left, c.Left)
}

// placeGradient returns a layer's gradient for a box. It takes the corners of the layer's area and of the box, and the
// part of the box that shows. Where one tile covers that part, the gradient has no tile, and is cheaper to paint.
func placeGradient(layer *style.Layer, area, box geom.Vec, shown geom.Rect) paint.Gradient {
	if layer.Tile.Rect.Empty() {
		return paint.Gradient{}
	}
	g, tile := layer.Gradient, layer.Tile.Rect.Moved(area)
	if tile.Intersect(shown) != shown {
		g.Tile = paint.Tile{Rect: tile.Moved(box.Mul(-1)), Period: layer.Tile.Period}
		return g
	}
	shift := tile.Min().Sub(box)
	g.From = g.From.Add(shift)
	if !g.Radial && !g.Conic {
		g.To = g.To.Add(shift)
	}
	return g
}

// tiles paints an image as a layer of a background or a mask. area is the corner that the tile is placed from.
func (p *Painter) tiles(n *tree.Node, image *assets.Image, tint paint.Color, tile paint.Tile, area geom.Vec, shape paint.Shape, at pen) {
	if image.State() == assets.Failed {
		p.list.AddPlaceholder(at.Place, shape)
	}
	if image.State() != assets.Ready || shape.Rect.Empty() || tile.Rect.Empty() {
		return
	}
	p.addImage(n, paint.Image{
		Image: shownFrame(n, image), Dest: tile.Rect.Moved(area), Period: tile.Period, Shape: shape, Tint: tint, Nearest: n.Style.Inherited.Pixelated,
	}, at)
}

// mask paints the layers of a node's mask.
func (p *Painter) mask(n *tree.Node, at pen) {
	image, shape := n.Extras.Mask, p.shape(n)
	corner := shape.Rect.Min()
	p.fills = n.Style.AppendMask(p.fills[:0], p.layerArea(shape.Rect, image))
	for i := range p.fills {
		if layer := &p.fills[i]; layer.IsImage {
			p.tiles(n, image, paint.White(), layer.Tile, corner, shape, at)
		} else {
			p.addBox(at, &paint.Box{Shape: shape, Gradient: placeGradient(layer, corner, corner, shape.Rect)})
		}
	}
}
