package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file leads the directions to a control inside another, such as a button in a row that can be chosen. Such a
// control lies in no direction from the one around it.

// amendForNesting returns where a direction leads, given the node that lies best that way, which may be nil.
func amendForNesting(from, to *tree.Node, direction geom.Direction, stops []*tree.Node) *tree.Node {
	outer := controlAround(from)
	if !slices.Contains(stops, outer) {
		outer = nil
	}
	forward := direction.Sign() > 0
	if direction.Axis() == geom.Horizontal && from.Style.Layout.Direction == layout.RTL {
		forward = !forward
	}
	// Rows are read from the top down, so a vertical move goes in or out only as a last resort.
	mayTurn := to == nil || direction.Axis() == geom.Horizontal
	inner := controlsInside(from, stops)
	switch {
	case mayTurn && forward && len(inner) > 0 && !isNextOfSeries(from, to, direction):
		return inner[0]
	case outer == nil:
		return to
	case mayTurn && !forward && !to.Within(outer):
		return outer
	case to != nil && direction.Axis() == geom.Vertical:
		return keepColumn(from, to, stops)
	}
	return to
}

// controlAround returns the nearest control above n in its layer, or nil.
func controlAround(n *tree.Node) *tree.Node { return n.ParentInLayer().ClosestInLayer(isFocusable) }

// controlsInside lists the stops whose nearest control above is outer, in tree order.
func controlsInside(outer *tree.Node, stops []*tree.Node) (inner []*tree.Node) {
	for _, n := range stops {
		if n.Within(outer) && isFocusable(outer) && controlAround(n) == outer {
			inner = append(inner, n)
		}
	}
	return inner
}

// isNextOfSeries reports whether to, which may be nil, is in line with from and is another like it, as cards are.
func isNextOfSeries(from, to *tree.Node, direction geom.Direction) bool {
	return to != nil && inLine(from, to, direction.Axis()) && (to.Parent == from.Parent || to.Rect.Size().Sub(from.Rect.Size()).Len() < 1)
}

// keepColumn returns the control inside a row that is in line with from, or else the row.
func keepColumn(from, row *tree.Node, stops []*tree.Node) *tree.Node {
	column := slices.DeleteFunc(controlsInside(row, stops), func(n *tree.Node) bool { return !inLine(from, n, geom.Vertical) })
	if len(column) == 0 {
		return row
	}
	return nearestOf(from.Bounds(), column)
}

// inLine reports whether a box that slid along an axis would meet another.
func inLine(a, b *tree.Node, along geom.Axis) bool {
	across := along.Cross()
	first, second := a.Bounds(), b.Bounds()
	return across.Of(first.Min()) < across.Of(second.Max()) && across.Of(second.Min()) < across.Of(first.Max())
}
