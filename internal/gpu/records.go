package gpu

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	// recordsWidth is also in the shader.
	recordsWidth = 512
	// recordsBudget is the number of texels past which the painter submits its work and starts afresh.
	recordsBudget = recordsWidth * 256
)

// address is the index of a record's first texel. Zero is no record.
type address int32

// records holds what quads need beyond their vertices, one value a texel. Uniforms would cost a draw for each box.
type records struct {
	data, uploaded []byte
	texture        *ebiten.Image
}

func (r *records) reset() { r.data = append(r.data[:0], 0, 0, 0, 0) }

func (r *records) next() address { return address(len(r.data) / 4) }

// numbers stores each value as 24 bits of mantissa, offset by half their range, and an exponent offset by 128.
func (r *records) numbers(values ...float32) {
	for _, v := range values {
		if v < -1e12 || v > 1e12 { // Comparing is much faster than min and max.
			v = geom.Clamp(v, -1e12, 1e12)
		}
		raw := math.Float32bits(v)
		exponent, mantissa := int32(raw>>23&0xff)-127, int32(raw&0x7fffff|0x800000)>>1
		if exponent < -60 || exponent > 60 { // Next to nothing, or NaN.
			exponent, mantissa = 22, 0
		}
		if raw>>31 != 0 {
			mantissa = -mantissa
		}
		mantissa += 1 << 23
		r.data = binary.BigEndian.AppendUint32(r.data, uint32(mantissa)<<8|uint32(exponent-22+128))
	}
}

func (r *records) flag(on bool) {
	var b byte
	if on {
		b = 255
	}
	r.data = append(r.data, b, 0, 0, 0)
}

func (r *records) color(c paint.Color) {
	p := premultiplied(c)
	r.data = append(r.data, byte(p[0]*255+0.5), byte(p[1]*255+0.5), byte(p[2]*255+0.5), byte(p[3]*255+0.5))
}

// shape stores a shape relative to origin, which keeps the shader's numbers small.
func (r *records) shape(s paint.Shape, origin geom.Vec) {
	c := &s.Radii
	r.numbers(s.Rect.X-origin.X, s.Rect.Y-origin.Y, s.Rect.W, s.Rect.H,
		c[0].X, c[1].X, c[2].X, c[3].X, c[0].Y, c[1].Y, c[2].Y, c[3].Y)
}

// upload skips records that the texture has already, as it does from frame to frame around a live image.
func (r *records) upload() *ebiten.Image {
	if r.texture != nil && bytes.HasPrefix(r.uploaded, r.data) {
		return r.texture
	}
	rows := (int(r.next()) + recordsWidth - 1) / recordsWidth
	if r.texture == nil || r.texture.Bounds().Dy() < rows {
		release(&r.texture)
		r.texture = newTexture(image.Pt(recordsWidth, max(16, 1<<bits.Len(uint(rows-1)))))
	}
	r.uploaded = append(append(r.uploaded[:0], r.data...), make([]byte, rows*recordsWidth*4-len(r.data))...)
	writePixels(r.texture, image.Rect(0, 0, recordsWidth, rows), r.uploaded)
	return r.texture
}

// rgba is a premultiplied colour.
type rgba [4]float32

func premultiplied(c paint.Color) rgba {
	a := unit(c.A)
	return rgba{unit(c.R) * a, unit(c.G) * a, unit(c.B) * a, a}
}

func gray(v float32) rgba { return rgba{v, v, v, v} }

// unit limits v to between 0 and 1, and takes NaN for 0.
func unit(v float32) float32 {
	switch {
	case v >= 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}
