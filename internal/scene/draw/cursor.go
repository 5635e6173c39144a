package draw

import (
	"image"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/svg"
)

// CursorLook is all that the pixels of the mouse pointer's picture depend on.
type CursorLook struct {
	Image *assets.Image
	// Texture tells a reloaded image from what it was.
	Texture *assets.Texture
	Scale   float32
	Nearest bool
}

// Paint writes a list that shows the picture at its corner, and returns the picture's size in device pixels.
func (c CursorLook) Paint(list *paint.List) image.Point {
	pixels := fitRaster(geom.FromPoint(c.Image.Size()).Mul(c.Scale))
	picture := paint.Image{Image: c.Image, Dest: geom.Rect{W: pixels.X, H: pixels.Y}, Tint: paint.White(), Nearest: c.Nearest}
	if file, isVector := c.Texture.Image.(*svg.Picture); isVector && c.Image.Frame().Region == file.Bounds() {
		// A drawing that is past a limit shows as far as it came.
		raster, _ := file.Render(viewOf(file.Size(), pixels))
		picture.Raster = &assets.Texture{Image: raster}
	}
	list.Reset()
	list.AddImage(paint.Place{Transform: geom.Identity()}, picture)
	return image.Pt(int(pixels.X), int(pixels.Y))
}
