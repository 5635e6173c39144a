package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

func (r *Router) wheel(delta geom.Vec) {
	r.setDevice(ui.DeviceMouse)
	hit := r.mouse.hit()
	if hit == nil || !r.mouse.present {
		r.Game.Wheel.X += float64(delta.X)
		r.Game.Wheel.Y += float64(delta.Y)
		return
	}
	target := hit.ClosestInLayer((*tree.Node).Active)
	if target == nil {
		return
	}
	if r.modifiers()&input.Shift != 0 {
		delta.X, delta.Y = delta.Y, delta.X
	}
	event := tree.Event{Kind: tree.EventWheel, Delta: delta, Modifiers: r.modifiers(), Pointer: r.mouse.dataFor(target, ui.MouseLeft)}
	perScroller := target.Root.Dialect.WheelPerScroller && target.ClosestInLayer(isScroller) != nil
	if !perScroller && target.Hears(tree.EventWheel) {
		target.Emit(event)
	}
	for n := target; n != nil && delta != (geom.Vec{}); n = n.ParentInLayer() {
		if perScroller && isScroller(n) {
			n.Emit(event)
		}
		if wheeler, ok := tree.As[Wheeler](n); ok {
			delta = wheeler.Wheel(delta)
		} else {
			delta = scroll.By(n, delta)
		}
	}
}

// isScroller reports whether the node would scroll if its content overflowed.
func isScroller(n *tree.Node) bool {
	return n.Style.PlayerScrolls(geom.Horizontal) || n.Style.PlayerScrolls(geom.Vertical)
}
