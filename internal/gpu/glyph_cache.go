package gpu

import (
	"image"

	"github.com/koromo-ui/koromo/internal/text"
)

// maxCachedGlyphs bounds the entries, of which blank and large glyphs take no room in the atlas.
const maxCachedGlyphs = 1 << 15

// sprite is a glyph's bitmap.
type sprite struct {
	// ink is from the pen's pixel.
	ink image.Rectangle
	// corner is its place in the atlas, unless it is large.
	corner  image.Point
	colored bool
}

// large reports whether the bitmap is kept out of the atlas, and made anew whenever it is painted.
func (s *sprite) large() bool { return max(s.ink.Dx(), s.ink.Dy()) > minAtlasSide }

// strike holds the sprites of one face, size and effect, by glyph and subpixel step.
type strike map[uint32]sprite

// glyphCache finds glyphs in the atlas, and forgets them when that is emptied.
type glyphCache struct {
	atlas      *atlas
	fault      func(error)
	rasterizer text.Rasterizer
	strikes    map[text.GlyphKey]strike
	// count is that of the sprites which it holds, and made of all that it has ever made.
	count, made int
	generation  uint64
	// current is the strike of key, or nil before it is looked up. The key names no glyph.
	key     text.GlyphKey
	current strike
	pixels  []byte
}

func (c *glyphCache) choose(key text.GlyphKey) {
	if key != c.key {
		c.key, c.current = key, c.strikes[key]
	}
}

// sprite returns a glyph of the chosen strike. It is valid until the atlas is next added to.
func (c *glyphCache) sprite(glyph uint16, step uint8) sprite {
	index := uint32(glyph)<<8 | uint32(step)
	if s, ok := c.current[index]; ok && c.generation == c.atlas.generation {
		return s
	}
	if c.count >= maxCachedGlyphs {
		c.atlas.reset()
	}
	s, pixels := c.rasterize(glyph, step)
	if !s.ink.Empty() && !s.large() {
		s.corner = c.atlas.add(s.ink.Size(), pixels)
	}
	if c.generation != c.atlas.generation {
		clear(c.strikes)
		c.current, c.count, c.generation = nil, 0, c.atlas.generation
	}
	if c.current == nil {
		c.current = strike{}
		c.strikes[c.key] = c.current
	}
	c.current[index] = s
	c.count++
	c.made++
	return s
}

// rasterize returns premultiplied pixels, which are valid until its next call.
func (c *glyphCache) rasterize(glyph uint16, step uint8) (sprite, []byte) {
	key := c.key
	key.Glyph, key.SubpixelX = glyph, step
	bitmap, err := c.rasterizer.Rasterize(key)
	switch {
	case err != nil:
		c.fault(err)
	case bitmap.Color != nil:
		return sprite{ink: bitmap.Color.Rect.Add(bitmap.Offset), colored: !bitmap.Tinted}, bitmap.Color.Pix
	case bitmap.Mask != nil:
		c.pixels = c.pixels[:0]
		for _, a := range bitmap.Mask.Pix {
			c.pixels = append(c.pixels, a, a, a, a)
		}
		return sprite{ink: bitmap.Mask.Rect.Add(bitmap.Offset)}, c.pixels
	}
	return sprite{}, nil
}
