//go:build linux

package ship

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

var (
	coinColor = color.RGBA{255, 200, 60, 255}
	// firstCoin is where the starter game draws it.
	firstCoin = image.Pt(45, 495)
)

// places returns the middle of each named node of the project's UI, in a window of a size.
func (sh shell) places(size string) map[string]image.Point { return sh.placesIn("ui/main.tsx", size) }

func (sh shell) placesIn(file, size string) map[string]image.Point {
	var dump drive.Dump
	must(sh.T, json.Unmarshal([]byte(sh.run("go", "tool", "koromo", "inspect", "-size", size, file)), &dump))
	places := map[string]image.Point{}
	for todo := dump.Roots[0].Children; len(todo) > 0; todo = append(todo[1:], todo[0].Children...) {
		if box := todo[0].Rect; box != nil {
			places[todo[0].TestID] = image.Pt(int(box[0]+box[2]/2), int(box[1]+box[3]/2))
		}
	}
	return places
}

// window is a game that runs on a display of its own.
type window struct {
	shell
	game *process
	id   string
}

// open runs a game, with more variables than the tools that watch it.
func (sh shell) open(program string, env ...string) window {
	return sh.openWith([]string{program}, env...)
}

// openWith is open for a program and its arguments.
func (sh shell) openWith(words []string, env ...string) window {
	need.Programs(sh.T, "Xvfb", "xdotool", "import")
	w := window{shell: sh.with("DISPLAY="+xvfb.Display(sh.T), "LIBGL_ALWAYS_SOFTWARE=1")}
	w.game = start(sh.T, w.with(env...).command(words[0], words[1:]...))
	eventually(sh.T, func() string {
		found, _ := w.command("xdotool", "search", "--onlyvisible", "--name", ".").Output() // it fails until there is one
		if w.id = strings.TrimSpace(string(found)); w.id != "" {
			return ""
		}
		if !w.game.running() {
			sh.Fatal("the game has ended:", w.game.exit)
		}
		return "no window has opened"
	})
	return w
}

func (w window) picture() image.Image {
	data, err := w.command("import", "-window", w.id, "png:-").Output()
	must(w.T, err)
	return decodePNG(w.T, data)
}

func (w window) shows(what string, at image.Point, holds func(color.Color) bool) {
	w.Helper()
	eventually(w.T, func() string {
		if got := w.picture().At(at.X, at.Y); !holds(got) {
			return fmt.Sprintf("%s does not show at %v, which is %v", what, at, got)
		}
		return ""
	})
}

func (w window) click(at image.Point) {
	w.run("xdotool", "mousemove", "--window", w.id, fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "1")
}

// addCoin goes the whole way round: a click, React, Go, and the screen.
func (w window) addCoin(places map[string]image.Point) {
	w.Helper()
	w.shows("the button", places["add"].Add(image.Pt(100, 0)), func(c color.Color) bool {
		red, green, blue, _ := c.RGBA()
		return max(red, green, blue)>>8 > 150 // all around it is dark
	})
	w.click(places["add"])
	w.shows("a coin", firstCoin, func(c color.Color) bool { return near(c, coinColor) })
}

func (w window) quit(places map[string]image.Point) {
	w.Helper()
	w.click(places["quit"])
	eventually(w.T, func() string {
		if w.game.running() {
			return "Quit did not end the game"
		}
		return ""
	})
	must(w.T, w.game.exit)
}
