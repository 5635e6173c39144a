package layout

// placement returns a child's lines in one axis, by its named area if the container has that.
func (g *grid) placement(child *Style, a axis) GridPlacement {
	if areas := g.s.GridTemplateAreas; areas != nil && child.GridArea != "" {
		if area, ok := areas.Areas[child.GridArea]; ok {
			line := func(index int) GridLine { return GridLine{Line: int32(max(0, min(index, 1<<30))) + 1} }
			if a == horizontal {
				return GridPlacement{line(area.ColumnStart), line(area.ColumnEnd)}
			}
			return GridPlacement{line(area.RowStart), line(area.RowEnd)}
		}
	}
	if a == horizontal {
		return child.GridColumn
	}
	return child.GridRow
}

// resolveLines is 8.3. Tracks count from the explicit grid's start; an automatic position starts at 0.
func resolveLines(p GridPlacement, explicit int) (v interval, auto bool) {
	index := func(l GridLine) int {
		if l.Line > 0 {
			return int(l.Line) - 1
		}
		return explicit + 1 + int(l.Line)
	}
	start, end := index(p.Start), index(p.End)
	switch {
	case p.Start.Line != 0 && p.End.Line != 0:
		return interval{min(start, end), max(start, end, min(start, end)+1)}, false
	case p.Start.Line != 0:
		return interval{start, start + max(1, int(p.End.Span))}, false
	case p.End.Line != 0:
		return interval{end - max(1, int(p.Start.Span)), end}, false
	case p.Start.Span > 0:
		return interval{0, int(p.Start.Span)}, true
	}
	return interval{0, max(1, int(p.End.Span))}, true
}

// resolveAreas sets what the items' styles fix of their areas in one axis, and returns the tracks that this takes.
func (g *grid) resolveAreas(a axis) int {
	x := &g.axes[a]
	for i := range g.items {
		it := &g.items[i]
		it.area[a], it.auto[a] = resolveLines(g.placement(it.s, a), x.template.count)
		x.before = max(x.before, -it.area[a].start)
	}
	x.before = min(x.before, g.maxTracks-x.template.count)
	count := x.before + x.template.count
	for i := range g.items {
		it := &g.items[i]
		if !it.auto[a] {
			it.area[a] = interval{it.area[a].start + x.before, it.area[a].end + x.before}
		}
		it.area[a] = g.afford(g.confine(it.area[a]))
		count = max(count, it.area[a].end)
	}
	return count
}

// placeItems is the placement algorithm, 8.5. It returns the size of the implicit grid.
// The names are those of row flow: the cursor moves along a row, and then down.
func (g *grid) placeItems() [2]int {
	counts := [2]int{g.resolveAreas(horizontal), g.resolveAreas(vertical)}
	flow := g.s.GridAutoFlow
	along, down := horizontal, vertical
	if flow == FlowColumn || flow == FlowColumnDense {
		along, down = down, along
	}
	width, automatic := counts[along], false
	for i := range g.items {
		it := &g.items[i]
		automatic = automatic || it.auto[along] || it.auto[down]
		if it.auto[along] && !it.auto[down] {
			width += it.area[along].len()
		}
	}
	if !automatic {
		return counts
	}
	cells := &g.e.cells
	cells.reset(min(width, g.maxTracks))
	dense := flow == FlowRowDense || flow == FlowColumnDense
	settle := func(it *gridItem, at cell) {
		it.area[down] = g.confine(interval{at.row, at.row + it.area[down].len()})
		it.area[along] = g.confine(interval{at.column, at.column + it.area[along].len()})
		cells.fill(it.area[down], it.area[along])
		counts[down], counts[along] = max(counts[down], it.area[down].end), max(counts[along], it.area[along].end)
	}

	// Step 1: items that are not auto-positioned.
	for i := range g.items {
		if it := &g.items[i]; !it.auto[along] && !it.auto[down] {
			cells.fill(it.area[down], it.area[along])
		}
	}
	// Step 2: items locked to a row.
	for i := range g.items {
		if it := &g.items[i]; it.auto[along] && !it.auto[down] {
			settle(it, cells.findInRows(it.area[down], it.area[along].len(), dense))
		}
	}
	// Step 4: the rest.
	var cursor cell
	for i := range g.items {
		it := &g.items[i]
		if !it.auto[down] {
			continue
		}
		want := shape{rows: it.area[down].len(), columns: it.area[along].len(), column: anyColumn}
		if !it.auto[along] {
			want.column = it.area[along].start
		}
		if dense {
			cursor = cells.resume[want]
		}
		cursor = cells.find(want, cursor, counts[along], g.maxTracks)
		if dense {
			cells.resume[want] = cursor
		}
		settle(it, cursor)
		cursor.column += want.columns
	}
	g.spend((placementBudget - cells.budget) / wordsPerTrack)
	if cells.exhausted() {
		g.e.fault(g.n, ErrTooComplex)
	}
	return counts
}

// absoluteArea is 9.1: the lines of an absolute child narrow its containing block, if the grid has them.
func (g *grid) absoluteArea(child *Style, a axis, block ends) ends {
	x, p := &g.axes[a], g.placement(child, a)
	v, auto := resolveLines(p, x.template.count)
	if auto {
		return block
	}
	count := len(x.tracks)
	if i := v.start + x.before; p.Start != (GridLine{}) && i >= 0 && i <= count {
		if block.start = x.endOf(i); i < count {
			block.start = x.tracks[i].start
		}
	}
	if i := v.end + x.before; p.End != (GridLine{}) && i >= 0 && i <= count {
		block.end = x.endOf(i)
	}
	block.end = max(block.end, block.start)
	return block
}
