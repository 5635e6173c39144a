package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// trial is a guess at the layout trees that a commit will leave. The staged subtrees' own boxes hang in it, from copies
// of their ancestors' boxes, among stand-ins for all the other boxes. It shares no box with the root.
type trial struct {
	// tops holds the copies of the root's container and of its portals.
	tops []*layout.Node

	removed map[*tree.Node]bool
	// arrivals lists the staged subtrees by where they will go.
	arrivals map[position][]*tree.Node
	// ancestors holds each node whose box will hold a staged one, however far below.
	ancestors map[*tree.Node]bool
}

// position is a place among a node's children. A nil before is the end.
type position struct{ parent, before *tree.Node }

func newTrial(grafts []Graft, removed map[*tree.Node]bool) *trial {
	t := &trial{removed: removed, arrivals: map[position][]*tree.Node{}, ancestors: map[*tree.Node]bool{}}
	var tops []*tree.Node
	for _, graft := range grafts {
		if graft.Top.Kind == tree.Portal {
			continue
		}
		at := position{graft.Parent, graft.Before}
		if at.before != nil && at.before.BoxParent() != at.parent {
			at.before = nil
		}
		t.arrivals[at] = append(t.arrivals[at], graft.Top)
		for n := graft.Parent; n != nil && !t.ancestors[n]; n = n.BoxParent() {
			t.ancestors[n] = true
			if n.BoxParent() == nil {
				tops = append(tops, n)
			}
		}
	}
	for _, top := range tops {
		t.tops = append(t.tops, t.copyOf(top))
	}
	return t
}

func (t *trial) copyOf(n *tree.Node) *layout.Node {
	if !t.ancestors[n] {
		return n.Box.StandIn()
	}
	box := &layout.Node{Owner: n}
	box.SetStyle(n.Box.Style())
	arrive := func(before *tree.Node) {
		for _, top := range t.arrivals[position{n, before}] {
			box.InsertBefore(&top.Box, nil)
		}
	}
	for child := n.Box.FirstChild(); child != nil; child = child.Next() {
		owner := tree.OwnerOf(child)
		arrive(owner)
		if !t.removed[owner] || t.ancestors[owner] {
			box.InsertBefore(t.copyOf(owner), nil)
		}
	}
	arrive(nil)
	return box
}

// layOutTrial lays the trial's trees out in the room that their originals have.
func (f *Flow) layOutTrial(t *trial) {
	for _, top := range t.tops {
		original := tree.OwnerOf(top)
		if original.Kind == tree.Portal {
			room := original.Extras.Portal.Room
			f.engine.ComputeDetached(top, room[0], room[1])
		} else {
			f.engine.Compute(top, original.Root.Viewport.Size)
		}
		f.takeLayout()
	}
}

// placeTrial places the staged subtrees below a copied box, which lies at corner.
func (f *Flow) placeTrial(box *layout.Node, corner geom.Vec) {
	origin := corner.Sub(tree.OwnerOf(box).ScrollOffset())
	for child := box.FirstChild(); child != nil; child = child.Next() {
		rect := child.Rect().Moved(origin)
		if owner := tree.OwnerOf(child); owner.Is(tree.StagedTop) {
			f.place(owner, rect)
		} else {
			f.placeTrial(child, rect.Min())
		}
	}
}
