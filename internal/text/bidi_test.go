package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
)

func TestVisualOrder(t *testing.T) {
	// Capitals stand for Hebrew letters.
	toHebrew := func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r - 'A' + 'א'
		}
		return r
	}
	for _, c := range []struct {
		text    string
		columns float32
		want    string
	}{
		{"ab CD 12 ef", 20, "ab 12 DC ef"},
		{"AB cd 12 EF", 20, "FE cd 12 BA"},
		{"AB 1.5% CD", 20, "DC 1.5% BA"},
		{"ab (CD) EF", 20, "ab (DC) FE"},
		{"ab CD EF GH", 8, "ab FE DC |HG"},
		{"AB!\nab!", 20, "!BA|ab!"},
	} {
		text := strings.Map(toHebrew, c.text)
		p := laidOut(NewLibrary(), text, mono(), Options{}, c.columns*monoWidth)
		var lines []string
		for _, line := range p.Lines() {
			var shown []rune
			for _, run := range p.LineRuns(&line) {
				first := len(shown)
				for cell := run.start; cell < run.end; cell++ {
					r, _ := utf8.DecodeRuneInString(text[p.detail(cell).offset:])
					shown = append(shown, r)
				}
				if run.level&1 == 1 {
					slices.Reverse(shown[first:])
				}
			}
			lines = append(lines, string(shown))
		}
		if got := strings.Join(lines, "|"); got != strings.Map(toHebrew, c.want) {
			t.Errorf("%q shows as %+q, want %q", c.text, got, c.want)
		}
	}
}

func TestDirectionsAgreeWithAnotherResolver(t *testing.T) {
	alphabet := []rune("aא\u0627 1\u0661+,$!()[]\t\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
	random := rand.New(rand.NewPCG(4, 5))
	var ours bidiResolver
	var theirs bidi.Paragraph
	for range 20000 {
		text := make([]rune, 1+random.IntN(12))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		direction, levels := random.IntN(3), make([]uint8, len(text))
		ours.resolve(text, Direction(direction), levels)
		runs := theirs.Segment(text, bidi.Direction(direction))
		for i := range runs.NumRuns() {
			run := runs.Run(i)
			if levels[run.Start] != uint8(run.Level) || slices.ContainsFunc(levels[run.Start:run.End], func(l uint8) bool { return (l&1 == 0) != run.IsLeftToRight() }) {
				t.Fatalf("%+q in direction %d has levels %v, against %+v", string(text), direction, levels, run)
			}
		}
	}
}
