package draw

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Content is a behaviour that draws what lies between its node's background and its children.
type Content interface {
	// Draw is called whenever the root is painted. A behaviour whose look changes by itself sets Root.NeedsPaint.
	Draw(c *Canvas)
}

// Canvas is what a Content draws on. It takes the logical pixels of the node's Rect, and lasts for one call.
type Canvas struct {
	painter *Painter
	node    *tree.Node
	pen     pen
	ink     paint.Color
}

func (p *Painter) content(n *tree.Node, content Content, at pen) {
	if !n.Style.Inherited.Hidden {
		p.canvas = Canvas{painter: p, node: n, pen: at}
		content.Draw(&p.canvas)
	}
}

// Clip keeps all that follows inside a rectangle.
func (c *Canvas) Clip(rect geom.Rect) {
	c.pen.visible = c.pen.visible.Intersect(rect)
	c.pen.Clip = c.painter.list.AddClip(c.pen.Clip, paint.Shape{Rect: c.painter.device(rect)}, c.pen.Transform)
}

// Fill fills a rectangle.
func (c *Canvas) Fill(rect geom.Rect, color paint.Color) {
	c.painter.fill(c.pen, c.painter.device(rect), color)
}

// VerticalLine is Fill for a thin rectangle, whose width in device pixels must not depend on where it lies.
func (c *Canvas) VerticalLine(rect geom.Rect, color paint.Color) {
	line := c.painter.device(rect)
	line.W = c.painter.hairline(rect.W)
	c.painter.fill(c.pen, line, color)
}

// Text draws the node's paragraph in a colour, with its top left corner at a point.
func (c *Canvas) Text(corner geom.Vec, color paint.Color) {
	c.painter.ink = &c.ink
	c.ink = color
	c.painter.paragraph(c.node, corner, c.pen)
	c.painter.ink = nil
}
