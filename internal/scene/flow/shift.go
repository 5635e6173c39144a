package flow

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// Three things move a node from the box that layout gave it, with no new layout: a layout transition, position: sticky,
// and an exit that has left the flow. Each changes the node's Rect, so painting and hit testing need not know of them.

// layoutTiming returns the node's layoutTransition, or nil.
func layoutTiming(n *tree.Node) *style.Timing {
	if n.Style.Motion == nil {
		return nil
	}
	return n.Style.Motion.Layout
}

// syncShift gives a node whose style is new the state that it needs.
func syncShift(n *tree.Node, appears bool) {
	leaves := !n.Alive() && leavesFlow(n)
	if !leaves && !tree.IsSticky(n) && layoutTiming(n) == nil {
		if n.Extras != nil && n.Extras.Shift != nil && !n.Extras.Shift.Pinned {
			n.Extras.Shift = nil
			n.MarkPlace()
		}
		return
	}
	extras := n.WriteExtras()
	if extras.Shift == nil || appears {
		extras.Shift = new(tree.ShiftState)
		n.MarkPlace()
	}
	if leaves && !extras.Shift.Pinned {
		*extras.Shift = tree.ShiftState{Pinned: true, Vacated: n.Box.Rect(), Size: n.Rect.Size()}
		findHome(n, n.Rect)
	}
}

func leavesFlow(n *tree.Node) bool {
	m := n.Style.Motion
	return m != nil && m.Exit != nil && m.Exit.OutOfFlow && n.Parent.Alive() && n.BoxParent() != nil
}

// outOfFlow returns the layout style of a pinned node: absolute, with the box that it had.
func outOfFlow(n *tree.Node, own *layout.Style) *layout.Style {
	box, border := n.Extras.Shift.Vacated, n.BoxParent().Box.Box().Border
	pinned, plain := *own, layout.DefaultStyle()
	pinned.Position = layout.PositionAbsolute
	pinned.BoxSizing = layout.BorderBox
	pinned.Inset = geom.Sides[layout.Length]{Left: layout.Px(box.X - border.Left), Top: layout.Px(box.Y - border.Top)}
	pinned.Margin = plain.Margin
	pinned.Width, pinned.Height = layout.Px(box.W), layout.Px(box.H)
	pinned.MinWidth, pinned.MinHeight = plain.MinWidth, plain.MinHeight
	pinned.MaxWidth, pinned.MaxHeight = plain.MaxWidth, plain.MaxHeight
	pinned.GridRow, pinned.GridColumn, pinned.GridArea = plain.GridRow, plain.GridColumn, ""
	return &pinned
}

// shifted returns where a node shows, given where layout puts it.
func (f *Flow) shifted(n *tree.Node, rect geom.Rect) geom.Rect {
	shift := n.Extras.Shift
	if n.BoxParent() == nil || n.Extras.Anchor != nil {
		return rect
	}
	if shift.Pinned {
		frame, origin := frameOf(n)
		if frame != shift.Frame {
			findHome(n, n.Rect)
		}
		return rect.At(origin.Add(shift.Home).Vec())
	}
	f.glide(n, rect)
	rect = sum(rect, shift.Lag)
	// A spring may overshoot.
	rect.W, rect.H = max(0, rect.W), max(0, rect.H)
	shift.Stuck = geom.Vec{}
	if tree.IsSticky(n) {
		shift.Stuck = scroll.Stick(n, rect)
	}
	return rect.Moved(shift.Stuck)
}

func sum(a, b geom.Rect) geom.Rect {
	return geom.Rect{X: a.X + b.X, Y: a.Y + b.Y, W: a.W + b.W, H: a.H + b.H}
}

// glide starts a layout transition if the node's box has changed, and finds its lag at the present time.
func (f *Flow) glide(n *tree.Node, rect geom.Rect) {
	shift, timing, now := n.Extras.Shift, layoutTiming(n), f.forest.Now()
	if timing == nil {
		*shift = tree.ShiftState{}
		return
	}
	before := *shift
	findHome(n, rect)
	shift.Size = rect.Size()
	if shift.Frame != before.Frame || f.resizing {
		shift.From, shift.Lag = geom.Rect{}, geom.Rect{}
		return
	}
	jump := geom.Rect{}.At(before.Home.Sub(shift.Home).Vec())
	// Text is broken into lines for its Rect, so a box with text of its own takes its new size at once.
	if n.Paragraph == nil {
		jump.W, jump.H = before.Size.X-rect.W, before.Size.Y-rect.H
	}
	if isJump(jump, rect, n.Rect) {
		// An interrupted glide starts again from where the node is on the screen.
		shift.From = sum(shift.Lag, jump)
		shift.Timing = *timing
		shift.Began = now
		f.forest.Work.Gliding.Add(n)
	}
	if shift.From == (geom.Rect{}) {
		shift.Lag = geom.Rect{}
		return
	}
	share, done := motion.Progress(shift.Timing, now-shift.Began)
	if f.forest.ReducedMotion {
		share = 1
	}
	shift.Lag = shift.From.Scaled(float32(1 - share))
	shift.LagAt = now
	if done {
		shift.From, shift.Lag = geom.Rect{}, geom.Rect{}
		n.Emit(tree.Event{Kind: tree.EventTransitionEnd, Text: "layoutTransition"})
	}
}

// isJump tells a change of layout from rounding, which grows with the distance from the screen.
func isJump(jump, rect, old geom.Rect) bool {
	const precision = 1.0 / (1 << 20)
	noise := 0.01 + precision*max(rect.Min().Len(), old.Min().Len())
	return jump.Min().Len() > noise || math.Abs(float64(jump.W))+math.Abs(float64(jump.H)) > 0.01
}

func markGliding(n *tree.Node) (keep bool) {
	shift := n.Extras.Shift
	keep = n.Is(tree.Displayed) && shift != nil && shift.From != geom.Rect{}
	if keep && shift.LagAt != n.Forest().Now() {
		n.MarkPlace()
	}
	return keep
}

func findHome(n *tree.Node, rect geom.Rect) {
	frame, origin := frameOf(n)
	n.Extras.Shift.Frame = frame
	n.Extras.Shift.Home = tree.PointOf(rect.Min()).Sub(origin)
}

// frameOf returns the nearest box above n that carries it along, and where that box's origin now is on the viewport.
// The origin moves with whatever moves n and is no change of layout: scrolling, sticking, and the frame's own motion.
func frameOf(n *tree.Node) (frame *tree.Node, origin tree.Point) {
	for frame = n.BoxParent(); ; frame = frame.BoxParent() {
		extras := frame.ReadExtras()
		if extras.Scroll != nil {
			origin = origin.Sub(extras.Scroll.PlacedTravel)
		}
		pinned := extras.Shift != nil && extras.Shift.Pinned
		if frame.BoxParent() == nil || extras.Anchor != nil || pinned || layoutTiming(frame) != nil {
			return frame, origin.Add(tree.PointOf(contentCorner(frame)))
		}
		if extras.Shift != nil {
			origin = origin.Add(tree.PointOf(extras.Shift.Stuck))
		}
	}
}

// contentCorner returns the point that n's children are placed from. While its size glides, they keep to its start.
func contentCorner(n *tree.Node) geom.Vec {
	corner := n.Rect.Min()
	if n.Extras != nil && n.Extras.Shift != nil && n.Style.Layout.Direction == layout.RTL {
		corner.X += n.Rect.W - n.Box.Rect().W
	}
	return corner
}
