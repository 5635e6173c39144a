package text

import (
	"strconv"
	"strings"
	"testing"
)

func numbered(prefix string, count int) []string {
	labels := make([]string, count)
	for i := range labels {
		labels[i] = prefix + strconv.Itoa(1000+i)
	}
	return labels
}

// benchmarkFonts runs with the built-in font, which needs no shaper, and with one that kerns.
func benchmarkFonts(b *testing.B, run func(b *testing.B, lib *Library, style Style)) {
	for _, family := range []string{"Go", "Noto Sans"} {
		b.Run(family, func(b *testing.B) {
			lib, style := notoLibrary(b), Style{Family: family, Size: 16}
			laidOut(lib, "warm", style, Options{}, 99)
			b.ReportAllocs()
			run(b, lib, style)
		})
	}
}

func BenchmarkMount1000Labels(b *testing.B) {
	labels := numbered("Iron sword ", 1000)
	benchmarkFonts(b, func(b *testing.B, lib *Library, style Style) {
		for b.Loop() {
			paragraphs := make([]Paragraph, len(labels))
			for i, label := range labels {
				paragraphs[i].Set(lib, []Span{{Text: label, Style: style}}, Options{})
				paragraphs[i].Layout(200)
			}
		}
	})
}

// BenchmarkLiveLabel has more values than the word cache holds, so it cannot lean on that.
func BenchmarkLiveLabel(b *testing.B) {
	labels := numbered("Score: ", 4*maxCachedWords)
	benchmarkFonts(b, func(b *testing.B, lib *Library, style Style) {
		var p Paragraph
		for i := 0; b.Loop(); i++ {
			p.Set(lib, []Span{{Text: labels[i%len(labels)], Style: style}}, Options{})
			p.Layout(200)
		}
	})
}

func BenchmarkMeasure450Characters(b *testing.B) {
	p := laidOut(NewLibrary(), strings.Repeat("The quick brown fox jumps over the lazy dog. ", 10), Style{Size: 16}, Options{}, 0)
	b.ReportAllocs()
	for b.Loop() {
		p.Measure(300)
	}
}

func BenchmarkOneMebibyte(b *testing.B) {
	for name, piece := range map[string]string{
		"words": "lorem ipsum ", "one word": "x", "Arabic": "مرحبا ", "Japanese": "今日は、", "marks": "\u0301",
		"invalid": "\xff", "brackets": "א(1)", "isolates": "\u2067", "newlines": "\n",
	} {
		b.Run(name, func(b *testing.B) {
			lib, text := notoLibrary(b), strings.Repeat(piece, 1<<20/len(piece))
			for b.Loop() {
				laidOut(lib, text, Style{Size: 16}, Options{Wrap: WrapWordOrCharacter}, 300)
			}
		})
	}
}

func BenchmarkRasterize(b *testing.B) {
	for name, text := range map[string]string{"letter": "g", "emoji": "😀"} {
		b.Run(name, func(b *testing.B) {
			var r Rasterizer
			key := keyFor(notoLibrary(b), text, Style{Size: 24})
			for b.Loop() {
				if _, err := r.Rasterize(key); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
