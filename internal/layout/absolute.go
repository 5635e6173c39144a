package layout

// anchor is the static position of an absolute box in one axis: where it goes if both insets are auto.
type anchor struct {
	from, to unit  // the stretch of the container's border box to align in
	align    Align // start, center or end
}

func anchorIn(from, to unit, how Align, reversed bool) anchor {
	side := [...]Align{AlignStart, AlignCenter, AlignEnd}[how.offset(2, reversed)]
	return anchor{from, to, how.with(side)}
}

// paddingBox returns where the containing block of absolute children starts and ends.
func (c *container) paddingBox(height unit) [2]ends {
	b := &c.s.Border
	side := func(px float32) unit { return max(0, fromPx(px)) }
	start, end := side(b.Left), side(b.Right)
	if c.rtl {
		start, end = end, start
	}
	return [2]ends{{start, max(start, c.width-end)}, {side(b.Top), max(side(b.Top), height-side(b.Bottom))}}
}

// slot is the inset-modified containing block in one axis (Position 3, 3.5).
type slot struct {
	from, to unit
	align    Align
	inset    bool // neither inset is auto
}

// placeAbsolute sizes and places an absolute child (Position 3, 4). Its containing block
// is the padding box, or in a grid a part of that.
func (c *container) placeAbsolute(n *Node, padding, block [2]ends, static [2]anchor) {
	var it item
	it.init(c.e, n, block[horizontal].end.less(block[horizontal].start), block[vertical].end.less(block[vertical].start), c.rtl)
	var slots [2]slot
	for a := range slots {
		slots[a] = c.slot(&it, axis(a), block[a], static[a])
		it.room[a] = (slots[a].to - slots[a].from).bounded()
	}
	it.setFrame(it.width())
	size := [2]unit{it.frame.width, it.height()}
	var at [2]unit
	for a := range at {
		at[a] = slots[a].position(&it, axis(a), size[a], c.overflowLimits(axis(a), padding[a]))
	}
	c.placeAt(&it, at[horizontal], at[vertical], size[vertical])
}

func (c *container) slot(it *item, a axis, block ends, static anchor) slot {
	start, end := insets(it.s, a, c.rtl)
	s := slot{from: block.start + start.against(it.basis[a]), to: block.end - end.against(it.basis[a]), align: AlignStart}
	switch hasStart, hasEnd := start.Kind == KindFixed, end.Kind == KindFixed; {
	case hasStart && hasEnd:
		s.inset, s.align = true, it.s.JustifySelf
		if a == vertical {
			s.align = it.s.AlignSelf
		}
		s.align = c.simplify(s.align, AlignAuto, it.s, a)
		it.fill[a] = s.align.fill()
	case hasEnd:
		s.align = AlignEnd
	case hasStart:
	case static.align.keyword() == AlignStart:
		s.from = static.from
	case static.align.keyword() == AlignEnd:
		s.to, s.align = static.to, static.align
	default:
		middle := (static.from + static.to) / 2
		half := min(middle-block.start, block.end-middle)
		s.from, s.to, s.align = middle-half, middle+half, static.align
	}
	if s.to < s.from {
		if !s.inset {
			s.from += s.align.keyword().offset(s.to-s.from, false)
		}
		s.to = s.from
	}
	return s
}

// overflowLimits opens the padding box on the side that the container scrolls towards.
func (c *container) overflowLimits(a axis, padding ends) ends {
	switch {
	case !c.s.scrolls():
	case c.s.flowsBackwards()[a]:
		padding.start = -unlimited
	default:
		padding.end = unlimited
	}
	return padding
}

// position resolves the auto margins and the alignment, and returns where the border box starts.
func (s *slot) position(it *item, a axis, size unit, limits ends) unit {
	outer := size + it.margin[a].sum()
	free := s.to - s.from - outer
	if s.inset && it.hasAutoMargin(a) {
		if a == horizontal && free < 0 && it.autoMargin[a].end {
			it.margin[a].end = free
		} else {
			it.absorb(a, free)
		}
		return s.from + it.margin[a].start
	}
	at := s.from + s.align.offset(free, false)
	if s.inset && free < 0 && s.align != AlignNormal && s.align&(AlignSafe|AlignUnsafe) == 0 {
		// By default an aligned box that overflows stays within its container where it can (Box Alignment 4.4.1.2).
		at = max(min(at, max(s.to, limits.end)-outer), min(s.from, limits.start))
	}
	return at + it.margin[a].start
}
