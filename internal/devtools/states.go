package devtools

import (
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// StateBar lists the states of a preview along the bottom of the window. A click or F8 chooses one, and F7 hides the bar.
type StateBar struct {
	view
	choose func(name string)

	names   []string
	shown   string
	hidden  bool
	changed bool
	tabs    map[*tree.Node]string
}

// NewStateBar adds a bar to an app that has the other tools. It is not drawn until it has states.
func NewStateBar(app *ecs.App, choose func(name string)) *StateBar {
	s := ecs.Resource[scene.Scene](app.World())
	b := &StateBar{view: view{scene: s, id: "koromo:states"}, choose: choose}
	others := s.Router.Intercept
	s.Router.Intercept = func(e input.Event) bool { return b.intercept(e) || others(e) }
	app.AddSystems(ui.PhaseApply, func(*ecs.World) { b.update() })
	return b
}

// SetStates gives the names, and the one that is shown.
func (b *StateBar) SetStates(names []string, shown string) {
	b.names, b.shown, b.changed = names, shown, true
}

func (b *StateBar) intercept(e input.Event) bool {
	switch {
	case len(b.names) == 0:
		return false
	case e.Kind == input.Down:
		name, isTab := b.tabs[b.scene.Router.HitAt(e.At)]
		if isTab {
			b.choose(name)
		}
		return isTab
	case e.Kind == input.KeyDown && e.Key == "F7":
		b.hidden, b.changed = !b.hidden, true
	case e.Kind == input.KeyDown && e.Key == "F8":
		b.shown = b.names[(slices.Index(b.names, b.shown)+1)%len(b.names)]
		b.choose(b.shown)
	}
	return (e.Kind == input.KeyDown || e.Kind == input.KeyUp) && (e.Key == "F7" || e.Key == "F8")
}

func (b *StateBar) update() {
	if !b.changed {
		return
	}
	b.changed = false
	b.hide()
	b.tabs = map[*tree.Node]string{}
	if b.hidden || len(b.names) == 0 {
		return
	}
	strip := b.box(b.show(), `{"position":"absolute","left":8,"right":8,"bottom":8,"justifyContent":"center"}`)
	bar := b.box(strip, `{"flexWrap":"wrap","alignItems":"center","gap":2,"padding":3,"borderRadius":8,"background":"#10141ce6",
		"fontFamily":"Go Mono","fontSize":13,"color":"#d6dcea"}`)
	for _, name := range b.names {
		look := `{"padding":"4px 10px","borderRadius":5,"cursor":"pointer","backgroundColor":"#ffffff08","hover":{"backgroundColor":"#ffffff28"}}`
		if name == b.shown {
			look = `{"padding":"4px 10px","borderRadius":5,"backgroundColor":"#2d5fa8","color":"white"}`
		}
		if tab := b.text(bar, look, name); tab != nil {
			b.tabs[tab] = name
		}
	}
	b.text(bar, `{"padding":"4px 10px","color":"#8590a8"}`, "F8 next, F7 hide")
}
