package draw

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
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
	if !slices.Contains(p.record.scrollClips, id) {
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

// outlineColor gives a focus ring its focusColor, or else its player's colour.
func outlineColor(n *tree.Node) paint.Color {
	if n.StyleState()&style.FocusVisible != 0 {
		if color := n.Style.Inherited.FocusColor; color != (style.Color{}) {
			return n.Style.Color(color)
		}
		if player := tree.PlayerOf(n); player != tree.Everyone {
			return playerColor(player)
		}
	}
	return n.Style.Color(n.Style.Outline.Color)
}

// playerColor starts with blue, red, green and yellow, as consoles do.
func playerColor(player int) paint.Color {
	rgb := [ui.MaxPlayers]uint32{
		0x4da3ff, 0xff5c6c, 0x4cd97b, 0xffe14d, 0xc77dff, 0xff9a3d, 0x3de0d8, 0xff8fd0,
		0xffffff, 0xb8e62e, 0x7b7bff, 0xc99a6b, 0x1fa88c, 0xe03de0, 0xa9b4c2, 0xffc9b0,
	}[player-1]
	channel := func(shift int) float32 { return float32(rgb>>shift&0xff) / 0xff }
	return paint.Color{R: channel(16), G: channel(8), B: channel(0), A: 1}
}
