package draw

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// strips paints one pass of a paragraph whose letters are moved or hidden.
func (p *Painter) strips(n *tree.Node, pass textPass, corner geom.Vec, at pen) {
	strips := n.Extras.Text.Letters
	if pass == passBackground {
		strips = n.Extras.Text.Spans
	}
	origin := p.device(geom.Rect{}.At(corner)).Min()
	area := at.visible.Moved(corner.Mul(-1))
	ink := p.ink
	for i := range strips {
		strip := &strips[i]
		m := strip.Transform
		if strip.Opacity <= 0 || m.Bounds(strip.Run.Rect.Grown(2*strip.Run.Size)).Intersect(area).Empty() {
			continue
		}
		own := at
		own.alpha *= strip.Opacity
		if m != geom.Identity() {
			m.E, m.F = m.E*p.view.Scale, m.F*p.view.Scale
			own.Transform = at.Transform.Mul(m.About(origin))
		}
		if strip.Colored {
			p.ink = &strip.Color
		}
		p.run(n, pass, &strip.Run, corner, origin, &own)
		p.ink = ink
	}
}

// selection paints what lies behind the selected part of n's text.
func (p *Painter) selection(n *tree.Node, corner geom.Vec, at pen) {
	selection := n.Extras.Text.Selection
	p.selected = n.Paragraph.Shaped.AppendSelection(p.selected[:0], selection[0], selection[1])
	for _, rect := range p.selected {
		p.fill(at, p.device(rect.Moved(corner)), n.Style.Color(n.Style.Inherited.SelectionColor))
	}
}

// slotted paints a box in a line of text, which fades with the spans around it.
func (p *Painter) slotted(box *tree.Node, at pen) {
	switch opacity := box.Extras.Slot.Opacity; {
	case opacity >= 1:
		p.subtree(box, at)
	case opacity > 0:
		p.list.BeginLayer(opacity)
		p.subtree(box, at)
		p.list.EndLayer()
	}
}
