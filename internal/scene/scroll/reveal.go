package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// revealMargin leaves room for a focus ring.
const revealMargin = 8

// reveal scrolls each box around n, from the innermost out, as little as it must for n to show.
func reveal(n *tree.Node, smooth bool) {
	rect := n.Rect
	for p := n.TextOwner().BoxParent(); p != nil; p = p.BoxParent() {
		if least, most := Range(p); least == most {
			continue
		}
		window := p.PaddingRect()
		from := p.ScrollOffset()
		to := clamped(p, from.Add(geom.Vec{
			X: shiftToShow(rect.X, rect.W, window.X, window.W),
			Y: shiftToShow(rect.Y, rect.H, window.Y, window.H),
		}))
		if to != from {
			To(p, to, smooth)
			rect = rect.Moved(from.Sub(to))
		}
	}
}

// shiftToShow returns the least move of a window that shows a span, or fills the window with a span that is longer.
func shiftToShow(start, length, window, room float32) float32 {
	before, after := start-window, start+length-window-room
	margin := geom.Clamp((room-length)/2, 0, revealMargin)
	switch {
	case length > room:
		return geom.Clamp(0, before, after)
	case before < -0.5:
		return before - margin
	case after > 0.5:
		return after + margin
	}
	return 0
}
