package svg

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
)

// costlyFiles are within the limit of a file's size, and each asks for minutes of work or gigabytes of memory.
func costlyFiles() map[string]string {
	repeat := strings.Repeat
	uses := func(count int) string { return repeat(`<use href="#a"/>`, count) }
	const square = `<rect width="9" height="9"/>`
	bends := func(count int) string { return "M0 0" + repeat("s9e3 9 0 1", count) }
	return map[string]string{
		"one path of many bends":    `<path stroke="red" d="` + bends(700_000) + `"/>`,
		"many paths of many bends":  repeat(`<path stroke="red" fill="none" stroke-dasharray="0 1e9" d="`+bends(4000)+`"/>`, 190),
		"many round joins":          `<path stroke="red" stroke-width="1e6" stroke-linejoin="round" d="M0 0` + repeat("h9h-9", 490_000) + `"/>`,
		"many round dashes":         `<path id="a" stroke="red" stroke-width="1e6" stroke-linecap="round" stroke-dasharray="1" d="M1e4 9h4e4"/>` + uses(40_000),
		"inherited dashes":          `<g stroke="red" stroke-dasharray="` + repeat("0 ", 1<<20) + `">` + repeat(square, 90_000) + "</g>",
		"an inherited id":           `<g id="a"/>` + ids(20) + `<g fill="url(#` + repeat("a", 4<<20) + `)">` + repeat(square, 90_000) + "</g>",
		"a reused viewBox":          `<symbol id="a" viewBox="` + repeat("1 ", 1<<20) + `"/>` + uses(40_000),
		"reused points":             `<symbol id="a"><polygon points="` + repeat(" ", 4<<20) + `"/></symbol>` + repeat(`<use href="#a" width="1"/><use href="#a" width="2"/>`, 15_000),
		"reused definitions":        `<g id="a">` + repeat("<defs/>", 50_000) + "</g>" + uses(45_000),
		"a gradient's transform":    `<linearGradient id="a" gradientTransform="` + repeat("scale(1)", 1<<18) + `"/><g fill="url(#a)">` + repeat(square, 90_000) + "</g>",
		"a stop's colour":           `<linearGradient id="a"><stop stop-color="` + repeat("A", 4<<20) + `"/></linearGradient><g fill="url(#a)">` + repeat(square, 90_000) + "</g>",
		"a rule with a long value":  `<style>g{transform:` + repeat("scale(1)", 1<<18) + `}</style>` + repeat("<g/>", 90_000),
		"a rule with a long name":   `<style>g{` + repeat("a", 4<<20) + `:1}</style>` + repeat(`<g a="" b="" c="" d="" e="" f="" g="" h="" i=""/>`, 70_000),
		"a selector of many parts":  `<style>` + repeat(".b", 400_000) + `{fill:red}</style><g class="` + repeat("a ", 400_000) + `b"/>`,
		"an ancestor's many parts":  `<style>.b g{fill:red}</style><g class="` + repeat("a ", 1<<20) + `">` + repeat("<g/>", 90_000) + "</g>",
		"many declarations of type": repeat("<!a>", 1<<20),
		"nested rules":              `<style>` + repeat("a{", 1<<20) + `</style>`,
		"nested at-rules":           `<style>` + repeat("@media{", 1<<19) + `</style>`,
	}
}

func ids(count int) (elements string) {
	for i := range count {
		elements += fmt.Sprintf(`<g id="g%d"/>`, i)
	}
	return elements
}

// A file that is neither refused nor cut short makes the test run out of time or memory.
func TestCostlyFilesTakeBoundedWork(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: each file goes as far as the limits let it")
	}
	for name, body := range costlyFiles() {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			drawing, err := Parse([]byte(opening + body + "</svg>"))
			if err == nil {
				_, err = render(drawing)
				drawing.HitAt(geom.Vec{X: 10, Y: 10}, geom.Vec{X: 5, Y: 5}, func(*Element) bool { return false })
			}
			runtime.ReadMemStats(&after)
			allocated := (after.TotalAlloc - before.TotalAlloc) >> 20
			t.Logf("%d MiB, %v", allocated, err)
			if allocated > 2048 {
				t.Errorf("it allocated %d MiB", allocated)
			}
		})
	}
}
