package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// The nodes of a staged commit have entities some ticks before they are on the screen. Until then those have no box, and
// what the game does to them waits.

// heldBack is what a staging's nodes will publish when it ends.
type heldBack struct {
	// boxes has the values themselves, so that publishing them need not visit each node again.
	boxes     []heldBox
	scrollers []*tree.Node
}

type heldBox struct {
	entity ecs.Entity
	box    ui.Box
}

func (h *heldBack) add(n *tree.Node) {
	h.boxes = append(h.boxes, heldBox{n.Entity, boxOf(n)})
	if scrolls(n) {
		h.scrollers = append(h.scrollers, n)
	}
}

func (o observer) StagingEnded() {
	held := o.held
	o.held = heldBack{}
	for _, h := range held.boxes {
		ecs.Set(o.world, h.entity, h.box)
		o.boxes.changed.MarkSeen(h.entity)
	}
	for _, n := range held.scrollers {
		o.publishScroll(n)
	}
	o.mustRead = true
}

// waits reports whether an entity, or the parent that it has been put under, is staged.
func (e *Entities) waits(entity ecs.Entity) bool {
	return tree.IsStaged(e.NodeOf(entity)) || tree.IsStaged(e.NodeOf(e.world.Parent(entity)))
}
