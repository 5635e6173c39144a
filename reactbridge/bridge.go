package reactbridge

import (
	"cmp"
	"image"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/idmap"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/ui"
)

const defaultBudget = 2 * time.Millisecond

// Bridge is one UI in one app. It is a resource of the app's world.
type Bridge struct {
	app     *ecs.App
	scene   *scene.Scene
	clock   *ecs.Time
	options Options

	channel  *channel
	parser   parser
	entities entityTable
	// script is nil while no script runs.
	script  *script
	started bool
	roots   []*mount
	// gaveInput says that the script has had an event in this tick, whose answer is worth a short wait.
	gaveInput bool
	timer     *time.Timer

	registry
	hasher jsonvalue.Hasher
	device ui.Device
	outbox []outgoing

	commands commandState
}

// mount is a root that the script renders into.
type mount struct {
	root *scene.Root
	// stale says that its nodes are those of an earlier script, and stay only until the present one sends its own.
	stale    bool
	viewport scene.Viewport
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
	options.Budget, options.Limits = cmp.Or(options.Budget, defaultBudget), options.Limits.WithDefaults()
	b := &Bridge{
		app: app, options: options, clock: ecs.Resource[ecs.Time](app.World()),
		channel: newChannel(options.Limits.FrameBytes), parser: newParser(options.Limits),
		registry: newRegistry(), timer: time.NewTimer(0),
	}
	b.scene = scene.New(app, scene.Options{
		Assets: options.Assets, Fonts: options.Fonts, Scaling: options.Scaling, Limits: options.Limits, OnDiagnostic: options.OnDiagnostic,
	})
	b.scene.Camera, b.scene.NoNavigation = options.Camera, options.NoNavigation
	b.scene.OnSpawn, b.scene.OnDespawn = b.entities.add, b.entities.remove
	if err := b.AddRoot(MainRoot, options.Root); err != nil {
		b.report(ui.Error, err.Error())
		_ = b.AddRoot(MainRoot, ui.RootOptions{}) // cannot fail
	}
	ecs.SetResource(app.World(), b)
	// Events leave as soon as they are made, so that the script runs beside the game's systems.
	app.AddSystems(ui.PhaseInput, b.forward)
	app.AddSystems(ui.PhaseApply, b.scene.Timed("Apply", b.exchange))
	app.AddSystems(ui.PhasePaint, b.forward)
	app.OnClose(b.stop)
	if plugin, is := options.Source.(ecs.Plugin); is {
		app.AddPlugins(plugin)
	}
	return b
}

// From returns the UI of a world, or nil.
func From(world *ecs.World) *Bridge { return ecs.Resource[Bridge](world) }

// App returns the app that holds the UI's entities.
func (b *Bridge) App() *ecs.App { return b.app }

// Input returns this tick's input, less the UI's share. The pointer stays the same.
func (b *Bridge) Input() *ui.Input { return b.scene.Input() }

// SetScaling changes how the UI is scaled to the screen.
func (b *Bridge) SetScaling(scaling ui.Scaling) { b.scene.SetScaling(scaling) }

// SetCamera changes how anchors find their places.
func (b *Bridge) SetCamera(camera ui.Camera) { b.scene.Camera = camera }

// SetImage gives a name, for an Image's src, to a picture made by code. An *ebiten.Image is drawn as it is in each frame.
func (b *Bridge) SetImage(name string, picture image.Image) { b.scene.Assets.SetImage(name, picture) }

// SetBundle names components that a node has for as long as its components prop lists the name.
func (b *Bridge) SetBundle(name string, components ...any) { b.scene.SetBundle(name, components) }

// ToScreen takes a point in a root's logical pixels, as a ui.Box has them, to the pixels of the game's screen.
// It returns the point as it is if there is no such root.
func (b *Bridge) ToScreen(root string, point ui.Point) ui.Point {
	if m := b.mount(root); m != nil {
		at := m.root.ToGame(geom.Vec{X: float32(point.X), Y: float32(point.Y)})
		return ui.Point{X: float64(at.X), Y: float64(at.Y)}
	}
	return point
}

// AddRoot makes another tree, above the others, and renders the app into it.
func (b *Bridge) AddRoot(id string, options ui.RootOptions) error {
	root, err := b.scene.AddRoot(id, options)
	if err != nil {
		return err
	}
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
	m := b.mount(id)
	if m == nil {
		return
	}
	m.closeCommands()
	m.root.Close()
	b.roots = slices.DeleteFunc(b.roots, func(other *mount) bool { return other == m })
	if b.script != nil {
		b.script.removed[id] = true
		b.script.Unmount(id)
	}
}

func (b *Bridge) mount(id string) *mount {
	for _, m := range b.roots {
		if m.root.ID() == id {
			return m
		}
	}
	return nil
}

// Running reports whether a script is running: it has been started, and no fatal fault has ended it.
func (b *Bridge) Running() bool { return b.script != nil && !b.script.Dead() }

// Turns counts the times that the present script has been run. It stands still while the UI costs no JavaScript.
func (b *Bridge) Turns() uint64 {
	if b.script == nil {
		return 0
	}
	return b.script.Turns()
}

// HeapBytes waits for the script, collects its garbage and returns the size of its heap, or 0 if the engine cannot tell.
func (b *Bridge) HeapBytes() int64 {
	if b.script == nil {
		return 0
	}
	b.Settle()
	return b.script.HeapBytes()
}

// Restart runs the Source's script in a new VM. The old trees stay drawn until it sends its own.
// If the Source fails, that is reported and any old script runs on.
func (b *Bridge) Restart() {
	b.started = true
	if b.options.Source == nil {
		return
	}
	b.scene.ForgetReports()
	code, err := b.options.Source.Script()
	if err != nil {
		b.scene.ReportError(err)
		return
	}
	restarted := b.script != nil
	b.stop()
	limits := b.options.Limits
	b.script = newScript(b)
	b.script.Session = session.Start(session.Config{
		Engine: b.options.Engine, Script: code, Host: &b.script.host, Now: b.clock.Elapsed,
		MaxHeapBytes: int64(limits.HeapBytes), MaxTurn: limits.Turn, MaxFrameBytes: limits.FrameBytes,
	})
	b.device = ""
	for _, store := range b.stores {
		store.forget()
	}
	for _, m := range b.roots {
		m.stale, m.viewport = m.stale || restarted, scene.Viewport{}
	}
	b.publish()
	for _, m := range b.roots {
		b.script.Render(m.root.ID())
	}
}

// Evaluate runs another module in the script's VM, as hot reload does. It restarts a VM that has ended.
func (b *Bridge) Evaluate(module engine.Script) {
	if !b.Running() {
		b.Restart()
		return
	}
	b.scene.ForgetReports()
	b.script.Update(module)
}

func (b *Bridge) stop() {
	if b.script != nil {
		close(b.script.host.stopped)
		b.script.Close()
		b.script, b.outbox = nil, nil
	}
}

func (b *Bridge) report(severity ui.Severity, message string) {
	b.scene.Report(ui.Diagnostic{Severity: severity, Message: message})
}

// entityTable lets the script's goroutine look up a node's entity.
type entityTable struct {
	mu   sync.Mutex
	byID idmap.Map[ecs.Entity]
}

func (t *entityTable) add(n *scene.Node) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byID.Set(n.ID(), n.Entity())
}

func (t *entityTable) remove(n *scene.Node) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byID.Get(n.ID()) == n.Entity() {
		t.byID.Delete(n.ID())
	}
}

func (t *entityTable) find(id uint64) (uint64, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	entity := t.byID.Get(id)
	return entity.Bits(), !entity.IsZero()
}
