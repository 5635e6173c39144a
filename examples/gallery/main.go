// Gallery shows koromo's layout, paint, text, images, effects, widgets and motion: go run ./examples/gallery
package main

import (
	"image/color"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
)

func main() {
	g := newGallery("examples/gallery/ui", dev.Source("examples/gallery/ui/main.tsx"))
	ebiten.SetWindowTitle("koromo: gallery")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := g.Run(g.drawWorld); err != nil {
		log.Fatal(err)
	}
}

type gallery struct {
	*koromo.UI
	clock *ecs.Time
	waves *ebiten.Image
}

// newGallery takes the folder of the UI, and its script.
func newGallery(dir string, source reactbridge.Source) *gallery {
	files := drawAssets()
	addSprites(files)
	options := koromo.Options{Source: source, Assets: overlaid{files, os.DirFS(filepath.Join(dir, "assets"))}, Fonts: addSystemFonts(files)}
	g := &gallery{UI: koromo.New(options), waves: ebiten.NewImage(180, 110)}
	g.clock = ecs.Resource[ecs.Time](g.App().World())
	g.SetImage("waves", g.waves)
	g.SetPainter("orbit", render.WithProps(g.drawOrbit))
	g.SetShaderFile("dissolve", "dissolve.kage")
	g.SetShaderFile("shine", "shine.kage")
	reactbridge.LiveFunc(g, "charge", func() float64 { return 0.5 + math.Sin(g.clock.Elapsed.Seconds())/2 })
	return g
}

// drawWorld draws the game that the Effects page lies over.
func (g *gallery) drawWorld(screen *ebiten.Image) {
	g.drawWaves()
	screen.Fill(color.RGBA{22, 34, 56, 255})
	size := screen.Bounds().Size()
	for i := range 90 {
		phase, tint := float64(i), uint8(i*37%90)
		x := 0.5 + 0.55*math.Sin(phase*2.4+g.clock.Elapsed.Seconds()/5)
		y := 0.5 + 0.55*math.Cos(phase*1.1+g.clock.Elapsed.Seconds()/7)
		vector.FillRect(screen, float32(x)*float32(size.X), float32(y)*float32(size.Y), 56, 56, color.RGBA{30 + tint, 120 - tint, 90, 255}, false)
	}
}

func (g *gallery) drawWaves() {
	g.waves.Fill(color.RGBA{20, 40, 80, 255})
	for x := float32(0); x < 180; x += 6 {
		height := 50 + 30*float32(math.Sin(float64(x)/24+3*g.clock.Elapsed.Seconds()))
		vector.FillRect(g.waves, x, 110-height, 4, height, color.RGBA{106, 169, 255, 255}, false)
	}
}

type orbitProps struct{ Dots int }

func (g *gallery) drawOrbit(dst *ebiten.Image, area render.Area, props orbitProps) {
	for i := range props.Dots {
		sin, cos := math.Sincos(g.clock.Elapsed.Seconds() + float64(i)/2)
		x, y := area.GeoM.Apply(area.Width*(0.5+0.4*cos), area.Height*(0.5+0.4*sin))
		vector.FillCircle(dst, float32(x), float32(y), float32(area.GeoM.Element(0, 0))*float32(2+i/2), color.RGBA{94, 200, 160, 255}, true)
	}
}
