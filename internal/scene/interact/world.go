package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// This file lets offscreen roots take input, as screens in the game's world.

type worldPoint struct {
	at     geom.Vec
	mapped bool
}

// MapPointerInto lets the pointers reach an offscreen root through a function, or with nil shuts them out again.
func (r *Router) MapPointerInto(root *tree.Root, pointer func(geom.Vec) (geom.Vec, bool)) {
	root.World.Pointer = pointer
	r.forest.Work.HoverStale = true
	if pointer == nil {
		root.World.Pressed = false
		delete(r.worldPoints, root)
		return
	}
	if r.worldPoints == nil {
		r.worldPoints = map[*tree.Root]worldPoint{}
	}
	r.worldPoints[root] = worldPoint{}
}

// followWorld lets a mouse that is still notice a screen that the camera has moved under it.
func (r *Router) followWorld() {
	for root, last := range r.worldPoints {
		if !slices.Contains(r.forest.Roots, root) {
			delete(r.worldPoints, root)
			continue
		}
		if !r.mouse.present {
			continue
		}
		var now worldPoint
		now.at, now.mapped = root.MapPointer(r.mouse.at)
		if now != last {
			r.worldPoints[root] = now
			r.forest.Work.HoverStale = true
		}
	}
}

// trackInWorld notes where a pointer is in each root that it does not miss.
func (r *Router) trackInWorld(at geom.Vec) {
	for root := range r.worldPoints {
		root.World.LastMapped = root.FromPointer(at)
	}
}

// pressRoot lets the focus into the root of a pressed node, which may be nil, and out of the one that was pressed before.
func (r *Router) pressRoot(target *tree.Node) {
	for root := range r.worldPoints {
		wasClosed := !root.TakesKeys()
		root.World.Pressed = target != nil && target.Root == root
		if wasClosed && root.World.Pressed {
			// An autoFocus does not count, since the press has chosen where the focus goes.
			reappear(root, tree.FocusScope)
		}
	}
}

// FocusRoot gives an offscreen root to a player's keys and pad, or to everyone's. It then traps the focus as a dialog does.
func (r *Router) FocusRoot(root *tree.Root, player int) {
	if root.World.Focused && tree.PlayerOf(root.Container) == player {
		return
	}
	tree.OpenToKeys(root, player)
	reappear(root, tree.FocusScope|tree.AutoFocus)
}

// reappear has the seats meet the nodes with some flags that were shown while the root took no keys.
func reappear(root *tree.Root, flags tree.Flag) {
	root.Container.Visit(func(n *tree.Node) bool {
		if n.Is(tree.Displayed) && n.Has(flags) {
			root.Forest.Work.Appeared.Add(n)
		}
		return n.Is(tree.Displayed)
	})
}

// ranges reports whether a focus that no scope traps can move to a root. Places in a screen in the world cannot be
// compared with those in any other root, so the focus neither enters nor leaves one by a direction.
func (f *focus) ranges(root *tree.Root) bool {
	if f.node != nil && f.node.Root.Offscreen() && f.node.Root.TakesKeys() {
		return root == f.node.Root
	}
	return !root.Offscreen()
}
