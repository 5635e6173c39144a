// Package gpu draws a paint list with Ebitengine.
package gpu

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// Options holds a renderer's callbacks. Each may be nil.
type Options struct {
	// OnFault hears once of each glyph or image that cannot be drawn.
	OnFault func(error)
	// Custom draws a custom command, in every frame. dst is a cleared image whose bounds are the visible part of the
	// box, in the list's coordinates, and transform maps rect to those. The renderer then clips and fades it.
	Custom func(dst *ebiten.Image, value any, rect geom.Rect, transform geom.Affine)
}

// Stats is what the last Draw cost, and what the renderer holds.
type Stats struct {
	DrawCalls, Quads int
	AtlasBytes       int
}

// Renderer draws paint lists. It belongs to the game's goroutine.
type Renderer struct{}

// New returns a renderer. It needs no display.
func New(Options) *Renderer { return &Renderer{} }

// Draw paints the list over dst, with the list's origin at the top left of dst's bounds.
func (r *Renderer) Draw(*ebiten.Image, *paint.List) {}

// Forget releases all that is kept for a list.
func (r *Renderer) Forget(*paint.List) {}

// Stats returns the renderer's counters.
func (r *Renderer) Stats() Stats { return Stats{} }

// Close releases everything.
func (r *Renderer) Close() {}
