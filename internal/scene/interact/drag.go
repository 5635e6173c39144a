package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// A drag within edgeZone of a scrolling box's edge scrolls it, at up to edgeSpeed pixels a second.
	edgeZone, edgeSpeed = 32, 700
	// carryOffset keeps what a pad carries from hiding the target under it.
	carryOffset = -12
)

// drag is the one node that a player has lifted: by a pointer or, with none, by keys or a pad.
type drag struct {
	seat *Seat
	// lift is nil while nothing is lifted.
	lift    *tree.Lift
	over    *tree.Node
	pointer *pointer
	// grip is where the pointer holds the box, from its corner.
	grip geom.Vec
}

func isDraggable(n *tree.Node) bool { return n.ReadExtras().DragKind != "" }

// homeOf returns where a node lies on the viewport, under its ancestors' transforms. Its own may change as it is lifted.
func homeOf(n *tree.Node) geom.Rect {
	if parent := n.BoxParent(); parent != nil {
		return parent.ToViewport().Bounds(n.Rect)
	}
	return n.Rect
}

func (d *drag) active() bool { return d.lift != nil }

// carried reports whether keys or a pad hold a node.
func (d *drag) carried() bool { return d.active() && d.pointer == nil }

func (d *drag) accepts(n *tree.Node) bool {
	source := d.lift.Node
	return n.Active() && n.Root == source.Root && !n.Within(source) && slices.Contains(n.ReadExtras().DropKinds, source.Extras.DragKind)
}

func (d *drag) start(source *tree.Node) {
	d.lift = &tree.Lift{Node: source}
	source.Root.Lifts = append(source.Root.Lifts, d.lift)
	source.Marks |= tree.Lifted
	source.Forest().Work.HoverStale = true
	source.SetState(style.Pressed, true)
	source.Emit(tree.Event{Kind: tree.EventDragStart})
	tree.Announce(source, ui.Activated)
}

func (d *drag) liftByPointer(source *tree.Node, p *pointer) Gesture {
	d.start(source)
	d.pointer = p
	d.grip = source.Root.FromPointer(p.contest.start).Sub(homeOf(source).Min())
	return dragGesture{drag: d, lift: d.lift}
}

func (d *drag) liftByKey(source *tree.Node) {
	d.start(source)
	d.carryTo(source.ClosestInLayer(d.accepts))
}

func (d *drag) followPointer() {
	source := d.lift.Node
	d.setOver(d.pointer.hit().ClosestInLayer(d.accepts))
	d.shift(source.Root.FromPointer(d.pointer.at).Sub(d.grip).Sub(homeOf(source).Min()))
}

func (d *drag) shift(to geom.Vec) {
	if d.lift.Shift != to {
		d.lift.Shift = to
		d.lift.Node.Root.NeedsPaint = true
	}
}

// scrollAtEdge scrolls the innermost box under the pointer whose edge it is near, and that can go that way.
func (d *drag) scrollAtEdge() {
	router := d.seat.router
	seconds := float32(router.forest.Clock.Delta.Seconds())
	for n := d.pointer.hit(); n != nil; n = n.ParentInLayer() {
		at := n.FromPointer(d.pointer.at)
		inner := n.Rect.Grown(-edgeZone)
		beyond := at.Sub(geom.Vec{X: geom.Clamp(at.X, inner.X, inner.Max().X), Y: geom.Clamp(at.Y, inner.Y, inner.Max().Y)})
		if scroll.Try(n, beyond.Mul(edgeSpeed/edgeZone*seconds)) {
			return
		}
	}
}

func (d *drag) setOver(over *tree.Node) {
	if over == d.over {
		return
	}
	if d.over != nil {
		d.over.SetState(style.Hover, d.over.Is(tree.Hovered))
		d.tellTarget(tree.EventDragLeave)
	}
	d.over = over
	if over != nil {
		over.SetState(style.Hover, true)
		d.tellTarget(tree.EventDragEnter)
	}
}

func (d *drag) tellTarget(kind tree.EventKind) {
	source := d.lift.Node
	d.over.Emit(tree.Event{Kind: kind, Source: source.ID, Text: source.Extras.DragKind})
}

func (d *drag) carryTo(target *tree.Node) {
	d.setOver(target)
	d.lift.Node.Root.NeedsPaint = true
	if target != nil {
		d.seat.router.scrolls.Reveal(target)
	}
}

// carry takes the node on to the next target in a direction.
func (d *drag) carry(direction geom.Direction) {
	from := d.over
	if from == nil || !from.Active() {
		from = d.lift.Node
	}
	targets := d.seat.focus.collectAnyones(func(n *tree.Node) bool { return d.accepts(n) && d.seat.shares(n) })
	if to := bestToward(from, direction, targets); to != nil {
		d.carryTo(to)
	}
}

// steer takes a key or a pad's button.
func (d *drag) steer(direction geom.Direction, drop, cancel bool) {
	switch {
	case drop || cancel:
		d.end(drop)
	case direction != geom.NoDirection:
		d.carry(direction)
	}
}

// placeCarried draws what keys or a pad hold over its target, wherever layout and scrolling have put that.
func (d *drag) placeCarried() {
	if !d.carried() {
		return
	}
	shift := geom.Vec{X: carryOffset, Y: carryOffset}
	if d.over != nil {
		shift = shift.Add(d.over.Bounds().Center().Sub(homeOf(d.lift.Node).Center()))
	}
	d.shift(shift)
}

// settle cancels a drag whose node can no longer take input, or has passed to another player.
func (d *drag) settle() {
	if d.active() && (!d.lift.Node.Active() || !d.seat.owns(d.lift.Node)) {
		d.end(false)
	}
}

func (d *drag) end(drop bool) {
	if !d.active() {
		return
	}
	source := d.lift.Node
	drop = drop && d.over != nil && d.accepts(d.over)
	if drop {
		d.tellTarget(tree.EventDrop)
		tree.Announce(d.over, ui.Changed)
		d.over.SetState(style.Hover, d.over.Is(tree.Hovered))
		// The client will likely remake the node in its new place, and the focus should follow it there.
		d.seat.focus.lostAt = d.over.Bounds()
		d.seat.focus.regain = d.pointer == nil
	} else {
		d.setOver(nil)
	}
	source.Emit(tree.Event{Kind: tree.EventDragEnd, Value: drop})
	source.Root.Lifts = slices.DeleteFunc(source.Root.Lifts, func(lift *tree.Lift) bool { return lift == d.lift })
	source.Root.NeedsPaint = true
	source.Marks &^= tree.Lifted
	source.SetState(style.Pressed, false)
	source.Forest().Work.HoverStale = true
	*d = drag{seat: d.seat}
}

// dragGesture moves a lifted node with a pointer. It does nothing once that drag has ended, as by Escape.
type dragGesture struct {
	drag *drag
	lift *tree.Lift
}

func (g dragGesture) Move(geom.Vec) {
	if g.drag.lift == g.lift {
		g.drag.followPointer()
	}
}

func (g dragGesture) Hold(geom.Vec) {
	if g.drag.lift == g.lift {
		g.drag.scrollAtEdge()
		g.drag.followPointer()
	}
}

func (g dragGesture) End() {
	if g.drag.lift == g.lift {
		g.drag.end(true)
	}
}
