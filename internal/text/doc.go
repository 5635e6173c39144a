// Package text turns styled strings into positioned glyphs, and glyphs into bitmaps.
package text
