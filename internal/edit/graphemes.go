package edit

import (
	"slices"
	"sort"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"github.com/koromo-ui/koromo/internal/textdiff"
)

// graphemeIndex finds grapheme boundaries, and keeps those that the last text shares with the next.
type graphemeIndex struct {
	segmenter segmenter.Segmenter
	text      string
	offsets   []int
	// patch is scratch space.
	patch []int
}

// split returns every boundary, from 0 to len(text), valid until its next call. Only the text's last rune may be malformed.
func (g *graphemeIndex) split(text string) []int {
	if g.offsets != nil && text == g.text {
		return g.offsets
	}
	if g.offsets == nil {
		g.offsets = []int{0}
	}
	window := textdiff.Find(g.text, text, true)
	g.text = text
	g.patch = g.patch[:0]
	g.segmenter.Init([]rune(text[window.Start:window.NewEnd]))
	for graphemes := g.segmenter.GraphemeIterator(); graphemes.Next(); {
		g.patch = append(g.patch, window.Start+graphemes.Grapheme().OffsetInBytes)
	}
	from, to := sort.SearchInts(g.offsets, window.Start), sort.SearchInts(g.offsets, window.OldEnd)
	after := g.offsets[to:]
	for i := range after {
		after[i] += window.NewEnd - window.OldEnd
	}
	g.offsets = slices.Replace(g.offsets, from, to, g.patch...)
	return g.offsets
}

func (e *Editor) graphemes() []int { return e.breaks.split(e.value) }

// floorIndex returns the index of the last boundary at or before offset, or else of the first.
func floorIndex(breaks []int, offset int) int {
	return sort.Search(len(breaks)-1, func(i int) bool { return breaks[i+1] > offset })
}

// graphemesAround returns the boundaries in the words around an offset, counted from start. So a key in a long text
// does not touch the boundaries of all of it.
func (e *Editor) graphemesAround(offset int) (breaks []int, start int) {
	offset = max(0, min(offset, len(e.value)-1))
	start, end := textdiff.Widen(e.value, offset, offset+1, true)
	return e.nearBreaks.split(e.value[start:end]), start
}

func (e *Editor) floor(offset int) int {
	breaks, start := e.graphemesAround(offset)
	return start + breaks[floorIndex(breaks, offset-start)]
}

func (e *Editor) ceil(offset int) int {
	breaks, start := e.graphemesAround(offset)
	return start + breaks[min(sort.SearchInts(breaks, offset-start), len(breaks)-1)]
}

// ToUTF16 converts a byte offset in the value to the index that JavaScript uses.
func (e *Editor) ToUTF16(offset int) int {
	return e.units.at(e.value[:e.floor(offset)])
}

// unitCounter counts UTF-16 code units, going on from the last text where it can.
type unitCounter struct {
	text  string
	units int
}

func (c *unitCounter) at(text string) int {
	start := textdiff.Find(c.text, text, true).Start
	c.units += countUnits(text[start:]) - countUnits(c.text[start:])
	c.text = text
	return c.units
}

func countUnits(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// FromUTF16 converts a JavaScript index in the value to a byte offset. One inside a grapheme gives its start.
func (e *Editor) FromUTF16(index int) int {
	for offset, r := range e.value {
		if index < utf16.RuneLen(r) {
			return e.floor(offset)
		}
		index -= utf16.RuneLen(r)
	}
	return len(e.value)
}

// wordClass groups graphemes: a word is a stretch of one class. Japanese has no spaces, so its scripts part its words.
type wordClass uint8

const (
	spaceClass wordClass = iota
	newlineClass
	symbolClass
	letterClass
	hanClass
	hiraganaClass
	katakanaClass
)

// classAt returns the class of the grapheme at value[start:end].
func classAt(value string, start, end int) wordClass {
	r, _ := utf8.DecodeRuneInString(value[start:])
	before, _ := utf8.DecodeLastRuneInString(value[:start])
	after, _ := utf8.DecodeRuneInString(value[end:])
	switch {
	case r == '\n':
		return newlineClass
	case unicode.IsSpace(r):
		return spaceClass
	case unicode.Is(unicode.Han, r):
		return hanClass
	case unicode.Is(unicode.Hiragana, r):
		return hiraganaClass
	case unicode.Is(unicode.Katakana, r) || r == 'ー':
		return katakanaClass
	case unicode.In(r, unicode.L, unicode.N, unicode.Pc),
		(r == '\'' || r == '’') && unicode.IsLetter(before) && unicode.IsLetter(after),
		(r == '.' || r == ',') && unicode.IsDigit(before) && unicode.IsDigit(after):
		return letterClass
	}
	return symbolClass
}
