package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/uitest"
)

var shots = flag.String("shots", "", "a folder to save each page in, and Chromium's picture of the same boxes")

func TestMain(m *testing.M) { uitest.Main(m) }

func open(t *testing.T) (*gallery, *uitest.UI) {
	g := newGallery("ui", uitest.Bundle(t, "ui/main.tsx"))
	return g, uitest.Drive(t, g, nil)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, name string, picture image.Image) {
	if *shots != "" {
		file, err := os.Create(filepath.Join(*shots, name+".png"))
		must(t, err)
		defer file.Close()
		must(t, png.Encode(file, picture))
	}
}

func TestEveryPageShowsWithNoDiagnostic(t *testing.T) {
	g, screen := open(t)
	screen.CheckTypes("ui/game.gen.ts")
	for _, page := range [][2]string{{"Text", "#spans"}, {"Images", "#tint"}, {"Effects", "#dissolve"}, {"States", "pressed"}, {"Widgets", "#gem"}} {
		screen.Click("#page-" + page[0])
		screen.Wait(time.Second)
		screen.Find(page[1])
		g.drawWaves()
		save(t, page[0], screen.Screenshot())
	}
	screen.Click("Sell")
	screen.Wait(time.Second)
	screen.Find("Sell the gem?")
	save(t, "Modal", screen.Screenshot())
}

type box struct {
	Style    map[string]any
	Children []box
}

func (b box) html() string {
	var css, children string
	// Sorting puts each shorthand before its longhands.
	for _, key := range slices.Sorted(maps.Keys(b.Style)) {
		value := fmt.Sprint(b.Style[key])
		if _, isNumber := b.Style[key].(float64); isNumber && !slices.Contains(strings.Fields("flex flexShrink opacity zIndex aspectRatio"), key) {
			value += "px"
		}
		css += strings.ToLower(regexp.MustCompile("[A-Z]").ReplaceAllString(key, "-$0")) + ":" + value + ";"
	}
	for _, child := range b.Children {
		children += child.html()
	}
	return `<div style="` + html.EscapeString(css) + `">` + children + "</div>"
}

func inChromium(t *testing.T, body string) image.Image {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	dir := t.TempDir()
	page, shot := filepath.Join(dir, "page.html"), filepath.Join(dir, "shot.png")
	const defaults = "<!doctype html><style>body{margin:0;background:#0c0f18}div{display:flex;position:relative;box-sizing:border-box}</style>"
	must(t, os.WriteFile(page, []byte(defaults+body), 0o666))
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--user-data-dir=" + dir, "--window-size=1280,900", "--screenshot=" + shot, "file://" + page,
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	if out, err := exec.Command(chromium, flags...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	file, err := os.Open(shot)
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	return picture
}

// unlike returns the share of an area's pixels that differ by more than anti-aliasing does.
func unlike(a, b image.Image, area image.Rectangle) float64 {
	count := 0
	for i := range area.Dx() * area.Dy() {
		x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
		p, q := color.RGBAModel.Convert(a.At(x, y)).(color.RGBA), color.RGBAModel.Convert(b.At(x, y)).(color.RGBA)
		if max(max(p.R, q.R)-min(p.R, q.R), max(p.G, q.G)-min(p.G, q.G), max(p.B, q.B)-min(p.B, q.B)) > 32 {
			count++
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

func TestTheBoxesLookAsInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	data, err := os.ReadFile("ui/boxes.json")
	must(t, err)
	var pages map[string]map[string]box
	must(t, json.Unmarshal(data, &pages))
	_, screen := open(t)
	for page, specimens := range pages {
		screen.Click("#page-" + page)
		screen.Wait(time.Second)
		body, areas := "", map[string]image.Rectangle{}
		for name, specimen := range specimens {
			at := screen.Find("#" + name).Box
			areas[name] = image.Rect(0, 0, int(at.Width), int(at.Height)).Add(image.Pt(int(at.X), int(at.Y)))
			body += box{Children: []box{specimen}, Style: map[string]any{
				"position": "absolute", "left": float64(at.X), "top": float64(at.Y), "width": float64(at.Width), "height": float64(at.Height),
				"padding": 10.0, "backgroundColor": "#161b2b",
			}}.html()
		}
		ours, theirs := screen.Screenshot(), inChromium(t, body)
		save(t, page, ours)
		save(t, page+"-chromium", theirs)
		for name, area := range areas {
			if share := unlike(ours, theirs, area); share > 0.01 {
				t.Errorf("%s: %.1f%% of the pixels differ from Chromium's", name, 100*share)
			}
		}
	}
}
