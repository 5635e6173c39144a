package text

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"github.com/koromo-ui/koromo/internal/geom"
)

const (
	// MaxBMFontBytes limits a BMFont's description.
	MaxBMFontBytes = 16 << 20

	maxBMSize, maxBMPages, maxBMPixels = 1024, 64, 64 << 20
	maxBMGlyphs, maxBMGlyphSide        = 65000, 2048
	// bmUnitsPerEm is the most that a BMFont's pixels are counted in. It leaves room for glyphs of 16 ems.
	bmUnitsPerEm = 2048
)

// bitmapFont is the pictures of a BMFont. Its measures go into an OpenType font with no outlines, so that it is shaped as
// any other is.
type bitmapFont struct {
	family                 string
	size, lineHeight, base int
	bold, italic           bool
	pages                  map[int]*image.RGBA
	pixels                 int
	// glyphs is indexed by id. The first is the blank for a missing character.
	glyphs  []bitmapGlyph
	ids     map[int]int
	kerning map[[2]int]int
}

type bitmapGlyph struct {
	line, page, advance int
	area                image.Rectangle
	// offset is from the pen, at the top of the line.
	offset image.Point
}

// ParseBMFont reads a BMFont in text or XML. loadPage returns the picture that the file calls by a name.
func ParseBMFont(data []byte, loadPage func(name string) (*image.RGBA, error)) (*Font, error) {
	if len(data) > MaxBMFontBytes {
		return nil, fmt.Errorf("cannot read the BMFont: its %d bytes exceed the limit of %d", len(data), MaxBMFontBytes)
	}
	b := &bitmapFont{pages: map[int]*image.RGBA{}, glyphs: make([]bitmapGlyph, 1), ids: map[int]int{}, kerning: map[[2]int]int{}}
	err := readBMRecords(data, func(r bmRecord) error { return b.take(r, loadPage) })
	if err == nil {
		err = b.check()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the BMFont: %w", err)
	}
	parsed, err := ParseFont(b.openType())
	if err != nil {
		return nil, err
	}
	parsed.family = b.family
	d := parsed.designs[0]
	d.bitmaps, d.italic = b, b.italic
	if b.bold {
		d.minWeight, d.maxWeight = 700, 700
	}
	return parsed, nil
}

func (b *bitmapFont) take(r bmRecord, loadPage func(string) (*image.RGBA, error)) error {
	switch r.tag {
	case "info":
		b.family, b.bold, b.italic = r.fields["face"], r.fields["bold"] == "1", r.fields["italic"] == "1"
		return r.numbers(map[string]*int{"size": &b.size})
	case "common":
		if r.fields["packed"] == "1" {
			return errors.New(`its characters are packed into colour channels: export it without "Pack chars in multiple channels"`)
		}
		return r.numbers(map[string]*int{"lineheight": &b.lineHeight, "base": &b.base})
	case "distancefield":
		return errors.New("it is a distance field: use the TTF that it was made from")
	case "page":
		return b.addPage(r, loadPage)
	case "char":
		return b.addGlyph(r)
	case "kerning":
		var pair [2]int
		var amount int
		err := r.numbers(map[string]*int{"first": &pair[0], "second": &pair[1], "amount": &amount})
		b.kerning[pair] = amount
		return err
	}
	return nil
}

func (b *bitmapFont) addPage(r bmRecord, loadPage func(string) (*image.RGBA, error)) error {
	var id int
	if err := r.numbers(map[string]*int{"id": &id}); err != nil {
		return err
	}
	if id < 0 || id >= maxBMPages || b.pages[id] != nil {
		return fmt.Errorf("line %d: each page needs an id of its own, below %d", r.line, maxBMPages)
	}
	page, err := loadPage(r.fields["file"])
	if err != nil {
		return fmt.Errorf("line %d: the page %.80q: %w", r.line, r.fields["file"], err)
	}
	b.pixels += page.Rect.Dx() * page.Rect.Dy()
	if b.pixels > maxBMPixels {
		return fmt.Errorf("line %d: its pages exceed the limit of %d pixels", r.line, maxBMPixels)
	}
	// A page with no transparency is white on black, and its brightness is the coverage.
	if page.Opaque() {
		for i := 0; i < len(page.Pix); i += 4 {
			page.Pix[i+3] = max(page.Pix[i], page.Pix[i+1], page.Pix[i+2])
		}
	}
	b.pages[id] = page
	return nil
}

func (b *bitmapFont) addGlyph(r bmRecord) error {
	g := bitmapGlyph{line: r.line}
	var character int
	var size image.Point
	err := r.numbers(map[string]*int{
		"id": &character, "page": &g.page, "x": &g.area.Min.X, "y": &g.area.Min.Y, "width": &size.X, "height": &size.Y,
		"xoffset": &g.offset.X, "yoffset": &g.offset.Y, "xadvance": &g.advance,
	})
	g.area.Max = g.area.Min.Add(size)
	switch {
	case err != nil:
		return err
	case len(b.glyphs) > maxBMGlyphs:
		return fmt.Errorf("line %d: its characters exceed the limit of %d", r.line, maxBMGlyphs)
	case max(size.X, size.Y) > maxBMGlyphSide:
		return fmt.Errorf("line %d: the character is %dx%d, over the limit of %d pixels a side", r.line, size.X, size.Y, maxBMGlyphSide)
	case character < 0:
		b.glyphs[0] = g // This is the font's own box for a missing character.
	default:
		b.ids[character] = len(b.glyphs)
		b.glyphs = append(b.glyphs, g)
	}
	return nil
}

func (b *bitmapFont) check() error {
	// A size is negative if it is that of the characters, and not of their cell.
	b.size = cmp.Or(max(b.size, -b.size), b.lineHeight)
	if b.size <= 0 || b.size > maxBMSize {
		return fmt.Errorf("its size is %d, and must be from 1 to %d", b.size, maxBMSize)
	}
	if len(b.ids) == 0 {
		return errors.New("it has no characters")
	}
	for _, g := range b.glyphs {
		if page := b.pages[g.page]; !g.area.Empty() && (page == nil || !g.area.Overlaps(page.Rect)) {
			return fmt.Errorf("line %d: the character does not lie on page %d", g.line, g.page)
		}
	}
	return nil
}

// openType returns a font file with the BMFont's characters, advances and kerning.
func (b *bitmapFont) openType() []byte {
	unit := bmUnitsPerEm / b.size
	head := make([]byte, 54)
	appendWords(head[:18], unit*b.size)
	hhea := make([]byte, 36)
	appendWords(hhea[:0], 1, 0, unit*b.base, unit*(b.base-b.lineHeight))
	appendWords(hhea[:34], len(b.glyphs))
	var metrics []byte
	for _, g := range b.glyphs {
		metrics = appendWords(metrics, max(0, min(unit*g.advance, math.MaxInt16)), 0)
	}
	// One subtable of format 12, for Windows and all of Unicode, with a group for each character.
	length := 16 + 12*len(b.ids)
	characters := appendWords(nil, 0, 1, 3, 10, 0, 12, 12, 0, length>>16, length, 0, 0, 0, len(b.ids))
	for _, character := range slices.Sorted(maps.Keys(b.ids)) {
		characters = appendWords(characters, character>>16, character, character>>16, character, 0, b.ids[character])
	}
	return writeTables(map[string][]byte{
		"head": head, "hhea": hhea, "hmtx": metrics, "cmap": characters, "maxp": appendWords(nil, 0, 0x5000, len(b.glyphs)),
	})
}

// kern moves each of a word's glyphs by its pair with the one before. It is not left to the shaper, which would share
// the amount between the two, and so put a letter between pixels.
func (b *bitmapFont) kern(glyphs []shapedGlyph, runes []rune) {
	for i := 1; i < len(glyphs); i++ {
		pair := [2]int{int(runes[glyphs[i-1].cluster]), int(runes[glyphs[i].cluster])}
		glyphs[i-1].advance += float32(b.kerning[pair]) / float32(b.size)
	}
}

// draw scales a glyph's picture: by its nearest pixels at a whole multiple of the font's size, and otherwise smoothly.
func (b *bitmapFont) draw(key GlyphKey) (*image.RGBA, error) {
	g := b.glyphs[key.Glyph]
	if g.area.Empty() {
		return new(image.RGBA), nil
	}
	scale := key.Size / float32(b.size)
	size := geom.FromPoint(g.area.Size())
	box := geom.Rect{X: float32(g.offset.X), Y: float32(g.offset.Y - b.base), W: size.X, H: size.Y}
	bounds, err := pixelBounds(box.Scaled(scale).Snapped())
	if err != nil {
		return nil, err
	}
	var scaler draw.Scaler = draw.BiLinear
	if scale == geom.Round(scale) {
		scaler = draw.NearestNeighbor
	}
	scaled := image.NewRGBA(bounds)
	scaler.Scale(scaled, bounds, b.pages[g.page], g.area, draw.Src, nil)
	return scaled, nil
}
