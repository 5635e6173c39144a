package layout

import "slices"

// flexbox is one visit to a flex container (Flexbox 9).
type flexbox struct {
	container
	main, cross axis
	wraps       bool
	gaps        [2]unit
	items       []flexItem
	lines       []flexLine
}

// flexItem sizes are of the border box, along the main axis unless they say otherwise.
type flexItem struct {
	item
	base, hypothetical, target unit
	limits                     span
	crossSize                  unit
	ascent                     unit  // from the cross-start margin edge to the baseline
	align                      Align // in the cross axis
	contentBase                bool  // the flex base size came from the content
	minPending                 bool  // the automatic minimum is yet to be found
	sized                      bool  // crossSize is the hypothetical cross size, in the current frame
	frozen                     bool
	violation                  int8
}

type flexLine struct {
	items        []flexItem
	hypothetical unit // the outer hypothetical main sizes, with the gaps
	crossSize    unit
	ascent       unit
	hasBaseline  bool
}

func (x *flexbox) start() {
	c := &x.container
	x.wraps = c.s.FlexWrap != NoWrap
	if c.s.column() {
		x.main = vertical
	}
	x.cross = x.main.other()
	x.gaps = [2]unit{c.s.gap(horizontal, c.inner[horizontal]), c.s.gap(vertical, c.inner[vertical])}

	// 9.1: generate the flex items.
	nodes := c.inFlow()
	x.items = c.e.flexItems.take(len(nodes))
	for i, n := range nodes {
		it := &x.items[i]
		it.init(c.e, n, c.inner[horizontal], c.inner[vertical], c.rtl)
		it.align = x.alignment(it.s)
		if !x.wraps && x.stretches(it) {
			it.fill[x.cross] = stretch
		}
	}
	c.e.nodes.release(nodes)
}

func (x *flexbox) release() {
	x.e.flexLines.release(x.lines)
	x.e.flexItems.release(x.items)
}

func (x *flexbox) alignment(child *Style) Align {
	if child.AlignSelf == AlignAuto && x.s.AlignItems == AlignAuto {
		return AlignStretch
	}
	how := x.simplify(child.AlignSelf, x.s.AlignItems, child, x.cross)
	if how == AlignNormal {
		return AlignStretch
	}
	return how
}

func (x *flexbox) stretches(it *flexItem) bool {
	return it.align == AlignStretch && it.s.size(x.cross).IsAuto() && !it.hasAutoMargin(x.cross)
}

func (c *container) layoutFlex() result {
	x := flexbox{container: *c}
	x.start()
	for i := range x.items {
		x.findHypotheticalMainSize(&x.items[i])
	}
	var r result
	if x.main == horizontal {
		x.collectLines(c.inner[horizontal])
		x.resolveFlexibleLengths(c.inner[horizontal])
		r = c.finish(x.findCrossSizes())
	} else {
		r = x.sizeColumns()
		if !c.sizeOnly() {
			x.resolveFlexibleLengths(c.innerHeight(&r))
			x.findCrossSizes()
		}
	}
	if !c.sizeOnly() {
		x.alignLines(&r)
	}
	if c.arranging && len(x.items) < int(c.n.children) {
		x.placeOutOfFlow(&r)
	}
	x.release()
	return r
}

// sizeColumns breaks a column container into lines, and finds its height from the longest.
func (x *flexbox) sizeColumns() result {
	limit := x.inner[vertical]
	if limit == indefinite {
		limit = x.limits.max.less(x.edge[vertical].sum())
	}
	x.collectLines(limit)
	var longest unit
	for i := range x.lines {
		longest = max(longest, x.lines[i].hypothetical)
	}
	return x.finish(longest)
}

// collectLines is 9.3, step 5.
func (x *flexbox) collectLines(limit unit) {
	most := min(len(x.items), 1)
	if x.wraps {
		most = len(x.items)
	}
	x.lines = x.e.flexLines.take(most)[:0]
	gap := x.gaps[x.main]
	for rest := x.items; len(rest) > 0; {
		count, length := 0, -gap
		for ; count < len(rest); count++ {
			longer := length + gap + rest[count].hypothetical + rest[count].margin[x.main].sum()
			if x.wraps && count > 0 && longer > limit {
				break
			}
			length = longer
		}
		x.lines = x.lines[:len(x.lines)+1]
		x.lines[len(x.lines)-1] = flexLine{items: rest[:count], hypothetical: length}
		rest = rest[count:]
	}
	if x.s.FlexWrap == WrapReverse {
		slices.Reverse(x.lines)
	}
}

// flexWidths returns the container's intrinsic widths (9.9), with the simplifications that browsers make.
func (c *container) flexWidths() span {
	x := flexbox{container: *c}
	x.start()
	var widths span
	for i := range x.items {
		it := &x.items[i]
		if x.main == vertical {
			it.fill[horizontal] = fitContent
		}
		own := it.contributions()
		it.crossSize = own.max
		own = own.plus(it.margin[horizontal].sum())
		if x.main == vertical {
			widths = widths.atLeast(own)
			continue
		}
		if i > 0 {
			widths.max += x.gaps[horizontal]
		}
		flexed := x.flexedContributions(it, own)
		widths.max += flexed.max
		if x.wraps {
			widths.min = max(widths.min, own.min)
		} else if widths.min += flexed.min; i > 0 {
			widths.min += x.gaps[horizontal]
		}
	}
	if x.main == vertical && x.wraps {
		widths.max = x.wrappedColumnsWidth()
	}
	x.release()
	return widths
}

// flexedContributions holds an item at its flex basis if it cannot flex from there to its outer contributions.
func (x *flexbox) flexedContributions(it *flexItem, own span) span {
	if it.s.FlexBasis.IsAuto() || !it.s.FlexBasis.definite(indefinite) {
		return own
	}
	x.findHypotheticalMainSize(it)
	margins := it.margin[horizontal].sum()
	reach := func(size unit) unit {
		if base := it.base + margins; it.s.FlexShrink == 0 && base > size || it.s.FlexGrow == 0 && base < size {
			return it.hypothetical + margins
		}
		return size
	}
	return span{reach(own.min), reach(own.max)}
}

// wrappedColumnsWidth lays the items out at their max-content widths, held in crossSize, and adds up the lines (9.9.2).
func (x *flexbox) wrappedColumnsWidth() unit {
	x.e.heightMatters = true
	for i := range x.items {
		x.findHypotheticalMainSize(&x.items[i])
		x.setAscent(&x.items[i], 0)
	}
	x.sizeColumns()
	return x.sizeLines()
}
