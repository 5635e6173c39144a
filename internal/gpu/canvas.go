package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/paint"
)

// canvas is the picture of one list, and what is needed to bring it up to date.
type canvas struct {
	list     *paint.List
	version  uint64
	surveyed bool
	bounds   image.Rectangle
	// isolated is set on an effect's canvas, which is drawn over nothing.
	isolated bool
	// sum is a digest of all the commands.
	sum digest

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
	// overImage lists those of them that read the image beneath the canvas.
	overImage []int32
	// spreading lists the backdrops that must be painted whole or not at all.
	spreading []int32
	// open is scratch space for a survey.
	open []openLayer

	// effects holds the list's effects, and found has them in order. surveys counts the surveys.
	effects map[effectKey]*effect
	found   []*effect
	surveys uint64
	// stale is set from a survey until the picture has been painted.
	stale bool
	// patched is the same for the survey of a patch.
	patched bool

	// painted has a digest for each tile of the picture, which is zero where it is blank, and wanted those of the list.
	painted, wanted []digest
	damage, scratch tileSet
	warming         warming
	// settled is set while the damage is that of the live commands alone.
	settled bool
	// opaque is the part of the picture that has the image beneath painted into it, and shown the rest that is not blank.
	opaque, shown []image.Rectangle
}

// item is what the survey has learnt of a command.
type item struct {
	digest digest
	// area is the pixels that it can colour, within its clip.
	area image.Rectangle
	// end is the index of the command that ends the layer which this one begins.
	end int32
	// apart says that the layer has a picture of its own.
	apart bool
	// grouped says that it lies inside a layer.
	grouped bool
	// effect is that of an effect command, or a backdrop's coverage.
	effect *effect
}

func newCanvas(list *paint.List) *canvas {
	return &canvas{
		list: list, textures: map[*assets.Texture]*texture{}, before: map[*assets.Texture]*texture{},
		effects: map[effectKey]*effect{},
	}
}

func (c *canvas) resize(size image.Point) {
	c.releaseImages()
	c.bounds, c.surveyed = image.Rectangle{Max: size}, false
	grid := tilesOf(c.bounds).Max
	c.painted, c.wanted = make([]digest, grid.X*grid.Y), make([]digest, grid.X*grid.Y)
	c.damage, c.scratch, c.items = newTileSet(grid), newTileSet(grid), c.items[:0]
}

func (c *canvas) releaseImages() {
	for i := range c.layers {
		release(&c.layers[i])
	}
	c.keepCustoms(0)
}

// byteSize counts the images of the canvas and of its effects' canvases.
func (c *canvas) byteSize() (total int) {
	if c == nil {
		return 0
	}
	for _, img := range c.layers {
		total += byteSize(img)
	}
	for _, img := range c.customs {
		total += byteSize(img)
	}
	for _, e := range c.effects {
		total += e.content.byteSize() + e.mask.byteSize()
	}
	return total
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
	c.sum = c.sum.words(uint64(d), 0)
	tiles := tilesOf(area)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row := c.wanted[y*c.damage.columns:][tiles.Min.X:tiles.Max.X]
		for x := range row {
			row[x] = row[x].words(uint64(d), 0)
		}
	}
}

// findShown finds the parts of a picture with these tiles that must be copied to the screen.
func (c *canvas) findShown(tiles []digest) {
	set := &c.scratch
	set.clear()
	for _, i := range c.overImage {
		set.add(tilesOf(c.items[i].area))
	}
	c.opaque = set.pieces(c.opaque, c.bounds)

	set.extent = tilesOf(c.bounds)
	for i, d := range tiles {
		set.has[i] = d != 0 && !set.has[i]
	}
	c.shown = set.pieces(c.shown, c.bounds)
}

// compare finds the damage, and takes the wanted picture for the painted one.
func (c *canvas) compare() {
	c.findShown(c.wanted)
	set := &c.damage
	set.extent = tilesOf(c.bounds)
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
	// A blurred backdrop needs all that lies beneath it painted afresh, which may bring in another.
	for grown := true; grown; {
		grown = false
		for _, i := range c.spreading {
			if area := c.items[i].area; c.damage.touches(area) && !c.damage.holds(tilesOf(area)) {
				c.damage.add(tilesOf(area))
				grown = true
			}
		}
	}
}

// resized keeps a slice's elements, and adds zeros.
func resized[T any](s []T, n int) []T {
	if n <= len(s) {
		return s[:n]
	}
	return append(s, make([]T, n-len(s))...)
}
