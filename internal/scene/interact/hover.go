package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// appendChain appends a node, which may be nil, and those above it that share its hover and press.
func appendChain(chain []*tree.Node, n *tree.Node) []*tree.Node {
	for ; n != nil; n = n.ParentInLayer() {
		chain = append(chain, n)
	}
	return chain
}

// FollowLayout lets a mouse that is still notice what has moved or gone under it.
func (r *Router) FollowLayout() {
	work := &r.forest.Work
	if !work.HoverStale {
		return
	}
	work.Listeners.Sweep(tree.Listens)
	r.updateHover()
	work.HoverStale = false
}

func (r *Router) updateHover() {
	mouse := r.mouse
	var target *tree.Node
	if mouse.present && r.Game.Device != ui.DeviceTouch {
		target = mouse.hit()
	}
	r.Game.OverUI = target != nil
	if holder := mouse.holder(); holder != nil {
		target = holder
	} else if r.dragBy(mouse) != nil {
		target = nil
	}
	old := mouse.hovered
	mouse.hovered = appendChain(mouse.spare[:0], target)
	for _, n := range old {
		if !slices.Contains(mouse.hovered, n) {
			r.setHovered(n, false)
		}
	}
	for _, n := range slices.Backward(mouse.hovered) {
		if !n.Is(tree.Hovered) {
			r.setHovered(n, true)
		}
		wakeHints(n)
	}
	clear(old)
	mouse.spare = old
	r.announceHover(target.ClosestInLayer(isClickable))
}

// announceHover tells the game when the mouse comes over another control. A dialog's backdrop is none.
func (r *Router) announceHover(control *tree.Node) {
	if control != r.hoveredControl && control != nil && control.Active() && control.Kind != tree.Portal {
		tree.Announce(control, ui.Hovered)
	}
	r.hoveredControl = control
}

func (r *Router) setHovered(n *tree.Node, on bool) {
	n.SetMark(tree.Hovered, on)
	n.SetState(style.Hover, on || r.isDropTarget(n))
	kind := tree.EventMouseLeave
	if on {
		kind = tree.EventMouseEnter
	}
	r.mouse.emit(n, kind, ui.MouseLeft)
}

// showPressed gives a node the pressed state if any pointer holds it, or it is being dragged.
func (r *Router) showPressed(n *tree.Node) {
	holds := func(p *pointer) bool { return slices.Contains(p.pressed, n) }
	n.SetState(style.Pressed, holds(r.mouse) || slices.ContainsFunc(r.fingers, holds) || n.Is(tree.Lifted))
}

// Cursor returns the shape for the mouse, or style.CursorAuto where that is the game's to choose.
func (r *Router) Cursor() style.Cursor {
	if r.dragBy(r.mouse) != nil {
		return style.CursorMove
	}
	if len(r.mouse.hovered) == 0 {
		return style.CursorAuto
	}
	n := r.mouse.hovered[0]
	if shape := n.Style.Inherited.Cursor.Shape; shape != style.CursorAuto {
		return shape
	}
	if _, edits := tree.As[Typist](n); edits && n.Active() {
		return style.CursorText
	}
	return style.CursorDefault
}

// CursorNode returns the node whose style gives the mouse its picture, or nil, and the mouse's place on the game's screen.
func (r *Router) CursorNode() (*tree.Node, geom.Vec) {
	if drag := r.dragBy(r.mouse); drag != nil {
		return drag.lift.Node, r.mouse.at
	}
	if len(r.mouse.hovered) == 0 {
		return nil, r.mouse.at
	}
	return r.mouse.hovered[0], r.mouse.at
}

// CaptureMouse sends n every move of the mouse, until its next release or a call with false.
func (r *Router) CaptureMouse(n *tree.Node, on bool) {
	if on {
		r.mouse.captor = n
	} else if r.mouse.captor == n {
		r.mouse.captor = nil
	}
	r.forest.Work.HoverStale = true
}
