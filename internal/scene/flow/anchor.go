package flow

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

func (f *Flow) followAnchor(n *tree.Node) (keep bool) {
	anchor := n.Extras.Anchor
	if anchor == nil || !n.Is(tree.Displayed) {
		return false
	}
	if n.IsInline() {
		n.Marks &^= tree.HiddenByAnchor
		return true
	}
	corner := anchor.Corner
	point, visible := f.project(n, anchor)
	if visible {
		size := n.Box.Rect().Size()
		corner = point.Add(anchor.Offset).Sub(geom.Vec{X: size.X * anchor.Origin.X, Y: size.Y * anchor.Origin.Y})
		switch anchor.Edge {
		case tree.EdgeClamp:
			corner = keepInside(corner, size, n.Root.Viewport.SafeArea().Grown(-anchor.Margin))
		case tree.EdgeHide:
			visible = n.Root.Viewport.Bounds().Grown(anchor.Margin).Contains(point)
		}
	}
	wasVisible := !n.Is(tree.HiddenByAnchor)
	if visible != wasVisible || visible && corner != anchor.Corner {
		anchor.Corner = corner
		n.SetMark(tree.HiddenByAnchor, !visible)
		n.MarkPlace()
	}
	return true
}

// keepInside moves a box's corner as little as it can to put the box inside an area.
func keepInside(at, size geom.Vec, area geom.Rect) geom.Vec {
	last := area.Max().Sub(size)
	return geom.Vec{X: geom.Clamp(at.X, area.X, last.X), Y: geom.Clamp(at.Y, area.Y, last.Y)}
}

// project returns an anchor's point in logical pixels, or false if it has none now.
func (f *Flow) project(n *tree.Node, anchor *tree.AnchorState) (geom.Vec, bool) {
	place, found := f.locate(n, anchor)
	if !found {
		return geom.Vec{}, false
	}
	point := ui.Point{X: place.X, Y: place.Y}
	inFront := true
	if f.Camera.Project != nil {
		point, inFront = f.Camera.Project(place)
	}
	if !inFront || math.IsNaN(point.X+point.Y) {
		return geom.Vec{}, false
	}
	const far = 1 << 20
	at := geom.Vec{X: geom.Clamp(float32(point.X), -far, far), Y: geom.Clamp(float32(point.Y), -far, far)}
	return n.Root.FromGame(at), true
}

func (f *Flow) locate(n *tree.Node, anchor *tree.AnchorState) (place ui.WorldPoint, found bool) {
	if !anchor.HasEntity {
		return anchor.Point, true
	}
	if f.Camera.Locate == nil {
		n.Report(ui.Warning, "anchor", "an anchor to an entity needs the game to set Camera.Locate")
		return place, false
	}
	place, found = f.Camera.Locate(anchor.Entity)
	if !found && !anchor.Lost {
		n.Emit(tree.Event{Kind: tree.EventAnchorLost})
	}
	anchor.Lost = !found
	return place, found
}
