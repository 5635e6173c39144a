package render_test

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/render"
)

// This draws a dot in the middle of each <Node painter="radar" />.
func ExamplePainter() {
	menu := koromo.New(koromo.Options{})
	defer menu.Close()
	menu.SetPainter("radar", func(dst *ebiten.Image, area render.Area) {
		x, y := area.GeoM.Apply(area.Width/2, area.Height/2)
		vector.FillCircle(dst, float32(x), float32(y), 4, color.White, true)
	})
}
