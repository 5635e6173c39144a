package layout

// grid is one visit to a grid container (Grid 11).
type grid struct {
	container
	axes      [2]gridAxis
	items     []gridItem
	maxTracks int // in each axis
	// widthsUseRows says that some item's width contribution depends on the height of its area.
	widthsUseRows bool
}

// gridAxis is the columns or the rows.
type gridAxis struct {
	tracks   []track
	template template
	before   int  // implicit tracks ahead of the explicit grid
	size     unit // of the content box, or indefinite
	limits   span // on that size
	gap      unit
	origin   unit // where the first line is
}

// interval is a run of tracks, its end excluded.
type interval struct{ start, end int }

func (v interval) len() int { return v.end - v.start }

type gridItem struct {
	item
	area  [2]interval
	auto  [2]bool // the area has only its length so far
	align [2]Align

	// For the axis being sized:
	crossesFlexible bool
	measured        bool
	content         span // the outer min-content and max-content contributions
	shim            unit // added above the item to line up its baseline
	sharesBaseline  bool
	usesRows        bool
	rowsSeen        unit // the height of the area when the columns were sized
}

func (g *grid) start() {
	c := &g.container
	g.maxTracks = g.trackLimit()
	for a := range g.axes {
		x := &g.axes[a]
		x.size, x.limits = c.inner[a], c.innerLimits(axis(a))
		x.gap = c.s.gap(axis(a), x.size)
		g.readTemplate(axis(a))
	}
	nodes := c.inFlow()
	g.items = c.e.gridItems.take(len(nodes))
	for i, n := range nodes {
		it := &g.items[i]
		it.n, it.s = n, n.Style()
		it.align = [2]Align{c.selfAlignment(it.s, horizontal), c.selfAlignment(it.s, vertical)}
	}
	c.e.nodes.release(nodes)
	counts := g.placeItems()
	for a := range g.axes {
		g.buildTracks(axis(a), counts[a])
	}
}

func (g *grid) release() {
	g.e.tracks.release(g.axes[vertical].tracks)
	g.e.tracks.release(g.axes[horizontal].tracks)
	g.e.gridItems.release(g.items)
}

// innerLimits returns the limits of the content box in one axis.
func (c *container) innerLimits(a axis) span {
	if size := c.inner[a]; size != indefinite {
		return span{size, size}
	}
	limits := c.limits
	if a == horizontal || c.flags&heightIgnored != 0 {
		var self item
		self.init(c.e, c.n, c.basis, indefinite, false)
		limits = self.plainLimits(a)
	}
	limits.min = limits.min.less(c.edge[a].sum())
	if limits.max != unlimited {
		limits.max = limits.max.less(c.edge[a].sum())
	}
	return limits
}

// enter starts an item afresh in an area of this size.
func (g *grid) enter(it *gridItem, width, height unit) {
	it.init(g.e, it.n, width, height, g.rtl)
	for a := range it.fill {
		if !it.hasAutoMargin(axis(a)) {
			it.fill[a] = it.align[a].fill()
		}
	}
}

func (c *container) gridWidths() span {
	g := grid{container: *c}
	g.start()
	total := func(minContent bool) unit {
		g.estimateRows()
		g.sizeTracks(horizontal, minContent)
		if g.widthsUseRows {
			if g.sizeTracks(vertical, false); g.rowsMoved() {
				g.sizeTracks(horizontal, minContent)
			}
		}
		return g.axes[horizontal].total()
	}
	widths := span{total(true), total(false)}
	if g.widthsUseRows || g.axes[vertical].template.repeated != nil {
		c.e.heightMatters = true
	}
	g.release()
	return widths
}

// rowsMoved reports whether sizing the rows has changed a height that a column's size was based on.
func (g *grid) rowsMoved() bool {
	for i := range g.items {
		if it := &g.items[i]; it.usesRows && it.rowsSeen != g.axes[vertical].extent(it.area[vertical]) {
			return true
		}
	}
	return false
}

// layoutGrid is 11.1.
func (c *container) layoutGrid() result {
	g := grid{container: *c}
	g.start()
	rows := &g.axes[vertical]
	g.estimateRows()
	g.sizeTracks(horizontal, false)
	g.sizeTracks(vertical, false)
	r := c.finish(rows.total())
	if !c.sizeOnly() {
		again := g.rowsMoved()
		if height := c.innerHeight(&r); rows.size != height {
			rows.size = height
			forced := c.fixed() && c.flags&heightIgnored != 0
			again = again || forced || c.s.RowGap.HasPercent || rows.dependsOnSize()
			g.alignTracks(vertical)
		}
		if again {
			if g.widthsUseRows {
				g.sizeTracks(horizontal, false)
			}
			rows.gap = c.s.gap(vertical, rows.size)
			g.sizeTracks(vertical, false)
		}
		g.findBaselines(true)
		if c.arranging {
			g.arrangeItems(r.height)
		} else {
			r.baseline = g.firstBaseline()
		}
	}
	g.release()
	return r
}

// fit sizes an item in its area, and aligns it there (10).
func (g *grid) fit(it *gridItem) (at [2]unit, height unit) {
	room := [2]unit{g.axes[horizontal].extent(it.area[horizontal]), g.axes[vertical].extent(it.area[vertical])}
	g.enter(it, room[horizontal], room[vertical])
	it.setFrame(it.width())
	size := [2]unit{it.frame.width, it.height()}
	for a := range at {
		free := room[a] - size[a] - it.margin[a].sum()
		at[a] = g.axes[a].tracks[it.area[a].start].start
		if it.hasAutoMargin(axis(a)) {
			it.absorb(axis(a), max(0, free))
		} else {
			at[a] += it.align[a].offset(free, false)
		}
		at[a] += it.margin[a].start
	}
	at[vertical] += it.shim
	return at, size[vertical]
}

func (g *grid) arrangeItems(height unit) {
	for i := range g.items {
		it := &g.items[i]
		at, h := g.fit(it)
		g.place(&it.item, at[horizontal], at[vertical], h)
	}
	if x, y := &g.axes[horizontal], &g.axes[vertical]; g.s.scrolls() {
		g.reach(ends{x.origin, x.endOf(len(x.tracks))}, ends{y.origin, y.endOf(len(y.tracks))})
	}
	if len(g.items) == int(g.n.children) {
		return
	}
	for n := g.n.first; n != nil; n = n.next {
		if !g.absolute(n) {
			continue
		}
		block := g.paddingBox(height)
		var static [2]anchor
		for a := range block {
			block[a] = g.absoluteArea(n.Style(), axis(a), block[a])
			static[a] = anchorIn(block[a].start, block[a].end, g.selfAlignment(n.Style(), axis(a)), false)
		}
		g.placeAbsolute(n, g.paddingBox(height), block, static)
	}
}

// cyclicHeight reports whether the item's height depends on a row that depends on it.
func (g *grid) cyclicHeight(it *gridItem) bool {
	if s := it.s; s.Height.HasPercent || s.MinHeight.HasPercent || s.MaxHeight.HasPercent {
		rows := g.axes[vertical].spanned(it.area[vertical])
		for i := range rows {
			if rows[i].intrinsic() || rows[i].max == flexibleSize {
				return true
			}
		}
	}
	return false
}

// findBaselines sets each row's shared baseline and each item's shim (11.5, step 1).
func (g *grid) findBaselines(rowsSized bool) {
	rows := &g.axes[vertical]
	for i := range rows.tracks {
		rows.tracks[i].ascent = noBaseline
	}
	for i := range g.items {
		it := &g.items[i]
		it.shim, it.sharesBaseline = 0, false
		if it.align[vertical] != AlignBaseline || it.s.Margin.Top.IsAuto() || it.s.Margin.Bottom.IsAuto() {
			continue
		}
		height := indefinite
		if rowsSized {
			height = rows.extent(it.area[vertical])
		}
		g.enter(it, g.axes[horizontal].extent(it.area[horizontal]), height)
		it.setFrame(it.width())
		it.frame.flags |= wantBaseline
		if g.cyclicHeight(it) && g.e.measure(it.n, &it.frame).baseline == noBaseline {
			continue // its bottom edge would move with the row (10.3)
		}
		it.sharesBaseline = true
		ascent := it.margin[vertical].start + it.baseline()
		row := &rows.tracks[it.area[vertical].start]
		row.ascent, it.shim = max(row.ascent, ascent), -ascent
	}
	for i := range g.items {
		if it := &g.items[i]; it.sharesBaseline {
			it.shim += rows.tracks[it.area[vertical].start].ascent
		}
	}
}

// firstBaseline is 10.6.
func (g *grid) firstBaseline() unit {
	var first *gridItem
	for i := range g.items {
		it := &g.items[i]
		if first == nil || it.area[vertical].start < first.area[vertical].start ||
			it.area[vertical].start == first.area[vertical].start && it.area[horizontal].start < first.area[horizontal].start {
			first = it
		}
	}
	if first == nil {
		return noBaseline
	}
	if row := &g.axes[vertical].tracks[first.area[vertical].start]; row.ascent != noBaseline {
		return row.start + row.ascent
	}
	at, _ := g.fit(first)
	return at[vertical] + first.baseline()
}
