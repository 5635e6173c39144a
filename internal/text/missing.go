package text

import "slices"

// maxMissing bounds the characters that a library tells of. Text in a script that no font covers has thousands.
const maxMissing = 16

// noteMissing tells the hook of a grapheme that no face has whole, unless the shaper can make it up from other glyphs.
func (l *Library) noteMissing(grapheme []rune, face *Face) {
	if l.OnMissingCharacter == nil || len(l.missing) >= maxMissing {
		return
	}
	if !slices.ContainsFunc(l.shaper.word(wordStyle{font: face.instance}, grapheme), func(g shapedGlyph) bool { return g.id == 0 }) {
		return
	}
	for _, r := range grapheme {
		if !invisible(r) && !face.has(r) && !slices.Contains(l.missing, r) && l.OnMissingCharacter(r) {
			l.missing = append(l.missing, r)
		}
	}
}
