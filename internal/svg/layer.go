package svg

import "image"

// source gives the colour at each pixel.
type source interface {
	at(x, y int) solid
}

// solid is a premultiplied colour, and the source that is that colour everywhere.
type solid [4]float32

func (c solid) at(int, int) solid { return c }

func premultiplied(c Color, opacity float32) solid {
	alpha := c.A * opacity
	return solid{c.R * alpha, c.G * alpha, c.B * alpha, alpha}
}

// layer is premultiplied pixels, of which only those in painted may be other than clear.
type layer struct {
	*image.RGBA
	painted image.Rectangle
}

func newLayer(area image.Rectangle) *layer { return &layer{RGBA: image.NewRGBA(area)} }

func (l *layer) row(x, y, width int) []byte {
	start := l.PixOffset(x, y)
	return l.Pix[start : start+4*width]
}

// over lays a colour, with channels from 0 to 1 times weight, over a pixel.
func over(pixel []byte, c solid, weight float32) {
	kept := 1 - c[3]*weight
	weight *= 255
	for i := range c {
		pixel[i] = byte(min(255, c[i]*weight+float32(pixel[i])*kept+0.5))
	}
}

func (l *layer) paintRow(x, y int, coverage []float32, paint source) {
	l.painted = l.painted.Union(image.Rect(x, y, x+len(coverage), y+1))
	pixels := l.row(x, y, len(coverage))
	color, isSolid := paint.(solid)
	var opaque [4]byte
	over(opaque[:], color, 1)
	const unseen = 1.0 / 512
	for i, share := range coverage {
		pixel := pixels[4*i : 4*i+4]
		switch {
		case share < unseen:
		case !isSolid:
			over(pixel, paint.at(x+i, y), min(share, 1))
		case share > 1-unseen && color[3] == 1:
			*(*[4]byte)(pixel) = opaque
		default:
			over(pixel, color, min(share, 1))
		}
	}
}

// eachPainted gives each painted pixel, beside the same pixel of another layer.
func (l *layer) eachPainted(other *layer, visit func(own, others []byte)) {
	area := l.painted
	for y := area.Min.Y; y < area.Max.Y; y++ {
		own, others := l.row(area.Min.X, y, area.Dx()), other.row(area.Min.X, y, area.Dx())
		for i := 0; i < len(own); i += 4 {
			if own[i+3] != 0 {
				visit(own[i:i+4], others[i:i+4])
			}
		}
	}
}

// blend lays another layer over this one.
func (l *layer) blend(top *layer, opacity float32) {
	l.painted = l.painted.Union(top.painted)
	top.eachPainted(l, func(above, below []byte) {
		over(below, solid{float32(above[0]), float32(above[1]), float32(above[2]), float32(above[3])}, opacity/255)
	})
}

// multiply fades each pixel by the alpha of a cover's, or by its luminance.
func (l *layer) multiply(cover *layer, byLuminance bool) {
	l.eachPainted(cover, func(pixel, by []byte) {
		share := float32(by[3])
		if byLuminance {
			share = 0.2126*float32(by[0]) + 0.7152*float32(by[1]) + 0.0722*float32(by[2])
		}
		for i := range pixel {
			pixel[i] = byte(float32(pixel[i])*share/255 + 0.5)
		}
	})
}

func (l *layer) erase() {
	for y := l.painted.Min.Y; y < l.painted.Max.Y; y++ {
		clear(l.row(l.painted.Min.X, y, l.painted.Dx()))
	}
	l.painted = image.Rectangle{}
}
