// Gallery shows koromo's layout, paint, text, images, widgets and motion: go run ./examples/gallery
package main

import (
	"image/color"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
)

func main() {
	g := newGallery(dev.Source("examples/gallery/ui/main.tsx"))
	ebiten.SetWindowTitle("koromo: gallery")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := g.Run(g.drawWaves); err != nil {
		log.Fatal(err)
	}
}

type gallery struct {
	*koromo.UI
	clock *ecs.Time
	waves *ebiten.Image
}

func newGallery(source reactbridge.Source) *gallery {
	files := drawAssets()
	g := &gallery{UI: koromo.New(koromo.Options{Source: source, Assets: files, Fonts: addSystemFonts(files)}), waves: ebiten.NewImage(180, 110)}
	g.clock = ecs.Resource[ecs.Time](g.App().World())
	g.SetImage("waves", g.waves)
	g.SetPainter("orbit", g.drawOrbit)
	reactbridge.LiveFunc(g, "charge", func() float64 { return 0.5 + math.Sin(g.clock.Elapsed.Seconds())/2 })
	return g
}

func (g *gallery) drawWaves(*ebiten.Image) {
	g.waves.Fill(color.RGBA{20, 40, 80, 255})
	for x := float32(0); x < 180; x += 6 {
		height := 50 + 30*float32(math.Sin(float64(x)/24+3*g.clock.Elapsed.Seconds()))
		vector.FillRect(g.waves, x, 110-height, 4, height, color.RGBA{106, 169, 255, 255}, false)
	}
}

func (g *gallery) drawOrbit(dst *ebiten.Image, area render.Area) {
	for i := range 12 {
		sin, cos := math.Sincos(g.clock.Elapsed.Seconds() + float64(i)/2)
		x, y := area.GeoM.Apply(area.Width*(0.5+0.4*cos), area.Height*(0.5+0.4*sin))
		vector.FillCircle(dst, float32(x), float32(y), float32(area.GeoM.Element(0, 0))*float32(2+i/2), color.RGBA{94, 200, 160, 255}, true)
	}
}
