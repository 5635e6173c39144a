package layout

// fill says what an auto size does with the room that it is given.
type fill uint8

const (
	fitContent  fill = iota
	weakStretch      // stretches, unless an aspect ratio can give the size
	stretch
)

// item is a node seen from its parent: its size properties, and the room in which to resolve them
// (Sizing 3 and 4). All sizes are of the border box.
type item struct {
	e      *Engine
	n      *Node
	s      *Style
	margin [2]ends
	edges  [2]unit // border plus padding
	given  [2]unit // width and height, where they are plain lengths
	basis  [2]unit // what percentages refer to
	room   [2]unit // for the margin box

	frame frame // for the inside, once setFrame has been called

	forcedHeight unit // by a flex container, or indefinite
	autoMargin   [2]struct{ start, end bool }
	fill         [2]fill
	flags        frameFlags
}

// init starts an item in a containing block, which is also its room. Auto margins start as 0.
func (it *item) init(e *Engine, n *Node, width, height unit, rtl bool) {
	it.e, it.n, it.s = e, n, n.Style()
	it.basis[horizontal], it.basis[vertical] = width, height
	it.room[horizontal], it.room[vertical] = width, height
	it.forcedHeight, it.fill, it.flags = indefinite, [2]fill{}, 0
	it.edges, it.margin, it.autoMargin = [2]unit{}, [2]ends{}, [2]struct{ start, end bool }{}
	if n.traits&hasEdges != 0 {
		x, y := n.edges(width)
		it.edges[horizontal], it.edges[vertical] = x.sum(), y.sum()
	}
	it.given[horizontal], it.given[vertical] = it.resolve(horizontal, &it.s.Width), it.resolve(vertical, &it.s.Height)
	if n.traits&hasMargin == 0 {
		return
	}
	m := &it.s.Margin
	start, end := &m.Left, &m.Right
	if rtl {
		start, end = end, start
	}
	it.setMargins(horizontal, start, end)
	it.setMargins(vertical, &m.Top, &m.Bottom)
}

func (it *item) setMargins(a axis, start, end *Length) {
	it.margin[a] = ends{start.against(it.basis[horizontal]), end.against(it.basis[horizontal])}
	it.autoMargin[a].start, it.autoMargin[a].end = start.Kind == KindAuto, end.Kind == KindAuto
}

func (it *item) hasAutoMargin(a axis) bool { return it.autoMargin[a].start || it.autoMargin[a].end }

// absorb gives free space to the auto margins of one axis.
func (it *item) absorb(a axis, free unit) {
	switch auto := it.autoMargin[a]; {
	case auto.start && auto.end:
		it.margin[a] = ends{free / 2, free - free/2}
	case auto.start:
		it.margin[a].start = free
	case auto.end:
		it.margin[a].end = free
	}
}

// resolve returns a size property as a border-box size, or indefinite if it is not a plain length.
func (it *item) resolve(a axis, l *Length) unit {
	if l.Kind != KindFixed {
		return indefinite
	}
	return it.resolveFixed(a, l)
}

func (it *item) resolveFixed(a axis, l *Length) unit {
	switch {
	case !l.HasPercent:
		return it.borderBox(a, fromPx(l.Px))
	case it.basis[a] == indefinite:
		return indefinite
	}
	return it.borderBox(a, l.against(it.basis[a]))
}

func (it *item) borderBox(a axis, size unit) unit {
	if it.s.BoxSizing == ContentBox {
		return (max(size, 0) + it.edges[a]).bounded()
	}
	return max(size, it.edges[a])
}

// stretched returns the stretch-fit size, or indefinite.
func (it *item) stretched(a axis) unit {
	if it.room[a] == indefinite {
		return indefinite
	}
	return max(it.room[a]-it.margin[a].sum(), it.edges[a]).bounded()
}

// plainLimits returns the minimum and maximum sizes, leaving out any that depend on content.
func (it *item) plainLimits(a axis) span {
	limits := span{it.edges[a], unlimited}
	if it.n.traits&hasLimits == 0 {
		return limits
	}
	if l := it.s.minSize(a); l.Kind == KindFixed {
		limits.min = it.borderBox(a, l.against(it.basis[a]))
	}
	if size := it.resolve(a, it.s.maxSize(a)); size != indefinite {
		limits.max = max(size, limits.min)
	}
	return limits
}

func (it *item) hasRatio() bool { return it.n.traits&hasRatio != 0 }

// plain reports whether nothing but its width and height properties, its room and its content size the item.
// Most items are so, and take short cuts.
func (it *item) plain() bool { return it.n.traits&(hasLimits|hasRatio) == 0 && !it.n.replaced }

// transfer returns the size in axis to that the aspect ratio gives for a size in the other axis.
func (it *item) transfer(to axis, size unit) unit {
	return it.transferBy(float64(it.s.AspectRatio), it.s.BoxSizing, to, size)
}

func (it *item) transferBy(ratio float64, box BoxSizing, to axis, size unit) unit {
	if to == vertical {
		ratio = 1 / ratio
	}
	// The nudge keeps a ratio such as 16/9, which a float32 only nears, from falling a step short.
	ratio *= 1 + 1e-7
	if box == ContentBox {
		return (toUnit(float64(max(0, size-it.edges[to.other()]))*ratio) + it.edges[to]).bounded()
	}
	return max(toUnit(float64(size)*ratio), it.edges[to])
}

// transferredLimits returns the other axis's limits, carried through the aspect ratio (Sizing 4, 5.2).
func (it *item) transferredLimits(to axis) span {
	from := it.plainLimits(to.other())
	limits := span{it.transfer(to, from.min), unlimited}
	if from.max != unlimited {
		limits.max = max(limits.min, it.transfer(to, from.max))
	}
	return limits
}

// frameBasis keeps the containing block out of the cache keys of nodes that do not depend on it.
func (it *item) frameBasis() unit {
	if it.n.traits&usesBasis == 0 {
		return 0
	}
	return it.basis[horizontal]
}

// baseline returns the first baseline of a measured item, or else its bottom edge.
func (it *item) baseline() unit {
	it.frame.flags |= wantBaseline
	r := it.e.measure(it.n, &it.frame)
	if r.baseline == noBaseline {
		return r.height
	}
	return r.baseline
}

// autoMargins counts the auto margins of one axis.
func (it *item) autoMargins(a axis) (count unit) {
	if it.autoMargin[a].start {
		count++
	}
	if it.autoMargin[a].end {
		count++
	}
	return count
}
