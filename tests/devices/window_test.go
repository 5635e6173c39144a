//go:build linux

package devices

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

// window is the game of playInWindow, on a display of its own.
type window struct {
	t        *testing.T
	env      []string
	id       string
	commands io.Writer
	answers  *bufio.Scanner
}

// openWindow shows ui/form.tsx at a scale in percent.
func openWindow(t *testing.T, kind string, percent int) *window {
	if testing.Short() {
		t.Skip("slow: it opens a window")
	}
	t.Parallel()
	need.Programs(t, "Xvfb", "xdotool", "xprop", "import")
	w := &window{t: t, env: xvfb.Env(xvfb.Display(t))}
	w.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", 96*percent/100))
	self, err := os.Executable()
	w.must(err)
	game := exec.CommandContext(t.Context(), self, bundled(t, "ui/form.tsx"))
	game.Env = append(slices.Clip(w.env), windowVariable+"="+kind)
	game.Stderr = t.Output()
	w.commands, err = game.StdinPipe()
	w.must(err)
	answers, err := game.StdoutPipe()
	w.must(err)
	w.answers = bufio.NewScanner(answers)
	w.must(game.Start())
	t.Cleanup(func() { _ = game.Wait() }) // The test's context has killed it.
	w.ask("")
	w.id = strings.TrimSpace(string(w.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "form")))
	return w
}

func (w *window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) run(program string, args ...string) []byte {
	w.t.Helper()
	command := exec.Command(program, args...)
	command.Env, command.Stderr = w.env, w.t.Output()
	output, err := command.Output()
	w.must(err)
	return output
}

// ask gives the game a command, which may be empty, and returns what it has printed by the time that it answers.
func (w *window) ask(command string) (lines []string) {
	w.t.Helper()
	_, err := fmt.Fprintln(w.commands, command)
	w.must(err)
	for w.answers.Scan() {
		if w.answers.Text() == "answered" {
			return lines
		}
		lines = append(lines, w.answers.Text())
	}
	w.t.Fatal("the game has ended")
	return nil
}

func (w *window) tell(command string, want ...string) {
	w.t.Helper()
	if got := w.ask(command); !slices.Equal(got, want) {
		w.t.Fatalf("the game printed %q, want %q", got, want)
	}
}

// do runs xdotool, and checks what the game prints.
func (w *window) do(actions string, want ...string) {
	w.t.Helper()
	w.run("xdotool", strings.Fields(actions)...)
	w.tell("", want...)
}

func (w *window) moveTo(at image.Point) {
	w.t.Helper()
	w.do(fmt.Sprint("mousemove --window ", w.id, " ", at.X, " ", at.Y))
}

func (w *window) picture() image.Image {
	picture, err := png.Decode(bytes.NewReader(w.run("import", "-window", w.id, "png:-")))
	w.must(err)
	return picture
}

func (w *window) shows(at image.Point, want color.RGBA) {
	w.t.Helper()
	if got := color.RGBAModel.Convert(w.picture().At(at.X, at.Y)); got != want {
		w.t.Fatalf("the pixel at %v is %v, want %v", at, got, want)
	}
}

var (
	overTheGame = image.Pt(380, 280)
	blue, red   = color.RGBA{0, 0, 255, 255}, color.RGBA{255, 0, 0, 255}
)

func TestNoWindowSizeBlursAtAFractionalScale(t *testing.T) {
	for _, percent := range []int{125, 150} {
		t.Run(fmt.Sprint(percent), func(t *testing.T) {
			w := openWindow(t, "run", percent)
			for width := 601; width <= 605; width++ {
				height := 1010 - width
				w.run("xdotool", "windowsize", "--sync", w.id, fmt.Sprint(width), fmt.Sprint(height))
				w.ask("")
				picture := w.picture()
				for x := range width {
					const y = 390
					if got, want := color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y, uint8(255*((x+y)%2)); got != want {
						t.Fatalf("at %dx%d, the checkerboard has %d at x = %d, want %d", width, height, got, x, want)
					}
				}
				// The last row ends at 300 by 240 logical pixels.
				corner := image.Pt(3*percent, 24*percent/10)
				w.shows(corner.Sub(image.Pt(1, 1)), blue)
			}
		})
	}
}

func TestACapturedCursorIsTheGames(t *testing.T) {
	w := openWindow(t, "run", 100)
	w.moveTo(placeOf(hudRow))
	w.do("click 1", "the HUD is clicked")
	w.shows(placeOf(hudRow), red)

	w.tell("captured")
	w.tell("report", "captured, crosshair false, over the UI false")
	w.shows(placeOf(hudRow), blue)
	w.do("click 1", "game: a shot")
	w.do("click 5", "game: the wheel")
	w.do("mousemove_relative -- 0 -40")
	w.do("mousemove_relative 0 40")
	w.tell("report", "captured, crosshair false, over the UI false")

	w.tell("visible")
	w.moveTo(placeOf(hudRow))
	w.do("click 1", "the HUD is clicked")
}

func TestTheGameGetsItsOwnCursorBack(t *testing.T) {
	w := openWindow(t, "run", 100)
	w.moveTo(overTheGame)
	w.tell("crosshair")
	for _, mode := range []string{"visible", "hidden"} {
		w.tell(mode)
		w.moveTo(placeOf(noCursorRow))
		w.tell("report", "hidden, crosshair false, over the UI true")
		w.moveTo(overTheGame)
		w.tell("report", mode+", crosshair true, over the UI false")
	}

	w.tell("visible")
	w.moveTo(placeOf(noCursorRow))
	w.tell("captured")
	w.tell("report", "captured, crosshair true, over the UI false")
}

func TestTheKeypadEditsWithNumLockOff(t *testing.T) {
	w := openWindow(t, "run", 100)
	w.moveTo(placeOf(nameRow))
	w.do("click 1")
	w.do("key a", "name: a")
	w.do("key b", "name: ab")
	// These are X's codes for the keypad's 7, its dot and its 1.
	w.do("key 79")
	w.do("key 91", "name: b")
	w.do("key 87")
	w.do("key Num_Lock")
	w.do("key 79", "name: b7")
}

func TestAPausedGameIsToldHowToKeepItsUIAlive(t *testing.T) {
	w := openWindow(t, "small screen", 100)
	w.moveTo(overTheGame)
	said := w.ask("pause")
	for tries := 0; len(said) == 0 && tries < 100; tries++ {
		said = w.ask("")
	}
	if len(said) != 1 || !strings.Contains(said[0], "KeepDrawing") {
		t.Fatalf("the game printed %q", said)
	}
	w.moveTo(placeOf(hudRow))
	w.shows(placeOf(hudRow), blue)

	w.tell("keep drawing")
	w.shows(placeOf(hudRow), red)
	w.moveTo(overTheGame)
	w.shows(placeOf(hudRow), blue)
	w.shows(overTheGame, color.RGBA{0, 128, 0, 255})
}
