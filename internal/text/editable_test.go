package text

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestAnEditedParagraphEqualsOneSetAtOnce(t *testing.T) {
	t.Parallel()
	latin := []string{"x", "word ", "two words ", " ", "\n", "\n\n", "(1) ", "é", "\u0301", "\t", "well-known ", strings.Repeat("long", 20)}
	for seed := range uint64(24) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 2))
			pieces := [][]string{latin[:4], latin, append(latin, "שלום ", "你好")}[seed%3]
			options := Options{Wrap: []Wrap{WrapWordOrCharacter, WrapWordOrCharacter, WrapWord, WrapNone}[seed%4], Align: Align(seed / 4 % 6)}
			var content []string
			for range 250 {
				content = append(content, pieces[random.IntN(len(pieces))])
			}
			lib := NewLibrary()
			var editable Editable
			var edited, fresh Paragraph
			for step := range 60 {
				at := []int{0, len(content), random.IntN(len(content)), random.IntN(len(content))}[random.IntN(4)]
				gone := min(random.IntN(3), len(content)-at)
				at = max(0, at-step%2)
				var added []string
				for range random.IntN(4) {
					added = append(added, pieces[random.IntN(len(pieces))])
				}
				content = append(content[:at:at], append(added, content[at+gone:]...)...)
				span := Span{Text: strings.Join(content, ""), Style: Style{Size: 15}}
				editable.Set(&edited, lib, span, options)
				new(Editable).Set(&fresh, lib, span, options)
				edited.Layout(200)
				fresh.Layout(200)
				if !reflect.DeepEqual(edited.Lines(), fresh.Lines()) || !reflect.DeepEqual(edited.Runs(), fresh.Runs()) {
					t.Fatalf("step %d: the layouts differ", step)
				}
			}
			if edited.MaxContentWidth() == fresh.MaxContentWidth() && seed%3 < 2 {
				t.Error("the last edit shaped all of the text")
			}
		})
	}
}
