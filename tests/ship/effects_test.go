//go:build linux

package ship

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/sheets"
)

// overTheGame is a last page, whose squares read the starter's dark blue world and run a shader.
const overTheGame = `[
	{ style: { width: 100, backdropFilter: "blur(8px) invert(1)" } },
	{ style: { width: 100, backgroundColor: "yellow", mixBlendMode: "multiply" } },
	{ style: { width: 100, backgroundColor: "red", shader: "swap", shaderUniforms: { Extra: "blue" } } }]`

const swapShader = `//kage:unit pixels
package main
var Extra vec3
func Fragment(dst vec4, src vec2) vec4 { return imageSrc0At(src).grba + vec4(Extra, 0) }
`

func TestEffectsUnderWebGL(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	tool, from, project := sh.buildTool(), sh.inCheckout(), sh.in("game")
	sh.run(tool, "init", "-from", from.dir, "game")
	must(t, os.CopyFS(project.path("ui/assets"), os.DirFS(from.path("testdata/paint/assets"))))
	project.write("ui/assets/swap.kage", swapShader)
	project.edit("main.go", "state.Bind(menu)", `state.Bind(menu); menu.SetShaderFile("swap", "swap.kage")`)

	var all []*sheets.Sheet
	var pages []string
	for _, name := range strings.Fields("basics filter backdrop mask blend background depth") {
		sheet, err := sheets.Open(from.path("testdata/paint/" + name + ".jsonl"))
		must(t, err)
		all, pages = append(all, sheet), append(pages, sheet.Roots())
	}
	project.write("ui/main.tsx", `// @ts-nocheck
		import { createApp, Image, Node } from "koromo"; import { useState } from "react";`+sheets.Component+`
		const pages = [`+strings.Join(append(pages, overTheGame), ",")+`];
		function App() {
			const [page, setPage] = useState(0);
			console.log("page " + page);
			return <Node style={{ flexGrow: 1 }} onClick={() => setPage(page + 1)}><Trees key={page} of={pages[page]} /></Node>;
		}
		export default createApp(<App />);`)

	browser := project.serve(tool, ".")
	for page, sheet := range all {
		browser.logs(fmt.Sprint("page ", page))
		eventually(t, func() string {
			for _, result := range sheet.Compare(browser.picture()) {
				if !result.Passes() {
					return result.String()
				}
			}
			return ""
		})
		browser.click(image.Pt(2, 2))
	}
	eventually(t, func() string {
		picture := browser.picture()
		for i, want := range []color.RGBA{{239, 219, 197, 255}, {16, 36, 0, 255}, {0, 255, 255, 255}} {
			if got := picture.At(100*i+50, 50); !near(got, want) {
				return fmt.Sprintf("square %d over the game is %v, want %v", i, got, want)
			}
		}
		return ""
	})
}
