package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	minAtlasSide = 512
	maxAtlasSide = 2048
	// shelfStep rounds the heights of shelves, so that glyphs of nearly one height share them.
	shelfStep = 4
)

// atlas packs small bitmaps into one texture. When that is full it starts afresh, at twice the size up to a limit.
// That is cheap, because a canvas keeps what has been painted.
type atlas struct {
	texture *ebiten.Image
	side    int
	// shelves holds where the next bitmap goes, by its rounded height. bottom is where the next shelf does.
	shelves map[int]image.Point
	bottom  int
	// generation changes whenever the atlas is emptied, and is never zero.
	generation uint64
	// beforeReset draws the quads that still need the old contents.
	beforeReset func()
}

// add stores a bitmap of at most minAtlasSide a side, and returns its corner.
func (a *atlas) add(size image.Point, pixels []byte) image.Point {
	height := (size.Y + shelfStep - 1) / shelfStep * shelfStep
	corner, ok := a.shelves[height]
	if !ok || corner.X+size.X > a.side {
		if a.bottom+height > a.side {
			a.reset(min(2*a.side, maxAtlasSide))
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

func (a *atlas) reset(side int) {
	if a.beforeReset(); side != a.side {
		release(&a.texture)
	}
	clear(a.shelves)
	a.side, a.bottom = side, 0
	a.generation++
}
