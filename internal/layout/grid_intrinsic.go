package layout

import (
	"cmp"
	"slices"
)

// phase is one of the five rounds in which items enlarge tracks (Grid 11.5, step 3).
type phase uint8

const (
	intrinsicMinimums phase = iota
	contentBasedMinimums
	maxContentMinimums
	intrinsicMaximums
	maxContentMaximums
)

func (p phase) affects(t *track, flexibleOnly bool) bool {
	if flexibleOnly && t.max != flexibleSize {
		return false
	}
	switch p {
	case intrinsicMinimums:
		return t.min > flexibleSize
	case contentBasedMinimums:
		return t.min == minContentSize || t.min == maxContentSize
	case maxContentMinimums:
		return t.min == maxContentSize
	case intrinsicMaximums:
		return t.max > flexibleSize
	}
	return t.max >= maxContentSize
}

// size returns the track's affected size.
func (p phase) size(t *track) unit {
	if p >= intrinsicMaximums && t.limit != infinite {
		return t.limit
	}
	return t.base
}

// resolveIntrinsicSizes is 11.5. Items go by rising span, and those that cross a flexible track go last, together.
func (g *grid) resolveIntrinsicSizes(a axis) {
	x := &g.axes[a]
	order := g.e.gridOrder.take(len(g.items))[:0]
	for i := range g.items {
		it := &g.items[i]
		it.measured, it.crossesFlexible = false, false
		if a == horizontal {
			it.usesRows = false
		}
		intrinsic := false
		spanned := x.spanned(it.area[a])
		for j := range spanned {
			intrinsic = intrinsic || spanned[j].intrinsic()
			it.crossesFlexible = it.crossesFlexible || spanned[j].max == flexibleSize
		}
		if intrinsic {
			order = append(order, it)
		}
	}
	rank := func(it *gridItem) int {
		if it.crossesFlexible {
			return len(x.tracks) + 1
		}
		return it.area[a].len()
	}
	slices.SortFunc(order, func(p, q *gridItem) int { return cmp.Compare(rank(p), rank(q)) })
	for rest := order; len(rest) > 0; {
		count := 1
		for count < len(rest) && rank(rest[count]) == rank(rest[0]) {
			count++
		}
		for p := intrinsicMinimums; p <= maxContentMaximums; p++ {
			if x.anyAffected(p, rest[0].crossesFlexible) {
				g.accommodate(rest[:count], a, p)
			}
		}
		for i := range x.tracks {
			x.tracks[i].growable = false
		}
		rest = rest[count:]
	}
	g.e.gridOrder.release(order)
	for i := range x.tracks {
		if t := &x.tracks[i]; t.limit == infinite {
			t.limit = t.base
		}
	}
}

// anyAffected spares the items a round that has no track to enlarge.
func (x *gridAxis) anyAffected(p phase, flexibleOnly bool) bool {
	for i := range x.tracks {
		if p.affects(&x.tracks[i], flexibleOnly) {
			return true
		}
	}
	return false
}

// accommodate is 11.5.1: it distributes the extra space that a group of items needs.
func (g *grid) accommodate(items []*gridItem, a axis, p phase) {
	x := &g.axes[a]
	for _, it := range items {
		tracks := x.spanned(it.area[a])
		size, affected, factors := x.gap*unit(len(tracks)-1), false, 0.0
		for i := range tracks {
			t := &tracks[i]
			size += p.size(t)
			t.incurred, t.affected = 0, p.affects(t, it.crossesFlexible)
			affected = affected || t.affected
			if t.affected && it.crossesFlexible {
				factors += t.flex
			}
		}
		if !affected {
			continue
		}
		if extra := g.contribution(it, a, p) - size; factors > 0 {
			shareByFlex(tracks, max(0, extra), factors)
		} else {
			p.share(tracks, extra)
		}
		for i := range tracks {
			if t := &tracks[i]; t.affected {
				t.planned = max(t.planned, t.incurred)
			}
		}
	}
	for i := range x.tracks {
		t := &x.tracks[i]
		t.growable = p == intrinsicMaximums && t.planned != indefinite && t.limit == infinite
		switch {
		case t.planned == indefinite:
		case p >= intrinsicMaximums:
			t.limit = p.size(t) + t.planned
		default:
			t.base += t.planned
			t.limit = max(t.limit, t.base)
		}
		t.planned = indefinite
	}
}

func shareByFlex(tracks []track, space unit, factors float64) {
	var passed float64
	var given unit
	for i := range tracks {
		if t := &tracks[i]; t.affected {
			passed += t.flex
			t.incurred = unit(float64(space)*(passed/factors)) - given
			given += t.incurred
		}
	}
}

// share distributes space up to the tracks' limits, and then beyond them.
func (p phase) share(tracks []track, space unit) {
	if p >= intrinsicMaximums {
		toFitLimit := func(t *track) unit { return t.fitLimit - p.size(t) }
		space = shareEqually(tracks, space, func(t *track) unit {
			if t.limit != infinite && !t.growable {
				return 0
			}
			return toFitLimit(t)
		})
		shareEqually(tracks, space, toFitLimit)
		return
	}
	space = shareEqually(tracks, space, func(t *track) unit { return t.limit - t.base })
	preferred := intrinsicMaximums
	if p == maxContentMinimums {
		preferred = maxContentMaximums
	}
	space = shareEqually(tracks, space, func(t *track) unit {
		if preferred.affects(t, false) {
			return infinite
		}
		return 0
	})
	shareEqually(tracks, space, func(*track) unit { return infinite })
}

func (g *grid) contribution(it *gridItem, a axis, p phase) unit {
	switch p {
	case intrinsicMinimums:
		return g.minimumContribution(it, a)
	case contentBasedMinimums, intrinsicMaximums:
		return g.contributions(it, a).min
	}
	return g.contributions(it, a).max
}

// enterToSize starts an item in an area that is indefinite in the axis being sized, and returns what it adds around itself.
func (g *grid) enterToSize(it *gridItem, a axis) unit {
	if a == horizontal {
		g.enter(it, indefinite, g.axes[vertical].extent(it.area[vertical]))
		return it.margin[horizontal].sum()
	}
	g.enter(it, g.axes[horizontal].extent(it.area[horizontal]), indefinite)
	return it.margin[vertical].sum() + it.shim
}

// contributions returns the item's outer min-content and max-content contributions.
func (g *grid) contributions(it *gridItem, a axis) span {
	if it.measured {
		return it.content
	}
	around := g.enterToSize(it, a)
	if a == horizontal {
		outer := g.e.heightMatters
		g.e.heightMatters = false
		it.content = it.contributions()
		it.usesRows, it.rowsSeen = g.e.heightMatters, it.basis[vertical]
		g.widthsUseRows = g.widthsUseRows || it.usesRows
		g.e.heightMatters = outer
	} else {
		it.setFrame(it.width())
		h := it.height()
		it.content = span{h, h}
	}
	it.content, it.measured = it.content.plus(around).atLeast(span{}), true
	return it.content
}

// minimumContribution is the least outer size of the item, its automatic minimum included (6.6).
func (g *grid) minimumContribution(it *gridItem, a axis) unit {
	s := it.s
	if size := s.size(a); !size.IsAuto() && !size.HasPercent && size.Kind != KindFitContent {
		return g.contributions(it, a).min
	}
	x := &g.axes[a]
	tracks := x.spanned(it.area[a])
	autoMinimum, most := false, x.gap*unit(len(tracks)-1)
	for i := range tracks {
		t := &tracks[i]
		autoMinimum = autoMinimum || t.min == autoSize
		if t.max != fixedSize {
			most = infinite
		} else if most != infinite {
			most += max(0, t.def.Max.against(x.size), t.def.Min.against(x.size))
		}
	}
	around := g.enterToSize(it, a)
	if s.minSize(a).IsAuto() && !s.scrolls() && autoMinimum && (!it.crossesFlexible || len(tracks) == 1) {
		return min(g.contributions(it, a).min, max(most, around+it.edges[a]))
	}
	if a == horizontal && s.MinWidth.contentBased() {
		g.contributions(it, a) // notes whether the rows matter
		return it.widthLimits().min + around
	}
	return it.plainLimits(a).min + it.margin[a].sum()
}
