package layout

// ignoring selects size properties to leave out, so as to find what a replaced element's content asks for.
type ignoring uint8

const (
	ignoreWidths ignoring = 1 << iota
	ignoreHeights
)

// natural is a replaced element's natural size, as a border box, and its ratio.
type natural struct {
	size  [2]unit
	ratio float64 // 0 if there is none
	box   BoxSizing
}

func (it *item) natural() natural {
	it.n.cache.consulted = true
	size := it.n.measurer.(Replaced).NaturalSize()
	if !validSize(size.X) || !validSize(size.Y) {
		it.e.fault(it.n, ErrRange)
	}
	w, h := max(0, fromPx(size.X)), max(0, fromPx(size.Y))
	nat := natural{size: [2]unit{(w + it.edges[horizontal]).bounded(), (h + it.edges[vertical]).bounded()}}
	switch {
	case it.hasRatio():
		nat.ratio, nat.box = float64(it.s.AspectRatio), it.s.BoxSizing
		nat.size[vertical] = it.transfer(vertical, nat.size[horizontal])
	case w > 0 && h > 0:
		nat.ratio, nat.box = float64(w)/float64(h), ContentBox
	}
	return nat
}

// follow returns the size in axis to that goes with a size in the other axis.
func (it *item) follow(nat *natural, to axis, size unit) unit {
	if nat.ratio == 0 {
		return nat.size[to]
	}
	return it.transferBy(nat.ratio, nat.box, to, size)
}

// givenSize returns the size that the style or the parent sets in one axis, or indefinite.
func (it *item) givenSize(a axis) unit {
	if a == vertical && it.forcedHeight != indefinite {
		return it.forcedHeight
	}
	size := it.given[a]
	if it.s.size(a).IsAuto() && it.fill[a] == stretch {
		size = it.stretched(a)
	}
	if size == indefinite {
		return indefinite
	}
	return it.plainLimits(a).clamp(size)
}

// replacedSize returns the size of a replaced element (CSS 2, 10.3.2, 10.4 and 10.6.2).
func (it *item) replacedSize(ignore ignoring) [2]unit {
	size := [2]unit{indefinite, indefinite}
	limits := [2]span{{0, unlimited}, {0, unlimited}}
	for a := range size {
		if ignore&(ignoreWidths<<a) == 0 {
			size[a], limits[a] = it.givenSize(axis(a)), it.plainLimits(axis(a))
		}
	}
	if size[horizontal] != indefinite && size[vertical] != indefinite {
		return size
	}
	nat := it.natural()
	for a, given := range size {
		if to := axis(a).other(); given != indefinite {
			size[to] = limits[to].clamp(it.follow(&nat, to, given))
			return size
		}
	}
	// With neither side given, each axis first yields to the other's limits, and then to its own.
	for a := range size {
		from := axis(a).other()
		carried := span{it.follow(&nat, axis(a), limits[from].min), unlimited}
		if limits[from].max != unlimited {
			carried.max = it.follow(&nat, axis(a), limits[from].max)
		}
		size[a] = limits[a].clamp(carried.clamp(nat.size[a]))
	}
	return size
}

// replacedWidth widens an image of auto width to hold its children.
func (it *item) replacedWidth() unit {
	w := it.replacedSize(0)[horizontal]
	if it.givenSize(horizontal) != indefinite {
		return w
	}
	children := it.intrinsicWidths()
	if room := it.stretched(horizontal); room != indefinite {
		children.max = children.clamp(room)
	}
	return it.plainLimits(horizontal).clamp(max(w, children.max))
}

// replacedHeight returns the height at a width that the parent may have flexed.
func (it *item) replacedHeight(width unit) unit {
	if h := it.givenSize(vertical); h != indefinite {
		return h
	}
	if size := it.replacedSize(0); size[horizontal] == width {
		return size[vertical]
	}
	nat := it.natural()
	return it.plainLimits(vertical).clamp(it.follow(&nat, vertical, width))
}
