package text

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"
)

const tinyBMFont = `info face="Tiny Type" size=-8 bold=0
common lineHeight=10 base=7 pages=1
page id=0 file="a b.png"
char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=3 xadvance=6 page=0
char id=128512 x=4 y=0 width=4 height=4 xadvance=9 page=0
kerning first=65 second=65 amount=-1
`

const tinyBMFontXML = `<?xml version="1.0"?><font><info face="Tiny Type" size="8"/><common lineHeight="10" base="7"/>
<pages><page id="0" file="a b.png"/></pages><chars><char id="65" width="4" height="4" xoffset="1" yoffset="3" xadvance="6"/>
<char id="128512" x="4" width="4" height="4" xadvance="9"/></chars><kernings><kerning first="65" second="65" amount="-1"/></kernings></font>`

func tinyPage(name string) (*image.RGBA, error) {
	if name != "a b.png" {
		return nil, errors.New("no such file")
	}
	return image.NewRGBA(image.Rect(0, 0, 8, 4)), nil
}

func TestABMFontHasItsMeasuresHoweverItIsSaved(t *testing.T) {
	for name, file := range map[string]string{
		"text": tinyBMFont, "XML": tinyBMFontXML, "a BOM and CRLF": "\ufeff" + strings.ReplaceAll(tinyBMFont, "\n", "\r\n"),
		"CR alone": strings.ReplaceAll(tinyBMFont, "\n", "\r"),
	} {
		font, err := ParseBMFont([]byte(file), tinyPage)
		if err != nil || !IsBMFont([]byte(file)) {
			t.Fatalf("%s: %v", name, err)
		}
		lib := NewLibrary()
		lib.Add("", font)
		p := laidOut(lib, "AA😀", Style{Family: "Tiny Type", Size: 16}, Options{}, 100)
		glyphs := allGlyphs(p)
		if size, baseline := p.Measure(100); size.X != 40 || size.Y != 20 || baseline != 14 || glyphs[1].Pos.X != 10 {
			t.Errorf("%s: the text is %v with its baseline at %v, and its glyphs are %v", name, size, baseline, glyphs)
		}
		bitmap, err := new(Rasterizer).Rasterize(GlyphKey{Face: p.Runs()[0].Face, Size: 16, Glyph: glyphs[0].ID})
		if err != nil || bitmap.Color.Rect.Add(bitmap.Offset) != image.Rect(2, -8, 10, 0) {
			t.Errorf("%s: the bitmap is %v: %v", name, bitmap, err)
		}
	}
}

func TestBadBMFontsAreRefusedByCause(t *testing.T) {
	for _, c := range [][3]string{
		{"xadvance=6", "xadvance=six", `line 4: xadvance is "six"`},
		{"a b.png", "gone.png", `line 3: the page "gone.png": no such file`},
		{"x=4", "x=400", "line 5: the character does not lie on page 0"},
		{"size=-8", "size=9000", "must be from 1 to 1024"},
		{"pages=1", "packed=1", "colour channels"},
		{"info ", "BMF\x03", "export it as text or XML"},
	} {
		if _, err := ParseBMFont([]byte(strings.Replace(tinyBMFont, c[0], c[1], 1)), tinyPage); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}

func TestEachLimitOfABMFontFromBothSides(t *testing.T) {
	t.Parallel()
	lines := func(format string, from int) func(int) string {
		return func(count int) string {
			var file strings.Builder
			for i := from; i < count; i++ {
				fmt.Fprintf(&file, format+"\n", i)
			}
			return file.String()
		}
	}
	one := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n) } }
	// A page's name is its height. It has only a corner's worth of pixels, which are clear.
	page := func(name string) (*image.RGBA, error) {
		height, _ := strconv.Atoi(name)
		return &image.RGBA{Rect: image.Rect(0, 0, 8, max(height, 4)), Pix: make([]byte, 32)}, nil
	}
	for _, c := range []struct {
		limit   int
		more    func(int) string
		refusal string
	}{
		{maxBMSize, one("info size=%d"), "from 1 to 1024"},
		{maxBMPages, lines("page id=%d", 1), "line 70: each page needs an id of its own, below 64"},
		{maxBMPixels/8 - 4, one("page id=1 file=%d"), "line 7: its pages exceed the limit of 67108864 pixels"},
		{maxBMGlyphs, lines("char id=%d", 2), "line 65005: its characters exceed the limit of 65000"},
		{maxBMGlyphSide, one("char id=66 width=1 height=%d"), "line 7: the character is 1x2049, over the limit of 2048"},
		{MaxBMFontBytes, func(n int) string { return strings.Repeat(" ", n-len(tinyBMFont)) }, "limit of 16777216"},
	} {
		if testing.Short() && (c.limit == MaxBMFontBytes || c.limit == maxBMGlyphs) {
			continue
		}
		if _, err := ParseBMFont([]byte(tinyBMFont+c.more(c.limit)), page); err != nil {
			t.Errorf("at the limit of %d: %v", c.limit, err)
		}
		if _, err := ParseBMFont([]byte(tinyBMFont+c.more(c.limit+1)), page); !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("got %v, want %q", err, c.refusal)
		}
	}
}

func FuzzBMFont(f *testing.F) {
	f.Add([]byte(tinyBMFont))
	f.Add([]byte(tinyBMFontXML))
	f.Fuzz(func(t *testing.T, data []byte) {
		font, err := ParseBMFont(data, tinyPage)
		if err != nil {
			return
		}
		lib := NewLibrary()
		lib.OnFault = func(err error) { t.Error(err) }
		lib.Add("it", font)
		laidOut(lib, "AA 😀", Style{Family: "it", Size: 16}, Options{}, 100)
		bitmaps := font.designs[0].bitmaps
		_, _ = bitmaps.draw(GlyphKey{Glyph: 1, Size: 0.7 * float32(bitmaps.size)})
	})
}

func TestAFontOfSquaresIsAPixelFont(t *testing.T) {
	const corners = 4
	square := append(appendWords(nil, 1, 0, 0, 100, 100, corners-1, 0), 1, 1, 1, 1)
	head, hhea := make([]byte, 54), make([]byte, 36)
	appendWords(head[:18], 1000)
	appendWords(hhea[:34], 1)
	for want, xs := range map[bool][]int{true: {0, 100, 0, -100}, false: {0, 100, -20, -80}} {
		glyph := appendWords(appendWords(square, xs...), 0, 0, 100, 0)
		font, err := ParseFont(writeTables(map[string][]byte{
			"head": head, "hhea": hhea, "hmtx": appendWords(nil, 100, 0, 0), "maxp": appendWords(nil, 0, 0x5000, 2), "glyf": glyph,
			"loca": appendWords(nil, 0, 0, len(glyph)/2), "cmap": appendWords(nil, 0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 'O', 0, 'O', 0, 1),
		}))
		if err != nil {
			t.Fatal(err)
		}
		lib := NewLibrary()
		lib.Add("it", font)
		if got := laidOut(lib, "O", Style{Family: "it", Size: 16}, Options{}, 100).Runs()[0].Face.IsPixelFont(); got != want {
			t.Errorf("the corners %v make a pixel font: %v", xs, got)
		}
	}
}
