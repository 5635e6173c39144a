package gpu

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// newTexture returns an image that Ebitengine keeps off its own atlas, where it would be moved about.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func release(img **ebiten.Image) {
	if *img != nil {
		(*img).Deallocate()
		*img = nil
	}
}

func writePixels(img *ebiten.Image, region image.Rectangle, pixels []byte) {
	part := img.RecyclableSubImage(region)
	part.WritePixels(pixels)
	part.Recycle()
}

func byteSize(img *ebiten.Image) int {
	if img == nil {
		return 0
	}
	return 4 * img.Bounds().Dx() * img.Bounds().Dy()
}

// floor rounds down to a whole pixel within reach of the screen. NaN is far off it.
func floor(v float32) int {
	switch {
	case v > 2*paint.Far:
		return 2 * paint.Far
	case v > -2*paint.Far:
		return int(math.Floor(float64(v)))
	}
	return -2 * paint.Far
}

func ceil(v float32) int { return -floor(-v) }

// touched returns every pixel that a rectangle overlaps.
func touched(r geom.Rect) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rectangle{image.Pt(floor(r.X), floor(r.Y)), image.Pt(ceil(r.X+r.W), ceil(r.Y+r.H))}
}

// filled returns the pixels that lie wholly inside a rectangle.
func filled(r geom.Rect) image.Rectangle {
	return image.Rectangle{image.Pt(ceil(r.X), ceil(r.Y)), image.Pt(floor(r.X+r.W), floor(r.Y+r.H))}
}

// centered returns the pixels whose centres a rectangle contains.
func centered(r geom.Rect) image.Rectangle {
	return image.Rectangle{image.Pt(ceil(r.X-0.5), ceil(r.Y-0.5)), image.Pt(ceil(r.X+r.W-0.5), ceil(r.Y+r.H-0.5))}
}

// reach returns the pixels that a transformed rectangle can colour, with its anti-aliased edge.
func reach(r geom.Rect, m geom.Affine) image.Rectangle {
	switch {
	case r.Empty():
		return image.Rectangle{}
	case m == geom.Identity():
		return touched(r)
	}
	det, bounds := m.A*m.D-m.B*m.C, m.Bounds(r)
	// Zero times a number is zero unless that is NaN or infinite.
	if sum := det + bounds.X + bounds.Y + bounds.W + bounds.H; det == 0 || sum*0 != 0 {
		return image.Rectangle{}
	}
	if !m.AxisAligned() {
		bounds = bounds.Grown(1)
	}
	return touched(bounds)
}

func toVec(p image.Point) geom.Vec { return geom.Vec{X: float32(p.X), Y: float32(p.Y)} }

func toRect(r image.Rectangle) geom.Rect {
	return geom.Rect{X: float32(r.Min.X), Y: float32(r.Min.Y), W: float32(r.Dx()), H: float32(r.Dy())}
}
