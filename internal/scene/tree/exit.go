package tree

func hasExit(n *Node) bool { return n.Style.Motion != nil && n.Style.Motion.Exit != nil }

// startExit begins a subtree's exit animations, and reports whether there are any. Descendants play theirs only under
// a portal or a node that has its own, or one small exit would keep a whole screen standing.
func startExit(top *Node) bool {
	if !top.Is(Displayed) {
		return false
	}
	isLayer := top.Kind == Portal && !IsHint(top)
	if !isLayer && !hasExit(top) {
		return false
	}
	playing := false
	top.Visit(func(n *Node) bool {
		if n.Player != nil && hasExit(n) {
			playing = n.Player.Exit(n.Forest().Now()) || playing
			n.Marks |= Exiting
			n.MarkStyle(StyleSelf)
		}
		return n.Is(Displayed)
	})
	return playing
}

// RemoveExited takes away the destroyed subtrees whose exit animations have ended.
func (f *Forest) RemoveExited() { f.Work.exiting.Sweep(removeAfterExit) }

func removeAfterExit(top *Node) (playing bool) {
	top.Visit(func(n *Node) bool {
		playing = playing || n.Is(Exiting) && n.Is(Displayed)
		return !playing
	})
	if !playing {
		top.Detach()
	}
	return playing
}
