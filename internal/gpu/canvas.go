package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/paint"
)

// canvas is the picture of one list, and what is needed to bring it up to date.
type canvas struct {
	list     *paint.List
	version  uint64
	surveyed bool
	bounds   image.Rectangle

	// layers holds the picture, and after it the groups that are being painted, by depth.
	layers [1 + maxLayerDepth]*ebiten.Image
	// customs holds what the game has drawn, by a command's index.
	customs []*ebiten.Image
	// textures are those that the list names, and before those that it named in its last version.
	textures, before map[*assets.Texture]*texture

	// items has one entry a command, and clips one for each clip that a command has asked for.
	items []item
	clips []clipState
	// live lists the commands that are painted in every frame.
	live []int32

	// painted has a digest for each tile of the picture, which is zero where it is blank, and wanted those of the list.
	painted, wanted []digest
	damage          tileSet
	// settled is set while the damage is that of the live commands alone.
	settled bool
	// shown is the part of the picture that is not blank.
	shown []image.Rectangle
}

// item is what the survey has learnt of a command.
type item struct {
	digest digest
	// area is the pixels that it can colour, within its clip.
	area image.Rectangle
	// end is the index of the command that ends the layer which this one begins.
	end int32
}

func newCanvas(list *paint.List) *canvas {
	return &canvas{list: list, textures: map[*assets.Texture]*texture{}, before: map[*assets.Texture]*texture{}}
}

func (c *canvas) resize(size image.Point) {
	c.releaseImages()
	c.bounds, c.surveyed = image.Rectangle{Max: size}, false
	grid := tilesOf(c.bounds).Max
	c.painted, c.wanted = make([]digest, grid.X*grid.Y), make([]digest, grid.X*grid.Y)
	c.damage, c.items = newTileSet(grid), c.items[:0]
}

func (c *canvas) releaseImages() {
	for i := range c.layers {
		release(&c.layers[i])
	}
	c.keepCustoms(0)
}

func (c *canvas) keepCustoms(n int) {
	for i := n; i < len(c.customs); i++ {
		release(&c.customs[i])
	}
	c.customs = resized(c.customs, n)
}

func (c *canvas) layer(depth int) *ebiten.Image {
	if c.layers[depth] == nil {
		c.layers[depth] = newTexture(c.bounds.Max)
	}
	return c.layers[depth]
}

// stamp mixes a digest into the tiles of an area.
func (c *canvas) stamp(area image.Rectangle, d digest) {
	tiles := tilesOf(area)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row := c.wanted[y*c.damage.columns:][tiles.Min.X:tiles.Max.X]
		for x := range row {
			row[x] = row[x].words(uint64(d), 0)
		}
	}
}

// compare finds the damage, and takes the wanted picture for the painted one.
func (c *canvas) compare() {
	set := &c.damage
	set.extent = tilesOf(c.bounds)
	for i, d := range c.wanted {
		set.has[i] = d != 0
	}
	c.shown = set.pieces(c.shown, c.bounds)

	changed := false
	for i, d := range c.wanted {
		set.has[i] = d != c.painted[i]
		changed = changed || set.has[i]
	}
	if !changed {
		set.extent = image.Rectangle{}
	}
	c.damageLive()
	c.painted, c.wanted, c.settled = c.wanted, c.painted, false
}

// settle leaves only the damage that every frame has.
func (c *canvas) settle() {
	if !c.settled {
		c.damage.clear()
		c.damageLive()
		c.settled = true
	}
}

func (c *canvas) damageLive() {
	for _, i := range c.live {
		c.damage.add(tilesOf(c.items[i].area))
	}
}

// resized keeps a slice's elements, and adds zeros.
func resized[T any](s []T, n int) []T {
	if n <= len(s) {
		return s[:n]
	}
	return append(s, make([]T, n-len(s))...)
}
