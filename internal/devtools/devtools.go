// Package devtools draws the error overlay and the inspector, which are built in Go so that they work when React does not.
// It also links the script to React DevTools.
package devtools

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// Tools is the overlay and the inspector of one app.
type Tools struct {
	overlay     overlay
	inspector   inspector
	highlighter highlighter
	// swallowed holds the keys whose presses the tools took, so that they take the releases too.
	swallowed map[string]bool
}

// New adds the tools to an app that has a UI.
func New(app *ecs.App) *Tools {
	s := ecs.Resource[scene.Scene](app.World())
	t := &Tools{
		overlay:     overlay{view: view{scene: s, id: "koromo:errors"}},
		inspector:   inspector{view: view{scene: s, id: "koromo:inspector"}, clock: ecs.Resource[ecs.Time](app.World())},
		highlighter: highlighter{view: view{scene: s, id: "koromo:highlights"}},
		swallowed:   map[string]bool{},
	}
	s.Development = true
	s.Observe(t.overlay.add)
	s.Router.Intercept = t.intercept
	// Edits wait for this system, since a fault may be reported in the middle of a pass.
	app.AddSystems(ui.PhaseApply, func(*ecs.World) {
		t.highlighter.update()
		t.inspector.update()
		t.overlay.update()
	})
	return t
}

// ClearErrors takes the overlay down.
func (t *Tools) ClearErrors() { t.overlay.clear() }

func (t *Tools) intercept(e input.Event) bool {
	switch {
	case e.Kind == input.KeyUp:
		defer delete(t.swallowed, e.Code)
		return t.swallowed[e.Code]
	case e.Kind == input.KeyDown && e.Key == "F12":
		t.inspector.open = !t.inspector.open
	case e.Kind == input.KeyDown && e.Key == "Escape" && len(t.overlay.errors) > 0:
		t.overlay.clear()
	default:
		return len(t.overlay.errors) == 0 && (t.highlighter.point(e) || t.inspector.point(e))
	}
	t.swallowed[e.Code] = true
	return true
}
