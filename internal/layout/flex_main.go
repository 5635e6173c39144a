package layout

// findHypotheticalMainSize is 9.2, step 3: the flex base size, and that size clamped.
func (x *flexbox) findHypotheticalMainSize(it *flexItem) {
	s := it.s
	basis := &s.FlexBasis
	if basis.IsAuto() {
		basis, it.base = s.size(x.main), it.given[x.main]
	} else {
		it.base = it.resolve(x.main, basis)
	}
	it.contentBase = it.base == indefinite
	switch {
	case !it.contentBase:
	case x.fillsAlone(it):
		it.base = max(x.inner[x.main]-it.margin[x.main].sum(), it.edges[x.main])
	default:
		it.base = x.contentBaseSize(it, basis)
	}
	it.limits = span{it.edges[x.main], unlimited}
	if it.n.traits&hasLimits != 0 {
		it.limits = x.mainLimits(it)
	}

	// The automatic minimum never exceeds the specified size, nor the content's, so an item that starts
	// from one of those needs it only to shrink. Not asking keeps a fixed-size item a relayout boundary.
	it.minPending = s.minSize(x.main).IsAuto() && !s.scrolls()
	if it.minPending && (basis != s.size(x.main) || it.contentBase && it.hasRatio()) {
		if specified := it.given[x.main]; specified == indefinite || it.base < specified {
			x.findAutomaticMinimum(it)
		}
	}
	it.hypothetical = it.limits.clamp(it.base)
}

// fillsAlone reports whether the item flexes to the container's size whatever its content, as a list that scrolls
// often does. Not asking spares a pass over its children, and makes it a relayout boundary.
func (x *flexbox) fillsAlone(it *flexItem) bool {
	s := it.s
	return len(x.items) == 1 && x.inner[x.main] != indefinite && (x.main == horizontal || x.fixed()) &&
		s.FlexGrow >= 1 && s.FlexShrink >= 1 && s.scrolls() && it.plain()
}

func (x *flexbox) contentBaseSize(it *flexItem, basis *Length) unit {
	if x.main == vertical {
		return it.contentHeight(x.widthBeforeFlexing(it))
	}
	if basis.contentBased() {
		if size := it.resolveWidth(basis); size != indefinite {
			return size
		}
	}
	return it.contentWidths().max
}

func (x *flexbox) mainLimits(it *flexItem) span {
	switch {
	case x.main == horizontal:
		return it.widthLimits()
	case it.s.MinHeight.contentBased() || it.s.MaxHeight.contentBased():
		return it.heightLimits(x.widthBeforeFlexing(it))
	}
	return it.plainLimits(vertical)
}

// widthBeforeFlexing returns the width at which a column item's content is measured.
func (x *flexbox) widthBeforeFlexing(it *flexItem) unit {
	if x.width == indefinite {
		return it.crossSize
	}
	it.flags |= heightIgnored
	w := it.width()
	it.flags &^= heightIgnored
	return w
}

// findAutomaticMinimum is 4.5.
func (x *flexbox) findAutomaticMinimum(it *flexItem) {
	it.minPending = false
	var content, specified unit
	ratio := it.hasRatio() && !it.n.replaced
	if x.main == horizontal {
		content, specified = it.contentWidths().min, it.specifiedWidth()
		if ratio {
			content = max(content, it.intrinsicWidths().min)
		}
	} else {
		width := x.widthBeforeFlexing(it)
		content, specified = it.contentHeight(width), it.given[vertical]
		if !it.s.Height.IsAuto() && specified == indefinite {
			specified = content
		}
		if ratio {
			content = max(content, it.transferredLimits(vertical).clamp(it.intrinsicHeight(width)))
		}
	}
	if specified != indefinite {
		content = min(content, specified)
	}
	it.limits.min = min(content, it.limits.max)
}

// resolveFlexibleLengths is 9.7. It sets each item's target.
func (x *flexbox) resolveFlexibleLengths(size unit) {
	for i := range x.lines {
		line := &x.lines[i]
		growing := line.hypothetical < size
		free, flexible := x.freezeInflexible(line, size-line.hypothetical)
		for initial := free; flexible; {
			free, flexible = x.flexOnce(line.items, growing, initial, free)
		}
	}
}

func (it *flexItem) flexFactor(growing bool) float64 {
	if growing {
		return factor(it.s.FlexGrow)
	}
	return factor(it.s.FlexShrink)
}

// freezeInflexible returns the initial free space, and whether any item is left to flex.
func (x *flexbox) freezeInflexible(line *flexLine, slack unit) (free unit, flexible bool) {
	growing := slack > 0
	free = slack
	for i := range line.items {
		it := &line.items[i]
		it.target = it.hypothetical
		keepsSize := it.s.KeepsSize && !it.contentBase && it.base > it.edges[x.main]
		it.frozen = slack == 0 || it.flexFactor(growing) == 0 || growing && keepsSize ||
			growing && it.base > it.hypothetical || !growing && it.base < it.hypothetical
		if it.frozen {
			continue
		}
		if !growing && it.minPending {
			x.findAutomaticMinimum(it)
		}
		free += it.hypothetical - it.base
		flexible = true
	}
	return free, flexible
}

// weight is the item's share of the free space: shrinking is in proportion to the inner base size.
func (x *flexbox) weight(it *flexItem, growing bool) float64 {
	if growing {
		return factor(it.s.FlexGrow)
	}
	return factor(it.s.FlexShrink) * float64(it.base-it.edges[x.main])
}

// flexOnce is one turn of the loop in 9.7. It returns the free space for the next turn, and whether one is needed.
func (x *flexbox) flexOnce(items []flexItem, growing bool, initial, free unit) (unit, bool) {
	var factors, weights float64
	for i := range items {
		if it := &items[i]; !it.frozen {
			factors += it.flexFactor(growing)
			weights += x.weight(it, growing)
		}
	}
	shared := float64(free)
	if part := float64(initial) * factors; factors < 1 && part*part < shared*shared {
		shared = part
	}
	if weights == 0 || growing != (shared > 0) {
		shared, weights = 0, 1
	}

	// Shares are differences of a running total, so that they add up exactly.
	var passed float64
	var given, violation unit
	for i := range items {
		it := &items[i]
		if it.frozen {
			continue
		}
		passed += x.weight(it, growing)
		share := unit(shared*(passed/weights)) - given
		given += share
		it.target = it.limits.clamp(it.base + share)
		off := it.target - it.base - share
		it.violation = int8(max(-1, min(off, 1)))
		violation += off
	}
	if violation == 0 {
		return free, false
	}
	flexible := false
	for i := range items {
		switch it := &items[i]; {
		case it.frozen:
		case it.violation != 0 && (it.violation > 0) == (violation > 0):
			it.frozen = true
			free -= it.target - it.base
		default:
			flexible = true
		}
	}
	return free, flexible
}
