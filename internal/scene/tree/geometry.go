package tree

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
)

// Transform returns the node's own transform with its parent's perspective, in the viewport's logical pixels.
func (n *Node) Transform() geom.Projective {
	if !n.Style.HasDepth() {
		return n.Style.Transform(n.Rect.Size(), 1).About(n.Rect.Min()).Projective()
	}
	return Projection(n).About(n.Rect.Min())
}

// Projection is Transform from the corner of the node's own box.
func Projection(n *Node) geom.Projective {
	var viewer style.Viewer
	if parent := n.BoxParent(); parent != nil && parent.Style != nil {
		viewer = parent.Style.Viewer(parent.Rect, n.Rect)
	}
	return n.Style.Projection(n.Rect.Size(), viewer)
}

// ToViewport returns the transforms of the node and of the boxes above it, together.
func (n *Node) ToViewport() geom.Projective {
	m := spanTransforms(n).Projective()
	for p := n.TextOwner(); p != nil; p = p.BoxParent() {
		if p.Style != nil && p.Style.HasTransform() {
			m = p.Transform().Mul(m)
		}
	}
	return m
}

// Bounds returns the rectangle that holds the border box as it is drawn, after transforms.
func (n *Node) Bounds() geom.Rect { return n.ToViewport().Bounds(n.Rect) }

// FromPointer takes a pointer's place on the game's screen to the logical pixels in which n.Rect is given.
func (n *Node) FromPointer(at geom.Vec) geom.Vec { return FromViewport(n, n.Root.FromPointer(at)) }

// FromViewport takes a point of the viewport there.
func FromViewport(n *Node, at geom.Vec) geom.Vec {
	inverse, _ := n.ToViewport().Invert()
	return inverse.Apply(at)
}

// PaddingRect returns Rect without the border.
func (n *Node) PaddingRect() geom.Rect { return n.Rect.Inset(n.Box.Box().Border) }

// ContentRect returns Rect without the border and the padding.
func (n *Node) ContentRect() geom.Rect {
	if !n.Box.HasRim() {
		return n.Rect
	}
	return n.PaddingRect().Inset(n.Box.Box().Padding)
}

// ClipRect returns what n clips its content to. An axis that does not clip is left open.
func ClipRect(n *Node) (rect geom.Rect, clips bool) {
	if !n.Style.Clips() {
		return geom.Rect{}, false
	}
	switch n.Style.ClipMargin.Box {
	case style.ContentBox:
		rect = n.ContentRect()
	case style.BorderBox:
		rect = n.Rect
	default:
		rect = n.PaddingRect()
	}
	rect = rect.Grown(n.Style.ClipMargin.Margin)
	const open = 1 << 16
	if n.Style.Layout.OverflowX == layout.OverflowVisible {
		rect.X, rect.W = -open, 2*open
	}
	if n.Style.Layout.OverflowY == layout.OverflowVisible {
		rect.Y, rect.H = -open, 2*open
	}
	return rect, true
}

// ClipShape is ClipRect with its corners. Painting and hit testing both use it, and so agree.
func ClipShape(n *Node) (shape paint.Shape, clips bool) {
	rect, clips := ClipRect(n)
	if !clips {
		return paint.Shape{}, false
	}
	inset := geom.Sides[float32]{
		Top: rect.Y - n.Rect.Y, Left: rect.X - n.Rect.X,
		Right: n.Rect.Max().X - rect.Max().X, Bottom: n.Rect.Max().Y - rect.Max().Y,
	}
	if min(inset.Top, inset.Left) < -n.Style.ClipMargin.Margin {
		return paint.Shape{Rect: rect}, true
	}
	return paint.Shape{Rect: rect, Radii: n.Style.Radii(n.Rect.Size(), 1).Inset(inset).Fitted(rect.Size())}, true
}

// Stack is scratch space for a walk over boxes in paint order. Each walker has its own.
type Stack struct {
	Nodes []*Node
}

// PushChildren adds the boxes in n that may paint in an area, from the bottom up, and returns where they start.
func (s *Stack) PushChildren(n *Node, area geom.Rect) (from int) {
	from = len(s.Nodes)
	for box := n.Box.FirstChild(); box != nil; box = box.Next() {
		c := OwnerOf(box)
		if c.Marks&(Displayed|HiddenByAnchor|Lifted) == Displayed && c.Reach.Overlaps(area) {
			s.Nodes = append(s.Nodes, c)
		}
	}
	if n.Is(HasZIndexed) {
		slices.SortStableFunc(s.Nodes[from:], func(a, b *Node) int { return cmp.Compare(StackLevel(a), StackLevel(b)) })
	}
	return from
}

// Pop undoes a PushChildren.
func (s *Stack) Pop(from int) {
	clear(s.Nodes[from:])
	s.Nodes = s.Nodes[:from]
}
