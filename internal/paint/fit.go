package paint

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
)

// Fit is the CSS object-fit.
type Fit uint8

// The values of object-fit. Any other fills.
const (
	FitFill Fit = iota
	FitContain
	FitCover
	FitNone
	FitScaleDown
)

// Dest returns where a picture of the given natural size lands, centred on box and on whole pixels. It may overflow.
func (f Fit) Dest(natural geom.Vec, box geom.Rect) geom.Rect {
	if !(natural.X > 0 && natural.Y > 0) {
		return box
	}
	x, y := box.W/natural.X, box.H/natural.Y
	var scale float32
	switch f {
	case FitContain:
		scale = min(x, y)
	case FitCover:
		scale = max(x, y)
	case FitNone:
		scale = 1
	case FitScaleDown:
		scale = min(x, y, 1)
	default:
		return box
	}
	size := natural.Mul(scale)
	corner := box.Center().Sub(size.Mul(0.5))
	return geom.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}.Snapped()
}

// SheetInsets returns the nine-slice insets that an image's sheet gives it, or zeros.
func SheetInsets(image *assets.Image) geom.Sides[float32] {
	frame := image.Frame()
	if frame.Center.Empty() {
		return geom.Sides[float32]{}
	}
	far := frame.Size.Sub(frame.Center.Max)
	return geom.Sides[float32]{
		Top: float32(frame.Center.Min.Y), Right: float32(far.X), Bottom: float32(far.Y), Left: float32(frame.Center.Min.X),
	}
}
