package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestLettersKeepClustersWholeAndGlyphsInPlace(t *testing.T) {
	lib := notoLibrary(t)
	// Each letter is written as its graphemes' numbers, with a plus where it joins the one before.
	for content, want := range map[string]string{
		"e\u0301\u0323x": "0 1",
		"a👨‍👩‍👧b":        "0 1 2",
		"אב ג":           "0 1 2 3",
		"سلام من":        "0 +1 +2 +3 4 5 +6",
	} {
		p := laidOut(lib, content, Style{Size: 20}, Options{}, 500)
		var numbers Numbering
		numbers.Count(p, 1)
		var all []Letter
		line := &p.Lines()[0]
		for _, run := range p.LineRuns(line) {
			letters := p.AppendLetters(nil, line, &run, &numbers)
			var glyphs []Glyph
			for i := range letters {
				part := p.Part(&run, letters[i:i+1])
				glyphs = p.AppendGlyphs(glyphs, &part)
			}
			same := func(a, b Glyph) bool { return a.ID == b.ID && near(a.Pos.X, b.Pos.X) && a.Pos.Y == b.Pos.Y }
			if whole := p.AppendGlyphs(nil, &run); !slices.EqualFunc(glyphs, whole, same) {
				t.Errorf("%q: its letters have the glyphs %v, and its run %v", content, glyphs, whole)
			}
			all = append(all, letters...)
		}
		slices.SortFunc(all, func(a, b Letter) int { return int(a.First - b.First) })
		var got []string
		for _, letter := range all {
			for number := letter.First; number <= letter.Last; number++ {
				got = append(got, map[bool]string{true: "+"}[letter.Joined]+fmt.Sprint(number))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got the letters %v, want %s", content, got, want)
		}
	}
}
