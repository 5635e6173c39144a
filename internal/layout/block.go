package layout

// strut gathers adjoining margins (CSS 2, 8.3.1).
type strut struct{ positive, negative int32 }

func (s strut) join(o strut) strut {
	return strut{max(s.positive, o.positive), min(s.negative, o.negative)}
}

func (s strut) add(margin unit) strut { return s.join(strut{int32(margin), int32(margin)}) }

func (s strut) size() unit { return unit(s.positive) + unit(s.negative) }

// flowItem is a child of a block container. Of an absolute child, only n and y are set.
type flowItem struct {
	item
	y, height unit
}

func (c *container) blockWidths() span {
	var widths span
	var it item
	for n := c.n.first; n != nil; n = n.next {
		if n.Style().inFlow() {
			it.init(c.e, n, indefinite, c.inner[vertical], c.rtl)
			widths = widths.atLeast(it.contributions().plus(it.margin[horizontal].sum()))
		}
	}
	return widths
}

// flow is the state of stacking blocks from the top down.
type flow struct {
	y       unit  // the bottom of the last box with a height, from the content edge
	pending strut // margins since then
	open    bool  // nothing yet separates those margins from the container's top margin
	top     strut // margins that escaped upwards
}

func (w *flow) next() unit {
	if w.open {
		return w.y
	}
	return w.y + w.pending.size()
}

func (w *flow) stack(it *flowItem, r *result) {
	w.pending = w.pending.join(r.top).add(it.margin[vertical].start)
	it.y, it.height = w.next(), r.height
	if !r.through {
		w.close()
		w.y, w.pending = it.y+r.height, strut{}
	}
	w.pending = w.pending.join(r.bottom).add(it.margin[vertical].end)
}

func (w *flow) close() {
	if w.open {
		w.top, w.pending, w.open = w.pending, strut{}, false
	}
}

// layoutBlock stacks the children, collapsing their margins (CSS 2, 9.4.1).
func (c *container) layoutBlock() result {
	items := c.e.flowItems.take(int(c.n.children))[:0]
	adjoins := c.flags&collapsing != 0
	w := flow{open: adjoins && c.edge[vertical].start == 0 && c.own == 0}
	baseline := noBaseline
	for n := c.n.first; n != nil; n = n.next {
		items = items[:len(items)+1]
		it := &items[len(items)-1]
		if !n.Style().inFlow() {
			it.n, it.y = n, w.next()
			continue
		}
		r := c.sizeBlockChild(it, n, baseline == noBaseline)
		w.stack(it, &r)
		if baseline == noBaseline && r.baseline != noBaseline {
			baseline = it.y + r.baseline
		}
	}

	empty := w.open
	w.close()
	if !adjoins || c.edge[vertical].end != 0 {
		w.y, w.pending, empty = w.next(), strut{}, false
	}
	r := c.finish(w.y)
	r.top, r.through = w.top, empty && r.height == 0
	if c.height == indefinite && r.height == r.content {
		r.bottom = w.pending
	}

	how := c.s.AlignContent
	if how&AlignUnsafe == 0 {
		how |= AlignSafe
	}
	top := c.edge[vertical].start + c.distribute(how, vertical, r.height-r.content, 1, false).first
	if baseline != noBaseline {
		r.baseline = top + baseline
	}
	if c.arranging {
		for i := range items {
			c.placeBlockChild(&items[i], top, r.height)
		}
	}
	c.e.flowItems.release(items)
	return r
}

func (c *container) sizeBlockChild(it *flowItem, n *Node, needBaseline bool) result {
	it.init(c.e, n, c.inner[horizontal], c.inner[vertical], c.rtl)
	s := it.s
	it.fill[horizontal] = c.selfAlignment(s, horizontal).fill()
	if s.Display == DisplayBlock && !s.scrolls() && s.AlignContent <= AlignNormal && !n.replaced {
		it.flags = collapsing
	}
	it.setFrame(it.width())
	if needBaseline {
		it.frame.flags |= c.flags & wantBaseline
	}
	if it.frame.fixed() && it.frame.flags == 0 {
		return result{height: it.frame.limits.min, baseline: noBaseline}
	}
	return c.e.measure(n, &it.frame)
}

func (c *container) placeBlockChild(it *flowItem, top, height unit) {
	x, y := c.edge[horizontal].start, top+it.y
	if s := it.n.Style(); !s.inFlow() {
		if c.absolute(it.n) {
			padding := c.paddingBox(height)
			c.placeAbsolute(it.n, padding, padding, [2]anchor{
				anchorIn(x, x+c.inner[horizontal], c.selfAlignment(s, horizontal), false),
				anchorIn(y, y, c.simplify(s.AlignSelf, AlignAuto, s, vertical), false),
			})
		}
		return
	}
	free := c.inner[horizontal] - it.frame.width - it.margin[horizontal].sum()
	if it.hasAutoMargin(horizontal) {
		it.absorb(horizontal, max(0, free))
	} else {
		x += c.selfAlignment(it.s, horizontal).offset(free, false)
	}
	c.place(&it.item, x+it.margin[horizontal].start, y, it.height)
}
