package text

import (
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

func silhouette(src *image.RGBA) *image.Alpha {
	mask := image.NewAlpha(src.Rect)
	for i := range mask.Pix {
		mask.Pix[i] = src.Pix[4*i+3]
	}
	return mask
}

// dilate grows a mask by a disc. A pixel's coverage tells how far into it the edge lies, so each pixel on the edge
// stamps a disc that is that much larger, and the result is as smooth as the source.
func dilate(src *image.Alpha, radius float32) *image.Alpha {
	if radius <= 0 {
		return src
	}
	reach := int(math.Ceil(float64(radius)))
	side := 2*reach + 1
	disc := make([]int32, side*side)
	for i := range disc {
		distance := geom.Vec{X: float32(i%side - reach), Y: float32(i/side - reach)}.Len()
		disc[i] = int32(geom.Round(255 * (radius - distance)))
	}
	dst := image.NewAlpha(src.Rect.Inset(-reach))
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			coverage := src.AlphaAt(x, y).A
			if coverage == 0 {
				continue
			}
			if min(coverage, src.AlphaAt(x-1, y).A, src.AlphaAt(x+1, y).A, src.AlphaAt(x, y-1).A, src.AlphaAt(x, y+1).A) == 255 {
				dst.Pix[dst.PixOffset(x, y)] = 255
				continue
			}
			for row := range side {
				pixels := dst.Pix[dst.PixOffset(x-reach, y-reach+row):][:side]
				for i, gain := range disc[row*side:][:side] {
					pixels[i] = uint8(max(int32(pixels[i]), min(255, gain+int32(coverage))))
				}
			}
		}
	}
	return dst
}

// blur approximates a Gaussian by three box filters on each axis, which take the same time at any deviation.
func blur(src *image.Alpha, sigma float32) *image.Alpha {
	if sigma <= 0 {
		return src
	}
	box := newBoxFilter(sigma * sigma / 3)
	dst := image.NewAlpha(src.Rect.Inset(-3 * (box.radius + 1)))
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(src.Rect.Min.X, y):], src.Pix[src.PixOffset(src.Rect.Min.X, y):][:src.Rect.Dx()])
	}
	width, height := dst.Rect.Dx(), dst.Rect.Dy()
	a, b := make([]float32, max(width, height)), make([]float32, max(width, height))
	filter := func(first, step, count int) {
		a, b := a[:count], b[:count]
		for i := range a {
			a[i] = float32(dst.Pix[first+i*step])
		}
		box.apply(b, a)
		box.apply(a, b)
		box.apply(b, a)
		for i, v := range b {
			dst.Pix[first+i*step] = uint8(geom.Clamp(v+0.5, 0, 255))
		}
	}
	for y := range height {
		filter(y*width, 1, width)
	}
	for x := range width {
		filter(x, width, height)
	}
	return dst
}

// boxFilter averages the values within a radius, and a fraction of the next on each side.
type boxFilter struct {
	radius int
	edge   float32
}

// newBoxFilter returns the filter that has exactly the given variance.
func newBoxFilter(variance float32) boxFilter {
	r := float32(math.Floor((math.Sqrt(12*float64(variance)+1) - 1) / 2))
	return boxFilter{int(r), (2*r + 1) * (3*variance - r*(r+1)) / (6 * ((r+1)*(r+1) - variance))}
}

func (f boxFilter) apply(dst, src []float32) {
	at := func(i int) float32 {
		if i < 0 || i >= len(src) {
			return 0
		}
		return src[i]
	}
	var sum float32
	for i := range f.radius {
		sum += at(i)
	}
	scale := 1 / (float32(2*f.radius+1) + 2*f.edge)
	for i := range dst {
		sum += at(i+f.radius) - at(i-f.radius-1)
		dst[i] = scale * (sum + f.edge*(at(i-f.radius-1)+at(i+f.radius+1)))
	}
}
