package layout

// template describes the explicit grid in one axis (Grid 7.1).
type template struct {
	groups   []TrackGroup
	repeated *TrackGroup // the automatic repetition, if any
	repeats  int
	count    int // explicit tracks; named areas may make it more than the groups give
}

func (l *TrackList) groups() []TrackGroup {
	if l == nil {
		return nil
	}
	return l.Groups
}

func (t *template) times(group *TrackGroup, limit int) int {
	switch {
	case group == t.repeated:
		return t.repeats
	case group.Repeat != RepeatCount:
		return 1
	}
	return max(1, min(group.Count, limit+1))
}

func (g *grid) readTemplate(a axis) {
	t, limit := &g.axes[a].template, g.maxTracks
	t.groups = [2]*TrackList{g.s.GridTemplateColumns, g.s.GridTemplateRows}[a].groups()
	for i := range t.groups {
		if group := &t.groups[i]; group.Repeat != RepeatCount && len(group.Tracks) > 0 {
			t.repeated = group
			t.repeats = g.axes[a].autoRepeats(limit)
			break
		}
	}
	t.count = t.length(limit + 1)
	if areas := g.s.GridTemplateAreas; areas != nil {
		t.count = max(t.count, [2]int{areas.Columns, areas.Rows}[a])
	}
	if t.count > limit {
		t.count = limit
		g.tooManyTracks()
	}
}

// autoRepeats is 7.2.3.2: as many as fit the size or the maximum, or else as few as reach the minimum.
func (x *gridAxis) autoRepeats(limit int) int {
	t := &x.template
	others, once := -x.gap, unit(0)
	for i := range t.groups {
		group := &t.groups[i]
		var length unit
		for j := range group.Tracks {
			def := &group.Tracks[j]
			size := max(0, def.Min.against(x.limits.min))
			if !def.Flexible && !def.FitContent {
				size = max(size, def.Max.against(x.limits.min))
			}
			if group == t.repeated {
				size = max(size, pixel)
			}
			length += size + x.gap
		}
		if group == t.repeated {
			once = length
		} else {
			others += length.bounded() * unit(t.times(group, limit))
		}
	}
	count := (x.limits.max - others) / once
	if x.limits.max == unlimited {
		count = (x.limits.min - others + once - 1) / once
	}
	return int(max(1, min(count, unit(limit)+1)))
}

// buildTracks gives each track of the implicit grid its sizing function (7.6), and collapses empty auto-fit tracks.
func (g *grid) buildTracks(a axis, count int) {
	x := &g.axes[a]
	g.spend(count)
	x.tracks = g.e.tracks.take(count)
	clear(x.tracks)
	explicit := x.tracks[x.before:]
	filled := g.expand(explicit[:x.template.count], &x.template)

	// The automatic sizes repeat forwards from the template's end, and backwards from its start.
	if len(x.tracks) > filled {
		auto := template{groups: [2]*TrackList{g.s.GridAutoColumns, g.s.GridAutoRows}[a].groups()}
		pattern := g.e.tracks.take(auto.length(g.maxTracks))
		g.spend(len(pattern))
		g.expand(pattern, &auto)
		if n := len(pattern); n > 0 {
			for i := range explicit[filled:] {
				explicit[filled+i].def = pattern[i%n].def
			}
			for i := range x.before {
				x.tracks[x.before-1-i].def = pattern[n-1-i%n].def
			}
		}
		g.e.tracks.release(pattern)
	}

	if r := x.template.repeated; r != nil && r.Repeat == RepeatAutoFit {
		for i := range g.items {
			spanned := x.spanned(g.items[i].area[a])
			for j := range spanned {
				spanned[j].collapsed = false
			}
		}
	}
}

func (t *template) length(limit int) int {
	count := 0
	for i := range t.groups {
		count += t.times(&t.groups[i], limit) * len(t.groups[i].Tracks)
	}
	return min(count, limit)
}

// expand writes out a template's repeats as far as there are tracks, and returns how many it filled.
func (g *grid) expand(tracks []track, t *template) int {
	filled := 0
	for i := range t.groups {
		group := &t.groups[i]
		for j := range group.Tracks {
			if def := &group.Tracks[j]; !def.Min.validSize() || !def.Max.validSize() || !validSize(def.Fr) {
				g.e.fault(g.n, ErrRange)
			}
		}
		for j := range min(t.times(group, g.maxTracks)*len(group.Tracks), len(tracks)-filled) {
			tracks[filled].def = &group.Tracks[j%len(group.Tracks)]
			tracks[filled].collapsed = group == t.repeated && group.Repeat == RepeatAutoFit
			filled++
		}
	}
	return filled
}
