// Flash has a system flash a React button that the player has left alone, as a tutorial would: go run ./examples/flash
package main

import (
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

const (
	patience  = 2 * time.Second
	flashTime = 600 * time.Millisecond
)

// flash is on an entity for as long as it is lit.
type flash struct{ left time.Duration }

func main() {
	app := ecs.NewApp().AddPlugins(koromo.Plugin{Source: dev.Source("examples/flash/ui/main.tsx")})
	addHint(app)
	ebiten.SetWindowTitle("koromo: flash")
	if err := koromo.From(app.World()).Run(nil); err != nil {
		log.Fatal(err)
	}
}

func addHint(app *ecs.App) {
	world := app.World()
	clock := ecs.Resource[ecs.Time](world)
	events := ecs.NewReader[ui.Event](world)
	named := ecs.NewQuery1[ui.TestID](world)
	flashing := ecs.NewQuery1[flash](world, ecs.Mutates[flash]())
	var idle time.Duration

	light := func(w *ecs.World) {
		idle += clock.Delta
		for _, e := range events.Read() {
			if e.Kind == ui.Activated {
				idle = 0
			}
		}
		if idle < patience {
			return
		}
		idle = 0
		for e, id := range named.All() {
			if *id == "buy" {
				w.Commands().Insert(e, ui.Style{"boxShadow": "0 0 24px 6px gold", "scale": 1.08}, flash{left: flashTime})
			}
		}
	}

	// Without the ui.Style, the button has React's style again, and its own transition eases it there.
	dim := func(w *ecs.World) {
		for e, f := range flashing.All() {
			f.left -= clock.Delta
			if f.left <= 0 {
				ecs.RemoveLater[ui.Style](w.Commands(), e)
				ecs.RemoveLater[flash](w.Commands(), e)
			}
		}
	}
	app.AddSystems(ecs.Update, light, dim)
}
