package tree

import "github.com/koromo-ui/koromo/ecs"

// Spawn makes an unattached node of a Spawned type, for an entity that exists. The observer hears no Created.
func Spawn(r *Root, typ *Type, entity ecs.Entity) (*Node, error) {
	n, err := newNode(r, typ)
	if err == nil {
		n.Entity = entity
	}
	return n, err
}

// Despawn destroys a subtree for the game. A client goes on naming its own nodes, as parents and as siblings too, so
// those stay in their places as hidden boxes, with their ids and no entities.
func Despawn(top *Node) {
	switch {
	case !top.Alive():
	case top.Type.Spawned:
		top.Destroy()
	default:
		Conceal(top)
		leaveStandIn(top)
		// The node may have been a piece of a line, or have lain between two.
		if top.Parent != nil {
			markChildren(top.Parent)
		}
		top.MarkStyle(StyleSelf)
	}
}

func leaveStandIn(n *Node) {
	n.Marks |= Destroyed | Despawned
	n.Flags |= Hidden
	n.Forest().Observer.Freed(n)
	for c := n.First; c != nil; {
		next := c.Next
		if c.Type.Spawned {
			c.Discard()
		} else if c.Alive() {
			leaveStandIn(c)
		}
		c = next
	}
	if n.Kind == BareText {
		n.Kind = Box
	}
}

// isClients reports whether a client knows the node by an id.
func isClients(n *Node) bool { return !n.Type.Spawned && (n.Alive() || n.Is(Despawned)) }

// firstTrailingSpawned returns the first of the spawned nodes that end a parent's children, or nil.
func firstTrailingSpawned(parent *Node) (first *Node) {
	for c := parent.Last; c != nil && !isClients(c); c = c.Prev {
		if c.Type.Spawned {
			first = c
		}
	}
	return first
}

// emitFromSpawned gives an event that bubbles to the nearest of a client's nodes above n, as if it had happened there.
// A scroll is left out, since its offset would pass for that node's own.
func emitFromSpawned(n *Node, event Event) (heard bool) {
	target := n.Closest(isClients)
	if target == nil || !BubblingEvents.Has(event.Kind) || event.Kind == EventScroll {
		return false
	}
	if event.Pointer.Present {
		event.Pointer.Offset = event.Pointer.Offset.Add(n.Rect.Min().Sub(target.Rect.Min()))
		event.Pointer.Size = target.Rect.Size()
	}
	return target.Emit(event)
}
