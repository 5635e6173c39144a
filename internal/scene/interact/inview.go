package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// whereabouts is how the focused node lay after the last layout.
type whereabouts struct {
	node   *tree.Node
	inView bool
	// place is the sum of its boxes' offsets, and windows that of the sizes of the boxes that clip it.
	// Layout changes them, and scrolling does not.
	place, windows geom.Vec
}

func whereaboutsOf(n *tree.Node) whereabouts {
	w := whereabouts{node: n, inView: tree.InView(n)}
	for p := n.TextOwner(); p != nil; p = p.BoxParent() {
		w.place = w.place.Add(p.Box.Rect().Min())
		if cell := p.ReadExtras().Cell; cell != nil {
			w.place = w.place.Add(cell.Drift)
		}
		if p.Style.Clips() {
			w.windows = w.windows.Add(p.Rect.Size())
		}
	}
	return w
}

// keepInView follows a focused node that layout has moved, as a re-sort or a new neighbour does. It leaves one that
// the player has scrolled away from, and one that was only clicked.
func (f *focus) keepInView() {
	router := f.seat.router
	if f.active() == nil || f.seat.usesPointer() && !f.seat.keyboard.typing() {
		f.lastSeen = whereabouts{}
		return
	}
	last := f.lastSeen
	now := whereaboutsOf(f.node)
	if last.node == now.node && last.inView && (last.place != now.place || last.windows != now.windows) {
		router.scrolls.Reveal(f.node)
	}
}

// noteWhereabouts follows all of a tick's scrolling.
func (f *focus) noteWhereabouts() {
	if n := f.active(); n != nil {
		f.lastSeen = whereaboutsOf(n)
	}
}
