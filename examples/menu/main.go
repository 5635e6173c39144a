// Menu is a title screen and its options, made by systems alone, with no script: go run ./examples/menu
package main

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

type screen int

const (
	title screen = iota
	options
)

// settings is the resource that the options change.
type settings struct {
	name   string
	volume float64
	music  bool
}

// action is a component that says what a control does when the player activates or changes it.
type action struct{ run func(ui.Event) }

func main() {
	app := ecs.NewApp().AddPlugins(koromo.Plugin{})
	menu := koromo.From(app.World())
	addMenu(app, menu.Quit)
	ebiten.SetWindowTitle("koromo: menu")
	if err := menu.Run(nil); err != nil {
		log.Fatal(err)
	}
}

func addMenu(app *ecs.App, quit func()) {
	chosen := &settings{name: "Ada", volume: 70, music: true}
	ecs.SetResource(app.World(), chosen)
	state := ecs.InitState(app, title)

	app.AddSystems(ecs.OnEnter(title), func(w *ecs.World) {
		panel := spawnPanel(w, title, "Welcome, "+chosen.name)
		first := spawnButton(w, panel, "Options", func() { state.SetNext(options) })
		ecs.Set(w, spawnButton(w, panel, "Load", func() {}), ui.Disabled{})
		spawnButton(w, panel, "Quit", quit)
		ecs.Resource[ui.InputFocus](w).Entity = first
	})

	app.AddSystems(ecs.OnEnter(options), func(w *ecs.World) {
		panel := spawnPanel(w, options, "Options")
		ui.Spawn(w, panel, ui.TextInput{Placeholder: "Your name", MaxLength: 12}, ui.Text{Value: chosen.name}, ui.TestID("name"),
			action{func(e ui.Event) { chosen.name = e.Value.(string) }})
		volumeText := func() ui.Text { return ui.Text{Value: fmt.Sprint("Volume: ", chosen.volume)} }
		label := ui.Spawn(w, panel, volumeText())
		slider := ui.Spawn(w, panel, ui.Slider{Value: chosen.volume, Max: 100, Step: 10}, action{func(e ui.Event) {
			chosen.volume = e.Value.(float64)
			ecs.Set(w, label, volumeText())
		}})
		ui.Spawn(w, panel, ui.Checkbox{Checked: chosen.music}, ui.Text{Value: "Music"},
			action{func(e ui.Event) { chosen.music = e.Value.(bool) }})
		spawnButton(w, panel, "Back", func() { state.SetNext(title) })
		ecs.Resource[ui.InputFocus](w).Entity = slider
	})

	events := ecs.NewReader[ui.Event](app.World())
	app.AddSystems(ecs.Update, func(w *ecs.World) {
		for _, e := range events.Read() {
			if a := ecs.Get[action](w, e.Entity); a != nil && (e.Kind == ui.Activated || e.Kind == ui.Changed) {
				a.run(e)
			}
		}
	})
}

// spawnPanel makes a centred panel that lasts as long as a screen.
func spawnPanel(w *ecs.World, on screen, heading string) ecs.Entity {
	backdrop := ui.Spawn(w, ecs.Entity{}, ecs.DespawnOnExit[screen]{State: on},
		ui.Style{"flexGrow": 1, "alignItems": "center", "justifyContent": "center", "backgroundColor": "#0d111e"})
	panel := ui.Spawn(w, backdrop, ui.Style{
		"flexDirection": "column", "gap": 14, "width": 320, "padding": 28, "borderRadius": 12,
		"backgroundColor": "#1a2032", "color": "#eef1f8", "fontSize": 18,
	})
	ui.Spawn(w, panel, ui.Text{Value: heading}, ui.Style{"fontSize": 26, "fontWeight": 700, "textAlign": "center"})
	return panel
}

func spawnButton(w *ecs.World, parent ecs.Entity, caption string, run func()) ecs.Entity {
	return ui.Spawn(w, parent, ui.Clickable{}, ui.Text{Value: caption}, action{func(ui.Event) { run() }}, ui.Style{
		"padding": 10, "borderRadius": 8, "backgroundColor": "#2c3550", "transition": "backgroundColor 120ms",
		"hover":   ui.Style{"backgroundColor": "#46527a"},
		"pressed": ui.Style{"scale": 0.97},
	})
}
