package tree

// Work is what edits have left for the passes, beside the marks on the nodes. Each list is swept by one package.
type Work struct {
	// Reshape lists the paragraphs and drawings to make again, for flow.
	Reshape NodeList
	// Images lists the nodes that may show other images than they hold, for flow.
	Images NodeList
	// Bound lists the nodes that follow live values, for flow.
	Bound NodeList
	// Anchored lists the nodes that follow the game's world, for flow.
	Anchored NodeList
	// Ticking lists the nodes whose behaviour is a [Ticker] that wants the next tick, for flow.
	Ticking NodeList
	// Moving lists the nodes whose transitions or animations are playing, for flow.
	Moving NodeList
	// Scrolling lists the nodes that glide or coast, for scroll.
	Scrolling NodeList
	// Scrolled lists the boxes that have an offset to anchor or an area to keep up to date, for scroll.
	Scrolled NodeList
	// Gliding lists the nodes whose layout transitions are playing, for flow.
	Gliding NodeList
	// Lists lists the contents of the virtual lists, for virtual.
	Lists NodeList
	// Appeared lists the focus scopes and autoFocus nodes that have just been shown, for interact.
	Appeared NodeList
	// Listeners lists the nodes that hear keys without having the focus, for interact.
	Listeners NodeList
	// Players lists the nodes that have a player prop, for interact.
	Players NodeList
	// HoverStale says that another node may be under the mouse, for interact.
	HoverStale bool

	exiting NodeList
}

func (w *Work) lists() []*NodeList {
	return []*NodeList{
		&w.Reshape, &w.Images, &w.Bound, &w.Anchored, &w.Ticking, &w.Moving, &w.Scrolling, &w.Appeared, &w.Listeners, &w.exiting,
		&w.Scrolled, &w.Gliding, &w.Lists, &w.Players,
	}
}

func newWork() Work {
	var w Work
	for i, list := range w.lists() {
		list.bit = 1 << i
	}
	return w
}

// NodeList is a set of nodes, in the order in which they were added.
type NodeList struct {
	nodes []*Node
	// bit is set in each listed node, so that none is listed twice.
	bit uint16
}

// Add lists a node, unless it is listed already.
func (l *NodeList) Add(n *Node) {
	if !l.Has(n) {
		n.listed |= l.bit
		l.nodes = append(l.nodes, n)
	}
}

// Has reports whether a node is listed.
func (l *NodeList) Has(n *Node) bool { return n.listed&l.bit != 0 }

// Len returns the number of nodes.
func (l *NodeList) Len() int { return len(l.nodes) }

// Nodes returns the list, which the caller must not change.
func (l *NodeList) Nodes() []*Node { return l.nodes }

// Sweep visits each node, those added meanwhile too, and keeps the ones for which keep returns true.
func (l *NodeList) Sweep(keep func(*Node) bool) {
	kept := 0
	for i := 0; i < len(l.nodes); i++ {
		n := l.nodes[i]
		if keep(n) {
			l.nodes[kept] = n
			kept++
		} else {
			n.listed &^= l.bit
		}
	}
	clear(l.nodes[kept:])
	l.nodes = l.nodes[:kept]
}

// Clear empties the list.
func (l *NodeList) Clear() {
	l.Sweep(func(*Node) bool { return false })
}
