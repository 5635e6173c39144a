package draw

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// ringClip returns the clip for a focus ring that lies some way outside a box, both in device pixels.
//
// A control that touches the edge of a scrolling box would lose that side of its ring. So each scrolling box's clip
// is widened by the ring, on the sides where the control itself is wholly in view.
func (p *Painter) ringClip(id paint.ClipID, box geom.Rect, ring float32) paint.ClipID {
	if id == paint.NoClip {
		return id
	}
	link := *p.list.Clip(id)
	parent := p.ringClip(link.Parent, box, ring)
	if !slices.Contains(p.scrollClips, id) {
		if parent == link.Parent {
			return id
		}
		return p.list.AddClip(parent, link.Shape, link.Transform)
	}
	window := link.Transform.Bounds(link.Shape.Rect)
	widen := func(room float32) float32 {
		const slack = 1
		if room < -slack {
			return 0
		}
		return -ring
	}
	link.Shape.Rect = link.Shape.Rect.Inset(geom.Sides[float32]{
		Top: widen(box.Y - window.Y), Bottom: widen(window.Max().Y - box.Max().Y),
		Left: widen(box.X - window.X), Right: widen(window.Max().X - box.Max().X),
	})
	return p.list.AddClip(parent, link.Shape, link.Transform)
}
