package text

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
)

var notoFonts = sync.OnceValues(func() ([]*Font, error) {
	var fonts []*Font
	for _, name := range []string{
		"truetype/noto/NotoColorEmoji.ttf", "truetype/noto/NotoSans-Regular.ttf", "truetype/noto/NotoSansArabic-Regular.ttf",
		"truetype/noto/NotoSansHebrew-Regular.ttf", "truetype/noto/NotoSansDevanagari-Regular.ttf",
		"truetype/noto/NotoSansThai-Regular.ttf", "opentype/noto/NotoSansCJK-Regular.ttc",
	} {
		data, err := os.ReadFile(filepath.Join("/usr/share/fonts", name))
		if err != nil {
			return nil, err
		}
		f, err := ParseFont(data)
		if err != nil {
			return nil, err
		}
		fonts = append(fonts, f)
	}
	return fonts, nil
})

// notoLibrary has the built-in default font, and Noto's as fallbacks.
func notoLibrary(t testing.TB) *Library {
	t.Helper()
	fonts, err := notoFonts()
	if os.IsNotExist(err) && os.Getenv("CI") != "true" {
		t.Skipf("needs Debian's fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji: %v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
	lib := NewLibrary()
	var names []string
	for _, f := range fonts {
		lib.Add("", f)
		names = append(names, f.Family())
	}
	lib.SetFallbacks(names...)
	return lib
}

// mono is a style whose characters are monoWidth wide, on lines 20 high.
func mono() Style {
	return Style{Family: "monospace", Size: monoWidth * 2048.0 / 1229, LineHeight: LineHeight{20, LineHeightPx}}
}

const monoWidth = 10

func laidOut(lib *Library, text string, style Style, options Options, width float32) *Paragraph {
	p := &Paragraph{}
	p.Set(lib, []Span{{Text: text, Style: style}}, options)
	p.Layout(width)
	return p
}

// lineTexts joins the lines with "|", and marks an ellipsis.
func lineTexts(p *Paragraph, text string) string {
	var lines []string
	for _, line := range p.Lines() {
		shown := text[line.Start:line.End]
		for _, run := range p.LineRuns(&line) {
			if run.kind == ellipsisRun {
				shown += "…"
			}
		}
		lines = append(lines, shown)
	}
	return strings.Join(lines, "|")
}

func allGlyphs(p *Paragraph) (glyphs []Glyph) {
	for _, run := range p.Runs() {
		glyphs = p.AppendGlyphs(glyphs, &run)
	}
	return glyphs
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 0.02 }

func nearRect(a, b geom.Rect) bool {
	return near(a.X, b.X) && near(a.Y, b.Y) && near(a.W, b.W) && near(a.H, b.H)
}
