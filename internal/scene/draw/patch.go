package draw

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// record is what the painter remembers of a root's list, so that it can paint one subtree again in its place.
type record struct {
	// spans lists the subtrees that were painted, in order. Those inside an effect are left out.
	spans []span
	// index finds a node's span. It is empty until a patch needs it.
	index map[*tree.Node]int32
	// scrollClips lists the clips of the boxes that a player can scroll.
	scrollClips []paint.ClipID
	// shifted says that commands were inserted among others, so that the spans are wrong.
	shifted bool
}

// span is one subtree's part of a list.
type span struct {
	node *tree.Node
	// at is the pen that it was given.
	at pen
	// window is where its children can show. It counts if opened says that the painter got as far as those.
	window geom.Rect
	// first and end bound its commands, and endSpan is the index of the span after those of its descendants.
	first, end, endSpan int32
	level               int64
	opened              bool
}

func recordOf(r *tree.Root) *record {
	if r.PaintRecord == nil {
		r.PaintRecord = &record{index: map[*tree.Node]int32{}}
	}
	return r.PaintRecord.(*record)
}

func (r *record) reset() {
	clear(r.spans)
	clear(r.index)
	r.spans, r.scrollClips, r.shifted = r.spans[:0], r.scrollClips[:0], false
}

// subtree paints a node and all that is in it, and notes its span.
func (p *Painter) subtree(n *tree.Node, at pen) {
	if p.inEffect {
		p.transformed(n, at)
		return
	}
	r := p.record
	index := len(r.spans)
	r.spans = append(r.spans, span{node: n, at: at, first: int32(len(p.list.Commands)), level: tree.StackLevel(n)})
	p.transformed(n, at)
	r.spans[index].end = int32(len(p.list.Commands))
	r.spans[index].endSpan = int32(len(r.spans))
}

// noteWindow records where the children of the node that is being painted can show.
func (p *Painter) noteWindow(window geom.Rect) {
	if !p.inEffect {
		current := &p.record.spans[len(p.record.spans)-1]
		current.window, current.opened = window, true
	}
}

// isolate makes a group of the commands from an index on.
func (p *Painter) isolate(first int) {
	p.list.Isolate(first)
	p.record.shifted = true
}

// patch paints only the subtrees that have changed, and reports whether that has brought the list up to date.
func (p *Painter) patch(r *tree.Root) bool {
	if p.record.shifted {
		return false
	}
	began := false
	for _, n := range r.Repaint {
		// What clips would add a clip, and what scrolls is too large to paint twice.
		if n.Style.Clips() {
			return false
		}
		if !n.Is(tree.Displayed) || p.isOutOfView(n) {
			continue
		}
		if !began {
			began = true
			p.Patches++
			p.list.BeginPatches()
		}
		if !p.patchSubtree(n) {
			return false
		}
	}
	return true
}

func (r *record) spanOf(n *tree.Node) (index int32, found bool) {
	if len(r.index) == 0 {
		for i := range r.spans {
			r.index[r.spans[i].node] = int32(i)
		}
	}
	index, found = r.index[n]
	return index, found
}

// isOutOfView reports whether a node was left out of the list for lying outside a window, and still does.
func (p *Painter) isOutOfView(n *tree.Node) bool {
	if _, painted := p.record.spanOf(n); painted {
		return false
	}
	for parent := n.BoxParent(); parent != nil; n, parent = parent, parent.BoxParent() {
		if index, painted := p.record.spanOf(parent); painted {
			above := &p.record.spans[index]
			return above.opened && !n.Reach.Overlaps(above.window)
		}
	}
	return false
}

func (p *Painter) patchSubtree(n *tree.Node) bool {
	r := p.record
	index, painted := r.spanOf(n)
	if !painted || n.Is(tree.HiddenByAnchor|tree.Lifted) || n.ReadExtras().Slot != nil {
		return false
	}
	old := r.spans[index]
	if !n.Reach.Overlaps(old.at.visible) {
		return false
	}
	mark, firstSpan := p.list.Mark(), len(r.spans)
	p.subtree(n, old.at)
	fresh := r.spans[firstSpan:]
	if fresh[0].level != old.level || len(fresh) != int(old.endSpan-index) || !p.list.Patch(int(old.first), int(old.end), mark) {
		return false
	}
	commandsBack, spansBack := fresh[0].first-old.first, int32(firstSpan)-index
	for i, s := range fresh {
		kept := &r.spans[int(index)+i]
		if s.node != kept.node {
			return false
		}
		s.first -= commandsBack
		s.end -= commandsBack
		s.endSpan -= spansBack
		*kept = s
	}
	clear(fresh)
	r.spans = r.spans[:firstSpan]
	return true
}
