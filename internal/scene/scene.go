package scene

import (
	"io/fs"
	"time"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// Options configures a Scene.
type Options struct {
	Assets       fs.FS
	Fonts        []ui.Font
	Scaling      ui.Scaling
	Limits       ui.Limits
	OnDiagnostic func(ui.Diagnostic)
}

// Clipboard holds the text that fields cut, copy and paste.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Scene is all of one world's UI. It is a resource of that world.
type Scene struct {
	Assets    *assets.Store
	Camera    ui.Camera
	Clipboard Clipboard
	// NoNavigation leaves Tab, the arrows and the pad to the game, except inside a focus scope.
	NoNavigation bool
	// Painters holds the game's drawing functions by name, for the renderer.
	Painters map[string]any
	// Spent, unless it is nil, sums the time of each phase.
	Spent map[string]time.Duration
	// Stats counts work, for tests and the inspector.
	Stats Stats

	world  *ecs.World
	clock  *ecs.Time
	limits ui.Limits
	diagnostics
	entities

	roots  []*Root
	screen screen
	nodes  int

	resolver    style.Resolver
	engine      layout.Engine
	hiddenStyle layout.Style
	rootSheet   *style.Sheet
	fonts       fonts
	images      map[*assets.Image]map[*Node]struct{}
	sources     map[string]LiveSource

	moving, bound, anchored, reshaping, ghosts nodeList
	scrolling, tooltips, listeners             nodeList
	measured                                   []measureRequest
	events                                     []Event
	scrollRequests                             []ScrollRequest

	inputState
	focusState
	painter  painter
	spans    []text.Span
	reshaped []*layout.Node
	pieces   []*Node
	stack    []*Node
	digits   []byte
	numerals numerals
}

// Stats counts the work that a scene has done since it was made.
type Stats struct{ Styled, Shaped, Placed, Paints int }

// New adds a scene, its phases and its systems to an app.
func New(app *ecs.App, options Options) *Scene {
	limits := options.Limits.WithDefaults()
	s := &Scene{
		Assets:      assets.NewStore(options.Assets, assets.Options{MaxImageSide: limits.ImageSide, MaxIdleBytes: limits.AssetBytes}),
		Painters:    map[string]any{},
		Clipboard:   new(memoryClipboard),
		world:       app.World(),
		clock:       ecs.Resource[ecs.Time](app.World()),
		limits:      limits,
		diagnostics: diagnostics{hook: options.OnDiagnostic},
		screen:      newScreen(options.Scaling),
		engine:      layout.Engine{MaxGridTracks: limits.GridTracks},
		hiddenStyle: layout.DefaultStyle(),
		images:      map[*assets.Image]map[*Node]struct{}{},
		sources:     map[string]LiveSource{},
		moving:      nodeList{mark: listedMoving},
		bound:       nodeList{mark: listedBound},
		anchored:    nodeList{mark: listedAnchored},
		reshaping:   nodeList{mark: listedReshaping},
		ghosts:      nodeList{mark: listedGhost},
		scrolling:   nodeList{mark: listedScrolling},
		tooltips:    nodeList{mark: listedTooltip},
		listeners:   nodeList{mark: listedListener},
	}
	s.hiddenStyle.Display = layout.DisplayNone
	s.rootSheet, _ = style.Parse([]byte(`{"width":"100%","height":"100%"}`))
	s.initEntities()
	s.initFonts(options.Fonts)
	s.initInput()
	ecs.SetResource(s.world, s)

	app.AddPhaseBefore(ui.PhaseInput, ecs.PreUpdate)
	for _, phase := range []ecs.Phase{ui.PhaseApply, ui.PhaseStyle, ui.PhaseLayout, ui.PhasePaint} {
		app.AddPhaseBefore(phase, ecs.Last)
	}
	app.AddSystems(ui.PhaseInput, s.Timed("Input", s.runInput))
	app.AddSystems(ui.PhaseStyle, s.Timed("Style", s.runStyle))
	app.AddSystems(ui.PhaseLayout, s.Timed("Layout", s.runLayout))
	app.AddSystems(ui.PhasePaint, s.Timed("Paint", s.runPaint))
	app.OnClose(s.close)
	return s
}

// Timed returns a system whose time is added to Spent.
func (s *Scene) Timed(name string, run func()) ecs.System {
	return func(*ecs.World) {
		if s.Spent == nil {
			run()
			return
		}
		defer s.Spend(name, time.Now())
		run()
	}
}

// Spend adds the time since start to Spent, if that is kept.
func (s *Scene) Spend(name string, start time.Time) {
	if s.Spent != nil {
		s.Spent[name] += time.Since(start)
	}
}

// Refresh runs the style, layout and paint passes outside the schedule.
func (s *Scene) Refresh() {
	s.runStyle()
	s.runLayout()
	s.runPaint()
}

// Settled reports whether Refresh has nothing to do at the present time.
func (s *Scene) Settled() bool {
	for _, r := range s.roots {
		if r.container.marks&styleMarks != 0 || r.needsPlace || r.needsPaint {
			return false
		}
	}
	return len(s.reshaping.nodes)+len(s.scrollRequests)+len(s.measured)+len(s.events) == 0 && s.requested == nil && !s.hoverStale
}

// Limits returns the limits in force.
func (s *Scene) Limits() ui.Limits { return s.limits }

// Len returns the number of nodes, attached or not.
func (s *Scene) Len() int { return s.nodes }

// LayoutStats returns the work that layout has done.
func (s *Scene) LayoutStats() layout.Stats { return s.engine.Stats }

func (s *Scene) now() time.Duration { return s.clock.Elapsed }

func (s *Scene) close() {
	for len(s.roots) > 0 {
		s.roots[0].Close()
	}
	s.Assets.Close()
}

type memoryClipboard struct{ text string }

func (c *memoryClipboard) Read() (string, error) { return c.text, nil }

func (c *memoryClipboard) Write(text string) error {
	c.text = text
	return nil
}
