package draw

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// corners remembers the last radii, since neighbours often have one style and size.
type corners struct {
	style        *style.Computed
	size, device geom.Vec
	radii        paint.Radii
}

// shape returns the node's border box in device pixels.
func (p *Painter) shape(n *tree.Node) paint.Shape {
	rect := p.device(n.Rect)
	c := &p.corners
	if c.style != n.Style || c.size != n.Rect.Size() || c.device != rect.Size() {
		*c = corners{n.Style, n.Rect.Size(), rect.Size(), n.Style.Radii(n.Rect.Size(), p.view.Scale).Fitted(rect.Size())}
	}
	return paint.Shape{Rect: rect, Radii: c.radii}
}

func (p *Painter) border(n *tree.Node) geom.Sides[float32] {
	b := &n.Style.Layout.Border
	return geom.Sides[float32]{Top: p.hairline(b.Top), Right: p.hairline(b.Right), Bottom: p.hairline(b.Bottom), Left: p.hairline(b.Left)}
}

// box paints the shadows, the background and the border.
func (p *Painter) box(n *tree.Node, shape *paint.Shape, at *pen) {
	st := n.Style
	fill := st.Color(st.BackgroundColor).Faded(at.alpha)
	if !st.HasLayers() && !st.HasBorder() {
		if fill.A > 0 && !shape.Rect.Empty() {
			box := p.list.NewBox(&at.Place)
			box.Shape = *shape
			box.Fill = fill
		}
		return
	}
	box := paint.Box{Shape: *shape, Fill: fill}
	if st.HasLayers() {
		box = p.layers(n, box, *at)
	}
	if st.HasBorder() {
		p.setBorder(n, &box)
	}
	p.addBox(*at, &box)
}

func (p *Painter) setBorder(n *tree.Node, box *paint.Box) {
	box.Border = p.border(n)
	box.BorderColor = n.Style.BorderColors()
	box.BorderStyle = n.Style.BorderStyle
}

// painted is box for a node that the game draws, whose picture lies between its background and its border.
func (p *Painter) painted(n *tree.Node, shape paint.Shape, at pen) {
	under := p.layers(n, paint.Box{Shape: shape, Fill: n.Style.Color(n.Style.BackgroundColor)}, at)
	p.addBox(at, &under)
	p.replaced(n, shape, at)
	if n.Style.HasBorder() {
		over := paint.Box{Shape: shape}
		p.setBorder(n, &over)
		p.addBox(at, &over)
	}
}

// layers paints all that lies under the border and cannot share its command, and returns the box that is left.
func (p *Painter) layers(n *tree.Node, box paint.Box, at pen) paint.Box {
	st := n.Style
	shape := box.Shape
	flush := func() {
		p.addBox(at, &box)
		box = paint.Box{Shape: shape}
	}
	p.shadows = st.AppendBoxShadows(p.shadows[:0], p.view.Scale)
	for _, shadow := range p.shadows {
		if !shadow.Inset {
			p.list.AddShadow(at.Place, shape, shadow)
		}
	}
	background := n.ReadExtras().Background
	if background != nil && !st.TilesBackground() {
		flush()
		p.image(n, background, shape, at)
	}
	area := shape.Rect.Inset(p.border(n))
	p.fills = st.AppendBackground(p.fills[:0], p.layerArea(area, background))
	shown := shape.Rect
	if len(p.fills) > 0 && area != shown && hidesBackground(st) {
		shown = area
	}
	for i := range p.fills {
		layer := &p.fills[i]
		if i > 0 || layer.IsImage {
			flush()
		}
		if layer.IsImage {
			p.tiles(n, background, st.Color(st.Image.Tint), layer.Tile, area.Min(), shape, at)
		} else {
			box.Gradient = placeGradient(layer, area.Min(), shape.Rect.Min(), shown)
		}
	}
	for _, shadow := range p.shadows {
		if shadow.Inset {
			flush()
			p.list.AddShadow(at.Place, shape.Inset(p.border(n)), shadow)
		}
	}
	return box
}

// addBox lists a box, unless nothing of it would show.
func (p *Painter) addBox(at pen, box *paint.Box) {
	if !box.Shape.Rect.Empty() && (box.Fill.A > 0 || len(box.Gradient.Stops) > 0 || box.Border != geom.Sides[float32]{}) {
		p.list.AddBox(at.Place, *box)
	}
}

func (p *Painter) fill(at pen, rect geom.Rect, color paint.Color) {
	p.addBox(at, &paint.Box{Shape: paint.Shape{Rect: rect}, Fill: color.Faded(at.alpha)})
}

func (p *Painter) outline(n *tree.Node, shape paint.Shape, at pen) {
	outline := &n.Style.Outline
	if outline.Width <= 0 {
		return
	}
	width := p.hairline(outline.Width)
	grow := width + geom.Round(outline.Offset*p.view.Scale)
	if grow > 0 && len(p.record.scrollClips) > 0 && n.StyleState()&style.FocusVisible != 0 {
		at.Clip = p.ringClip(at.Clip, at.Transform.Bounds(shape.Rect), grow)
	}
	shape.Rect = shape.Rect.Grown(grow)
	for i, radius := range shape.Radii {
		if radius != (geom.Vec{}) {
			shape.Radii[i] = geom.Vec{X: max(0, radius.X+grow), Y: max(0, radius.Y+grow)}
		}
	}
	p.addBox(at, &paint.Box{
		Shape: shape, Border: geom.AllSides(width),
		BorderColor: geom.AllSides(outlineColor(n)), BorderStyle: geom.AllSides(outline.Style),
	})
}

func (p *Painter) scrollbars(n *tree.Node, at pen) {
	st := n.Style
	for _, axis := range geom.Axes() {
		if bar, shown := scroll.BarOf(n, axis); shown {
			p.pill(at, bar.Track, st.Color(st.Inherited.ScrollbarTrack))
			p.pill(at, bar.Thumb, st.Color(st.Inherited.ScrollbarThumb))
		}
	}
}

func (p *Painter) pill(at pen, rect geom.Rect, color paint.Color) {
	rect = p.device(rect)
	round := geom.Vec{X: 1, Y: 1}.Mul(min(rect.W, rect.H) / 2)
	p.addBox(at, &paint.Box{Shape: paint.Shape{Rect: rect, Radii: paint.Radii{round, round, round, round}}, Fill: color})
}
