package layout

import "fmt"

const (
	defaultMaxGridTracks = 10_000
	// A short style can ask for thousands of tracks, and any number of nodes can share it. So one run pays for
	// each axis and each span longer than freeTracks, from a budget of so many times the limit on tracks.
	freeTracks       = 64
	largeGridsPerRun = 200
)

func (e *Engine) maxTracks() int {
	if e.MaxGridTracks > 0 {
		return e.MaxGridTracks
	}
	return defaultMaxGridTracks
}

func (e *Engine) outOfTracks() bool {
	return e.tracksSpent/largeGridsPerRun > max(e.maxTracks(), defaultMaxGridTracks)
}

// spend pays for tracks. Those that the children account for, one each, are free.
func (g *grid) spend(tracks int) { g.e.tracksSpent += max(0, tracks-g.freeTracks()) }

func (g *grid) freeTracks() int { return max(freeTracks, int(g.n.children)) }

// trackLimit returns the most tracks that the grid may have in each axis.
func (g *grid) trackLimit() int {
	if g.e.outOfTracks() {
		return min(g.freeTracks(), g.e.maxTracks())
	}
	return g.e.maxTracks()
}

func (g *grid) tooManyTracks() {
	switch e := g.e; {
	case g.maxTracks < e.maxTracks():
		e.fault(g.n, ErrTooComplex)
	case e.firstFault(g.n, ErrGridTracks):
		e.faults = append(e.faults, Fault{g.n, fmt.Errorf("%w: the limit is %d in each axis", ErrGridTracks, g.maxTracks)})
	}
}

// confine is Grid 5.4: an area that passes the limit is cut short, or moved into the last track.
func (g *grid) confine(v interval) interval {
	if v.start >= 0 && v.end <= g.maxTracks {
		return v
	}
	g.tooManyTracks()
	start := max(0, min(v.start, g.maxTracks-1))
	return interval{start, max(start+1, min(v.end, g.maxTracks))}
}

// afford pays for a long span, or cuts it short.
func (g *grid) afford(v interval) interval {
	if v.len() > freeTracks && g.e.outOfTracks() {
		g.e.fault(g.n, ErrTooComplex)
		v.end = v.start + freeTracks
	}
	g.e.tracksSpent += max(0, v.len()-freeTracks)
	return v
}
