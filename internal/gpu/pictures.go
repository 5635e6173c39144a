package gpu

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// textureStep rounds the sides of textures up, so that a picture whose size is animated seldom needs a new one.
	textureStep = 32
	// A spare texture is released after that many draws without use, or when more than that many are spare.
	spareDraws, maxSpares = 120, 24
)

// picture is the top left part of a texture. The zero value is none.
type picture struct {
	texture *ebiten.Image
	size    image.Point
	// pooled is set if its holder must give the texture back.
	pooled bool
}

// borrowed returns the picture for another to read, which will not give it back.
func (p picture) borrowed() picture { return picture{texture: p.texture, size: p.size} }

func roundedUp(size image.Point) image.Point {
	return size.Add(image.Pt(textureStep-1, textureStep-1)).Div(textureStep).Mul(textureStep)
}

// suits reports whether a texture is large enough for a size, and not much too large.
func suits(texture, size image.Point) bool {
	snug := roundedUp(size)
	return texture.X >= size.X && texture.Y >= size.Y && texture.X*texture.Y <= 2*snug.X*snug.Y
}

// picturePool lends out the textures that effects work in.
type picturePool struct {
	// spares has the longest unused first.
	spares []spareTexture
	draws  int
	// bytes is the size of all its textures, lent or spare.
	bytes int
}

type spareTexture struct {
	texture *ebiten.Image
	since   int
}

// take returns a picture with any content.
func (p *picturePool) take(size image.Point) picture {
	for i, spare := range slices.Backward(p.spares) {
		if suits(spare.texture.Bounds().Max, size) {
			p.spares = slices.Delete(p.spares, i, i+1)
			return picture{spare.texture, size, true}
		}
	}
	texture := newTexture(roundedUp(size))
	p.bytes += byteSize(texture)
	return picture{texture, size, true}
}

// give takes a picture back, if it is pooled. No quad that has yet to be submitted may use it.
func (p *picturePool) give(pic picture) {
	if !pic.pooled {
		return
	}
	if len(p.spares) == maxSpares {
		p.releaseOldest()
	}
	p.spares = append(p.spares, spareTexture{pic.texture, p.draws})
}

// age counts a draw.
func (p *picturePool) age() {
	p.draws++
	for len(p.spares) > 0 && p.draws-p.spares[0].since > spareDraws {
		p.releaseOldest()
	}
}

func (p *picturePool) releaseOldest() {
	p.bytes -= byteSize(p.spares[0].texture)
	p.spares[0].texture.Deallocate()
	p.spares = slices.Delete(p.spares, 0, 1)
}

func (p *picturePool) releaseSpares() {
	for len(p.spares) > 0 {
		p.releaseOldest()
	}
}
