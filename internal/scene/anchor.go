package scene

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// Edge says what an anchored node does when its point leaves the screen.
type Edge uint8

// The ways to meet the screen's edge.
const (
	EdgeHide Edge = iota
	EdgeClamp
	EdgeFree
)

// Anchor pins a node to an entity or a point of the game's world.
type Anchor struct {
	Entity    uint64
	HasEntity bool
	Point     ui.WorldPoint
	// Origin is the place in the box, in fractions of it, that lies at Offset from the point.
	Offset, Origin geom.Vec
	Edge           Edge
	Margin         float32
}

type anchor struct {
	Anchor
	at   geom.Vec // the box's corner
	lost bool
}

func (n *Node) setAnchor(spec *Anchor) {
	if spec == nil {
		n.more().anchor = nil
		n.marks &^= offstage
	} else {
		n.more().anchor = &anchor{Anchor: *spec}
		n.scene().anchored.add(n)
	}
	n.markPlace()
}

func (s *Scene) followAnchor(n *Node) (keep bool) {
	a := n.extras.anchor
	if a == nil || !n.is(displayed) {
		return false
	}
	if n.isInline() {
		n.marks &^= offstage
		return true
	}
	point, visible := s.project(n, a)
	at, size, view := a.at, n.box.Rect().Size(), n.root.viewport.Size
	if visible {
		at = point.Add(a.Offset).Sub(geom.Vec{X: size.X * a.Origin.X, Y: size.Y * a.Origin.Y})
		switch a.Edge {
		case EdgeClamp:
			at = keepInside(at, size, view, a.Margin)
		case EdgeHide:
			visible = n.root.viewport.bounds().Grown(a.Margin).Contains(point)
		}
	}
	if visible && at != a.at || visible == n.is(offstage) {
		a.at = at
		n.mark(offstage, !visible)
		n.markPlace()
	}
	return true
}

// keepInside moves a box's corner as little as it can to put the box a margin inside the view.
func keepInside(at, size, view geom.Vec, margin float32) geom.Vec {
	return geom.Vec{X: geom.Clamp(at.X, margin, view.X-size.X-margin), Y: geom.Clamp(at.Y, margin, view.Y-size.Y-margin)}
}

// project returns an anchor's point in logical pixels, or false if it has none now.
func (s *Scene) project(n *Node, a *anchor) (geom.Vec, bool) {
	place := a.Point
	if a.HasEntity {
		if s.Camera.Locate == nil {
			n.Report(ui.Warning, "anchor", "an anchor to an entity needs the game to set Camera.Locate")
			return geom.Vec{}, false
		}
		var alive bool
		if place, alive = s.Camera.Locate(a.Entity); !alive && !a.lost {
			s.emit(n, Event{Kind: EventAnchorLost})
		}
		if a.lost = !alive; a.lost {
			return geom.Vec{}, false
		}
	}
	point, inFront := ui.Point{X: place.X, Y: place.Y}, true
	if s.Camera.Project != nil {
		point, inFront = s.Camera.Project(place)
	}
	const far = 1 << 20
	if !inFront || math.IsNaN(point.X+point.Y) {
		return geom.Vec{}, false
	}
	at := geom.Vec{X: geom.Clamp(float32(point.X), -far, far), Y: geom.Clamp(float32(point.Y), -far, far)}
	return n.root.fromGame(at), true
}
