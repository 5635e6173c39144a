package layout

import "github.com/koromo-ui/koromo/internal/geom"

// Measurer sizes a node's own content, such as text. Equal constraints must give equal answers until MarkDirty.
// It may lay out other trees, even with the same Engine, but must not edit the tree being laid out.
type Measurer interface {
	Measure(c Constraints) Measurement
}

// Replaced is a Measurer with a natural size, such as an image. Layout sizes it as CSS does a replaced
// element, keeping the ratio of that size, and never calls its Measure.
type Replaced interface {
	Measurer
	NaturalSize() geom.Vec
}

// NaturalSize is a Replaced of a constant size: node.SetMeasurer(layout.NaturalSize{X: 64, Y: 32}).
type NaturalSize geom.Vec

// NaturalSize returns s.
func (s NaturalSize) NaturalSize() geom.Vec { return geom.Vec(s) }

// Measure returns s whatever the constraints.
func (s NaturalSize) Measure(Constraints) Measurement { return Measurement{Size: geom.Vec(s)} }

// Mode says what is known about one dimension.
type Mode uint8

// The modes of a Space.
const (
	SpaceMaxContent Mode = iota // unlimited
	SpaceMinContent             // as small as the content can be
	SpaceExact                  // the dimension is known to be Size
	SpaceAtMost                 // shrink to fit, with Size available
)

// Space is the room that a box has in one dimension. The zero value is unlimited.
type Space struct {
	Size float32 // for SpaceExact and SpaceAtMost
	Mode Mode
}

// Exact returns the Space of a known dimension.
func Exact(size float32) Space { return Space{Size: size, Mode: SpaceExact} }

// AtMost returns the Space in which a box shrinks to fit.
func AtMost(size float32) Space { return Space{Size: size, Mode: SpaceAtMost} }

// Constraints is the room for a node's content box. Widths are settled before heights, as in CSS, so a
// Measurer is asked for its min-content and max-content widths and then for its height at an exact width.
type Constraints struct{ Width, Height Space }

// Measurement is the size of a node's own content.
type Measurement struct {
	Size geom.Vec
	// Baseline is the first baseline, down from the top of the content box. 0 means that there is none.
	Baseline float32
}
