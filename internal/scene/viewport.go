package scene

import (
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// Viewport is where a root lies on the image that it is drawn into.
type Viewport struct {
	// Origin is in the image's pixels, Size in logical ones, and Scale is the first per the second.
	Origin, Size geom.Vec
	Scale        float32
}

func (v Viewport) toLogical(p geom.Vec) geom.Vec { return p.Sub(v.Origin).Mul(1 / v.Scale) }

func (v Viewport) toDevice(r geom.Rect) geom.Rect { return r.Scaled(v.Scale).Moved(v.Origin) }

func (v Viewport) bounds() geom.Rect { return geom.Rect{W: v.Size.X, H: v.Size.Y} }

// screen is an image that roots are drawn into.
type screen struct {
	size        geom.Vec
	deviceScale float64
	scaling     ui.Scaling
	// fromGame takes the pixels of the game's screen to this image's.
	fromGame geom.Affine
}

func newScreen(scaling ui.Scaling) screen {
	return screen{size: geom.Vec{X: 1280, Y: 720}, deviceScale: 1, scaling: scaling, fromGame: geom.Identity()}
}

func (s screen) viewport() Viewport {
	zoom := positiveOrOne(s.scaling.Zoom)
	design := vecOf(s.scaling.Design)
	if design.X <= 0 || design.Y <= 0 {
		scale := positiveOrOne(s.deviceScale) * zoom
		return Viewport{Size: geom.Vec{X: s.size.X / scale, Y: s.size.Y / scale}, Scale: scale}
	}
	fit := positiveOrOne(float64(min(s.size.X/design.X, s.size.Y/design.Y)))
	if s.scaling.Whole && fit > 1 {
		fit = float32(math.Floor(float64(fit)))
	}
	area := design.Mul(fit)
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

func positiveOrOne(v float64) float32 {
	if v > 0 && !math.IsInf(v, 0) {
		return float32(v)
	}
	return 1
}

func vecOf(p image.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

// SetScreen gives the size of the image that the screen's roots are drawn into, and its pixels per logical pixel.
// It reports whether that is a change.
func (s *Scene) SetScreen(size image.Point, deviceScale float64) bool {
	changed := s.screen.size != vecOf(size) || s.screen.deviceScale != deviceScale
	if changed {
		s.screen.size, s.screen.deviceScale = vecOf(size), deviceScale
		s.fitRoots()
	}
	return changed
}

// ScreenSize returns the size of that image.
func (s *Scene) ScreenSize() image.Point { return image.Pt(int(s.screen.size.X), int(s.screen.size.Y)) }

// SetGameTransform says how the game's screen lies on that image, where they are not the same.
func (s *Scene) SetGameTransform(fromGame geom.Affine) { s.screen.fromGame = fromGame }

// SetScaling changes how the screen's roots are scaled.
func (s *Scene) SetScaling(scaling ui.Scaling) {
	s.screen.scaling = scaling
	s.fitRoots()
}

func (s *Scene) fitRoots() {
	for _, r := range s.roots {
		r.fit()
	}
}

// SetSize gives the size of the image that an offscreen root is drawn into, and reports whether that is a change.
func (r *Root) SetSize(size image.Point) bool {
	changed := r.offscreen.size != vecOf(size)
	r.offscreen.size = vecOf(size)
	r.fit()
	return changed
}

// Viewport returns where the root lies.
func (r *Root) Viewport() Viewport { return r.viewport }

// ToGame takes a point in the root's logical pixels to the game's screen.
func (r *Root) ToGame(p geom.Vec) geom.Vec {
	toGame, _ := r.screen().fromGame.Invert()
	return toGame.Apply(p.Mul(r.viewport.Scale).Add(r.viewport.Origin))
}

func (r *Root) fromGame(p geom.Vec) geom.Vec {
	return r.viewport.toLogical(r.screen().fromGame.Apply(p))
}

func (r *Root) screen() *screen {
	if r.offscreen != nil {
		return r.offscreen
	}
	return &r.scene.screen
}

func (r *Root) fit() {
	if v := r.screen().viewport(); v != r.viewport {
		r.viewport, r.resized, r.needsPaint = v, true, true
		r.container.markStyle(styleSubtree)
	}
}
