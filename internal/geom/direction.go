package geom

// Axis is one of the screen's two dimensions.
type Axis uint8

// The axes.
const (
	Horizontal Axis = iota
	Vertical
)

// Axes returns both axes, to range over.
func Axes() [2]Axis { return [2]Axis{Horizontal, Vertical} }

// Of returns the part of v that lies along the axis.
func (a Axis) Of(v Vec) float32 {
	if a == Vertical {
		return v.Y
	}
	return v.X
}

// Vec returns a vector of a length along the axis.
func (a Axis) Vec(length float32) Vec {
	if a == Vertical {
		return Vec{Y: length}
	}
	return Vec{X: length}
}

// Cross returns the other axis.
func (a Axis) Cross() Axis {
	if a == Vertical {
		return Horizontal
	}
	return Vertical
}

// MainAxis returns the axis along which v is longer.
func (v Vec) MainAxis() Axis {
	if max(v.Y, -v.Y) > max(v.X, -v.X) {
		return Vertical
	}
	return Horizontal
}

// Direction is a way to move, or a side of a box.
type Direction uint8

// The directions.
const (
	NoDirection Direction = iota
	Up
	Down
	Left
	Right
)

// Axis returns the axis that the direction lies along.
func (d Direction) Axis() Axis {
	if d == Up || d == Down {
		return Vertical
	}
	return Horizontal
}

// Sign is -1 for Up and Left, and otherwise 1.
func (d Direction) Sign() float32 {
	if d == Up || d == Left {
		return -1
	}
	return 1
}

// Vec returns a vector of a length in the direction.
func (d Direction) Vec(length float32) Vec { return d.Axis().Vec(d.Sign() * length) }
