package text

import (
	"hash/maphash"
	"slices"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// The word cache starts afresh when it reaches either limit. That keeps its storage, so a miss allocates nothing.
const (
	maxCachedWords  = 8192
	maxCachedGlyphs = 1 << 16
	maxCachedRunes  = 48 // in one word
)

// shapedGlyph is the shaper's output in ems, so that it serves every size.
type shapedGlyph struct {
	advance, dx, dy float32
	id              uint16
	cluster         uint16 // the index in the word of the first rune that it stands for
}

// wordStyle is all that affects a word's glyphs, beside its runes.
type wordStyle struct {
	font        *instance
	language    language.Language
	script      language.Script
	rtl         bool
	noLigatures bool
}

type cachedWord struct {
	style                wordStyle
	runeStart, runeEnd   int32
	glyphStart, glyphEnd int32
}

// shaper turns words into glyphs in logical order. What it returns is valid until its next call.
type shaper struct {
	buffer   *harfbuzz.Buffer
	features []harfbuzz.Feature
	seed     maphash.Seed
	words    map[uint64]cachedWord
	runes    []rune
	glyphs   []shapedGlyph
	uncached []shapedGlyph
}

func (s *shaper) reset() {
	s.buffer = nil
	s.forgetWords()
}

func (s *shaper) forgetWords() {
	clear(s.words)
	s.runes, s.glyphs = s.runes[:0], s.glyphs[:0]
}

// word shapes runes that stand alone.
func (s *shaper) word(style wordStyle, runes []rune) []shapedGlyph {
	if len(runes) > maxCachedRunes {
		return s.within(style, runes, 0, len(runes))
	}
	if s.words == nil {
		s.words, s.seed = map[uint64]cachedWord{}, maphash.MakeSeed()
	}
	hash := maphash.Comparable(s.seed, style)
	for _, r := range runes {
		hash = (hash ^ uint64(r)) * 0x100000001b3
	}
	if w, ok := s.words[hash]; ok && w.style == style && slices.Equal(s.runes[w.runeStart:w.runeEnd], runes) {
		return s.glyphs[w.glyphStart:w.glyphEnd]
	}
	glyphs := s.within(style, runes, 0, len(runes))
	if len(s.words) >= maxCachedWords || len(s.glyphs)+len(glyphs) > maxCachedGlyphs {
		s.forgetWords()
	}
	w := cachedWord{style: style, runeStart: int32(len(s.runes)), glyphStart: int32(len(s.glyphs))}
	s.runes, s.glyphs = append(s.runes, runes...), append(s.glyphs, glyphs...)
	w.runeEnd, w.glyphEnd = int32(len(s.runes)), int32(len(s.glyphs))
	s.words[hash] = w
	return glyphs
}

// plainNumber reports whether the runes are digits that the shaper would leave as they are. A score that changes every
// frame then costs no shaping, and does not flood the cache.
func (s *shaper) plainNumber(style wordStyle, runes []rune) bool {
	if style.script != language.Latin || style.language != "" || slices.ContainsFunc(runes, func(r rune) bool { return !digit(r) }) {
		return false
	}
	in := style.font
	if in.digits == digitsUntried {
		var pairs []rune
		for n := range rune(100) {
			pairs = append(pairs, '0'+n/10, '0'+n%10)
		}
		in.digits = digitsShaped
		if slices.EqualFunc(s.within(wordStyle{font: in, script: language.Latin}, pairs, 0, len(pairs)), pairs, func(g shapedGlyph, r rune) bool {
			return g == shapedGlyph{advance: in.ascii[r].advance, id: in.ascii[r].id, cluster: g.cluster}
		}) {
			in.digits = digitsPlain
		}
	}
	return in.digits == digitsPlain
}

// within shapes text[start:end] so that its letters join those around it. There is always a glyph for the first rune.
func (s *shaper) within(style wordStyle, text []rune, start, end int) []shapedGlyph {
	s.uncached = s.uncached[:0]
	if !style.font.read(func() { s.shape(style, text, start, end) }) {
		s.buffer, s.uncached = nil, s.uncached[:0]
		for i := range end - start {
			s.uncached = append(s.uncached, shapedGlyph{advance: 0.5, cluster: uint16(i)})
		}
	}
	if len(s.uncached) == 0 {
		s.uncached = append(s.uncached, shapedGlyph{id: noGlyph})
	}
	s.uncached[0].cluster = 0
	return s.uncached
}

func disabled(feature string) harfbuzz.Feature {
	return harfbuzz.Feature{Tag: ot.MustNewTag(feature), End: harfbuzz.FeatureGlobalEnd}
}

func (s *shaper) shape(style wordStyle, text []rune, start, end int) {
	in := style.font
	if in.shaper == nil {
		in.shaper = harfbuzz.NewFont(in.face)
	}
	if s.buffer == nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	b := s.buffer
	b.Clear()
	b.Flags = harfbuzz.RemoveDefaultIgnorables
	b.Props = harfbuzz.SegmentProperties{Language: style.language, Script: style.script, Direction: harfbuzz.LeftToRight}
	if style.rtl {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	b.AddRunes(text, start, end-start)
	s.features = s.features[:0]
	if style.noLigatures {
		s.features = append(s.features, disabled("liga"), disabled("clig"))
	}
	// Chinese and Japanese stand on a grid of ems. Their fonts' kerning is meant for proportional setting.
	if style.script == language.Han || style.script == language.Hiragana || style.script == language.Katakana {
		s.features = append(s.features, disabled("kern"))
	}
	b.Shape(in.shaper, s.features)
	for i, info := range b.Info {
		pos := &b.Pos[i]
		s.uncached = append(s.uncached, shapedGlyph{
			advance: float32(pos.XAdvance) * in.perEm,
			dx:      float32(pos.XOffset) * in.perEm,
			dy:      -float32(pos.YOffset) * in.perEm,
			id:      uint16(info.Glyph),
			cluster: uint16(info.Cluster - start),
		})
	}
	if style.rtl {
		slices.Reverse(s.uncached)
	} else if in.bitmaps != nil {
		in.bitmaps.kern(s.uncached, text[start:end])
	}
}
