package tree

import (
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// Viewport is where a root lies on the image that it is drawn into.
type Viewport struct {
	// Origin is in the image's pixels, and Size in logical ones.
	Origin, Size geom.Vec
	// Scale is the number of the image's pixels in a logical one.
	Scale float32
	// Insets is how far the safe area lies from each edge, in logical pixels.
	Insets geom.Sides[float32]
}

// ToDevice takes a rectangle from logical pixels to the image's.
func (v Viewport) ToDevice(r geom.Rect) geom.Rect { return r.Scaled(v.Scale).Moved(v.Origin) }

// Bounds returns the viewport in its own logical pixels.
func (v Viewport) Bounds() geom.Rect { return geom.Rect{W: v.Size.X, H: v.Size.Y} }

// SafeArea returns the part of Bounds that the player is sure to see.
func (v Viewport) SafeArea() geom.Rect { return v.Bounds().Inset(v.Insets) }

// screen is an image that roots are drawn into.
type screen struct {
	size        geom.Vec
	deviceScale float64
	scaling     ui.Scaling
	insets      ui.Insets
	// fromGame takes the pixels of the game's screen to this image's.
	fromGame geom.Affine
}

func newScreen(scaling ui.Scaling) screen {
	return screen{size: geom.Vec{X: 1280, Y: 720}, deviceScale: 1, scaling: scaling, fromGame: geom.Identity()}
}

func (s screen) viewport() Viewport {
	zoom := positiveOrOne(s.scaling.Zoom)
	design := geom.FromPoint(s.scaling.Design)
	if design.X <= 0 || design.Y <= 0 {
		scale := positiveOrOne(s.deviceScale) * zoom
		return Viewport{Size: geom.Vec{X: s.size.X / scale, Y: s.size.Y / scale}, Scale: scale}
	}
	fit := positiveOrOne(float64(min(s.size.X/design.X, s.size.Y/design.Y)))
	if s.scaling.Whole && fit > 1 {
		fit = float32(math.Floor(float64(fit)))
	}
	fit = max(fit, s.leastFit())
	area := geom.Vec{X: min(design.X*fit, s.size.X), Y: min(design.Y*fit, s.size.Y)}
	if s.scaling.Expand {
		area = s.size
	}
	bars := s.size.Sub(area).Mul(0.5)
	scale := fit * zoom
	return Viewport{
		Origin: geom.Vec{X: geom.Round(bars.X), Y: geom.Round(bars.Y)},
		Size:   geom.Vec{X: area.X / scale, Y: area.Y / scale},
		Scale:  scale,
	}
}

// leastFit returns the scaling's MinScale in the image's pixels, or 0.
func (s screen) leastFit() float32 {
	if !isPositive(s.scaling.MinScale) {
		return 0
	}
	least := s.scaling.MinScale * float64(positiveOrOne(s.deviceScale))
	if s.scaling.Whole && least > 1 {
		least = math.Ceil(least)
	}
	return float32(least)
}

// insetsOf returns what the screen's insets take from a viewport. The bars around it take their share first, and no
// edge takes more than half.
func (s screen) insetsOf(v Viewport) geom.Sides[float32] {
	after := s.size.Sub(v.ToDevice(v.Bounds()).Max())
	share := func(inset float64, bar, length float32) float32 {
		if inset == 0 {
			return 0
		}
		return geom.Clamp((float32(inset)*positiveOrOne(s.deviceScale)-bar)/v.Scale, 0, length/2)
	}
	return geom.Sides[float32]{
		Top: share(s.insets.Top, v.Origin.Y, v.Size.Y), Bottom: share(s.insets.Bottom, after.Y, v.Size.Y),
		Left: share(s.insets.Left, v.Origin.X, v.Size.X), Right: share(s.insets.Right, after.X, v.Size.X),
	}
}

func isPositive(v float64) bool { return v > 0 && !math.IsInf(v, 0) }

func positiveOrOne(v float64) float32 {
	if isPositive(v) {
		return float32(v)
	}
	return 1
}

// SetScreen gives the size of the image that the screen's roots are drawn into, and its pixels per logical pixel.
// It reports whether that is a change.
func (f *Forest) SetScreen(size image.Point, deviceScale float64) bool {
	if f.screen.size == geom.FromPoint(size) && f.screen.deviceScale == deviceScale {
		return false
	}
	f.screen.size = geom.FromPoint(size)
	f.screen.deviceScale = deviceScale
	f.fitRoots()
	return true
}

// ScreenSize returns the size of that image.
func (f *Forest) ScreenSize() image.Point {
	return image.Pt(int(f.screen.size.X), int(f.screen.size.Y))
}

// SetGameTransform says how the game's screen lies on that image, where they are not the same.
func (f *Forest) SetGameTransform(fromGame geom.Affine) { f.screen.fromGame = fromGame }

// SetScaling changes how the screen's roots are scaled.
func (f *Forest) SetScaling(scaling ui.Scaling) {
	f.screen.scaling = scaling
	f.fitRoots()
}

// SetSafeArea changes the insets of the screen's roots.
func (f *Forest) SetSafeArea(insets ui.Insets) {
	f.screen.insets = insets
	f.fitRoots()
}

func (f *Forest) fitRoots() {
	for _, r := range f.Roots {
		r.fit()
	}
}

// SetSize gives the size of the image that an offscreen root is drawn into, and reports whether that is a change.
func (r *Root) SetSize(size image.Point) bool {
	changed := r.offscreen.size != geom.FromPoint(size)
	r.offscreen.size = geom.FromPoint(size)
	r.fit()
	return changed
}

// ToGame takes a point in the root's logical pixels to the game's screen, or for an offscreen root to its image.
func (r *Root) ToGame(p geom.Vec) geom.Vec {
	toGame, _ := r.screen().fromGame.Invert()
	return toGame.Apply(p.Mul(r.Viewport.Scale).Add(r.Viewport.Origin))
}

// FromGame undoes ToGame.
func (r *Root) FromGame(p geom.Vec) geom.Vec {
	return r.screen().toViewport(p, r.Viewport)
}

// OnScreen returns the viewport of the screen's roots, and a point of the game's screen in its logical pixels.
func (f *Forest) OnScreen(p geom.Vec) (Viewport, geom.Vec) {
	view := f.screen.viewport()
	return view, f.screen.toViewport(p, view)
}

func (s screen) toViewport(p geom.Vec, v Viewport) geom.Vec {
	return s.fromGame.Apply(p).Sub(v.Origin).Mul(1 / v.Scale)
}

func (r *Root) screen() *screen {
	if r.offscreen != nil {
		return r.offscreen
	}
	return &r.Forest.screen
}

func (r *Root) fit() {
	viewport := r.screen().viewport()
	viewport.Insets = r.screen().insetsOf(viewport)
	if viewport == r.Viewport {
		return
	}
	r.Viewport = viewport
	r.Resized = true
	r.NeedsPaint = true
	r.Container.MarkStyle(StyleSubtree)
}
