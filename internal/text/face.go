package text

import (
	"fmt"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// Face is a font at one weight and slant, which may be synthetic, and at any size. Compare faces by pointer.
type Face struct {
	*instance
	embolden, oblique bool
}

// instance is what the synthetic variants of a face share. Its lengths are in ems, and grow downwards.
type instance struct {
	lib    *Library
	family string
	face   *font.Face
	shaper *harfbuzz.Font // made on first use
	strike *font.Face     // for bitmaps, made on first use: choosing a strike would disturb shaping
	perEm  float32        // ems in a font unit
	// bitmaps is nil unless the font is a BMFont.
	bitmaps *bitmapFont

	ascent, descent, lineGap, capHeight, xHeight float32
	underline, strikethrough                     stroke

	ascii     [utf8.RuneSelf]asciiGlyph
	plain     bool // no ligatures or kerning, so ASCII needs no shaper
	digits    digitShaping
	colored   bool
	pixelFont bool
	faulted   bool
	variants  [4]Face
}

// digitShaping tells whether a font with ligatures or kerning applies any to digits.
type digitShaping uint8

const (
	digitsUntried digitShaping = iota
	digitsPlain
	digitsShaped
)

type stroke struct{ top, thickness float32 }

type asciiGlyph struct {
	advance float32
	id      uint16 // zero if the font lacks the character
}

func newInstance(lib *Library, family string, d *design, weight float32) *instance {
	in := &instance{lib: lib, family: family, face: font.NewFace(d.font), colored: d.colored, bitmaps: d.bitmaps}
	in.perEm = 1 / float32(d.font.Upem())
	for i := range in.variants {
		in.variants[i] = Face{instance: in, embolden: i&1 != 0, oblique: i&2 != 0}
	}
	f := d.font
	in.plain = len(f.GSUB.Lookups)+len(f.GPOS.Lookups)+len(f.Kern)+len(f.Kerx)+len(f.Morx) == 0 && (d.bitmaps == nil || len(d.bitmaps.kerning) == 0)
	in.read(func() {
		if d.minWeight < d.maxWeight {
			in.face.SetVariations([]font.Variation{{Tag: weightAxis(), Value: weight}})
		}
		in.readMetrics()
		for r := ' '; r < utf8.RuneSelf; r++ {
			id, _ := in.face.NominalGlyph(r)
			in.ascii[r] = asciiGlyph{id: uint16(id), advance: in.face.HorizontalAdvance(id) * in.perEm}
		}
		in.pixelFont = d.bitmaps != nil || in.isMadeOfSquares()
	})
	return in
}

// IsPixelFont reports whether the face is made of pixels, and so must not be drawn between the screen's.
func (f *Face) IsPixelFont() bool { return f.pixelFont }

// isMadeOfSquares reports whether the font draws even its round and slanted characters with level and upright lines.
func (in *instance) isMadeOfSquares() bool {
	lines := 0
	for _, r := range "OSaev07" {
		if in.ascii[r].id == 0 {
			continue
		}
		outline, _ := in.face.GlyphDataOutline(font.GID(in.ascii[r].id))
		var pen font.SegmentPoint
		for _, segment := range outline.Segments {
			to := segment.Args[0]
			if segment.Op != ot.SegmentOpMoveTo && (segment.Op != ot.SegmentOpLineTo || to.X != pen.X && to.Y != pen.Y) {
				return false
			}
			pen = to
			lines++
		}
	}
	return lines > 0
}

func (in *instance) readMetrics() {
	extents, _ := in.face.FontHExtents()
	in.ascent, in.descent, in.lineGap = extents.Ascender*in.perEm, -extents.Descender*in.perEm, extents.LineGap*in.perEm
	metric := func(m font.LineMetric, usual float32) float32 {
		if v := in.face.LineMetric(m); v != 0 {
			return v * in.perEm
		}
		return usual
	}
	in.capHeight = metric(font.CapHeight, 0.7)
	in.xHeight = metric(font.XHeight, 0.5)
	in.underline = stroke{-metric(font.UnderlinePosition, -0.1), metric(font.UnderlineThickness, 0.05)}
	in.strikethrough = stroke{-metric(font.StrikethroughPosition, 0.3), metric(font.StrikethroughThickness, 0.05)}
}

// read runs code that reads the font's data, and tells whether it finished. A font's first fault is reported.
func (in *instance) read(code func()) bool {
	err := survive(code)
	if err != nil && !in.faulted {
		in.faulted = true
		if in.lib.OnFault != nil {
			in.lib.OnFault(fmt.Errorf("font family %q: %w", in.family, err))
		}
	}
	return err == nil
}

func (in *instance) has(r rune) (found bool) {
	if r < utf8.RuneSelf {
		return in.ascii[r].id != 0
	}
	in.read(func() {
		id, ok := in.face.NominalGlyph(r)
		found = ok && id != 0
	})
	return found
}

func (in *instance) variant(embolden, oblique bool) *Face {
	i := 0
	if embolden {
		i |= 1
	}
	if oblique {
		i |= 2
	}
	return &in.variants[i]
}
