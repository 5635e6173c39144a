package layout

// definiteHeight returns the height if it is known without the width or the content, or else indefinite.
func (it *item) definiteHeight() unit {
	if it.flags&heightIgnored != 0 {
		return indefinite
	}
	if it.forcedHeight != indefinite {
		return it.forcedHeight
	}
	h := it.given[vertical]
	if it.stretchesHeight() {
		h = it.stretched(vertical)
	}
	if h == indefinite || it.n.traits&hasLimits == 0 {
		return h
	}
	return it.plainLimits(vertical).clamp(h)
}

// stretchesHeight reports whether the item is as tall as its room. An image stretches only when told to.
func (it *item) stretchesHeight() bool {
	return it.s.Height.IsAuto() && (it.fill[vertical] == stretch || it.fill[vertical] == weakStretch && !it.n.replaced)
}

// limitsAround returns the limits of a frame with this height, which may be indefinite.
func (it *item) limitsAround(height unit) span {
	switch {
	case it.forcedHeight != indefinite:
		return span{it.forcedHeight, it.forcedHeight}
	case height != indefinite:
		return span{height, height}
	case it.flags&heightIgnored != 0:
		return span{0, unlimited}
	}
	return it.plainLimits(vertical)
}

// setFrame sets the frame for the item's inside, given its width.
func (it *item) setFrame(width unit) {
	f := &it.frame
	f.width, f.height, f.basis, f.flags = width, it.definiteHeight(), it.frameBasis(), it.flags
	f.limits = it.limitsAround(f.height)
	if !it.plain() && it.forcedHeight == indefinite && it.flags&heightIgnored == 0 {
		it.deriveHeight()
	}
}

// deriveHeight adjusts the frame for what makes a height depend on the width: a ratio, or a content keyword.
func (it *item) deriveHeight() {
	s, f, width := it.s, &it.frame, it.frame.width
	grows := false // content may make the box taller than its ratio does
	switch {
	case it.n.replaced:
		grows = !it.n.childless() && f.height == indefinite
		f.height = it.replacedHeight(width)
		f.limits = span{f.height, f.height}
	case it.hasRatio() && (f.height == indefinite || s.Height.IsAuto() && it.fill[vertical] == weakStretch):
		grows = s.Height.Kind != KindFixed && s.MinHeight.IsAuto() && !s.scrolls()
		f.height = it.plainLimits(vertical).clamp(it.transfer(vertical, width))
		f.limits = span{f.height, f.height}
	}
	if grows {
		f.limits.max = it.plainLimits(vertical).max
	}
	if it.n.traits&hasLimits != 0 && (s.MinHeight.contentBased() || s.MaxHeight.contentBased()) {
		f.limits = it.heightLimits(width).clampBoth(f.limits)
		if f.height != indefinite {
			f.height = f.limits.min
		}
	}
}

// height returns the item's used height in its frame.
func (it *item) height() unit {
	f := &it.frame
	if f.fixed() {
		return f.limits.min
	}
	if it.n.childless() {
		return f.limits.clamp(max(f.height, it.leafHeight(f.width, f.height)))
	}
	return it.e.measure(it.n, f).height
}

// heightLimits returns min-height and max-height, content keywords included.
func (it *item) heightLimits(width unit) span {
	limits := it.plainLimits(vertical)
	if it.s.MinHeight.contentBased() {
		limits.min = it.contentHeight(width)
	}
	if it.s.MaxHeight.contentBased() {
		limits.max = it.contentHeight(width)
	}
	limits.max = max(limits.max, limits.min)
	return limits
}

// intrinsicHeight returns the height of what is inside the item, whatever its height properties say.
func (it *item) intrinsicHeight(width unit) unit {
	n := it.n
	if n.childless() {
		return it.leafHeight(width, indefinite)
	}
	// The limits remain, because wrapping columns break at them.
	limits := it.plainLimits(vertical)
	if h := it.given[vertical]; h != indefinite {
		limits.max = limits.clamp(h)
	}
	f := frame{width, indefinite, limits, it.frameBasis(), it.flags&collapsing | heightIgnored}
	return it.e.measure(n, &f).content
}

// contentHeight returns the height that the content keywords stand for.
func (it *item) contentHeight(width unit) unit {
	switch {
	case it.n.replaced:
		return max(it.replacedSize(ignoreHeights)[vertical], it.intrinsicHeight(width))
	case it.hasRatio():
		return it.transfer(vertical, width)
	}
	return it.intrinsicHeight(width)
}
