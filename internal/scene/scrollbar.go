package scene

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	shortestThumb = 24
	barGap        = 2
)

// scrollbar lies over the content, and takes no room.
type scrollbar struct {
	axis         axis
	track, thumb geom.Rect
	// ratio is how far the content moves for each pixel of the thumb.
	ratio float32
}

func (n *Node) scrollbar(a axis) (scrollbar, bool) {
	width := n.shown.ScrollbarWidth
	if !n.scrolls(a) || width <= 0 {
		return scrollbar{}, false
	}
	window := n.paddingRect()
	inner := window.Inset(allSides[float32](barGap))
	var corner float32
	if n.scrolls(1 - a) {
		corner = width
	}
	bar := scrollbar{axis: a, track: geom.Rect{X: inner.X, Y: inner.Max().Y - width, W: inner.W - corner, H: width}}
	if a == vertical {
		bar.track = geom.Rect{X: inner.Max().X - width, Y: inner.Y, W: width, H: inner.H - corner}
		if n.shown.Layout.Direction == layout.RTL {
			bar.track.X = inner.X
		}
	}
	least, most := n.scrollRange()
	room, travel, shown := a.of(bar.track.Size()), a.of(most.Sub(least)), a.of(window.Size())
	length := min(max(shortestThumb, room*shown/(shown+travel)), room-1)
	bar.ratio = travel / (room - length)
	bar.thumb = bar.track.Moved(a.vec(a.of(n.ScrollOffset().Sub(least)) / bar.ratio))
	if a == vertical {
		bar.thumb.H = length
	} else {
		bar.thumb.W = length
	}
	return bar, length > 0
}

func (n *Node) barAt(p geom.Vec) (scrollbar, bool) {
	for a := range vertical + 1 {
		if bar, shown := n.scrollbar(a); shown && bar.track.Grown(barGap).Contains(p) {
			return bar, true
		}
	}
	return scrollbar{}, false
}

// grab returns where along the thumb a press at p holds it. Off the thumb, that is its middle.
func (b scrollbar) grab(p geom.Vec) float32 {
	along, length := b.axis.of(p.Sub(b.thumb.Min())), b.axis.of(b.thumb.Size())
	if along < 0 || along > length {
		return length / 2
	}
	return along
}

// dragBar puts the held place of a thumb under p.
func (n *Node) dragBar(a axis, grab float32, p geom.Vec) {
	if bar, shown := n.scrollbar(a); shown {
		n.nudge(a.vec((a.of(p.Sub(bar.thumb.Min())) - grab) * bar.ratio))
	}
}

func (p *painter) scrollbars(n *Node, at pen) {
	st := n.shown
	if max(st.Layout.OverflowX, st.Layout.OverflowY) < layout.OverflowHidden {
		return
	}
	pill := func(rect geom.Rect, color paint.Color) {
		rect = p.device(rect)
		round := geom.Vec{X: 1, Y: 1}.Mul(min(rect.W, rect.H) / 2)
		p.addBox(at, &paint.Box{Shape: paint.Shape{Rect: rect, Radii: paint.Radii{round, round, round, round}}, Fill: color})
	}
	for a := range vertical + 1 {
		if bar, shown := n.scrollbar(a); shown {
			pill(bar.track, st.Color(st.Inherited.ScrollbarTrack))
			pill(bar.thumb, st.Color(st.Inherited.ScrollbarThumb))
		}
	}
}
