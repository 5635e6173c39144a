package interact

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file lets keys and a pad read the text in a box that scrolls.

const (
	// lineStep is how far a direction scrolls.
	lineStep = 60
	// pageShare is the part of a box's height that PageUp and PageDown scroll.
	pageShare = 0.9
)

// isReadable reports whether n is a box that scrolls and holds no control. Such a box can take the focus itself.
func isReadable(n *tree.Node) bool {
	if !n.Active() || n.Has(tree.Unfocusable) || n.Style.Inherited.Hidden || !n.Root.TakesKeys() || !scroll.CanEither(n) {
		return false
	}
	holdsControl := false
	n.Visit(func(d *tree.Node) bool {
		holdsControl = holdsControl || d != n && isFocusable(d)
		return !holdsControl && d.Active()
	})
	return !holdsControl
}

// isStop reports whether a direction can take the focus to n.
func isStop(n *tree.Node) bool { return isFocusable(n) || isReadable(n) }

// scrollLine scrolls n by a line, and reports whether it could go that way.
func scrollLine(n *tree.Node, direction geom.Direction) bool {
	return scroll.Try(n, direction.Vec(lineStep))
}

// readOn scrolls a box by a line, and reports whether that showed more than a margin.
func readOn(area *tree.Node, direction geom.Direction) bool {
	left := scroll.By(area, direction.Vec(lineStep))
	return left.Len() < lineStep/2
}

// skipsText reports whether going from one node to another in a box would scroll past text that was never shown.
func skipsText(area, from, to *tree.Node, direction geom.Direction) bool {
	along := func(r geom.Rect) (near, far float32) {
		a, b := direction.Sign()*direction.Axis().Of(r.Min()), direction.Sign()*direction.Axis().Of(r.Max())
		return min(a, b), max(a, b)
	}
	windowStart, windowEnd := along(area.Bounds())
	_, fromEnd := along(from.Bounds())
	toStart, toEnd := along(to.Bounds())
	window := windowEnd - windowStart
	return toStart-fromEnd > window/2 && toStart > windowEnd && toEnd-windowEnd > window
}

// jump acts on Home, End, PageUp or PageDown: it moves a widget's value by a long way, or else scrolls by one.
func (s *Seat) jump(key string) (taken bool) {
	n := s.focus.active()
	if stepper, steps := tree.As[Stepper](n); steps {
		stepper.Jump(key)
		return true
	}
	area := n.ClosestInLayer(func(p *tree.Node) bool { return scroll.Can(p, geom.Vertical) })
	taken = area != nil
	if area == nil {
		// Text elsewhere scrolls too. Outside a scope it may be a HUD's, so the game keeps the key as well.
		area = s.nearestReadable(geom.Vertical)
		taken = area != nil && s.focus.scope() != nil
	}
	if area == nil {
		return false
	}
	distance := area.Rect.H * pageShare
	if key == "Home" || key == "End" {
		distance = math.MaxFloat32
	}
	if key == "Home" || key == "PageUp" {
		distance = -distance
	}
	scroll.By(area, geom.Vec{Y: distance})
	return taken
}

// nearestReadable returns the box of text, nearest to the focus, that scrolls along an axis, or nil.
func (s *Seat) nearestReadable(axis geom.Axis) *tree.Node {
	if !s.navigates() {
		return nil
	}
	var from geom.Rect
	if s.focus.node != nil {
		from = s.focus.node.Bounds()
	}
	return nearestOf(from, s.focus.collect(func(n *tree.Node) bool { return scroll.Can(n, axis) && isReadable(n) }))
}
