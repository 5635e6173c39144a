package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/draw"
)

// cursorPicture stands in for the system's mouse pointer, to which Ebitengine can give no image. It is apart from the
// roots' lists, so that a move of the mouse repaints none of them.
type cursorPicture struct {
	look   draw.CursorLook
	list   paint.List
	pixels *ebiten.Image
}

func (r *Renderer) drawCursor(screen *ebiten.Image) {
	c, wanted := &r.cursor, &r.scene.Cursor
	if wanted.Look.Image == nil {
		r.releaseCursor()
		return
	}
	if wanted.Look != c.look {
		size := wanted.Look.Paint(&c.list)
		if c.pixels == nil || c.pixels.Bounds().Size() != size {
			r.releaseCursor()
			c.pixels = ebiten.NewImage(size.X, size.Y)
		}
		c.look = wanted.Look
	}
	// The image may be a live one, so it is drawn in each frame.
	c.pixels.Clear()
	r.gpu.Draw(c.pixels, &c.list)
	corner := screen.Bounds().Min
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X)+float64(wanted.Corner.X), float64(corner.Y)+float64(wanted.Corner.Y))
	screen.DrawImage(c.pixels, &options)
}

func (r *Renderer) releaseCursor() {
	if c := &r.cursor; c.pixels != nil {
		r.gpu.Forget(&c.list)
		c.pixels.Deallocate()
		c.pixels, c.look = nil, draw.CursorLook{}
	}
}
