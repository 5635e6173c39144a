package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	shortestThumb = 24
	barGap        = 2
)

// Bar is a scrollbar. It lies over the content, and takes no room.
type Bar struct {
	Axis         geom.Axis
	Track, Thumb geom.Rect
	// ratio is how far the content moves for each pixel of the thumb.
	ratio float32
}

// BarOf returns the node's scrollbar along an axis, if it shows one.
func BarOf(n *tree.Node, axis geom.Axis) (bar Bar, shown bool) {
	if n.Style.ScrollbarWidth <= 0 || !Can(n, axis) {
		return Bar{}, false
	}
	bar = Bar{Axis: axis, Track: trackOf(n, axis)}
	least, most := Range(n)
	room := axis.Of(bar.Track.Size())
	travel := axis.Of(most.Sub(least))
	window := axis.Of(n.PaddingRect().Size())
	length := min(max(shortestThumb, room*window/(window+travel)), room-1)
	bar.ratio = travel / (room - length)
	bar.Thumb = bar.Track.Moved(axis.Vec(axis.Of(n.ScrollOffset().Sub(least)) / bar.ratio))
	if axis == geom.Vertical {
		bar.Thumb.H = length
	} else {
		bar.Thumb.W = length
	}
	return bar, length > 0
}

func trackOf(n *tree.Node, axis geom.Axis) geom.Rect {
	width := n.Style.ScrollbarWidth
	inner := n.PaddingRect().Grown(-barGap)
	var corner float32
	if Can(n, axis.Cross()) {
		corner = width
	}
	switch {
	case axis == geom.Horizontal:
		return geom.Rect{X: inner.X, Y: inner.Max().Y - width, W: inner.W - corner, H: width}
	case n.Style.Layout.Direction == layout.RTL:
		return geom.Rect{X: inner.X, Y: inner.Y, W: width, H: inner.H - corner}
	}
	return geom.Rect{X: inner.Max().X - width, Y: inner.Y, W: width, H: inner.H - corner}
}

// BarAt returns the node's scrollbar under a point, if there is one.
func BarAt(n *tree.Node, at geom.Vec) (Bar, bool) {
	for _, axis := range geom.Axes() {
		if bar, shown := BarOf(n, axis); shown && bar.Track.Grown(barGap).Contains(at) {
			return bar, true
		}
	}
	return Bar{}, false
}

// Grip returns where along the thumb a press holds it. Off the thumb, that is its middle.
func (b Bar) Grip(at geom.Vec) float32 {
	along := b.Axis.Of(at.Sub(b.Thumb.Min()))
	length := b.Axis.Of(b.Thumb.Size())
	if along < 0 || along > length {
		return length / 2
	}
	return along
}

// DragBar scrolls so that the place where a thumb is held lies under a point.
func DragBar(n *tree.Node, axis geom.Axis, grip float32, at geom.Vec) {
	if bar, shown := BarOf(n, axis); shown {
		By(n, axis.Vec((axis.Of(at.Sub(bar.Thumb.Min()))-grip)*bar.ratio))
	}
}
