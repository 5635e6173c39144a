package text

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"

	"github.com/koromo-ui/koromo/internal/geom"
)

const (
	// maxLength keeps absurd style values finite through all the sums of a layout.
	maxLength = 1e6
	// maxWordRunes bounds one call of the shaper.
	maxWordRunes = 256
	// maxKeptRunes is the longest text whose buffers a library keeps for the next one.
	maxKeptRunes = 1 << 15
	tabSpaces    = 8
)

// builder shapes analysed text into cells and items. A library has one, so that paragraphs hold only the results.
type builder struct {
	analysis
	cells   []cell
	details []detail
	items   []item
}

// bounded returns v within [lo, maxLength], and zero for NaN.
func bounded(v, lo float32) float32 {
	if math.IsNaN(float64(v)) {
		return 0
	}
	return geom.Clamp(v, lo, maxLength)
}

// shapeSpans appends the cells and items of the analysed text.
func (b *builder) shapeSpans(lib *Library, spans []Span) {
	for start := 0; start < len(b.runes); {
		index := b.chars[start].span
		span := &spans[index]
		fonts := lib.stack(&span.Style)
		if span.Inline {
			b.addObject(start, span, fonts.primary)
			start++
			continue
		}
		next := b.graphemeEnd(start)
		face := fonts.faceFor(b.runes[start:next])
		for start < len(b.runes) && b.chars[start].span == index {
			end, nextFace := next, face
			for ; end < len(b.runes) && b.chars[end].span == index; end = next {
				next = b.graphemeEnd(end)
				nextFace = fonts.faceFor(b.runes[end:next])
				if nextFace != face || b.levels[end] != b.levels[start] || b.chars[end].base != b.chars[start].base {
					break
				}
			}
			b.shapeItem(&lib.shaper, start, end, &span.Style, fonts, face)
			start, face = end, nextFace
		}
	}
}

// newItem works out how far a face reaches above and below the baseline, with half of the leading on each side.
func newItem(style *Style, primary, face *Face) item {
	it := item{face: face, primary: primary, size: bounded(style.Size, 0)}
	height := bounded(style.LineHeight.Value, 0)
	switch style.LineHeight.Unit {
	case LineHeightNormal:
		it.above = it.size * max(primary.ascent+primary.lineGap/2, face.ascent+face.lineGap/2)
		it.below = it.size * max(primary.descent+primary.lineGap/2, face.descent+face.lineGap/2)
		return it
	case LineHeightMultiple:
		height = bounded(height*it.size, 0)
	}
	it.above = (height + it.size*(primary.ascent-primary.descent)) / 2
	it.below = height - it.above
	return it
}

func (b *builder) addItem(it item, first int) {
	it.end, it.span, it.level, it.base = int32(len(b.cells)), b.chars[first].span, b.levels[first], b.chars[first].base
	b.items = append(b.items, it)
}

func (b *builder) addObject(at int, span *Span, primary *Face) {
	b.addCell(at, noGlyph, bounded(span.Size.X, 0))
	it := newItem(&span.Style, primary, primary)
	height := bounded(span.Size.Y, 0)
	if span.Middle {
		it.drop = (height - primary.capHeight*it.size) / 2
	}
	it.face, it.size = nil, height
	it.above, it.below = max(it.above, height-it.drop), max(it.below, it.drop)
	b.addItem(it, at)
}

func (b *builder) addCell(at int, id uint16, advance float32) {
	b.cells = append(b.cells, cell{flags: b.chars[at].flags, glyph: id, advance: max(advance, 0)})
	b.details = append(b.details, detail{offset: b.chars[at].offset})
}

// shapeItem shapes runes that share a span, a face and a direction. It goes word by word, so that words can be cached
// and a line can end after any of them without shaping again.
func (b *builder) shapeItem(s *shaper, first, limit int, style *Style, fonts *stack, face *Face) {
	it := newItem(style, fonts.primary, face)
	spacing := bounded(style.LetterSpacing, -maxLength)
	word := wordStyle{font: face.instance, language: fonts.language, rtl: b.levels[first]&1 == 1}
	for start, end := first, 0; start < limit; start = end {
		end = b.wordEnd(start, limit)
		runes := b.runes[start:end]
		word.script = b.chars[start].script
		switch flags := b.chars[start].flags; {
		case flags&isControl != 0:
			b.addCell(start, noGlyph, 0)
		case flags&isSpace != 0 && runes[0] == ' ':
			b.addCell(start, noGlyph, face.ascii[' '].advance*it.size+spacing)
		case !word.rtl && (face.plain || s.plainNumber(word, runes)) && b.oneCellEach(start, end):
			for i, r := range runes {
				b.addCell(start+i, face.ascii[r].id, face.ascii[r].advance*it.size+spacing)
			}
		default:
			wordSpacing, joins := spacing, cursive(word.script)
			if joins {
				wordSpacing = 0 // gaps would tear the joins
			}
			word.noLigatures = wordSpacing != 0
			var glyphs []shapedGlyph
			if joins && (b.midWord(start) || b.midWord(end)) {
				glyphs = s.within(word, b.runes, start, end)
			} else {
				glyphs = s.word(word, runes)
			}
			firstCell := len(b.cells)
			b.addGlyphs(glyphs, start, end, it.size, wordSpacing, word.rtl)
			for i := firstCell + 1; joins && i < len(b.cells); i++ {
				b.cells[i].flags |= isJoined
			}
		}
	}
	b.addItem(it, first)
}

func cursive(script language.Script) bool {
	return script == language.Arabic || script == language.Syriac || script == language.Nko || script == language.Mongolian
}

func (b *builder) wordEnd(start, limit int) int {
	end := b.graphemeEnd(start)
	for end < limit && end-start < maxWordRunes && b.midWord(end) && b.chars[end].script == b.chars[start].script {
		end = b.graphemeEnd(end)
	}
	return end
}

// midWord reports whether rune i continues the word before it.
func (b *builder) midWord(i int) bool {
	const apart = isSpace | isControl | isObject
	return i > 0 && i < len(b.chars) && b.chars[i].flags&(apart|startsWord) == 0 && b.chars[i-1].flags&apart == 0 && b.runes[i-1] != '\n'
}

// oneCellEach reports whether each rune is an ASCII grapheme.
func (b *builder) oneCellEach(start, end int) bool {
	for i := start; i < end; i++ {
		if b.runes[i] >= utf8.RuneSelf || b.chars[i].flags&startsGrapheme == 0 {
			return false
		}
	}
	return true
}

// addGlyphs gives each grapheme of a word its cells. The graphemes of a ligature share its width, so that a caret can stand in it.
func (b *builder) addGlyphs(glyphs []shapedGlyph, start, end int, size, spacing float32, rtl bool) {
	for first := start; len(glyphs) > 0; {
		count, limit, width := 1, end, glyphs[0].advance
		for ; count < len(glyphs); count++ {
			if at := start + int(glyphs[count].cluster); at > first && at < end && b.chars[at].flags&startsGrapheme != 0 {
				limit = at
				break
			}
			width += glyphs[count].advance
		}
		graphemes := 0
		for at := first; at < limit; at = b.graphemeEnd(at) {
			graphemes++
		}
		share := width / float32(graphemes)
		var pen float32
		if rtl {
			pen = share
		}
		for i, g := range glyphs[:count] {
			if i == 0 {
				b.addCell(first, g.id, share*size+spacing)
			} else {
				b.cells, b.details = append(b.cells, cell{glyph: g.id}), append(b.details, detail{offset: b.chars[first].offset})
			}
			if rtl {
				pen -= g.advance
			}
			d := &b.details[len(b.details)-1]
			d.dx, d.dy = toNudge(pen+g.dx), toNudge(g.dy)
			if !rtl {
				pen += g.advance
			}
		}
		for at := b.graphemeEnd(first); at < limit; at = b.graphemeEnd(at) {
			b.addCell(at, noGlyph, share*size)
			c := &b.cells[len(b.cells)-1]
			c.flags = c.flags&^(wrapsBefore|stretches) | insideLigature
		}
		first, glyphs = limit, glyphs[count:]
	}
}

func toNudge(ems float32) int16 {
	if ems == 0 {
		return 0
	}
	return int16(geom.Clamp(geom.Round(ems*nudgesPerEm), math.MinInt16, math.MaxInt16))
}

// shapeEllipsis appends one item in the given style, and returns its width.
func (b *builder) shapeEllipsis(lib *Library, style *Style) (width float32) {
	fonts := lib.stack(style)
	mark := [...]Span{{Text: "…"}}
	if !fonts.primary.has('…') && fonts.primary.has('.') {
		mark[0].Text = "..."
	}
	b.analyze(mark[:], Options{Wrap: WrapNone})
	first := len(b.cells)
	b.shapeItem(&lib.shaper, 0, len(b.runes), style, fonts, fonts.faceFor(b.runes[:1]))
	for _, c := range b.cells[first:] {
		width += c.advance
	}
	return width
}

// stored copies src into dst's storage, unless that is far larger than it needs to be.
func stored[T any](dst, src []T) []T {
	if cap(dst) > 1024 && cap(dst) > 8*len(src) {
		return slices.Clone(src)
	}
	return append(dst[:0], src...)
}
