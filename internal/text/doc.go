// Package text turns styled strings into positioned glyphs, and glyphs into bitmaps. It needs no display.
//
//   - Fonts: [ParseFont] reads a file, and a [Library] matches families, weights and fallbacks.
//   - Layout: [Paragraph.Set] shapes once, [Paragraph.Measure] probes widths, and [Paragraph.Layout] places lines and runs.
//   - Editing: [Paragraph.CaretRect], [Paragraph.CaretAt], [Paragraph.LineAt], [Paragraph.AppendSelection].
//   - Drawing: [Paragraph.AppendGlyphs] lists a run's glyphs, and a [Rasterizer] draws one.
//
// Layout is in unhinted logical pixels, so the display's scale never changes where a line breaks. Byte offsets count
// through the spans' texts, joined. A library, its paragraphs and its faces belong to one goroutine.
//
// Lines break by Unicode's rules, with no dictionary and no hyphens: Thai, Lao and Khmer break at spaces and at
// U+200B, or anywhere under [WrapWordOrCharacter].
package text
