package svg

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/koromo-ui/koromo/internal/geom"
)

const opening = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">`

var red = color.RGBA{R: 255, A: 255}

func render(d *Drawing) (*image.RGBA, error) {
	return d.Render(View{Size: geom.Vec{X: 10, Y: 10}, Scale: geom.Vec{X: 2, Y: 2}, Area: image.Rect(0, 0, 20, 20)})
}

func TestFilesAsEditorsSaveThemAreRedInTheMiddle(t *testing.T) {
	const square = `<rect width="10" height="10"`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		`<?xml version="1.0" encoding="UTF-16"?>` + opening + square + ` fill="red"/></svg>`)
	for name, file := range map[string]string{
		"Inkscape's notes and style attributes": `<?xml version="1.0" standalone="no"?><!-- saved -->
			<svg width="10mm" height="10mm" viewBox="0 0 10 10" xmlns="http://www.w3.org/2000/svg" xmlns:ink="urn:ink" xmlns:pod="urn:pod">
			<pod:namedview><ink:grid/></pod:namedview><metadata><rdf xmlns="urn:rdf"/></metadata>
			<g ink:label="Layer 1" style="display:inline">` + square + ` fill="blue" style="fill:#ff0000;fill-opacity:1;stroke:none;-inkscape-stroke:none"/></g></svg>`,
		"Illustrator's entities, classes and switch": `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "urn:ai">]>` + opening +
			`<style type="text/css"><![CDATA[ .st0,.st1{fill:blue} /* later */ .st1{fill:#F00;} ]]></style>
			<switch><foreignObject requiredExtensions="&ns;"/><g>` + square + ` class="st0 st1"/></g></switch></svg>`,
		"Figma's clip and mask": opening + `<g clip-path="url(#c)"><mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="10" height="10">` +
			square + ` fill="#D9D9D9"/></mask><g mask="url(#m)">` + square + ` fill="red"/></g></g><defs><clipPath id="c">` + square + `/></clipPath></defs></svg>`,
		"an id's rule beats a class's": opening + `<style>#a{fill:red} rect.b{fill:blue}</style>` + square + ` id="a" class="b"/></svg>`,
		"a gradient's template":        opening + `<linearGradient id="a"><stop style="stop-color:red"/></linearGradient><radialGradient id="b" xlink:href="#a"/>` + square + ` fill="url('#b')"/></svg>`,
		"a BOM and CRLF":               "\ufeff" + opening + "\r\n<path fill='RED' d='M0,0\r\nH10V10H0Z'/>\r\n</svg>\r\n",
		"UTF-16":                       utf16,
		"Latin-1":                      `<?xml version="1.0" encoding="iso-8859-1"?>` + opening + "<title>caf\xe9</title>" + square + ` fill="red"/></svg>`,
	} {
		drawing, err := Parse([]byte(file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if picture, err := render(drawing); err != nil || picture.RGBAAt(10, 10) != red || len(drawing.Warnings) > 0 {
			t.Errorf("%s: got %v, with %v and the warnings %q", name, picture.RGBAAt(10, 10), err, drawing.Warnings)
		}
	}
}

func TestWhatIsNotDrawnIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		`<text>a</text>`:                                  "<text> is not drawn",
		`<image href="a.png"/>`:                           "<image> is not drawn",
		`<use href="other.svg#a"/>`:                       `a <use> of "other.svg#a"`,
		`<g style="filter:url(#f)"/>`:                     "filter is not drawn",
		`<pattern id="p"/><circle r="1" fill="url(#p)"/>`: "<pattern> is not drawn",
		`<circle r="1" stroke="url(#gone)"/>`:             `no gradient has the id "gone"`,
		`<path d="M0 0L1 1X"/>`:                           "from byte 8 on",
		`<style>a:hover{fill:red}</style>`:                `the style rule "a:hover" is ignored`,
	} {
		drawing, err := Parse([]byte(opening + body + "</svg>"))
		if err != nil {
			t.Fatalf("%s: %v", body, err)
		}
		if !slices.ContainsFunc(drawing.Warnings, func(warning string) bool { return strings.Contains(warning, want) }) {
			t.Errorf("%s: got the warnings %q, want %q", body, drawing.Warnings, want)
		}
	}
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	doubling := `<g id="g0"/>`
	for i := range 40 {
		doubling += fmt.Sprintf(`<g id="g%d"><use href="#g%d"/><use href="#g%[2]d"/></g>`, i+1, i)
	}
	longPath := `<path id="p" d="M0 0` + strings.Repeat("h1", 10_000) + `"/>`
	for _, c := range [][2]string{
		{opening + doubling + "</svg>", "limit of 100000 elements"},
		{opening + strings.Repeat("<g/>", maxElements) + "</svg>", "limit of 100000 elements"},
		{opening + strings.Repeat("<g>", 10_000), "deeper than the limit of 128"},
		{opening + longPath + strings.Repeat(`<use href="#p"/>`, 200) + "</svg>", "limit of 1000000 lines and curves"},
		{opening + `<mask id="m"><g mask="url(#m)"/></mask><g mask="url(#m)"/></svg>`, "#m refers to itself"},
		{`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 10_000) + `">]>` + opening + strings.Repeat("&a;", 1000) + "</svg>", "entities could expand"},
		{`<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>` + opening + "&a;</svg>", "invalid character entity &a;"},
		{"<html></html>", "its first element is <html>"},
		{"", "no <svg> element"},
	} {
		if _, err := Parse([]byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %q", err, c[1])
		}
	}
}

func TestEachLimitOfAFileFromBothSides(t *testing.T) {
	t.Parallel()
	repeat := strings.Repeat
	for _, c := range []struct {
		limit   int
		body    func(count int) string
		refusal string
	}{
		{maxElements, func(n int) string { return repeat("<g/>", n-1) }, "limit of 100000 elements"},
		{maxElements, func(n int) string {
			return `<symbol id="a">` + repeat("<g/>", 998) + "</symbol>" + repeat(`<use href="#a"/>`, 99) + repeat("<g/>", n-99_001)
		}, "limit of 100000 elements, counting each <use>"},
		{maxDepth, func(n int) string { return repeat("<g>", n) + repeat("</g>", n) }, "deeper than the limit of 128"},
		{maxVerbs, func(n int) string { return `<path d="M0 0` + repeat("h1", n-1) + `"/>` }, "limit of 1000000 lines and curves"},
		{maxVerbs, func(n int) string { return `<polyline points="` + repeat("0 0 ", n) + `"/>` }, "limit of 1000000 lines and curves"},
		{maxTextBytes >> 16, func(n int) string {
			return `<symbol id="a" class="` + repeat("a", 1<<16-10) + `"/>` + repeat(`<use href="#a"/>`, n)
		}, "limit of 16 MiB of attributes"},
		// Each match of this rule takes two steps.
		{maxMatches / 5000, func(n int) string { return "<style>" + repeat("g{}", 2500) + "</style>" + repeat("<g/>", n) }, "limit of 5000000 steps"},
	} {
		if testing.Short() && c.limit >= maxElements {
			continue
		}
		if drawing, err := Parse([]byte(opening + c.body(c.limit) + "</svg>")); err != nil || len(drawing.Warnings) > 0 {
			t.Errorf("at the %s: got %v and %v", c.refusal, err, drawing)
		}
		if _, err := Parse([]byte(opening + c.body(c.limit+1) + "</svg>")); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("got %v, want %q", err, c.refusal)
		}
	}
}

func TestDrawingStopsAtItsLimits(t *testing.T) {
	const square = `<rect width="10" height="10" stroke="red"/>`
	for body, want := range map[string]string{
		strings.Repeat(`<g opacity=".9">`, 32) + square + strings.Repeat("</g>", 32): "<nil>",
		strings.Repeat(`<g opacity=".9">`, 33) + square + strings.Repeat("</g>", 33): "nest deeper than the limit of 32",
		strings.Repeat(square, overdraw):                                             "<nil>",
		strings.Repeat(square, 2000):                                                 "too intricate",
	} {
		drawing, err := Parse([]byte(opening + body + "</svg>"))
		if err != nil {
			t.Fatal(err)
		}
		_, err = drawing.Render(View{Size: geom.Vec{X: 10, Y: 10}, Scale: geom.Vec{X: 25, Y: 25}, Area: image.Rect(0, 0, 250, 250)})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzFile(f *testing.F) {
	files, _ := filepath.Glob("../../testdata/paint/assets/*.svg")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte(opening + `<path d="M1e9 0A1 0 0 1 1 0 0z" stroke="red" stroke-width="1e9" stroke-dasharray="1e-9" transform="scale(1e9)skewX(90)"/></svg>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		drawing, err := Parse(data)
		if err != nil {
			return
		}
		picture, _ := render(drawing)
		for i := 0; i < len(picture.Pix); i += 4 {
			if p := picture.Pix[i : i+4]; max(p[0], p[1], p[2]) > p[3] {
				t.Fatalf("the pixel %v is not premultiplied", p)
			}
		}
		drawing.HitAt(geom.Vec{X: 10, Y: 10}, geom.Vec{X: 5, Y: 5}, func(*Element) bool { return false })
	})
}
