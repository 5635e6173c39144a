package gpu

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/assets"
)

// maxAtlasImageSide is the size up to which an image joins the glyphs in the atlas, and so shares their draws.
const maxAtlasImageSide = 256

// texture is an asset's pixels on the GPU. They are uploaded when they are first painted.
type texture struct {
	source image.Image
	bounds image.Rectangle
	// id is never used again, as an address may be.
	id uint64
	// users counts the versions of lists that name it.
	users int
	live  bool

	own *ebiten.Image
	// corner is its place in the atlas of that generation.
	corner     image.Point
	generation uint64
}

// textureCache holds the textures that some list names.
type textureCache struct {
	all    map[*assets.Texture]*texture
	atlas  *atlas
	lastID uint64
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
			release(&t.own)
			delete(c.all, source)
		}
	}
	clear(set)
}

// place returns the image that holds a texture, which is nil for the atlas, and its corner from that image's.
func (c *textureCache) place(t *texture) (*ebiten.Image, image.Point, error) {
	size := t.bounds.Size()
	switch side := max(size.X, size.Y); {
	case t.live:
		return t.source.(*ebiten.Image), image.Point{}, nil
	case side <= maxAtlasImageSide:
		if t.generation != c.atlas.generation {
			t.corner = c.atlas.add(size, packedPixels(t.source))
			t.generation = c.atlas.generation
		}
		return nil, t.corner, nil
	case t.own != nil:
	case ebiten.MaxImageSize() > 0 && side > ebiten.MaxImageSize():
		return nil, image.Point{}, fmt.Errorf("an image of %dx%d is past this GPU's limit of %d pixels a side", size.X, size.Y, ebiten.MaxImageSize())
	default:
		t.own = newTexture(size)
		t.own.WritePixels(packedPixels(t.source))
	}
	return t.own, image.Point{}, nil
}

// packedPixels returns premultiplied rows with no gaps. They may be the image's own.
func packedPixels(img image.Image) []byte {
	bounds := img.Bounds()
	pixels, ok := img.(*image.RGBA)
	if !ok || pixels.Stride != 4*bounds.Dx() {
		pixels = image.NewRGBA(bounds)
		draw.Draw(pixels, bounds, img, bounds.Min, draw.Src)
	}
	return pixels.Pix[:4*bounds.Dx()*bounds.Dy()]
}
