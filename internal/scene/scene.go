package scene

import (
	"io/fs"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/scene/draw"
	"github.com/koromo-ui/koromo/internal/scene/entities"
	"github.com/koromo-ui/koromo/internal/scene/flow"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/narrate"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// Options configures a Scene.
type Options struct {
	Assets  fs.FS
	Fonts   []ui.Font
	Scaling ui.Scaling
	Limits  ui.Limits

	OnDiagnostic, OnNotice func(ui.Diagnostic)
}

// Scene is all of one world's UI. It is a resource of that world.
type Scene struct {
	*tree.Forest
	Assets   *assets.Store
	Flow     *flow.Flow
	Router   *interact.Router
	Widgets  *widgets.Env
	Entities *entities.Entities
	Narrator *narrate.Narrator
	Cursor   Cursor

	// Painters holds the game's drawing functions by name, for the renderer.
	Painters map[string]any
	// Shaders holds the game's shaders by name, and Files is the asset folder that they may come from, or nil.
	Shaders map[string]Shader
	Files   fs.FS
	// DrawBudget is how long a frame may spend on new glyphs and images, and DrawWhole lifts that for the next frame.
	DrawBudget time.Duration
	DrawWhole  bool
	// RealTime is set once a real window gives the input. Until then, as in a test, only ticks move the clock.
	RealTime bool
	// Driven is set while a test's driver runs the game's Update, for which it has already begun the step.
	Driven bool
	// Spent, unless it is nil, sums the time of each phase.
	Spent map[string]time.Duration

	painter   draw.Painter
	selection *widgets.Selection
}

// Stats counts the work that a scene has done since it was made.
type Stats struct {
	flow.Stats
	// Paints includes the Patches.
	Paints, Patches, Rasters int
}

// New adds a scene, its phases and its systems to an app.
func New(app *ecs.App, options Options) *Scene {
	world := app.World()
	limits := options.Limits.WithDefaults()
	s := &Scene{
		Forest:   tree.NewForest(ecs.Resource[ecs.Time](world), limits, options.Scaling),
		Assets:   assets.NewStore(options.Assets, assets.Options{MaxImageSide: limits.ImageSide, MaxIdleBytes: limits.AssetBytes}),
		Painters: map[string]any{},
		Shaders:  map[string]Shader{},
		Files:    options.Assets,
	}
	s.OnDiagnostic = options.OnDiagnostic
	s.OnNotice = options.OnNotice
	s.Flow = flow.New(s.Forest, s.Assets, options.Fonts)
	s.Router = interact.NewRouter(s.Forest, &s.Flow.Scrolls)
	s.addLiveSticks()
	s.Widgets = &widgets.Env{Flow: s.Flow, Router: s.Router, Clipboard: new(widgets.MemoryClipboard)}
	s.selection = widgets.NewSelection(s.Widgets)
	s.Router.Selector = s.selection
	s.Entities = entities.New(world, s.Forest, s.Widgets)
	s.Narrator = narrate.New(s.Forest)
	ecs.SetResource(world, s)
	ecs.SetResource(world, s.Router.Game)

	app.AddPhaseBefore(ui.PhaseInput, ecs.PreUpdate)
	for _, phase := range []ecs.Phase{ui.PhaseApply, ui.PhaseStyle, ui.PhaseLayout, ui.PhasePaint} {
		app.AddPhaseBefore(phase, ecs.Last)
	}
	app.AddSystems(ui.PhaseInput, s.Timed("Input", s.Router.Run))
	app.AddSystems(ui.PhaseStyle, s.Timed("Style", s.style))
	app.AddSystems(ui.PhaseLayout, s.Timed("Layout", s.layout))
	app.AddSystems(ui.PhasePaint, s.Timed("Paint", s.paint))
	app.OnClose(s.Assets.Close)
	app.OnClose(s.Close)
	return s
}

// style has three steps: mark what has changed, resolve the styles, and shape the text.
func (s *Scene) style() {
	s.Entities.Read()
	s.Router.FollowLayout()
	s.Flow.Advance()

	s.Flow.Restyle()
	// What was just shown or hidden may end an exit or a drag, or move the focus, and that shows in this same frame.
	s.Router.Settle()
	s.RemoveExited()
	s.Flow.Restyle()

	s.selection.Follow()
	s.Flow.Shape()
}

func (s *Scene) layout() {
	s.Flow.Layout()
	// A focus that moves here asks to be scrolled into view, and what is carried follows the scrolling.
	s.Router.AfterLayout()
	s.Flow.RunRequests()
	s.Router.AfterScrolling()
}

func (s *Scene) paint() {
	s.Narrator.Run()
	s.painter.Paint(s.Forest)
	s.followCursor()
}

// Refresh runs the style, layout and paint passes outside the schedule, for a screen whose size has just changed.
func (s *Scene) Refresh() {
	s.style()
	s.layout()
	s.paint()
}

// Settled reports whether the passes have nothing to do at the present time.
func (s *Scene) Settled() bool {
	return s.Clean() && s.Flow.Idle() && s.Router.Idle() && s.Widgets.Idle()
}

// Stats returns the work done so far.
func (s *Scene) Stats() Stats {
	return Stats{Stats: *s.Flow.Stats, Paints: s.painter.Paints + s.painter.Patches, Patches: s.painter.Patches, Rasters: s.painter.Rasters}
}

// Timed returns a system whose time is added to Spent.
func (s *Scene) Timed(name string, run func()) ecs.System {
	return func(*ecs.World) {
		if s.Spent != nil {
			defer s.Spend(name, time.Now())
		}
		run()
	}
}

// Spend adds the time since start to Spent, if that is kept.
func (s *Scene) Spend(name string, start time.Time) {
	if s.Spent != nil {
		s.Spent[name] += time.Since(start)
	}
}
