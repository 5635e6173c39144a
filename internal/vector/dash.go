package vector

import (
	"math"
	"slices"
)

// maxDashes bounds the dashes of one outline. Past it they would be too fine to see, and the line is left whole.
const maxDashes = 50_000

// Dash cuts an outline into dashes. pattern holds lengths that are drawn and skipped by turns, and each contour starts
// offset into it. A pattern that is empty, or has a length below zero, leaves the outline whole.
func (o Outline) Dash(pattern []float32, offset float32) Outline {
	if len(pattern)%2 == 1 {
		pattern = slices.Concat(pattern, pattern)
	}
	var period float32
	for _, length := range pattern {
		period += length
	}
	if !(period > 0) || slices.Min(pattern) < 0 || !((o.Length()/period+float32(len(o)))*float32(len(pattern)) <= maxDashes) {
		return o
	}
	phase := math.Mod(float64(offset), float64(period))
	if phase < 0 {
		phase += float64(period)
	}
	var dashes Outline
	for _, contour := range o {
		dashes = append(dashes, dashContour(contour, pattern, phase)...)
	}
	return dashes
}

func dashContour(c Contour, pattern []float32, phase float64) (dashes Outline) {
	index := 0
	for phase > 0 && phase >= float64(pattern[index]) {
		phase -= float64(pattern[index])
		index = (index + 1) % len(pattern)
	}
	// left is what remains of the present dash or gap.
	left := float64(pattern[index]) - phase
	drawing := func() bool { return index%2 == 0 }
	startsDrawn := drawing()
	if startsDrawn {
		dashes = append(dashes, Contour{Vertices: []Vertex{c.Vertices[0]}})
	}
	extend := func(to Vertex) {
		dash := &dashes[len(dashes)-1]
		dash.Vertices = append(dash.Vertices, to)
	}
	for from, to := range c.pieces(c.Closed) {
		along := to.Sub(from.Vec)
		length := float64(along.Len())
		for left < length {
			cut := Vertex{Vec: from.Add(along.Mul(float32(left / length)))}
			if drawing() {
				extend(cut)
			} else {
				dashes = append(dashes, Contour{Vertices: []Vertex{cut}})
			}
			index = (index + 1) % len(pattern)
			left += float64(pattern[index])
		}
		left -= length
		if drawing() {
			extend(to)
		}
	}
	// A dash that runs over a closed contour's start is one dash, with a join there.
	if last := len(dashes) - 1; c.Closed && startsDrawn && drawing() {
		if last == 0 {
			return Outline{c}
		}
		dashes[0].Vertices = append(dashes[last].Vertices, dashes[0].Vertices...)
		dashes = dashes[:last]
	}
	return dashes
}
