package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	minAtlasSide = 512
	// usualAtlasSide is the most that the atlas grows to, unless it fills up twice within thrashDraws draws.
	usualAtlasSide = 2048
	maxAtlasSide   = 4096
	thrashDraws    = 120
	// shelfStep rounds the heights of shelves, so that glyphs of nearly one height share them.
	shelfStep = 4
)

// atlas packs small bitmaps into one texture. When that is full it grows, or at its limit starts afresh.
// That is cheap, because a canvas keeps what has been painted.
type atlas struct {
	texture *ebiten.Image
	side    int
	// shelves holds where the next bitmap goes, by its rounded height. bottom is where the next shelf does.
	shelves map[int]image.Point
	bottom  int
	// generation changes whenever the atlas is emptied, and is never zero.
	generation uint64
	// draws counts the renderer's draws, and thrashesUntil is the count up to which filling up again is too soon.
	draws, thrashesUntil uint64
	// beforeReset draws the quads that still need the old contents.
	beforeReset func()
}

// add stores a bitmap of at most minAtlasSide a side, and returns its corner.
func (a *atlas) add(size image.Point, pixels []byte) image.Point {
	height := (size.Y + shelfStep - 1) / shelfStep * shelfStep
	corner, ok := a.shelves[height]
	if !ok || corner.X+size.X > a.side {
		if a.bottom+height > a.side {
			a.makeRoom()
		}
		corner = image.Pt(0, a.bottom)
		a.bottom += height
	}
	a.shelves[height] = corner.Add(image.Pt(size.X, 0))
	if a.texture == nil {
		a.texture = newTexture(image.Pt(a.side, a.side))
	}
	writePixels(a.texture, image.Rectangle{corner, corner.Add(size)}, pixels)
	return corner
}

func (a *atlas) makeRoom() {
	thrashes := a.draws < a.thrashesUntil
	if a.side < usualAtlasSide || a.side < maxAtlasSide && thrashes {
		a.grow()
		return
	}
	a.thrashesUntil = a.draws + thrashDraws
	a.reset()
}

// grow doubles the side, and keeps each bitmap in its place.
func (a *atlas) grow() {
	a.side *= 2
	if a.texture != nil {
		grown := newTexture(image.Pt(a.side, a.side))
		grown.DrawImage(a.texture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		release(&a.texture)
		a.texture = grown
	}
}

func (a *atlas) reset() {
	a.beforeReset()
	clear(a.shelves)
	a.bottom = 0
	a.generation++
}
