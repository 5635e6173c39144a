package koromo

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
)

// Options configures a UI.
type Options = reactbridge.Options

// UI is a React app in a game. It belongs to the game's goroutine, and needs no display until its first Update.
// Pass it to the functions of package reactbridge.
type UI struct {
	*reactbridge.Bridge

	gate     *callback.Gate
	scene    *scene.Scene
	renderer *render.Renderer
	// deviceScale is what Layout has found, and 1 for a game that has a Layout of its own.
	deviceScale float64
	updated     time.Time
	final       finalScreen
	running     bool
	quitting    bool
}

// New returns a UI with an ECS app of its own, for a game that keeps its state elsewhere.
func New(options Options) *UI { return From(ecs.NewApp().AddPlugins(Plugin(options)).World()) }

// Plugin adds a UI to a game's own app, whose world then holds the nodes as entities. [From] returns it.
type Plugin Options

// Build implements ecs.Plugin.
func (p Plugin) Build(app *ecs.App) {
	bridge := reactbridge.New(app, Options(p))
	ecs.SetResource(app.World(), &UI{
		Bridge: bridge, gate: ecs.Resource[callback.Gate](app.World()), scene: ecs.Resource[scene.Scene](app.World()),
		renderer: render.New(app), deviceScale: 1,
	})
}

// From returns the UI of a world, or nil.
func From(world *ecs.World) *UI { return ecs.Resource[UI](world) }

// Update reads the devices, gives the UI its share, and runs the app's systems up to ui.PhaseApply.
// Call it first in the game's Update; Input then holds what is left. From inside a step, it is refused with a warning.
func (u *UI) Update() {
	if u.gate.RefuseMidPass("Update") || u.scene.Driven {
		return
	}
	if u.App().InSystem() {
		u.gate.Refuse("Update", "it was called from inside a step")
		return
	}
	u.watchFinalScreen()
	u.renderer.ReadInput()
	u.App().BeginStep(u.tick(), ui.PhaseApply)
}

func (u *UI) tick() time.Duration {
	if tps := ebiten.TPS(); tps > 0 {
		return time.Second / time.Duration(tps)
	}
	last := u.updated
	u.updated = time.Now()
	return min(u.updated.Sub(last), time.Second/10)
}

// Draw runs the rest of the step, now that the game has moved, and draws the UI over the screen.
func (u *UI) Draw(screen *ebiten.Image) {
	if u.gate.RefuseMidPass("Draw") {
		return
	}
	u.final.awaited = false
	u.scene.SetGameTransform(geom.Identity())
	u.draw(screen, u.deviceScale)
}

func (u *UI) draw(screen *ebiten.Image, deviceScale float64) {
	resized := u.scene.SetScreen(screen.Bounds().Size(), deviceScale)
	u.App().FinishStep()
	if resized {
		// There may have been no step left to finish, and then the layout is still for the old size.
		u.App().RunPhase(ui.PhaseStyle)
		u.App().RunPhase(ui.PhaseLayout)
		u.App().RunPhase(ui.PhasePaint)
	}
	u.renderer.Draw(screen)
}

// DrawRoot draws a root that was added as Offscreen into an image, at that image's size.
func (u *UI) DrawRoot(id string, dst *ebiten.Image) {
	if !u.gate.MidPass() {
		u.App().FinishStep()
	}
	u.renderer.DrawRoot(id, dst)
}

// SetPainter names a function for a node's painter prop.
func (u *UI) SetPainter(name string, painter render.Painter) { u.renderer.SetPainter(name, painter) }

// SetShader names Kage source for the style key shader. A mistake in it is reported as a diagnostic.
func (u *UI) SetShader(name string, source []byte) { u.renderer.SetShader(name, source) }

// SetShaderFile is SetShader for a file among the assets, which it reads at once. With dev.Source, a save reloads it.
func (u *UI) SetShaderFile(name, file string) { u.renderer.SetShaderFile(name, file) }

// Close stops the script and closes the app. It does not wait for the script, and a second Close does nothing.
// It does wait, for at most five seconds, if Options.Storage has yet to take the last changes.
// From a callback in the middle of a pass, it takes effect when that pass has ended.
func (u *UI) Close() { u.App().Close() }
