package virtual

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// nearby is the distance within which two places count as the same.
const nearby = 1.0 / 128

// view is the scrolling box as the last layout left it.
type view struct {
	// length is that of its padding box, and lead runs from the start of that to the start of the unscrolled list.
	length, lead float64
	// least and most bound the position.
	least, most float64
}

// hold is what stays still through the changes of one tick.
type hold struct {
	taken bool
	// toEnd keeps the end in view. Otherwise toSlot keeps an item's line at a distance from the window's start.
	toEnd, toSlot bool
	slot          int
	// start is where that line starts in the list.
	start, distance float64
}

// aim is a scroll to an item. It is made again after each layout until the lines around the item have been measured.
type aim struct {
	active, smooth, nearest bool
	slot                    int
	align                   float64
	// orders is the scrolling box's count after the last try. Any other order ends the aim.
	orders int
}

// sign is -1 for a list that runs leftwards, whose scroll offsets are negative, and otherwise 1.
func (l *list) sign() float64 {
	if l.shape.Axis == geom.Horizontal && l.node.Style.Layout.Direction == layout.RTL {
		return -1
	}
	return 1
}

// position returns how far the list is scrolled from its start.
func (l *list) position() float64 { return l.sign() * tree.ExactOffset(l.scroller())[l.shape.Axis] }

func (l *list) atStart() bool { return l.position() < l.view.least+nearby }

// atEnd reports whether the list shows its end, and is not gliding away from it.
func (l *list) atEnd() bool {
	state := tree.WriteScroll(l.scroller())
	leaving := state.Gliding && l.sign()*state.Goal[l.shape.Axis] < l.view.most-nearby
	return !leaving && l.position() > l.view.most-nearby
}

// takeHold chooses what to keep still, by the places that the lines had before this tick's changes.
func (l *list) takeHold() {
	next := &l.node.Extras.List.Shape
	top := l.position() - l.view.lead
	line := l.lines.at(top)
	l.hold = hold{taken: true, slot: l.shape.First + line*l.shape.Columns, start: l.lines.start(line)}
	// A cell that the player has seen beats a line that is only estimated, or whose item has gone.
	for _, cell := range l.cells {
		if cell.Laid && cell.Start+cell.Length > top+nearby && cell.Start < top+l.view.length {
			l.hold.slot, l.hold.start = cell.Slot, cell.Start
			break
		}
	}
	l.hold.distance = l.hold.start - top
	// One who has jumped to the end means the real one, and not the estimate.
	sameItems := next.First == l.shape.First && next.Count == l.shape.Count
	arriving := next.Measured && sameItems && !l.atStart() && l.hasNewCells()
	l.hold.toEnd = l.atEnd() && (next.StickToEnd || arriving)
	// As in a plain list, what is added at the very start shows. But there a log is loading its history.
	mayAnchor := !l.atStart() || next.StickToEnd && next.First != l.shape.First
	l.hold.toSlot = mayAnchor && l.shape.Count > 0 && !l.scroller().Style.NoScrollAnchor
}

func (l *list) hasNewCells() bool {
	for _, cell := range l.cells {
		if !cell.Laid {
			return true
		}
	}
	return false
}

// Scroll gives each list the offset that makes up for what layout has changed, or that its client has asked for.
func Scroll(forest *tree.Forest) {
	for _, n := range forest.Work.Lists.Nodes() {
		if l := listOf(n); l != nil {
			l.scroll()
		}
	}
}

func (l *list) scroll() {
	l.takeView()
	to := l.position()
	switch {
	case l.hold.toEnd:
		to = l.view.most
	case l.hold.toSlot && hasSlot(&l.shape, l.hold.slot):
		to = l.view.lead + l.hold.start - l.hold.distance
	}
	scroll.Adjust(l.scroller(), l.shape.Axis, l.sign()*max(l.view.least, min(to, l.view.most)))
	l.followAim()
}

// ends returns the sides at the list's start and at its end.
func (l *list) ends(sides geom.Sides[float32]) (start, end float64) {
	switch {
	case l.shape.Axis == geom.Vertical:
		return float64(sides.Top), float64(sides.Bottom)
	case l.sign() > 0:
		return float64(sides.Left), float64(sides.Right)
	}
	return float64(sides.Right), float64(sides.Left)
}

func (l *list) takeView() {
	axis, box := l.shape.Axis, l.scroller().Box.Box()
	border, _ := l.ends(box.Border)
	padding, paddingEnd := l.ends(box.Padding)
	now := view{length: float64(axis.Of(box.Rect.Inset(box.Border).Size()))}
	now.lead = float64(axis.Of(l.node.Box.Rect().Min())) - border
	if l.sign() < 0 {
		// The far edge of a long box is rounded, so it only counts where the list is too short to start at the padding.
		now.lead = padding
		if float64(l.length) < now.length {
			now.lead = float64(box.Rect.W-l.node.Box.Rect().Max().X) - border
		}
	}
	l.node.Extras.List.EndOffset = l.sign() * max(0, now.lead+l.lines.total()+max(paddingEnd, l.overhang)-now.length)
	least, most := scroll.ExactRange(l.scroller())
	now.least, now.most = least[axis], most[axis]
	if l.sign() < 0 {
		now.least, now.most = -most[axis], -least[axis]
	}
	if now != l.view {
		l.view = now
		l.scroller().MarkPlace()
	}
}

func (l *list) takeAim() {
	asked := l.shape.Aim
	l.aim = aim{
		active: asked.Serial != 0, smooth: asked.Smooth, nearest: asked.Nearest, align: asked.Align,
		slot:   l.shape.First + max(0, min(asked.Index, l.shape.Count-1)),
		orders: tree.WriteScroll(l.scroller()).Orders,
	}
}

func (l *list) followAim() {
	scroller := l.scroller()
	state := tree.WriteScroll(scroller)
	l.aim.active = l.aim.active && l.aim.orders == state.Orders && hasSlot(&l.shape, l.aim.slot)
	if !l.aim.active {
		return
	}
	line := lineOf(&l.shape, l.aim.slot)
	start := l.view.lead + l.lines.start(line)
	end := start + l.lines.length(line) - l.view.length
	clearStart, clearEnd := l.ends(scroll.Padding(scroller))
	if l.aim.nearest && !l.chooseEdge(start-clearStart, end+clearEnd) {
		return
	}
	// An item lines up with the padding, as the first and the last do when the list is at either end.
	padding, paddingEnd := l.ends(scroller.Box.Box().Padding)
	start -= max(padding, clearStart)
	end += max(paddingEnd, clearEnd)
	to := state.Offset
	to[l.shape.Axis] = l.sign() * (start + (end-start)*l.aim.align)
	scroll.ToExact(scroller, to, l.aim.smooth)
	l.aim.orders = state.Orders
}

// chooseEdge turns "nearest" into an edge, unless the item is in view: at the positions from end to start.
func (l *list) chooseEdge(start, end float64) (moves bool) {
	switch now := l.position(); {
	case now > start+nearby || end > start:
		l.aim.align = 0
	case now < end-nearby:
		l.aim.align = 1
	default:
		return false
	}
	l.aim.nearest = false
	return true
}
