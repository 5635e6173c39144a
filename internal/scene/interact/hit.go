package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/svg"
)

// hitTester finds the node under a point. It walks the tree and not the paint list, since it needs nodes that paint nothing.
type hitTester struct {
	stack tree.Stack
	// outline is scratch space.
	outline paint.Path
}

// hit returns the topmost node under a point in the topmost part of n's subtree that stops the pointer, or failing
// that in all of it. Below pointerEvents: none, which ignoresPaint says, paint alone stops nothing.
func (h *hitTester) hit(n *tree.Node, at geom.Vec, ignoresPaint bool) (target *tree.Node, stops bool) {
	if n.Marks&(tree.Displayed|tree.Destroyed|tree.Lifted) != tree.Displayed {
		return nil, false
	}
	st := n.Style
	if st.HasTransform() {
		inverse, invertible := n.Transform().Invert()
		if !invertible {
			return nil, false
		}
		at = inverse.Apply(at)
	}
	if st.Effects.HasClipPath() && !h.inClipPath(n, at) {
		return nil, false
	}
	letsThrough := st.PointerEvents == style.PointerNone || st.Inherited.Hidden
	ignoresPaint = ignoresPaint || st.PointerEvents == style.PointerNone
	if _, onBar := scroll.BarAt(n, at); onBar && !letsThrough {
		return n, true
	}
	if clip, clips := tree.ClipShape(n); !clips || clip.Contains(at) {
		target, stops = h.hitContent(n, at, ignoresPaint)
	}
	if stops || letsThrough {
		return target, stops
	}
	inside := n.Rect.Contains(at) && paint.Shape{Rect: n.Rect, Radii: st.Radii(n.Rect.Size(), 1)}.Contains(at)
	if target == nil && inside {
		target = n
	}
	return target, target != nil && isInteractive(n) || inside && !ignoresPaint && paints(n)
}

func (h *hitTester) inClipPath(n *tree.Node, at geom.Vec) bool {
	n.Style.ClipPath(&h.outline, n.Rect.Size(), 1)
	return h.outline.Contains(at.Sub(n.Rect.Min()))
}

// hitContent is hit for n's children, and then for the spans of its text.
func (h *hitTester) hitContent(n *tree.Node, at geom.Vec, ignoresPaint bool) (target *tree.Node, stops bool) {
	from := h.stack.PushChildren(n, geom.Rect{X: at.X, Y: at.Y, W: 0.25, H: 0.25})
	defer h.stack.Pop(from)
	for i := len(h.stack.Nodes) - 1; i >= from; i-- {
		found, stops := h.hit(h.stack.Nodes[i], at, ignoresPaint)
		if stops {
			return found, true
		}
		if target == nil {
			target = found
		}
	}
	if target != nil {
		return target, false
	}
	if shape := shapeAt(n, at); shape != nil {
		return shape, !ignoresPaint || interactsBelow(shape, n)
	}
	span := spanAt(n, at)
	if span == nil {
		return nil, false
	}
	return span, interactsBelow(span, n)
}

// interactsBelow reports whether an inline node, or one between it and its owner, does something with the pointer.
func interactsBelow(inline, owner *tree.Node) bool {
	return inline.Closest(func(p *tree.Node) bool { return p == owner || isInteractive(p) }) != owner
}

// shapeAt returns the shape of an <svg> whose fill or stroke is under a point, or nil.
func shapeAt(n *tree.Node, at geom.Vec) *tree.Node {
	if n.Kind != tree.Vector || n.Extras.Vector.Drawing == nil || !n.ContentRect().Contains(at) {
		return nil
	}
	content := n.ContentRect()
	found := n.Extras.Vector.Drawing.HitAt(content.Size(), at.Sub(content.Min()), func(e *svg.Element) bool {
		shape := tree.ShapeNode(e)
		return shape != n && (!shape.Alive() || shape.Style.PointerEvents == style.PointerNone)
	})
	shape := tree.ShapeNode(found)
	if shape != nil && n.Style.PointerEvents == style.PointerNone && !interactsBelow(shape, n) {
		return nil
	}
	return shape
}

// spanAt returns the inline node of n's paragraph under a point, or nil.
func spanAt(n *tree.Node, at geom.Vec) *tree.Node {
	if n.Paragraph == nil || n.Paragraph.Pieces == nil {
		return nil
	}
	index, found := spanIndexAt(n, at.Sub(n.ContentRect().Min()))
	if !found {
		return nil
	}
	span := n.Paragraph.Pieces[index]
	if !span.IsInline() || !span.Alive() || !span.Within(n) || span.Style.PointerEvents == style.PointerNone {
		return nil
	}
	return span
}

// spanIndexAt takes a point from the paragraph's corner. It finds a span where its transforms put what is revealed of it.
func spanIndexAt(n *tree.Node, at geom.Vec) (index int, found bool) {
	if !n.Paragraph.Plays {
		return n.Paragraph.Shaped.SpanAt(at)
	}
	strips := n.Extras.Text.Spans
	for i := range strips {
		run := &strips[i].Run
		inverse, invertible := strips[i].Transform.Invert()
		// A span that has moved over plain words is the one that the player aims at.
		covers := !found || strips[i].Transform != geom.Identity()
		if covers && invertible && !run.Hangs() && run.Rect.Contains(inverse.Apply(at)) {
			index, found = int(run.Span), true
		}
	}
	return index, found
}

// isInteractive reports whether the node does something with the pointer.
func isInteractive(n *tree.Node) bool {
	return n.Handlers&tree.PointerEvents != 0 ||
		n.IsControl() ||
		n.Has(tree.Selectable) ||
		n.Style.PointerEvents == style.PointerAuto ||
		!n.Has(tree.Part) && n.Sheet.States()&(style.Hover|style.Pressed) != 0 ||
		n.ReadExtras().DropKinds != nil ||
		hasHint(n) ||
		scroll.CanEither(n)
}

func paints(n *tree.Node) bool {
	hasText := n.Paragraph != nil && !n.Paragraph.Empty
	return n.Style.Opacity > 0 && (n.Style.Decorated() || n.Style.Effects.HasBackdrop() || hasText || n.ReadExtras().Image != nil || n.ReadExtras().Painter != "")
}
