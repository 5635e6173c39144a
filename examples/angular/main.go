// Angular runs a real Angular app in the embedded engine, through the command buffer: go run ./examples/angular
package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
)

func main() {
	source, err := build()
	if err != nil {
		log.Fatal(err)
	}
	screen := koromo.New(koromo.Options{Source: source})
	connect(screen.Bridge)
	ebiten.SetWindowTitle("koromo with Angular")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := screen.Run(nil); err != nil {
		log.Fatal(err)
	}
}

// build installs this folder's own npm packages the first time, and compiles the app.
func build() (reactbridge.Source, error) {
	_, file, _, _ := runtime.Caller(0)
	dir := filepath.Dir(file)
	if err := dev.Install(dir, os.Stderr); err != nil {
		return nil, err
	}
	command := exec.Command("npm", "run", "--silent", "build")
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the Angular app does not build: %w\n%s", err, output)
	}
	return reactbridge.Built(os.DirFS(dir), "dist"), nil
}

// guild is the game: it earns a coin a second, and pays for recruits.
type guild struct{ earned, spent int }

type recruit struct {
	Level int  `json:"level"`
	Horse bool `json:"horse"`
}

func (g *guild) gold() int { return 100 + g.earned - g.spent }

func (g *guild) hire(r recruit) (price int, err error) {
	if price = 20 * r.Level; r.Horse {
		price += 30
	}
	if price > g.gold() {
		return 0, errors.New("the guild cannot afford that")
	}
	g.spent += price
	return price, nil
}

func connect(screen *reactbridge.Bridge) {
	g := new(guild)
	screen.App().AddSystems(ecs.Update, func(world *ecs.World) {
		g.earned = int(ecs.Resource[ecs.Time](world).Elapsed / time.Second)
	})
	reactbridge.StoreFunc(screen, "gold", g.gold)
	reactbridge.Handle(screen, "hire", g.hire)
	screen.SetImage("banner.png", terrain(image.Pt(320, 80), 1))
	screen.SetView(cmdbuf.MapView, func(node *cmdbuf.Node, size image.Point) image.Image {
		zoom, _ := node.Prop("zoom").Number()
		return terrain(size, zoom)
	})
}

func terrain(size image.Point, zoom float64) image.Image {
	bands := []color.RGBA{{38, 84, 140, 255}, {58, 118, 178, 255}, {214, 196, 140, 255}, {94, 160, 96, 255}, {56, 116, 74, 255}}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			u, v := float64(x)/(8+4*zoom), float64(y)/(8+4*zoom)
			height := (math.Sin(u+math.Sin(v*1.7)) + math.Cos(v*1.3+math.Sin(u*0.6)) + 2) / 4
			picture.SetRGBA(x, y, bands[int(height*float64(len(bands)))%len(bands)])
		}
	}
	return picture
}
