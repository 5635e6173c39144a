package vector

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
)

// edge is a straight piece that is not level.
type edge struct {
	top, bottom float32
	// x is at the top, and slope is its change for each unit down.
	x, slope float32
	winding  int
	// crossing is x on the line that is being sampled.
	crossing float32
}

func edgeOf(from, to geom.Vec) (e edge, slopes bool) {
	e.winding = 1
	if from.Y > to.Y {
		from, to = to, from
		e.winding = -1
	}
	e.top, e.bottom = from.Y, to.Y
	e.x = from.X
	e.slope = (to.X - from.X) / (to.Y - from.Y)
	finite := math.Abs(float64(e.x))+math.Abs(float64(e.slope))+math.Abs(float64(e.top)) < math.MaxFloat32
	return e, finite && from.Y < to.Y
}

func (e *edge) xAt(y float32) float32 { return e.x + (y-e.top)*e.slope }

// Rasterizer finds the pixels that outlines cover. The zero value is ready to use, and keeps its memory between calls.
//
// It samples each row on several lines, exactly along each. Rasterizers that sum signed areas are faster, but cannot
// fill by EvenOdd, and overcount where a stroke's shapes overlap.
type Rasterizer struct {
	// Budget is how many more crossings and pixels it may visit. Once that is below zero, it does nothing.
	Budget int

	edges, active []edge
	// partial holds what spans cover of the pixels that they end in, and steps the change of whole coverage at each.
	partial, steps []float32
	// from and to bound the pixels of the row that have been touched.
	from, to int
}

// Fill calls row, from the top down, with the coverage from 0 to 1 of a run of pixels that starts at (x, y).
func (r *Rasterizer) Fill(o Outline, rule FillRule, area image.Rectangle, row func(x, y int, coverage []float32)) {
	top, bottom := r.collect(o, area)
	// More lines smooth a small shape's level edges, and would be lost on a large one.
	lines := 16
	if bottom-top > 256 {
		lines = 5
	}
	if len(r.partial) < area.Dx()+2 {
		r.partial = make([]float32, area.Dx()+2)
		r.steps = make([]float32, area.Dx()+2)
	}
	waiting := r.edges
	r.active = r.active[:0]
	for y := top; y < bottom && r.Budget >= 0; y++ {
		r.from, r.to = area.Dx(), 0
		for line := range lines {
			sample := float32(y) + (float32(line)+0.5)/float32(lines)
			for len(waiting) > 0 && waiting[0].top <= sample {
				r.active = append(r.active, waiting[0])
				waiting = waiting[1:]
			}
			r.scan(sample, rule, area, 1/float32(lines))
		}
		if r.from < r.to {
			row(area.Min.X+r.from, y, r.coverage(area.Dx()))
			clear(r.partial[r.from:r.to])
			clear(r.steps[r.from:r.to])
		}
	}
}

// collect lists the edges that meet an area's rows, from the top down, and returns the rows that they span.
func (r *Rasterizer) collect(o Outline, area image.Rectangle) (top, bottom int) {
	if r.Budget < 0 {
		return 0, 0
	}
	r.edges = slices.Grow(r.edges[:0], o.Vertices())
	lowest := float32(area.Min.Y)
	for _, contour := range o {
		for from, to := range contour.pieces(true) {
			if e, slopes := edgeOf(from.Vec, to.Vec); slopes && e.bottom > float32(area.Min.Y) && e.top < float32(area.Max.Y) {
				r.edges = append(r.edges, e)
				lowest = max(lowest, e.bottom)
			}
		}
	}
	// This is the cost of sorting them.
	r.Budget -= len(r.edges) * bits.Len(uint(len(r.edges))) / 2
	if len(r.edges) == 0 || r.Budget < 0 {
		return 0, 0
	}
	slices.SortFunc(r.edges, func(a, b edge) int { return cmp.Compare(a.top, b.top) })
	top = int(math.Floor(float64(max(r.edges[0].top, float32(area.Min.Y)))))
	return top, int(math.Ceil(float64(min(lowest, float32(area.Max.Y)))))
}

// scan adds the spans of one line, each with a weight.
func (r *Rasterizer) scan(y float32, rule FillRule, area image.Rectangle, weight float32) {
	r.advance(y)
	winding := 0
	var start float32
	for i := range r.active {
		e := &r.active[i]
		wasInside := rule.encloses(winding)
		winding += e.winding
		if rule.encloses(winding) == wasInside {
			continue
		}
		x := geom.Clamp(e.crossing-float32(area.Min.X), 0, float32(area.Dx()))
		if wasInside {
			r.addSpan(start, x, weight)
		}
		start = x
	}
}

// advance drops the edges that have ended, and sorts the rest by where they cross a line. They are nearly in order
// from the line before, so an insertion sort has little to do.
func (r *Rasterizer) advance(y float32) {
	kept := 0
	for _, e := range r.active {
		if e.bottom <= y {
			continue
		}
		e.crossing = e.xAt(y)
		at := kept
		for at > 0 && r.active[at-1].crossing > e.crossing && r.Budget >= 0 {
			r.active[at] = r.active[at-1]
			at--
			r.Budget--
		}
		r.active[at] = e
		kept++
	}
	r.active = r.active[:kept]
	r.Budget -= kept
}

func (r *Rasterizer) addSpan(start, end, weight float32) {
	if !(start < end) {
		return
	}
	first, last := int(start), int(end)
	r.partial[first] -= (start - float32(first)) * weight
	r.steps[first] += weight
	r.partial[last] += (end - float32(last)) * weight
	r.steps[last] -= weight
	r.from = min(r.from, first)
	r.to = max(r.to, last+1)
}

// coverage sums the row's spans.
func (r *Rasterizer) coverage(width int) []float32 {
	row := r.partial[r.from:min(r.to, width)]
	var whole float32
	for i := range row {
		whole += r.steps[r.from+i]
		row[i] += whole
	}
	r.Budget -= len(row)
	return row
}
