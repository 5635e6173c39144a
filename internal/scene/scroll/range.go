package scroll

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Range returns the least and the greatest offset. The least is below zero where content overflows backwards.
func Range(n *tree.Node) (least, most geom.Vec) {
	from, to := ExactRange(n)
	return from.Vec(), to.Vec()
}

// ExactRange is Range, unrounded.
func ExactRange(n *tree.Node) (least, most tree.Point) {
	if n.Style == nil || !n.Style.IsScrollContainer() {
		return least, most
	}
	area := Area(n)
	excess := area.Size().Sub(n.Box.Rect().Inset(n.Box.Box().Border).Size())
	least = tree.PointOf(area.Min())
	most = tree.PointOf(area.Min().Add(geom.Vec{X: max(0, excess.X), Y: max(0, excess.Y)}))
	if list := tree.ListIn(n); list != nil {
		axis := list.Shape.Axis
		if list.EndOffset < 0 {
			least[axis] = list.EndOffset
		} else {
			most[axis] = list.EndOffset
		}
	}
	return least, most
}

// Can reports whether a player can scroll the node along an axis.
func Can(n *tree.Node, axis geom.Axis) bool {
	if !n.Style.PlayerScrolls(axis) {
		return false
	}
	least, most := ExactRange(n)
	return most[axis]-least[axis] > 0.5
}

// CanEither reports whether a player can scroll the node at all.
func CanEither(n *tree.Node) bool { return Can(n, geom.Horizontal) || Can(n, geom.Vertical) }

func hasRange(n *tree.Node) bool {
	least, most := ExactRange(n)
	return least != most
}

func clamped(n *tree.Node, offset tree.Point) tree.Point {
	least, most := ExactRange(n)
	for axis := range offset {
		offset[axis] = max(least[axis], min(offset[axis], most[axis]))
	}
	return offset
}

// Area returns what a box can scroll over, from the corner of its padding box. Content counts as it is drawn.
func Area(n *tree.Node) geom.Rect {
	plain := n.Box.Area()
	if !n.Is(tree.TransformsBelow) || n.Style == nil || !n.Style.IsScrollContainer() {
		return plain
	}
	state := tree.WriteScroll(n)
	if box := n.Box.Box(); !state.AreaKnown || state.AreaOf != box {
		state.Area = transformedArea(n)
		state.AreaOf = box
		state.AreaKnown = true
		n.Forest().Work.Scrolled.Add(n)
	}
	// A list whose rows swell under the focus should not start to slide sideways, where no player can slide it back.
	area := state.Area
	switch across, down := n.Style.PlayerScrolls(geom.Horizontal), n.Style.PlayerScrolls(geom.Vertical); {
	case down && !across:
		area.X, area.W = plain.X, plain.W
	case across && !down:
		area.Y, area.H = plain.Y, plain.H
	}
	return area
}

// transformedArea is the area that layout would find if it saw transforms.
func transformedArea(n *tree.Node) geom.Rect {
	var children geom.Rect
	for box := n.Box.FirstChild(); box != nil; box = box.Next() {
		c := tree.OwnerOf(box)
		if !c.Is(tree.Displayed) {
			continue
		}
		area := box.Area()
		if c.Is(tree.TransformsBelow) && !c.Style.IsScrollContainer() {
			area = transformedArea(c)
		}
		children = children.Cover(inParent(c, box.Overflow(area)))
	}
	return n.Box.AreaWith(children)
}

// inParent takes a rectangle from a node's border box to its parent's, by layout and the node's transform.
func inParent(n *tree.Node, rect geom.Rect) geom.Rect {
	box := n.Box.Rect()
	if n.Style.HasTransform() {
		rect = n.Style.Transform(box.Size(), 1).Bounds(rect)
	}
	if cell := n.ReadExtras().Cell; cell != nil {
		rect = rect.Moved(cell.Shift)
	}
	return rect.Moved(box.Min())
}

// TransformChanged says that the box which scrolls n may now have another range.
func TransformChanged(n *tree.Node) {
	if scroller := Container(n); scroller != nil {
		forgetArea(scroller)
	}
}

func forgetArea(n *tree.Node) {
	if state := n.ReadExtras().Scroll; state != nil && state.AreaKnown {
		state.AreaKnown = false
		// Placing clamps the offset.
		if state.Offset != (tree.Point{}) {
			n.MarkPlace()
		}
	}
}

// Container returns the nearest scroll container around a node's box, or nil.
func Container(n *tree.Node) *tree.Node {
	p := n.TextOwner().BoxParent()
	for p != nil && (p.Style == nil || !p.Style.IsScrollContainer()) {
		p = p.BoxParent()
	}
	return p
}

// Padding returns a box's scrollPadding in pixels.
func Padding(n *tree.Node) geom.Sides[float32] {
	sides, size := &n.Style.ScrollPadding, n.Box.Rect().Inset(n.Box.Box().Border).Size()
	return geom.Sides[float32]{
		Top: sides.Top.Resolve(size.Y), Right: sides.Right.Resolve(size.X),
		Bottom: sides.Bottom.Resolve(size.Y), Left: sides.Left.Resolve(size.X),
	}
}
