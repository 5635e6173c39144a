// Hud is a HUD on koromo's ECS, with a store, a query, live values, anchors, a call and an event: go run ./examples/hud
package main

import (
	"errors"
	"image/color"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const width, height = 800, 500

// Drone is a component that React sees, as a row of a query.
type Drone struct {
	Name string `json:"name"`
}

// Depot is a resource that React sees.
type Depot struct {
	Batteries int `json:"batteries"`
}

// These components change in every tick, so they reach the UI as live values and anchors.
type (
	orbit   struct{ radius, angle float64 }
	battery struct{ charge float64 }
)

func main() {
	app := ecs.NewApp().AddPlugins(koromo.Plugin{Source: dev.Source("examples/hud/ui/main.tsx")})
	g := newGame(app)
	ebiten.SetWindowTitle("koromo: hud")
	ebiten.SetWindowSize(width, height)
	if err := g.hud.Run(g.draw); err != nil {
		log.Fatal(err)
	}
}

type game struct {
	hud    *koromo.UI
	drones *ecs.Query2[orbit, battery]
	// scale is the screen's pixels in one unit of the world.
	scale float64
}

func newGame(app *ecs.App) *game {
	world := app.World()
	g := &game{hud: koromo.From(world), drones: ecs.NewQuery2[orbit, battery](world), scale: 1}
	ecs.SetResource(world, &Depot{Batteries: 5})
	for i, name := range []string{"Ada", "Bit", "Cog"} {
		world.Spawn(Drone{name}, orbit{radius: 70 + 50*float64(i), angle: 2 * float64(i)}, battery{1 - 0.25*float64(i)})
	}

	reactbridge.Resource[Depot](g.hud, "depot")
	reactbridge.Query[Drone](g.hud, "drones")
	reactbridge.Live(g.hud, "clock", &ecs.Resource[ecs.Time](world).Elapsed)
	reactbridge.LiveComponent(g.hud, "charge", func(b *battery) float64 { return b.charge })
	reactbridge.Handle(g.hud, "recharge", recharge)
	lost := reactbridge.NewEvent[Drone](g.hud, "lost")
	g.hud.SetCamera(ui.Camera{Locate: func(id uint64) (ui.WorldPoint, bool) {
		o, _, alive := g.drones.Get(ecs.EntityFromBits(id))
		if !alive {
			return ui.WorldPoint{}, false
		}
		return g.place(*o), true
	}})

	app.AddSystems(ecs.Update, func(world *ecs.World) {
		seconds := ecs.Resource[ecs.Time](world).Delta.Seconds()
		for e, row := range g.drones.All() {
			o, b := row.Get()
			o.angle += 60 / o.radius * seconds
			if b.charge -= seconds / 30; b.charge <= 0 {
				lost.Emit(*ecs.Get[Drone](world, e))
				world.Commands().Despawn(e)
			}
		}
	})
	return g
}

func recharge(world *ecs.World, drone ecs.Entity) error {
	depot, b := ecs.Resource[Depot](world), ecs.Mut[battery](world, drone)
	switch {
	case b == nil:
		return errors.New("that drone is gone")
	case depot.Batteries == 0:
		return errors.New("the depot is empty")
	}
	depot.Batteries, b.charge = depot.Batteries-1, 1
	return nil
}

// place is in the screen's pixels.
func (g *game) place(o orbit) ui.WorldPoint {
	sin, cos := math.Sincos(o.angle)
	return ui.WorldPoint{X: (width/2 + o.radius*cos) * g.scale, Y: (height/2 + o.radius*sin) * g.scale}
}

func (g *game) draw(screen *ebiten.Image) {
	g.scale = float64(screen.Bounds().Dx()) / width
	screen.Fill(color.RGBA{13, 17, 30, 255})
	scale, centre := float32(g.scale), g.place(orbit{})
	vector.FillCircle(screen, float32(centre.X), float32(centre.Y), 26*scale, color.RGBA{245, 176, 65, 255}, true)
	for _, row := range g.drones.All() {
		o, _ := row.Get()
		at := g.place(*o)
		vector.StrokeCircle(screen, float32(centre.X), float32(centre.Y), float32(o.radius)*scale, scale, color.RGBA{44, 53, 80, 255}, true)
		vector.FillCircle(screen, float32(at.X), float32(at.Y), 9*scale, color.RGBA{143, 211, 255, 255}, true)
	}
}
