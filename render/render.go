package render

import (
	"fmt"
	"image"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/draw"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// Painter draws a node's content box in each frame. The UI clips and fades the result.
type Painter func(dst *ebiten.Image, area Area)

// Area is the box that a Painter draws.
type Area struct {
	// Entity is the node's.
	Entity ecs.Entity
	// Width and Height are in logical pixels, and GeoM takes those, from the box's corner, to dst.
	Width, Height float64
	GeoM          ebiten.GeoM
	// Props is the JSON of the node's painterProps, or empty. [WithProps] decodes it.
	Props string

	node *tree.Node
}

// Renderer draws the UI of one app. It belongs to the game's goroutine.
type Renderer struct {
	app   *ecs.App
	gate  *callback.Gate
	scene *scene.Scene
	gpu   *gpu.Renderer
	drawn map[*tree.Root]struct{}
	// drawing lists the roots that are being drawn: more than one while a painter calls DrawRoot.
	drawing []*tree.Root
	// devices is nil until the first tick.
	devices *devices
	cursor  cursorPicture
}

// New returns the renderer of an app that has a UI. It needs no display until it is used.
func New(app *ecs.App) *Renderer {
	r := &Renderer{
		app: app, gate: ecs.Resource[callback.Gate](app.World()), scene: ecs.Resource[scene.Scene](app.World()),
		drawn: map[*tree.Root]struct{}{},
	}
	r.gpu = gpu.New(gpu.Options{
		OnFault: func(err error) { r.scene.Report(ui.Diagnostic{Message: err.Error()}) },
		Custom:  r.custom,
		Program: r.program,
	})
	app.OnClose(r.gpu.Close)
	app.OnClose(r.releaseCursor)
	return r
}

// SetPainter names a function for a node's painter prop.
func (r *Renderer) SetPainter(name string, painter Painter) { r.scene.Painters[name] = painter }

// Draw paints the roots that are on the screen, as the last paint pass listed them.
func (r *Renderer) Draw(screen *ebiten.Image) {
	if r.gate.RefuseMidPass("Draw") {
		return
	}
	r.drawScreen(screen)
	r.gate.SafePoint()
}

func (r *Renderer) drawScreen(screen *ebiten.Image) {
	defer r.scene.Spend("Draw", time.Now())
	budget := r.scene.DrawBudget
	if r.scene.DrawWhole {
		r.scene.DrawWhole = false
		budget = 0
	}
	roots := r.scene.Roots
	for _, root := range roots {
		if !root.Offscreen() {
			r.draw(screen, root, budget)
		}
	}
	r.drawCursor(screen)
	for root := range r.drawn {
		if !slices.Contains(roots, root) {
			r.gpu.Forget(root.List())
			delete(r.drawn, root)
		}
	}
}

// DrawRoot lays an offscreen root out to the size of an image, and paints it there. A painter may call it for
// another root than its own; a new size then shows in the next frame.
func (r *Renderer) DrawRoot(id string, dst *ebiten.Image) {
	root := r.scene.Root(id)
	fromOtherRoot := len(r.drawing) > 0 && !slices.Contains(r.drawing, root)
	if !fromOtherRoot && r.gate.RefuseMidPass("DrawRoot") {
		return
	}
	r.drawOffscreen(id, root, dst)
	r.gate.SafePoint()
}

func (r *Renderer) drawOffscreen(id string, root *tree.Root, dst *ebiten.Image) {
	if root == nil || !root.Offscreen() {
		r.scene.Report(ui.Diagnostic{Severity: ui.Error, Root: id, Message: "DrawRoot needs a root that was added as Offscreen"})
		return
	}
	resized := root.SetSize(dst.Bounds().Size())
	if resized && !r.gate.MidPass() {
		r.app.RunPhase(ui.PhaseStyle)
		r.app.RunPhase(ui.PhaseLayout)
		r.app.RunPhase(ui.PhasePaint)
	}
	// A system or a callback in those phases may have removed the root.
	if r.scene.Root(id) == root {
		// The game may draw this image only once, so it must be whole.
		r.draw(dst, root, 0)
	}
}

func (r *Renderer) draw(dst *ebiten.Image, root *tree.Root, budget time.Duration) {
	if len(root.List().Commands) == 0 {
		r.gpu.Forget(root.List())
		return
	}
	r.drawn[root] = struct{}{}
	r.drawing = append(r.drawing, root)
	defer func() { r.drawing = r.drawing[:len(r.drawing)-1] }()
	r.gpu.Seconds = float32(r.scene.Now().Seconds())
	r.gpu.Budget = budget
	r.gpu.Draw(dst, root.List())
}

// Snapshot draws the screen's roots over nothing, and returns the pixels. The game must be running.
func (r *Renderer) Snapshot() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: r.scene.ScreenSize()})
	canvas := ebiten.NewImage(picture.Rect.Dx(), picture.Rect.Dy())
	defer canvas.Deallocate()
	r.scene.DrawWhole = true
	r.Draw(canvas)
	canvas.ReadPixels(picture.Pix)
	return picture
}

func (r *Renderer) custom(dst *ebiten.Image, value any, rect geom.Rect, transform geom.Affine) {
	n := value.(draw.Custom).Node
	name := value.(draw.Custom).Painter
	painter, known := r.scene.Painters[name].(Painter)
	if !known {
		n.Report(ui.Warning, "painter", suggest.Unknown("painter", name, slices.Sorted(maps.Keys(r.scene.Painters))))
		return
	}
	scale := n.Root.Viewport.Scale
	m := transform.Mul(geom.Translation(rect.Min())).Mul(geom.Scaling(scale, scale))
	area := Area{Entity: n.Entity, Width: float64(rect.W / scale), Height: float64(rect.H / scale)}
	area.Props, area.node = n.ReadExtras().PainterProps, n
	for i, element := range [...]float32{m.A, m.B, m.C, m.D, m.E, m.F} {
		area.GeoM.SetElement(i%2, i/2, float64(element))
	}
	_ = r.gate.CallMidPass("a painter", func() {
		// The gate would recover too, but could not name the node.
		defer func() {
			if cause := recover(); cause != nil {
				n.Root.Report(ui.Diagnostic{
					Severity: ui.Error, Node: n.ID, Property: "painter",
					Message: fmt.Sprintf("the painter %q panicked: %v", name, cause), Stack: string(debug.Stack()),
				})
			}
		}()
		painter(dst, area)
	})
}
