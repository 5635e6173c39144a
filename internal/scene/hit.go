package scene

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
)

// clipShape is clipRect with its corners. Painting and hit testing both use it.
func (n *Node) clipShape() (paint.Shape, bool) {
	rect, clips := n.clipRect()
	if !clips {
		return paint.Shape{}, false
	}
	inset := geom.Sides[float32]{
		Top: rect.Y - n.rect.Y, Left: rect.X - n.rect.X,
		Right: n.rect.Max().X - rect.Max().X, Bottom: n.rect.Max().Y - rect.Max().Y,
	}
	if min(inset.Top, inset.Left) < -n.shown.ClipMargin.Margin {
		return paint.Shape{Rect: rect}, true
	}
	return paint.Shape{Rect: rect, Radii: n.shown.Radii(n.rect.Size(), 1).Inset(inset).Fitted(rect.Size())}, true
}

// HitAt returns the element that stops the pointer at a point of the game's screen, or nil if the game gets it.
func (s *Scene) HitAt(at geom.Vec) *Node {
	return s.search(at, func(_ *Node, solid bool) bool { return solid })
}

// Pick returns the topmost node at a point, whether or not it stops the pointer, outside the roots that stay on top.
func (s *Scene) Pick(at geom.Vec) *Node {
	return s.search(at, func(n *Node, _ bool) bool { return n != nil && n.id != 0 && !n.root.OnTop })
}

func (s *Scene) search(at geom.Vec, accept func(n *Node, solid bool) bool) *Node {
	for _, r := range slices.Backward(s.roots) {
		p := r.fromGame(at)
		if r.Offscreen() || !r.viewport.bounds().Contains(p) {
			continue
		}
		for _, layer := range slices.Backward(r.layers) {
			if _, shown := layer.Rect(); shown && layer.kind != Tooltip {
				if n, solid := s.hit(layer, p, layer.isSheerLayer()); accept(n, solid) {
					return n.element()
				}
			}
		}
		if n, solid := s.hit(r.container, p, false); accept(n, solid) {
			return n.element()
		}
	}
	return nil
}

// isSheerLayer reports whether a portal is below pointerEvents: none, with no dialog or menu between.
func (n *Node) isSheerLayer() bool {
	for p := n; p != nil && (p.kind != Portal || !p.has(FocusScope)); p = p.parent {
		if p.shown != nil && p.shown.PointerEvents == style.PointerNone {
			return true
		}
	}
	return false
}

// hit returns the topmost node under p in the topmost part of n's subtree that stops the pointer, or failing that in
// all of it. Below pointerEvents: none, which sheer says, paint alone stops nothing.
func (s *Scene) hit(n *Node, p geom.Vec, sheer bool) (target *Node, solid bool) {
	if n.marks&(displayed|destroyed) != displayed || n == s.drag.source {
		return nil, false
	}
	st := n.shown
	if st.HasTransform() {
		inverse, invertible := n.transform().Invert()
		if !invertible {
			return nil, false
		}
		p = inverse.Apply(p)
	}
	passes := st.PointerEvents == style.PointerNone || st.Inherited.Hidden
	sheer = sheer || st.PointerEvents == style.PointerNone
	if _, onBar := n.barAt(p); onBar && !passes {
		return n, true
	}
	if clip, clips := n.clipShape(); !clips || clip.Contains(p) {
		if target, solid = s.hitChildren(n, p, sheer); solid {
			return target, true
		}
		if piece := n.pieceAt(p); target == nil && piece != nil {
			if piece.closest(func(q *Node) bool { return q == n || q.interactive() }) != n {
				return piece, true
			}
			target = piece
		}
	}
	if passes {
		return target, false
	}
	inside := n.rect.Contains(p) && paint.Shape{Rect: n.rect, Radii: st.Radii(n.rect.Size(), 1)}.Contains(p)
	if target == nil && inside {
		target = n
	}
	return target, target != nil && n.interactive() || inside && !sheer && n.paints()
}

func (s *Scene) hitChildren(n *Node, p geom.Vec, sheer bool) (target *Node, solid bool) {
	from := s.pushChildren(n, geom.Rect{X: p.X, Y: p.Y, W: 0.25, H: 0.25})
	defer s.popChildren(from)
	for i := len(s.stack) - 1; i >= from; i-- {
		found, solid := s.hit(s.stack[i], p, sheer)
		if solid {
			return found, true
		}
		if target == nil {
			target = found
		}
	}
	return target, false
}

// pieceAt returns the inline node under p, or nil.
func (n *Node) pieceAt(p geom.Vec) *Node {
	if n.text == nil || n.text.pieces == nil {
		return nil
	}
	span, found := n.text.shaped.SpanAt(p.Sub(n.contentRect().Min()))
	if !found {
		return nil
	}
	if piece := n.text.pieces[span]; piece.isInline() && piece.Alive() && piece.within(n) && piece.shown.PointerEvents != style.PointerNone {
		return piece
	}
	return nil
}

// interactive reports whether the node does something with the pointer.
func (n *Node) interactive() bool {
	if n.handlers&pointerHandlers != 0 || n.isControl() || n.is(hasTooltip) && n.ownsTooltip() || n.shown.PointerEvents == style.PointerAuto {
		return true
	}
	return !n.has(Part) && n.sheet.States()&(style.Hover|style.Pressed) != 0 ||
		n.rare().dropKinds != nil || n.scrolls(horizontal) || n.scrolls(vertical)
}

func (n *Node) paints() bool {
	return n.shown.Opacity > 0 &&
		(n.decorated() || n.text != nil && !n.text.empty || n.rare().image != nil || n.rare().painter != "")
}

// local takes a point of the game's screen to the logical pixels in which n.rect is given.
func (n *Node) local(at geom.Vec) geom.Vec {
	inverse, _ := n.toViewport().Invert()
	return inverse.Apply(n.root.fromGame(at))
}
