package gpu

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/assets"
)

// maxAtlasImageSide is the size up to which an image joins the glyphs in the atlas, and so shares their draws.
const maxAtlasImageSide = 256

// maxAtlasImagePixels is the images' share of the atlas. Were they to fill it, each frame would upload them all again.
const maxAtlasImagePixels = usualAtlasSide * usualAtlasSide / 2

// stripPixels is how much of a large image is uploaded between two looks at the clock.
const stripPixels = 1 << 17

// texture is an asset's pixels on the GPU. They are uploaded when they are first painted.
type texture struct {
	source image.Image
	bounds image.Rectangle
	// id is never used again, as an address may be.
	id uint64
	// users counts the versions of lists that name it.
	users int
	live  bool

	// inAtlas says that it shares the atlas. Otherwise own holds its first rows, and once it is painted all of them.
	inAtlas bool
	own     *ebiten.Image
	rows    int
	// corner is its place in the atlas of that generation.
	corner     image.Point
	generation uint64
}

func (t *texture) pixels() int { return t.bounds.Dx() * t.bounds.Dy() }

func (t *texture) tooLarge() bool {
	return ebiten.MaxImageSize() > 0 && max(t.bounds.Dx(), t.bounds.Dy()) > ebiten.MaxImageSize()
}

// uploaded reports whether painting it takes no more than a small upload.
func (t *texture) uploaded() bool { return t.live || t.inAtlas || t.rows == t.bounds.Dy() }

// uploadStrip adds some rows to the texture's own image, and reports whether there were any.
func (t *texture) uploadStrip() bool {
	if t.uploaded() || t.tooLarge() {
		return false
	}
	size := t.bounds.Size()
	if t.own == nil {
		t.own = newTexture(size)
	}
	strip := image.Rect(0, t.rows, size.X, min(size.Y, t.rows+1+stripPixels/size.X))
	writePixels(t.own, strip, packedPixels(t.source, strip.Add(t.bounds.Min)))
	t.rows = strip.Max.Y
	return true
}

// textureCache holds the textures that some list names.
type textureCache struct {
	all    map[*assets.Texture]*texture
	atlas  *atlas
	lastID uint64
	// atlasPixels is the area of those that share the atlas.
	atlasPixels int
}

// use adds a texture to a list's set.
func (c *textureCache) use(set map[*assets.Texture]*texture, source *assets.Texture) *texture {
	if t := set[source]; t != nil {
		return t
	}
	t := c.all[source]
	if t == nil {
		c.lastID++
		t = &texture{source: source.Image, bounds: source.Image.Bounds(), id: c.lastID}
		_, t.live = source.Image.(*ebiten.Image)
		fits := max(t.bounds.Dx(), t.bounds.Dy()) <= maxAtlasImageSide && c.atlasPixels+t.pixels() <= maxAtlasImagePixels
		if fits && !t.live {
			t.inAtlas = true
			c.atlasPixels += t.pixels()
		}
		c.all[source] = t
	}
	t.users++
	set[source] = t
	return t
}

// drop empties a list's set, and releases the textures that are in no other.
func (c *textureCache) drop(set map[*assets.Texture]*texture) {
	for source, t := range set {
		if t.users--; t.users == 0 {
			if t.inAtlas {
				c.atlasPixels -= t.pixels()
			}
			release(&t.own)
			delete(c.all, source)
		}
	}
	clear(set)
}

// place returns the image that holds a texture, which is nil for the atlas, and its corner from that image's.
func (c *textureCache) place(t *texture) (*ebiten.Image, image.Point, error) {
	size := t.bounds.Size()
	switch {
	case t.live:
		return t.source.(*ebiten.Image), image.Point{}, nil
	case t.inAtlas:
		if t.generation != c.atlas.generation {
			t.corner = c.atlas.add(size, packedPixels(t.source, t.bounds))
			t.generation = c.atlas.generation
		}
		return nil, t.corner, nil
	case !t.uploaded() && t.tooLarge():
		return nil, image.Point{}, fmt.Errorf("an image of %dx%d is past this GPU's limit of %d pixels a side", size.X, size.Y, ebiten.MaxImageSize())
	}
	for !t.uploaded() {
		t.uploadStrip()
	}
	return t.own, image.Point{}, nil
}

// packedPixels returns some whole rows, premultiplied and with no gaps. They may be the image's own.
func packedPixels(img image.Image, bounds image.Rectangle) []byte {
	pixels, ok := img.(*image.RGBA)
	if !ok || pixels.Stride != 4*bounds.Dx() {
		pixels = image.NewRGBA(bounds)
		draw.Draw(pixels, bounds, img, bounds.Min, draw.Src)
	}
	return pixels.Pix[pixels.PixOffset(bounds.Min.X, bounds.Min.Y):][:4*bounds.Dx()*bounds.Dy()]
}
