package text

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"

	"github.com/koromo-ui/koromo/internal/geom"
)

const (
	maxStacks         = 512
	maxListedFamilies = 32
	weightStep        = 25 // of a variable font, so that an animated weight makes few instances
	leastBoldWeight   = 600
)

// member is a design in one library's family.
type member struct {
	*design
	unparsed  []byte // a built-in font, until it is used
	instances map[float32]*instance
}

// face returns the member at the given weight and slant, or as near as it gets.
func (m *member) face(lib *Library, family string, weight float32, italic bool) *Face {
	if m.unparsed != nil {
		f, err := ParseFont(m.unparsed)
		if err != nil {
			panic("text: a built-in font is broken: " + err.Error())
		}
		m.font, m.unparsed = f.designs[0].font, nil
	}
	actual := geom.Clamp(geom.Round(weight/weightStep)*weightStep, m.minWeight, m.maxWeight)
	in := m.instances[actual]
	if in == nil {
		if m.instances == nil {
			m.instances = map[float32]*instance{}
		}
		in = newInstance(lib, family, m.design, actual)
		m.instances[actual] = in
	}
	return in.variant(weight >= leastBoldWeight && actual < leastBoldWeight, italic && !m.italic)
}

// closest follows CSS font matching: width first, then slant, then weight.
func closest(members []*member, weight float32, italic bool) *member {
	distance := func(d *design) float32 {
		total := weightDistance(weight, geom.Clamp(weight, d.minWeight, d.maxWeight))
		if d.italic != italic {
			total += 1e4
		}
		return total + 1e6*max(d.stretch-1, 1-d.stretch)
	}
	return slices.MinFunc(members, func(a, b *member) int { return cmp.Compare(distance(a.design), distance(b.design)) })
}

// weightDistance ranks weights as CSS does: light text looks lighter first and bold text bolder, and text from 400 to
// 500 looks up to 500, then lighter, then bolder.
func weightDistance(want, have float32) float32 {
	gap := max(want-have, have-want)
	switch {
	case want > 500 && have >= want, want < 400 && have <= want, want >= 400 && want <= have && have <= 500:
		return gap
	case want <= 500 && have > want:
		return 2000 + gap
	}
	return 1000 + gap
}

type stackKey struct {
	family, language string
	weight           uint16
	italic           bool
}

// stack is the faces that one style tries for a character, in order.
type stack struct {
	lib        *Library
	language   language.Language
	weight     float32
	italic     bool
	candidates []candidate
	own        int // how many of the candidates the style asked for; the rest are fallbacks
	primary    *Face
}

type candidate struct {
	family string
	member *member
	face   *Face // made on first use
}

func (l *Library) stack(style *Style) *stack {
	key := stackKey{style.Family, style.Language, min(cmp.Or(style.Weight, 400), 1000), style.Italic}
	if l.lastStack == nil || key != l.lastKey {
		l.lastStack, l.lastKey = l.stackOf(key), key
	}
	return l.lastStack
}

func (l *Library) stackOf(key stackKey) *stack {
	if s := l.stacks[key]; s != nil {
		return s
	}
	s := &stack{lib: l, language: language.NewLanguage(key.language), weight: float32(key.weight), italic: key.italic}
	s.addFamilies(Families(key.family))
	if len(s.candidates) == 0 {
		s.addDefaults()
	}
	s.own = len(s.candidates)
	s.addFamilies(l.fallbacks)
	s.addDefaults()
	s.add(builtinSans, l.builtin[builtinSans])
	s.primary = s.face(0)
	if len(l.stacks) >= maxStacks {
		l.forgetStacks()
	}
	l.stacks[key] = s
	return s
}

func (s *stack) addFamilies(names []string) {
	for _, name := range names[:min(len(names), maxListedFamilies)] {
		s.add(name, s.lib.family(name))
	}
}

func (s *stack) addDefaults() {
	s.addFamilies(s.lib.defaults)
	if len(s.candidates) == 0 {
		s.add(builtinSans, s.lib.builtin[builtinSans])
	}
}

func (s *stack) add(family string, members []*member) {
	if len(members) == 0 {
		return
	}
	m := closest(members, s.weight, s.italic)
	if !slices.ContainsFunc(s.candidates, func(c candidate) bool { return c.member == m }) {
		s.candidates = append(s.candidates, candidate{family: family, member: m})
	}
}

func (s *stack) face(i int) *Face {
	c := &s.candidates[i]
	if c.face == nil {
		c.face = c.member.face(s.lib, c.family, s.weight, s.italic)
	}
	return c.face
}

// faceFor picks the face for one grapheme: the first that has all of it in the right presentation, or else all of it,
// or else its first character. Where none does, the primary face shows its missing-glyph box.
func (s *stack) faceFor(grapheme []rune) *Face {
	if r := grapheme[0]; len(grapheme) == 1 && r < utf8.RuneSelf && (r < ' ' || s.primary.ascii[r].id != 0) {
		return s.primary
	}
	emoji, forced := presentation(grapheme)
	var whole, partial *Face
	for i := range s.candidates {
		face := s.face(i)
		if !face.has(grapheme[0]) {
			continue
		}
		partial = cmp.Or(partial, face)
		if slices.ContainsFunc(grapheme[1:], func(r rune) bool { return !invisible(r) && !face.has(r) }) {
			continue
		}
		// An emoji font has digits and spaces too, so a colour font takes plain text only if the style names it.
		if face.colored == emoji || (i < s.own && !emoji && !forced) {
			return face
		}
		whole = cmp.Or(whole, face)
	}
	if whole != nil {
		return whole
	}
	nearest := cmp.Or(partial, s.primary)
	s.lib.noteMissing(grapheme, nearest)
	return nearest
}

// invisible reports whether a font can do without a glyph for r.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// presentation tells whether a grapheme wants to be a colour emoji, and whether it says so outright.
func presentation(grapheme []rune) (emoji, forced bool) {
	for _, r := range grapheme[1:] {
		switch {
		case r == 0xFE0E:
			return false, true
		case r == 0xFE0F, r == 0x20E3, r >= 0x1F3FB && r <= 0x1F3FF: // the selector, a keycap, a skin tone
			return true, true
		}
	}
	r := grapheme[0]
	if r < emojiRanges[0][0] {
		return false, false
	}
	return slices.ContainsFunc(emojiRanges[:], func(span [2]rune) bool { return r >= span[0] && r <= span[1] }), false
}

// emojiRanges holds the characters that are emoji without a selector. Past the BMP it takes whole blocks.
var emojiRanges = [...][2]rune{
	{0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3}, {0x25FD, 0x25FE}, {0x2614, 0x2615},
	{0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693}, {0x26A1, 0x26A1}, {0x26AA, 0x26AB}, {0x26BD, 0x26BE},
	{0x26C4, 0x26C5}, {0x26CE, 0x26CE}, {0x26D4, 0x26D4}, {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5},
	{0x26FA, 0x26FA}, {0x26FD, 0x26FD}, {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C},
	{0x274E, 0x274E}, {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0}, {0x27BF, 0x27BF},
	{0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}, {0x1F004, 0x1F004}, {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1FAFF},
}
