package layout

// intrinsicWidths returns the min-content and max-content widths of what is inside the item.
func (it *item) intrinsicWidths() span {
	n := it.n
	n.cache.consulted = true
	var w span
	if n.childless() {
		w = it.e.leafWidths(n)
	} else {
		f := frame{width: indefinite, height: it.definiteHeight(), basis: it.frameBasis(), flags: it.flags & heightIgnored}
		f.limits = it.limitsAround(f.height)
		var heightMatters bool
		if w, heightMatters = it.e.contentWidths(n, &f); heightMatters {
			it.noteHeightMatters()
		}
	}
	w = span{0, unlimited}.clampBoth(w.plus(it.edges[horizontal]))
	if it.hasRatio() && !n.replaced {
		if it.noteHeightMatters(); it.definiteHeight() == indefinite {
			w = it.transferredLimits(horizontal).clampBoth(w)
		}
	}
	return w
}

// noteHeightMatters passes on that the item's width depends on its height, if that in turn depends on its parent.
func (it *item) noteHeightMatters() {
	s := it.s
	if s.Height.HasPercent || s.MinHeight.HasPercent || s.MaxHeight.HasPercent || it.stretchesHeight() {
		it.e.heightMatters = true
	}
}

// contentWidths returns the widths that the keywords min-content and max-content stand for.
func (it *item) contentWidths() span {
	if it.plain() {
		return it.intrinsicWidths()
	}
	if it.n.replaced {
		it.noteHeightMatters()
		w := it.replacedSize(ignoreWidths)[horizontal]
		return span{w, w}.atLeast(it.intrinsicWidths())
	}
	if it.widthFromRatio() {
		it.noteHeightMatters()
		w := it.transfer(horizontal, it.definiteHeight())
		return span{w, w}
	}
	return it.intrinsicWidths()
}

func (it *item) widthFromRatio() bool { return it.hasRatio() && it.definiteHeight() != indefinite }

// resolveWidth returns a width property, content keywords included, or indefinite.
func (it *item) resolveWidth(l *Length) unit {
	switch l.Kind {
	case KindMinContent:
		return it.contentWidths().min
	case KindMaxContent:
		return it.contentWidths().max
	case KindFitContent:
		return it.fitContentWidth()
	}
	return it.resolve(horizontal, l)
}

// specifiedWidth resolves the width property.
func (it *item) specifiedWidth() unit {
	if it.s.Width.contentBased() {
		return it.resolveWidth(&it.s.Width)
	}
	return it.given[horizontal]
}

func (it *item) fitContentWidth() unit {
	if it.room[horizontal] == indefinite {
		return indefinite
	}
	return it.contentWidths().clamp(it.stretched(horizontal))
}

// widthLimits returns min-width and max-width.
func (it *item) widthLimits() span {
	limits := it.plainLimits(horizontal)
	if it.n.traits&hasLimits == 0 {
		return limits
	}
	if l := &it.s.MaxWidth; l.contentBased() {
		if limits.max = it.resolveWidth(l); limits.max == indefinite {
			limits.max = it.contentWidths().max
		}
	}
	if l := &it.s.MinWidth; l.contentBased() {
		if limits.min = it.resolveWidth(l); limits.min == indefinite {
			limits.min = it.contentWidths().min
		}
	}
	limits.max = max(limits.max, limits.min)
	return limits
}

// usedWidthLimits adds what an aspect ratio implies: the transferred limits, and if
// the width comes from the ratio, an automatic minimum (Sizing 4, 5.3).
func (it *item) usedWidthLimits(fromRatio bool) span {
	limits := it.widthLimits()
	if !it.hasRatio() {
		return limits
	}
	if fromRatio && it.s.MinWidth.IsAuto() && !it.s.scrolls() {
		limits.min = min(it.intrinsicWidths().min, limits.max)
	}
	if it.s.Width.IsAuto() && it.fill[horizontal] != stretch {
		transferred := it.transferredLimits(horizontal)
		limits.min = max(limits.min, min(transferred.min, limits.max))
		limits.max = max(limits.min, min(limits.max, transferred.max))
	}
	return limits
}

// width returns the item's used width in a definite room.
func (it *item) width() unit {
	if it.n.replaced {
		return it.replacedWidth()
	}
	s, fill := it.s, it.fill[horizontal]
	if w := it.given[horizontal]; w != indefinite && it.plain() {
		return w
	}
	absolute := s.Position == PositionAbsolute
	// A height that stretches only weakly gives way: it follows the width instead.
	ratio := it.widthFromRatio() && (!s.Height.IsAuto() || it.fill[vertical] == stretch || absolute && fill == fitContent)
	w := it.specifiedWidth()
	switch {
	case w != indefinite:
		// Chromium gives an absolute box the automatic minimum even beside a specified width.
		ratio = ratio && (s.Width.contentBased() || absolute)
	case it.room[horizontal] == indefinite:
		w = it.contentWidths().min
	case fill == stretch || fill == weakStretch && !ratio:
		w, ratio = it.stretched(horizontal), false
	default:
		w = it.fitContentWidth()
	}
	if it.plain() {
		return w
	}
	ratio = ratio && (!absolute || s.OverflowX == OverflowVisible)
	return it.usedWidthLimits(ratio).clamp(w)
}

// contributions returns the item's min-content and max-content contributions, without margins (Sizing 3, 5.2).
func (it *item) contributions() span {
	s := it.s
	if it.n.replaced {
		it.noteHeightMatters()
		w := it.replacedWidth()
		if s.Width.HasPercent || s.MaxWidth.HasPercent { // compressible
			return span{it.plainLimits(horizontal).min, w}
		}
		return span{w, w}
	}
	w := it.specifiedWidth()
	sizes := span{w, w}
	if w == indefinite {
		sizes = it.contentWidths()
	}
	if it.plain() {
		return sizes
	}
	return it.usedWidthLimits((w == indefinite || s.Width.contentBased()) && it.widthFromRatio()).clampBoth(sizes)
}
