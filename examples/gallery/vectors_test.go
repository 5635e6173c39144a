package main

import (
	"flag"
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/uitest"
)

var iconsDir = flag.String("icons", "ui/assets", "a folder of SVG files, of which an even sample is compared with Chromium's pictures")

func openVectors(t *testing.T) *uitest.UI {
	_, screen := open(t)
	screen.Click("#page-Vectors")
	screen.Wait(time.Second)
	return screen
}

func TestTheChartNamesTheDayUnderThePointer(t *testing.T) {
	screen := openVectors(t)
	screen.Move("#day-3")
	screen.Wait(time.Second)
	screen.Find("Day 4: 260 gold")
	save(t, "Vectors", screen.Screenshot())
}

func TestTheSkillTreeZoomsAndTakesClicks(t *testing.T) {
	screen := openVectors(t)
	screen.Move("#skills")
	screen.Wheel(0, -300)
	screen.Click("#skill-Blades")
	screen.Wait(time.Second)
	// At twice the size, the disc lies twice as far from the middle, and has a radius of 68.
	window := screen.Find("#skills").Box
	picture := screen.Screenshot()
	save(t, "Vectors-zoomed", picture)
	if got := picture.RGBAAt(int(window.X)+40, int(window.Y)+375-55); got.R != 0xff || got.G != 0xcf {
		t.Errorf("the learnt skill is %v, not gold", got)
	}
}

// The icons lie in a grid that fills the screen.
const iconSide, iconColumns, iconCount = 64, 20, 220

// compareIcons shows TSX that declares icons, and the same icons' HTML in Chromium.
func compareIcons(t *testing.T, names []string, source, html string, assets fs.FS) {
	dir := t.TempDir()
	modules, err := filepath.Abs("../../node_modules")
	must(t, err)
	need.Symlink(t, modules, filepath.Join(dir, "node_modules"))
	source += `import { createApp, Node } from "koromo";
		export default createApp(<Node style={{ flexGrow: 1, flexWrap: "wrap", alignContent: "start", background: "#789" }}>{icons}</Node>);`
	must(t, os.WriteFile(filepath.Join(dir, "main.tsx"), []byte(source), 0o666))
	screen := uitest.New(t, reactbridge.Options{Source: uitest.Bundle(t, filepath.Join(dir, "main.tsx")), Assets: assets})
	for _, diagnostic := range screen.Diagnostics() {
		t.Error(diagnostic)
	}
	ours := screen.Screenshot()
	theirs := inChromium(t, `<div style="width:1280px;height:720px;flex-wrap:wrap;align-content:start;color:#fff;background:#789">`+html+"</div>")
	save(t, t.Name(), ours)
	save(t, t.Name()+"-chromium", theirs)
	for i, name := range names {
		cell := image.Rect(0, 0, iconSide, iconSide).Add(image.Pt(i%iconColumns, i/iconColumns).Mul(iconSide))
		if share := unlike(ours, theirs, cell); share > 0.02 {
			t.Errorf("%s: %.1f%% of the pixels differ from Chromium's", name, 100*share)
		}
	}
}

func TestLucidesComponentsLookAsInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	const render = `
		import { createElement } from "react";
		import { renderToStaticMarkup } from "react-dom/server";
		import { icons } from "lucide-react";
		const names = Object.keys(icons).filter((_, i) => i % 7 === 0).slice(0, Number(process.argv[1]));
		console.log(names.join(","));
		for (const name of names) console.log(renderToStaticMarkup(createElement(icons[name], { size: 64 })));`
	out, err := exec.Command("node", "--input-type=module", "-e", render, fmt.Sprint(iconCount)).Output()
	must(t, err)
	names, html, _ := strings.Cut(string(out), "\n")
	source := fmt.Sprintf(`import { %s } from "lucide-react";
		const icons = [%[1]s].map((Icon, i) => <Icon key={i} size={64} />);`, aliased(names))
	compareIcons(t, strings.Split(names, ","), source, html, nil)
}

// aliased gives each icon its longer name, which no import of koromo's has.
func aliased(names string) string { return strings.ReplaceAll(names, ",", "Icon,") + "Icon" }

func TestSVGFilesLookAsInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	dir, err := filepath.Abs(*iconsDir)
	must(t, err)
	all, err := fs.Glob(os.DirFS(dir), "*.svg")
	must(t, err)
	if len(all) == 0 {
		t.Fatal("the folder has no SVG file")
	}
	var names []string
	source, html := `import { Image } from "koromo"; const icons = <>`, ""
	for i := range min(len(all), iconCount) {
		name := all[i*len(all)/min(len(all), iconCount)]
		names = append(names, name)
		source += fmt.Sprintf(`<Image src=%q style={{ width: 64, height: 64, objectFit: "fill" }} />`, name)
		html += fmt.Sprintf(`<img src="file://%s" width=64 height=64>`, filepath.Join(dir, name))
	}
	compareIcons(t, names, source+"</>;", html, os.DirFS(dir))
}
