package preview

import (
	"strconv"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/toolname"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// Game is what Go does for a mock: it shows the live values, places the anchors and keeps the choice of a state.
type Game struct {
	// State is the name of the state to show, or "" for the first. The script follows a change.
	State string
	// OnStates, if set, hears the names of the mock's states each time that one of them starts.
	OnStates func(names []string, shown string)

	scene *scene.Scene
	live  liveValues
}

// liveValues has its entities as text, as JSON's keys are. A value that has no entity is under "".
type liveValues struct {
	Values map[string]map[string]any `json:"values"`
	Places map[string]struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
	} `json:"places"`
}

type states struct {
	Names []string `json:"names"`
	Shown string   `json:"shown"`
}

// Bind registers the game with a UI whose source has a [Subject]'s front.
func (g *Game) Bind(bridge *reactbridge.Bridge) {
	const prefix = toolname.Prefix + "preview:"
	g.scene = ecs.Resource[scene.Scene](bridge.App().World())
	reactbridge.Store(bridge, prefix+"state", &g.State)
	reactbridge.Handle(bridge, prefix+"live", g.setLive)
	reactbridge.Handle(bridge, prefix+"states", func(s states) {
		if g.OnStates != nil {
			g.OnStates(s.Names, s.Shown)
		}
	})
	bridge.SetCamera(ui.Camera{
		Locate: g.locate,
		Project: func(p ui.WorldPoint) (ui.Point, bool) {
			return bridge.ToScreen(reactbridge.MainRoot, ui.Point{X: p.X, Y: p.Y}), true
		},
	})
}

func (g *Game) setLive(live liveValues) {
	for name := range live.Values {
		if _, known := g.live.Values[name]; !known {
			g.scene.Flow.SetLive(name, func(entity uint64) (tree.LiveValue, bool) { return g.read(name, entity) })
		}
	}
	g.live = live
}

func (g *Game) read(name string, entity uint64) (tree.LiveValue, bool) {
	value, found := g.live.Values[name][""]
	if !found {
		value = g.live.Values[name][strconv.FormatUint(entity, 10)]
	}
	switch value := value.(type) {
	case float64:
		return tree.LiveValue{Number: value}, true
	case string:
		return tree.LiveValue{Text: value, IsText: true}, true
	}
	return tree.LiveValue{}, false
}

func (g *Game) locate(entity uint64) (ui.WorldPoint, bool) {
	place, found := g.live.Places[strconv.FormatUint(entity, 10)]
	return ui.WorldPoint{X: place.X, Y: place.Y}, found
}
