package tree

import "cmp"

// Everyone is the player of the nodes that no player prop gives away.
const Everyone = 0

func setPlayer(n *Node, p *Prop) {
	extras := n.WriteExtras()
	extras.NamesPlayer = p.Set
	extras.Player = uint8(p.Number)
	work := &n.Forest().Work
	work.Players.Add(n)
	// The new owner has not met the scopes and the autoFocus nodes that are shown already.
	n.Visit(func(d *Node) bool {
		if d.Is(Displayed) && d.Has(AutoFocus|FocusScope) {
			work.Appeared.Add(d)
		}
		return d.Is(Displayed)
	})
	n.MarkPlace()
}

// NamesPlayer reports whether the node has a player prop.
func NamesPlayer(n *Node) bool { return n.ReadExtras().NamesPlayer }

// PlayerOf returns whose a node is. n may be nil. A portal has the player of the node that it is written in.
func PlayerOf(n *Node) int {
	if n == nil || n.Forest().Work.Players.Len() == 0 {
		return Everyone
	}
	if owner := n.Closest(NamesPlayer); owner != nil {
		return int(owner.Extras.Player)
	}
	return Everyone
}

// actorOn returns the player of an event on n: the node's own, or else the one whose key or pad is being handled.
func actorOn(n *Node) int { return cmp.Or(PlayerOf(n), n.Forest().Actor) }
