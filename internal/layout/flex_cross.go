package layout

// frameItem sets the frame of an item whose main size is settled.
func (x *flexbox) frameItem(it *flexItem) {
	if x.main == horizontal {
		it.setFrame(it.target)
		return
	}
	// 9.8: a flexed height is definite if the container's is, or the flex basis was.
	it.forcedHeight = it.target
	if x.inner[vertical] == indefinite && it.contentBase && !it.hasRatio() {
		it.flags |= heightIgnored
	}
	it.setFrame(it.width())
}

func (x *flexbox) baselineAligned(it *flexItem) bool {
	return it.align == AlignBaseline && !it.hasAutoMargin(x.cross)
}

// findCrossSizes is 9.4, steps 7 and 8. It returns the lines' total cross size.
func (x *flexbox) findCrossSizes() unit {
	// The only line of a container of known size takes that size, whatever is in it.
	known := !x.wraps && (x.main == vertical || x.fixed() && x.flags&heightIgnored == 0 || x.arranging && x.fixed())
	for i := range x.items {
		it := &x.items[i]
		it.crossSize, it.sized = 0, false
		aligned := x.baselineAligned(it)
		if known && !aligned {
			continue
		}
		x.frameItem(it)
		it.crossSize, it.sized = it.frame.width, true
		var baseline unit
		if x.main == horizontal {
			if aligned {
				baseline = it.baseline()
			}
			it.crossSize = it.height()
		}
		x.setAscent(it, baseline)
	}
	return x.sizeLines()
}

// setAscent takes the baseline of a row item. In a column, the left edges stand in for baselines.
func (x *flexbox) setAscent(it *flexItem, baseline unit) {
	if x.main == vertical && x.rtl {
		baseline = it.crossSize
	}
	it.ascent = it.margin[x.cross].start + baseline
	if x.s.FlexWrap == WrapReverse {
		it.ascent = it.crossSize + it.margin[x.cross].sum() - it.ascent
	}
}

func (x *flexbox) sizeLines() unit {
	var total unit
	for i := range x.lines {
		line := &x.lines[i]
		var descent unit
		for j := range line.items {
			it := &line.items[j]
			outer := it.crossSize + it.margin[x.cross].sum()
			if x.baselineAligned(it) {
				if !line.hasBaseline {
					line.hasBaseline, line.ascent, descent = true, it.ascent, outer-it.ascent
				}
				line.ascent, descent = max(line.ascent, it.ascent), max(descent, outer-it.ascent)
				outer = line.ascent + descent
			}
			line.crossSize = max(line.crossSize, outer)
		}
		if total += line.crossSize; i > 0 {
			total += x.gaps[x.cross]
		}
	}
	return total
}

// alignLines is 9.4, step 9, and 9.6, step 16: it stretches and spaces the lines, and goes on to their items.
func (x *flexbox) alignLines(r *result) {
	if len(x.lines) == 0 {
		return
	}
	size := [2]unit{x.inner[horizontal], x.innerHeight(r)}
	count, gap := unit(len(x.lines)), x.gaps[x.cross]
	if !x.wraps {
		x.lines[0].crossSize = size[x.cross]
	}
	free := size[x.cross] - gap*(count-1)
	for i := range x.lines {
		free -= x.lines[i].crossSize
	}
	if free > 0 && x.s.AlignContent.stretches() {
		for i := range count {
			x.lines[i].crossSize += free*(i+1)/count - free*i/count
		}
		free = 0
	}
	spaces := x.distribute(x.s.AlignContent, x.cross, free, len(x.lines), x.s.FlexWrap == WrapReverse)
	at := x.edge[x.cross].start
	for i := range x.lines {
		line := &x.lines[i]
		baseline := x.alignItems(line, size[x.main], at+spaces.before(i))
		if !x.arranging {
			r.baseline = baseline
			return
		}
		at += line.crossSize + gap
	}
}

// alignItems is 9.5: it places one line's items. Unless arranging, it only returns the line's baseline (8.5).
func (x *flexbox) alignItems(line *flexLine, size, lineStart unit) unit {
	if !x.arranging && line.hasBaseline && x.main == horizontal {
		if x.s.FlexWrap == WrapReverse {
			return lineStart + line.crossSize - line.ascent
		}
		return lineStart + line.ascent
	}
	main, gap, count := x.main, x.gaps[x.main], len(line.items)
	free, autos := size-gap*unit(count-1), unit(0)
	for i := range line.items {
		it := &line.items[i]
		free -= it.target + it.margin[main].sum()
		autos += it.autoMargins(main)
	}
	var perMargin unit
	if free > 0 && autos > 0 {
		perMargin, free = free/autos, 0
	}
	reversed := x.s.reversed()
	spaces := x.distribute(x.s.JustifyContent, main, free, count, reversed)
	next := x.edge[main].start
	for i := range count {
		it := &line.items[i]
		if reversed {
			it = &line.items[count-1-i]
		}
		if perMargin > 0 {
			it.absorb(main, perMargin*it.autoMargins(main))
		}
		var at [2]unit
		at[main] = next + spaces.before(i) + it.margin[main].start
		next += it.target + it.margin[main].sum() + gap

		x.findUsedCrossSize(line, it)
		at[x.cross] = lineStart + x.crossOffset(line, it)
		if !x.arranging {
			return at[vertical] + it.baseline()
		}
		height := it.target
		if main == horizontal {
			height = it.crossSize
		}
		x.place(&it.item, at[horizontal], at[vertical], height)
	}
	return noBaseline
}

// findUsedCrossSize is 9.4, step 11. In a column, an item that does not stretch still fits itself to its line.
func (x *flexbox) findUsedCrossSize(line *flexLine, it *flexItem) {
	if x.stretches(it) {
		it.fill[x.cross] = stretch
	} else if it.sized && x.main == horizontal {
		return
	}
	it.room[x.cross] = line.crossSize.bounded()
	x.frameItem(it)
	if it.crossSize = it.frame.width; x.main == horizontal {
		it.crossSize = it.height()
	}
}

// crossOffset is 9.6, steps 13 and 14: where the item's border box starts in its line.
func (x *flexbox) crossOffset(line *flexLine, it *flexItem) unit {
	free := line.crossSize - it.crossSize - it.margin[x.cross].sum()
	reversed := x.s.FlexWrap == WrapReverse
	var offset unit
	switch {
	case it.hasAutoMargin(x.cross):
		it.absorb(x.cross, max(0, free))
	case it.align != AlignBaseline:
		offset = it.align.offset(free, reversed)
	case reversed:
		offset = free - (line.ascent - it.ascent)
	default:
		offset = line.ascent - it.ascent
	}
	return offset + it.margin[x.cross].start
}

// placeOutOfFlow is 4.1: an absolute child's static position is where it would be as the only item.
func (x *flexbox) placeOutOfFlow(r *result) {
	size := [2]unit{x.inner[horizontal], x.innerHeight(r)}
	justify := x.simplify(x.s.JustifyContent, AlignAuto, x.s, x.main).keyword()
	if justify == AlignSpaceAround || justify == AlignSpaceEvenly {
		justify = AlignCenter
	}
	var static [2]anchor
	start := x.edge[x.main].start
	static[x.main] = anchorIn(start, start+size[x.main], justify, x.s.reversed())
	start = x.edge[x.cross].start
	padding := x.paddingBox(r.height)
	for n := x.n.first; n != nil; n = n.next {
		if x.absolute(n) {
			static[x.cross] = anchorIn(start, start+size[x.cross], x.alignment(n.Style()), x.s.FlexWrap == WrapReverse)
			x.placeAbsolute(n, padding, padding, static)
		}
	}
}
