package virtual

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// mostScreens bounds what a list mounts under a transform that shrinks it to almost nothing.
const mostScreens = 8

// Report tells each list's client which items are in view, if that has changed.
func Report(forest *tree.Forest) {
	for _, n := range forest.Work.Lists.Nodes() {
		if l := listOf(n); l != nil {
			l.report()
		}
	}
}

func (l *list) report() {
	l.hold.taken = false
	now := l.inView()
	if l.aim.active && !tree.WriteScroll(l.scroller()).Gliding && l.mounts(now.From, now.To) {
		l.aim.active = false
	}
	if l.reported == nil || *l.reported != now {
		l.reported = new(now)
		l.node.Emit(tree.Event{Kind: tree.EventListRange, Value: now})
	}
}

func (l *list) inView() tree.ListRange {
	top, length := l.window()
	first, after := l.lines.at(top+nearby), l.lines.at(top+length-nearby)+1
	if !l.shape.Measured {
		// The most lines that the window can touch, so that both ends of the range change at once.
		after = first + int(min(math.Ceil(length/(l.shape.Size+l.shape.Gap)), lineIDs)) + 1
	}
	now := tree.ListRange{
		From:      l.shape.First + first*l.shape.Columns,
		To:        l.shape.First + after*l.shape.Columns,
		Anchored:  (top > 0 || !l.atStart() || l.shape.StickToEnd) && !l.scroller().Style.NoScrollAnchor,
		Following: l.shape.StickToEnd && l.atEnd() && after >= l.lines.count,
		Serial:    l.shape.Aim.Serial,
	}
	if now.Following {
		now.End = l.shape.First + l.shape.Count
	}
	return now
}

// mounts reports whether every item between two slots has a cell.
func (l *list) mounts(from, to int) bool {
	missing := min(to, l.shape.First+l.shape.Count) - from
	for _, cell := range l.cells {
		if cell.Slot >= from && cell.Slot < to {
			missing--
		}
	}
	return missing <= 0
}

// window returns the stretch of the list to mount. A box that is longer than the screen, as one with no bound on its
// size is, needs only the part that the screen shows or is nearest to.
func (l *list) window() (top, length float64) {
	top, length = l.position()-l.view.lead, l.view.length
	scroller, axis := l.scroller(), l.shape.Axis
	size := scroller.Root.Viewport.Size
	side := float64(max(size.X, size.Y))
	if length <= side {
		return top, length
	}
	screen, box := screenIn(scroller), scroller.PaddingRect()
	before := float64(axis.Of(screen.Min().Sub(box.Min())))
	if l.sign() < 0 {
		before = float64(box.Max().X - screen.Max().X)
	}
	shown := float64(axis.Of(screen.Size()))
	if math.IsNaN(before+shown) || math.IsInf(before+shown, 0) {
		before, shown = 0, side
	}
	capped := min(shown, mostScreens*side, length)
	return top + max(0, min(before+(shown-capped)/2, length-capped)), capped
}

// screenIn bounds the viewport in the logical pixels in which a node's Rect is given.
func screenIn(n *tree.Node) geom.Rect {
	at := func(corner geom.Vec) geom.Rect { return geom.Rect{}.At(tree.FromViewport(n, corner)) }
	size := n.Root.Viewport.Size
	return at(geom.Vec{}).Union(at(geom.Vec{X: size.X})).Union(at(geom.Vec{Y: size.Y})).Union(at(size))
}
