package layout

// sizing is one half of a track sizing function, with percentages resolved.
type sizing uint8

const (
	fixedSize sizing = iota
	flexibleSize
	minContentSize
	maxContentSize
	autoSize
	fitContentSize
)

// infinite is a growth limit or a headroom without bound.
const infinite unit = 1 << 60

type track struct {
	def       *Track // nil is auto
	min, max  sizing
	collapsed bool
	growable  bool // "infinitely growable"
	affected  bool // by the item whose size is being distributed
	flex      float64

	base, limit unit // the base size and the growth limit
	fitLimit    unit // the argument of fit-content(), or infinite
	planned     unit // the planned increase, or indefinite
	incurred    unit // the item-incurred increase

	start  unit // in the container's border box
	ascent unit // the shared baseline of a row
	// unsized counts the tracks up to and including this one whose size is not known yet.
	unsized int
}

func (t *track) end() unit { return t.start + t.base }

func (t *track) intrinsic() bool { return t.min > flexibleSize || t.max > flexibleSize }

func sizingOf(l *Length, basis unit) (sizing, unit) {
	switch {
	case l.definite(basis):
		return fixedSize, max(0, l.against(basis))
	case l.Kind == KindMinContent:
		return minContentSize, 0
	case l.Kind == KindMaxContent:
		return maxContentSize, 0
	}
	return autoSize, 0
}

// init is 11.4.
func (t *track) init(basis unit) {
	t.min, t.max, t.base, t.limit, t.fitLimit, t.growable = autoSize, autoSize, 0, infinite, infinite, false
	t.planned = indefinite
	switch {
	case t.collapsed:
		t.min, t.max, t.limit = fixedSize, fixedSize, 0
		return
	case t.def == nil:
		return
	}
	t.min, t.base = sizingOf(&t.def.Min, basis)
	var size unit
	switch t.max, size = sizingOf(&t.def.Max, basis); {
	case t.def.Flexible:
		t.max, t.flex = flexibleSize, factor(t.def.Fr)
	case t.def.FitContent && t.max == fixedSize:
		t.max, t.fitLimit = fitContentSize, size
	case t.def.FitContent:
		t.max = maxContentSize
	case t.max == fixedSize:
		t.limit = max(size, t.base)
	}
}

func (x *gridAxis) spanned(v interval) []track { return x.tracks[v.start:v.end] }

// extent returns the size of an area with its gutters, or indefinite.
func (x *gridAxis) extent(v interval) unit {
	first, last := &x.tracks[v.start], &x.tracks[v.end-1]
	if last.unsized > 0 && (v.start == 0 || last.unsized > x.tracks[v.start-1].unsized) {
		return indefinite
	}
	return (last.end() - first.start).bounded()
}

// endOf returns where the first count tracks end.
func (x *gridAxis) endOf(count int) unit {
	for i := count - 1; i >= 0; i-- {
		if t := &x.tracks[i]; !t.collapsed {
			return t.end()
		}
	}
	return x.origin
}

func (x *gridAxis) gutters(tracks []track) unit {
	var count unit
	for i := range tracks {
		if !tracks[i].collapsed {
			count++
		}
	}
	return x.gap * max(0, count-1)
}

// total returns the sum of the base sizes and the gutters.
func (x *gridAxis) total() unit {
	sum := x.gutters(x.tracks)
	for i := range x.tracks {
		sum += x.tracks[i].base
	}
	return sum
}

func (x *gridAxis) dependsOnSize() bool {
	for i := range x.tracks {
		if def := x.tracks[i].def; def != nil && (def.Flexible || def.Min.HasPercent || def.Max.HasPercent) {
			return true
		}
	}
	return false
}

// estimateRows stands in for the rows while the columns are first sized: a row counts as its fixed maximum, if it has one.
func (g *grid) estimateRows() {
	rows := &g.axes[vertical]
	var at unit
	unsized := 0
	for i := range rows.tracks {
		t := &rows.tracks[i]
		if t.init(rows.size); t.limit == infinite {
			unsized++
		} else {
			t.base = t.limit
		}
		t.start, t.unsized = at, unsized
		if !t.collapsed {
			at += t.base + rows.gap
		}
	}
}

// sizeTracks is the track sizing algorithm, 11.3. An indefinite size is max-content unless minContent is set.
func (g *grid) sizeTracks(a axis, minContent bool) {
	x := &g.axes[a]
	for i := range x.tracks {
		x.tracks[i].init(x.size)
	}
	if a == vertical {
		g.findBaselines(false)
	}
	g.resolveIntrinsicSizes(a)
	if !minContent {
		x.maximize()
		g.expandFlexibleTracks(a)
	}
	if g.contentAlignment(a).stretches() {
		x.stretchAutoTracks()
	}
	g.alignTracks(a)
}

func (g *grid) contentAlignment(a axis) Align {
	if a == horizontal {
		return g.s.JustifyContent
	}
	return g.s.AlignContent
}

// maximize is 11.6.
func (x *gridAxis) maximize() {
	free := infinite
	if x.size != indefinite {
		free = x.size - x.total()
	}
	for i := range x.tracks {
		x.tracks[i].affected, x.tracks[i].incurred = true, 0
	}
	shareEqually(x.tracks, free, func(t *track) unit { return t.limit - t.base })
	for i := range x.tracks {
		x.tracks[i].base += x.tracks[i].incurred
	}
}

// shareEqually adds space to the incurred increases of the affected tracks, each
// up to its headroom, and returns what is left.
func shareEqually(tracks []track, space unit, headroom func(*track) unit) unit {
	for space > 0 {
		var open unit
		for i := range tracks {
			if t := &tracks[i]; t.affected && t.incurred < headroom(t) {
				open++
			}
		}
		if open == 0 {
			break
		}
		each := max(1, space/open)
		for i := range tracks {
			if t := &tracks[i]; t.affected {
				share := max(0, min(each, headroom(t)-t.incurred, space))
				t.incurred += share
				space -= share
			}
		}
	}
	return space
}

// expandFlexibleTracks is 11.7.
func (g *grid) expandFlexibleTracks(a axis) {
	x := &g.axes[a]
	var fr float64
	if x.size != indefinite {
		fr = x.findFrSize(x.tracks, x.size)
	} else {
		for i := range x.tracks {
			if t := &x.tracks[i]; t.max == flexibleSize {
				fr = max(fr, float64(t.base)/max(t.flex, 1))
			}
		}
		for i := range g.items {
			if it := &g.items[i]; it.crossesFlexible {
				fr = max(fr, x.findFrSize(x.spanned(it.area[a]), g.contributions(it, a).max))
			}
		}
	}
	var lost float64 // to rounding, and made up by later tracks
	for i := range x.tracks {
		if t := &x.tracks[i]; t.max == flexibleSize {
			exact := fr*t.flex + lost
			if size := toUnit(exact + 1e-6); size >= t.base {
				t.base, lost = size, min(exact-float64(size), 1)
			}
		}
	}
}

// findFrSize is 11.7.1.
func (x *gridAxis) findFrSize(tracks []track, space unit) float64 {
	space -= x.gutters(tracks)
	for i := range tracks {
		tracks[i].affected = tracks[i].max == flexibleSize
	}
	for {
		leftover, factors := space, 0.0
		for i := range tracks {
			if t := &tracks[i]; t.affected {
				factors += t.flex
			} else {
				leftover -= t.base
			}
		}
		fr, settled := max(0, float64(leftover))/max(factors, 1), true
		for i := range tracks {
			if t := &tracks[i]; t.affected && fr*t.flex < float64(t.base) {
				t.affected, settled = false, false
			}
		}
		if settled {
			return fr
		}
	}
}

// stretchAutoTracks is 11.8.
func (x *gridAxis) stretchAutoTracks() {
	free := max(x.size, x.limits.min) - x.total()
	if x.size != indefinite {
		free = x.size - x.total()
	}
	for i := range x.tracks {
		x.tracks[i].affected, x.tracks[i].incurred = x.tracks[i].max == autoSize, 0
	}
	shareEqually(x.tracks, free, func(*track) unit { return infinite })
	for i := range x.tracks {
		x.tracks[i].base += x.tracks[i].incurred
	}
}

// alignTracks is 10.5. It sets where each track starts.
func (g *grid) alignTracks(a axis) {
	x := &g.axes[a]
	var spaces spacing
	if x.size != indefinite {
		count := 0
		for i := range x.tracks {
			if !x.tracks[i].collapsed {
				count++
			}
		}
		spaces = g.distribute(g.contentAlignment(a), a, x.size-x.total(), count, false)
	}
	next, shown := g.edge[a].start, 0
	x.origin = next + spaces.first
	for i := range x.tracks {
		t := &x.tracks[i]
		t.start, t.unsized = next+spaces.before(shown), 0
		if !t.collapsed {
			next += t.base + x.gap
			shown++
		}
	}
}
