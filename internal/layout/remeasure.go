package layout

// remeasureLevels bounds how far up a change is checked. Past that it most likely resizes everything above.
const remeasureLevels = 4

// told is what a container has told its parent.
type told struct {
	n *Node
	recent
	widths                   [2]int32
	heightCount              uint8
	hasWidths, heightMatters bool
}

// Remeasure is MarkDirty for several nodes, but stops at a container that still gives its parent the same answers.
// So a new text in a row does not lay out the row's list. It overwrites nodes, and is a run that may have Faults.
func (e *Engine) Remeasure(nodes []*Node) {
	defer e.end(e.begin(&e.viewport))
	for range remeasureLevels {
		// Dirty a whole level first, so that a container is asked again once, however many children changed.
		next, doubted := nodes[:0], e.doubted[:0]
		for _, n := range nodes {
			c := &n.cache
			old, checkable := told{n: n}, c.recent != nil && !c.dropped && !n.childless()
			if checkable {
				old = told{n, *c.recent, c.widths, c.heightCount, c.hasWidths, c.heightMatters}
			}
			switch {
			case !n.dirtyAlone():
			case checkable:
				doubted = append(doubted, old)
			default:
				next = append(next, n.parent)
			}
		}
		for i := range doubted {
			if !e.stillHolds(&doubted[i]) {
				next = append(next, doubted[i].n.parent)
			}
		}
		clear(doubted)
		nodes, e.doubted = next, doubted
	}
	for _, n := range nodes {
		n.MarkDirty()
	}
}

// stillHolds asks a container its parent's questions again, which also caches the new answers.
func (e *Engine) stillHolds(old *told) bool {
	if old.hasWidths {
		f := old.widthKey.frame()
		w, heightMatters := e.contentWidths(old.n, &f)
		if w != (span{unit(old.widths[0]), unit(old.widths[1])}) || heightMatters != old.heightMatters {
			return false
		}
	}
	for _, asked := range old.heights[:old.heightCount] {
		if f := asked.key.frame(); e.measure(old.n, &f) != asked.answer.result() {
			return false
		}
	}
	old.n.cache.consulted = true
	return true
}
