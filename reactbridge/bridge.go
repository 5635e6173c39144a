package reactbridge

import (
	"cmp"
	"image"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/localstore"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const (
	defaultBudget       = 2 * time.Millisecond
	defaultCommitBudget = 3 * time.Millisecond
)

// Bridge is one UI in one app. It is a resource of the app's world.
type Bridge struct {
	app     *ecs.App
	scene   *scene.Scene
	clock   *ecs.Time
	options Options
	gate    *callback.Gate

	channel  *channel
	parser   *parser
	stager   stager
	entities entityTable
	// script is nil while no script runs.
	script   *script
	started  bool
	restarts restarts
	roots    []*mount
	// gaveInput says that the script has had an event in this tick, whose answer is worth a short wait.
	gaveInput bool
	// calledSincePublish says that a handler has run since the stores were last sent.
	calledSincePublish bool
	// settling says that Settle is running the phases, and exchanges messages with the script itself.
	settling bool
	timer    *time.Timer

	registry
	preferences
	worldScreens
	hasher jsonvalue.Hasher
	device ui.Device
	outbox outbox
	// storage is nil if localStorage has no home.
	storage *localstore.Store
	// runningCalls counts the goroutines of HandleAsync, those of earlier scripts included.
	runningCalls atomic.Int64

	commands commandState
	acts     *ecs.Reader[ui.Event]
}

// mount is a root that the script renders into.
type mount struct {
	root *tree.Root
	// stale says that its nodes are those of an earlier script, and stay only until the present one sends its own.
	stale    bool
	viewport tree.Viewport
	// commands is nil until the root gets a command buffer.
	commands *commandMount
}

// Host is a [*Bridge], or anything that embeds one: a koromo.UI or a uitest.UI.
type Host interface{ bridge() *Bridge }

func (b *Bridge) bridge() *Bridge { return b }

// New adds a UI to an app. The script starts with the first step, so register stores and calls before that.
// A fault of the options is reported as a diagnostic, like any other.
func New(app *ecs.App, options Options) *Bridge {
	if source, has := options.Source.(interface{ Assets() fs.FS }); has && options.Assets == nil {
		options.Assets = source.Assets()
	}
	if options.Engine == nil {
		options.Engine = defaultEngine()
	}
	if options.Console == nil {
		options.Console = os.Stderr
	}
	options.Budget = cmp.Or(options.Budget, defaultBudget)
	options.CommitBudget = cmp.Or(options.CommitBudget, defaultCommitBudget)
	options.Limits = options.Limits.WithDefaults()
	b := &Bridge{
		app: app, options: options, clock: ecs.Resource[ecs.Time](app.World()),
		channel:  newChannel(options.Limits.FrameBytes),
		registry: newRegistry(), timer: time.NewTimer(0), acts: ecs.NewReader[ui.Event](app.World()),
	}
	b.gate = callback.NewGate(options.OnDiagnostic, func(d ui.Diagnostic) { b.scene.Report(d) })
	if options.Record != nil {
		b.options.Record = guardedRecord{b.gate, options.Record}
	}
	if options.Storage != nil {
		b.storage = localstore.Open(options.Storage, b.outbox.addFault)
	}
	b.scene = scene.New(app, scene.Options{
		Assets: options.Assets, Fonts: options.Fonts, Scaling: options.Scaling, Limits: options.Limits,
		OnDiagnostic: b.gate.Queue, OnNotice: guardNotices(b.gate, options.OnNotice),
	})
	b.preferences = preferences{b.scene, b.gate}
	b.worldScreens = worldScreens{b.scene, b.gate}
	b.narrateTo(options.OnNarration)
	b.parser = newParser(options.Limits, b.scene.Widgets)
	b.scene.DrawBudget = options.CommitBudget
	b.scene.Widgets.ClientIdle = b.scriptIdle
	b.scene.Widgets.OpenKeyboard = guardKeyboard(b, options.OnKeyboard)
	b.scene.Flow.Camera = guardCamera(b.gate, options.Camera)
	b.scene.Router.NoNavigation = options.NoNavigation
	b.scene.Entities.OnSpawn = b.entities.add
	b.scene.Entities.OnDespawn = b.entities.remove
	if err := b.addRoot(MainRoot, options.Root); err != nil {
		b.report(ui.Error, err.Error())
		_ = b.addRoot(MainRoot, ui.RootOptions{}) // cannot fail
	}
	ecs.SetResource(app.World(), b)
	ecs.SetResource(app.World(), b.gate)
	// Events leave as soon as they are made, so that the script runs beside the game's systems.
	app.AddSystems(ui.PhaseInput, b.forward)
	app.AddSystems(ui.PhaseApply, b.scene.Timed("Apply", b.exchange))
	app.AddSystems(ui.PhaseStyle, func(*ecs.World) { preloads{b}.report() })
	app.AddSystems(ui.PhasePaint, b.forward)
	for _, phase := range []ecs.Phase{ui.PhaseInput, ui.PhaseApply, ui.PhaseStyle, ui.PhaseLayout, ui.PhasePaint} {
		app.AddSystems(phase, func(*ecs.World) { b.gate.SafePoint() })
	}
	app.PostponeClose(b.postponeClose)
	app.OnClose(b.close)
	if plugin, is := options.Source.(ecs.Plugin); is {
		app.AddPlugins(plugin)
	}
	b.gate.SafePoint()
	return b
}

// From returns the UI of a world, or nil.
func From(world *ecs.World) *Bridge { return ecs.Resource[Bridge](world) }

// App returns the app that holds the UI's entities.
func (b *Bridge) App() *ecs.App { return b.app }

// Input returns this tick's input, less the UI's share. The pointer stays the same.
func (b *Bridge) Input() *ui.Input { return b.scene.Router.Game }

// Events returns what the player has done to the UI since the last call, for a game with no systems. Call it in each
// tick, after the UI's Update, to miss none. The slice lasts until the tick ends.
func (b *Bridge) Events() []ui.Event { return b.acts.Read() }

// SetScaling changes how the UI is scaled to the screen.
func (b *Bridge) SetScaling(scaling ui.Scaling) {
	b.gate.WhenSafe(func() { b.scene.SetScaling(scaling) })
}

// SetCamera changes how anchors find their places.
func (b *Bridge) SetCamera(camera ui.Camera) {
	b.gate.WhenSafe(func() { b.scene.Flow.Camera = guardCamera(b.gate, camera) })
}

// SetImage gives a name, for an Image's src, to a picture made by code. An *ebiten.Image is drawn as it is in each frame.
func (b *Bridge) SetImage(name string, picture image.Image) {
	b.gate.WhenSafe(func() { b.scene.Assets.SetImage(name, picture) })
}

// SetBundle names components that a node has for as long as its components prop lists the name.
func (b *Bridge) SetBundle(name string, components ...any) {
	b.gate.WhenSafe(func() { b.scene.Entities.SetBundle(name, components) })
}

// ToScreen takes a point in a root's logical pixels, as a ui.Box has them, to the pixels of the game's screen.
// It returns the point as it is if there is no such root.
func (b *Bridge) ToScreen(root string, point ui.Point) ui.Point {
	if m := b.mount(root); m != nil {
		at := m.root.ToGame(geom.Vec{X: float32(point.X), Y: float32(point.Y)})
		return ui.Point{X: float64(at.X), Y: float64(at.Y)}
	}
	return point
}

// AddRoot makes another tree, above the others, and renders the app into it. From a callback in the middle of a pass
// it returns nil and waits for that pass to end; an error is then a diagnostic.
func (b *Bridge) AddRoot(id string, options ui.RootOptions) error {
	if !b.gate.MidPass() {
		return b.addRoot(id, options)
	}
	b.gate.WhenSafe(func() {
		if err := b.addRoot(id, options); err != nil {
			b.gate.Refuse("AddRoot", err.Error())
		}
	})
	return nil
}

func (b *Bridge) addRoot(id string, options ui.RootOptions) error {
	if b.closed() {
		return ErrClosed
	}
	sheet, err := rootSheet(id, options.Style)
	if err != nil {
		return err
	}
	root, err := b.scene.AddRoot(id, tree.RootOptions{Sheet: sheet, Offscreen: options.Offscreen, Scaling: options.Scaling})
	if err != nil {
		return err
	}
	root.Dialect = foreignDialect()
	m := &mount{root: root}
	b.roots = append(b.roots, m)
	if b.script != nil {
		b.publishViewport(m)
		b.script.Render(id)
	}
	return nil
}

// RemoveRoot frees a tree and unmounts the app from it. It does nothing if there is no such root.
func (b *Bridge) RemoveRoot(id string) {
	b.gate.WhenSafe(func() {
		m := b.mount(id)
		if m == nil {
			return
		}
		if staged := b.stager.commit; staged != nil && staged.root == m.root {
			b.stager.cancel()
		}
		m.closeCommands()
		m.root.Close()
		b.roots = slices.DeleteFunc(b.roots, func(other *mount) bool { return other == m })
		if b.script != nil {
			b.script.removed[id] = true
			b.script.Unmount(id)
		}
	})
}

func (b *Bridge) mount(id string) *mount {
	for _, m := range b.roots {
		if m.root.ID == id {
			return m
		}
	}
	return nil
}

func (b *Bridge) report(severity ui.Severity, message string) {
	b.scene.Report(ui.Diagnostic{Severity: severity, Message: message})
}
