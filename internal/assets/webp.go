package assets

import (
	"image"
	"image/color"
)

// convertLossyWebP returns any other image as it is. Lossy WebP has the limited range of BT.601, in which black is 16 and
// white is 235, but its decoder returns types that stand for JPEG's full range.
func convertLossyWebP(decoded image.Image) image.Image {
	switch planes := decoded.(type) {
	case *image.YCbCr:
		return fromLimitedRange(planes, func(int, int) uint8 { return 255 })
	case *image.NYCbCrA:
		return fromLimitedRange(&planes.YCbCr, func(x, y int) uint8 { return planes.A[planes.AOffset(x, y)] })
	}
	return decoded
}

func fromLimitedRange(planes *image.YCbCr, alphaAt func(x, y int) uint8) *image.RGBA {
	const lumaScale = 255.0 / 219
	bounds := planes.Rect
	pixels := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			luma := lumaScale * (float32(planes.Y[planes.YOffset(x, y)]) - 16)
			cb, cr := chromaAt(planes, x, y)
			alpha := alphaAt(x, y)
			premultiplied := func(value float32) uint8 { return uint8(min(max(value, 0), 255)*float32(alpha)/255 + 0.5) }
			pixels.SetRGBA(x, y, color.RGBA{
				R: premultiplied(luma + 1.596*cr),
				G: premultiplied(luma - 0.392*cb - 0.813*cr),
				B: premultiplied(luma + 2.017*cb),
				A: alpha,
			})
		}
	}
	return pixels
}

// chromaAt blends the four nearest samples, as libwebp does. Each sample lies in the middle of two by two pixels.
func chromaAt(planes *image.YCbCr, x, y int) (cb, cr float32) {
	bounds := planes.Rect
	otherX := min(max(x-1+2*(x&1), bounds.Min.X), bounds.Max.X-1)
	otherY := min(max(y-1+2*(y&1), bounds.Min.Y), bounds.Max.Y-1)
	own, across := planes.COffset(x, y), planes.COffset(otherX, y)
	down, diagonal := planes.COffset(x, otherY), planes.COffset(otherX, otherY)
	blend := func(plane []uint8) float32 {
		return float32(9*int(plane[own])+3*int(plane[across])+3*int(plane[down])+int(plane[diagonal]))/16 - 128
	}
	return blend(planes.Cb), blend(planes.Cr)
}
