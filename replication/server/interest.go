package server

import (
	"math"
	"math/bits"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
)

// Interest shows each subscriber the entities within a circle on the ground plane.
type Interest struct {
	// View gives a subscriber's circle, each tick. With no radius above zero it sees only [Global] entities.
	View func(*ecs.World, *Subscriber) (center replication.Position, radius float32)
	// Margin is how far beyond the radius an entity must go to leave the view. Zero means 8, and a negative one none.
	Margin float32
	// Cell is the side of a square of the search grid. Zero means 64.
	Cell float32
	// XZ makes the ground plane XZ instead of XY.
	XZ bool
}

// Global is a component that puts an entity in every view, at distance zero: a scoreboard's row, say.
type Global struct{}

type groundPoint struct{ u, v float64 }

// view is a circle. That of a shard with no interest is everywhere.
type view struct {
	center groundPoint
	// An entity enters within radius, and stays within reach.
	radius, reach float64
}

// sighting is an entity within a view's reach. Its distance is a share of the radius.
type sighting struct {
	*record
	distance float64
}

// grid finds the entities near a point. It holds indices into the catalog's placed records.
type grid struct {
	Interest
	placed  []*record
	points  []groundPoint
	cells   map[[2]int32]*[]int32
	globals []int32
	// found is a set of bits, which gives its members back in order of id with no sorting.
	found []uint64
}

func (g *grid) ground(p replication.Position) groundPoint {
	if g.XZ {
		p.Y = p.Z
	}
	// What is not finite is sent as 0, so that is where it is seen.
	finite := func(x float32) float64 {
		if math.Abs(float64(x)) <= math.MaxFloat32 {
			return float64(x)
		}
		return 0
	}
	return groundPoint{finite(p.X), finite(p.Y)}
}

func (g *grid) cell(u, v float64) [2]int32 {
	index := func(x float64) int32 { return int32(max(-1<<29, min(math.Floor(x/float64(g.Cell)), 1<<29))) }
	return [2]int32{index(u), index(v)}
}

func (g *grid) fill(placed []*record) {
	for key, members := range g.cells {
		if len(*members) == 0 {
			delete(g.cells, key)
		}
		*members = (*members)[:0]
	}
	g.placed, g.points, g.globals = placed, g.points[:0], g.globals[:0]
	g.found = slices.Grow(g.found[:0], len(placed)/64+1)[:len(placed)/64+1]
	for i, r := range placed {
		p := g.ground(r.position)
		g.points = append(g.points, p)
		members := &g.globals
		if key := g.cell(p.u, p.v); !r.global {
			if members = g.cells[key]; members == nil {
				members = new([]int32)
				g.cells[key] = members
			}
		}
		*members = append(*members, int32(i))
	}
}

func (g *grid) viewOf(w *ecs.World, s *Subscriber) view {
	center, radius := g.View(w, s)
	return view{g.ground(center), float64(radius), float64(radius) + float64(g.Margin)}
}

// appendNear appends the entities within the view's reach, in order of id.
func (g *grid) appendNear(dst []sighting, v view) []sighting {
	g.mark(g.globals)
	if v.radius > 0 {
		g.markCells(g.cell(v.center.u-v.reach, v.center.v-v.reach), g.cell(v.center.u+v.reach, v.center.v+v.reach))
	}
	for word, set := range g.found {
		for g.found[word] = 0; set != 0; set &= set - 1 {
			i := word*64 + bits.TrailingZeros64(set)
			du, dv := g.points[i].u-v.center.u, g.points[i].v-v.center.v
			if r := g.placed[i]; r.global {
				dst = append(dst, sighting{r, 0})
			} else if squared := du*du + dv*dv; squared <= v.reach*v.reach {
				dst = append(dst, sighting{r, math.Sqrt(squared) / v.radius})
			}
		}
	}
	return dst
}

func (g *grid) markCells(from, to [2]int32) {
	if int64(to[0]-from[0]+1)*int64(to[1]-from[1]+1) > int64(len(g.cells)) {
		for _, members := range g.cells {
			g.mark(*members)
		}
		return
	}
	for u := from[0]; u <= to[0]; u++ {
		for v := from[1]; v <= to[1]; v++ {
			if members := g.cells[[2]int32{u, v}]; members != nil {
				g.mark(*members)
			}
		}
	}
}

func (g *grid) mark(members []int32) {
	for _, i := range members {
		g.found[i/64] |= 1 << (i % 64)
	}
}
