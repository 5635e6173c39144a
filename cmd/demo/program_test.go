package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

// patience is generous, since software rendering on a busy machine may take seconds for a frame.
const patience = 3 * time.Minute

func TestTheProgram(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("slow: it builds the demo and opens its window")
	}
	program := filepath.Join(t.TempDir(), "demo.exe")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	t.Run("with no display", func(t *testing.T) { testWithNoDisplay(t, program) })
	t.Run("in a window", func(t *testing.T) { testInAWindow(t, program) })
}

func testWithNoDisplay(t *testing.T, program string) {
	if runtime.GOOS != "linux" {
		t.Skip("this system always has a display")
	}
	summary := []string{"There is no display", `"Dive in"`, "After 300 ticks", `"0:04"`}
	for _, c := range []struct {
		dir, args string
		status    int
		says      []string
	}{
		{"../..", "", 0, summary},
		{".", "-engine JSC", 0, summary},
		{".", "-engine v8", 1, []string{`-engine is quickjs or jsc, not "v8"`}},
		{".", "-record ui", 1, []string{"open ui: is a directory"}},
		{t.TempDir(), "", 1, []string{"run the demo from the repository's root"}},
	} {
		command := exec.Command(program, strings.Fields(c.args)...)
		config := t.TempDir()
		command.Dir, command.Env = c.dir, append(xvfb.Env(""), "XDG_CONFIG_HOME="+config)
		out, _ := command.CombinedOutput()
		equal(t, fmt.Sprintf("the status of %q in %s, which said %s", c.args, c.dir, out), command.ProcessState.ExitCode(), c.status)
		for _, part := range c.says {
			equal(t, fmt.Sprintf("whether %s has %s", out, part), bytes.Contains(out, []byte(part)), true)
		}
		written, _ := os.ReadDir(config)
		equal(t, "the files in the user's folder", len(written), 0)
	}
}

func testInAWindow(t *testing.T, program string) {
	w := startProgram(t, xvfb.Env(xvfb.Display(t)), program)
	equal(t, "the program's complaints", w.play(), "")
}

// play goes through the menus and a run until the program ends, and returns what that has written to standard error.
func (w *window) play() (complaints string) {
	t := w.t
	// The same UI with no display says where things are.
	twin := newPlayer(t)
	place := func(target string) image.Point {
		twin.Wait(time.Second)
		box := twin.Find(target).Box
		return image.Pt(int(box.X+box.Width)-24, int(box.Y+box.Height/2))
	}
	visit := func(target string) image.Point {
		defer twin.Click(target)
		return place(target)
	}
	gold := func(r, g, b uint32) bool { return r > 230 && g > 150 && b < 130 }
	green := func(r, g, b uint32) bool { return r < 110 && g > 140 && b < 150 }

	w.await("the window", w.findWindow)
	w.awaitPixel("the title menu", place("#play"), gold)
	w.click(visit("#open-settings"))
	w.awaitPixel("the settings", place("#done"), gold)

	w.click(place("#name"))
	w.awaitPixel("the name's focused border", place("#name").Add(image.Pt(23, 0)), gold)
	const name = "Shrimp & Co. 42"
	// With no delay, the chord and the text fall in one tick, as a quick typist's do in a slow frame.
	w.xdotool("key", "--delay", "0", "ctrl+a", "type", "--delay", "0", name)
	// The title has the name from Go's store, so it went all the way there and back.
	w.awaitRecorded("a bite of " + name + ".")
	w.xdotool("key", "BackSpace")
	w.awaitRecorded("a bite of Shrimp & Co. 4.")
	w.tradeByClipboard("Shrimp & Co. 4")

	w.click(visit("#done"))
	w.awaitPixel("the title menu again", place("#play"), gold)
	w.click(visit("#play"))
	w.awaitPixel("the health bar", place("#health").Sub(image.Pt(100, 0)), green)
	w.xdotool("key", "Escape")
	twin.Key("Escape")
	w.awaitPixel("the pause menu", place("#resume"), gold)
	w.click(visit("#leave"))
	w.awaitPixel("the title menu at last", place("#play"), gold)
	w.click(place("#quit"))
	w.await("the program's end", func() bool { return w.ended.Err() != nil })
	equal(t, "the exit status", w.command.ProcessState.ExitCode(), 0)
	saved, _ := os.ReadFile(filepath.Join(w.saves, "localStorage.json"))
	equal(t, fmt.Sprintf("whether the save %s has the name", saved), bytes.Contains(saved, []byte("Crevette")), true)
	// ALSA's own library says that there is no audio device.
	return regexp.MustCompile(`(?m)^ALSA lib .*\n`).ReplaceAllString(w.log.String(), "")
}

// tradeByClipboard gives the name to another program, and takes a new one from that.
func (w *window) tradeByClipboard(name string) {
	w.xdotool("key", "ctrl+a", "ctrl+c")
	w.awaitClipboard(name)
	const pasted = "Crevette pâle"
	other := exec.CommandContext(w.t.Context(), "xclip", "-in", "-quiet", "-selection", "clipboard")
	other.Env = w.command.Env
	other.Stdin = strings.NewReader(pasted)
	if err := other.Start(); err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _ = other.Wait() }) // The test's context ends it.
	w.awaitClipboard(pasted)
	// Nothing says when Wine has taken the new text into its own clipboard.
	w.await("the pasted name", func() bool {
		w.xdotool("key", "ctrl+a", "ctrl+v")
		return w.hasRecorded("a bite of " + pasted + ".")
	})
}

// window is the program on an X display.
type window struct {
	t                 *testing.T
	command           *exec.Cmd
	ended             context.Context
	log               bytes.Buffer
	id, record, saves string
	// found is where the last awaited text ends in the recording.
	found int
}

func startProgram(t *testing.T, env []string, program string, args ...string) *window {
	need.Programs(t, "xdotool", "import", "xclip")
	w := &window{t: t, record: filepath.Join(t.TempDir(), "demo.brrp"), saves: t.TempDir()}
	w.command = exec.CommandContext(t.Context(), program, append(args, "-record", w.record, "-saves", w.saves)...)
	// The game must go on with no audio device, and a test must not be heard.
	w.command.Env = slices.Concat(env, []string{"PULSE_SERVER=unix:" + filepath.Join(w.saves, "no-server"), "ALSA_CONFIG_PATH=" + os.DevNull})
	w.command.Stderr = &w.log
	if err := w.command.Start(); err != nil {
		t.Fatal(err)
	}
	var end func()
	w.ended, end = context.WithCancel(context.Background())
	go func() {
		defer end()
		_ = w.command.Wait() // The test reads the status.
	}()
	t.Cleanup(func() {
		<-w.ended.Done()
		t.Log(&w.log)
	})
	return w
}

func (w *window) findWindow() bool {
	id, err := w.tool("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "^Deep Fry$")
	w.id = string(bytes.TrimSpace(id))
	return err == nil
}

func (w *window) tool(name string, args ...string) ([]byte, error) {
	command := exec.Command(name, args...)
	command.Env = w.command.Env
	return command.Output()
}

func (w *window) xdotool(args ...string) {
	w.t.Helper()
	if _, err := w.tool("xdotool", args...); err != nil {
		w.t.Fatal("xdotool ", args, ": ", err)
	}
}

func (w *window) click(at image.Point) {
	w.t.Helper()
	w.xdotool("mousemove", "--window", w.id, fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "1")
}

func (w *window) await(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(200 * time.Millisecond) {
		hopeless := w.ended.Err() != nil || time.Now().After(deadline)
		if done() {
			return
		}
		if hopeless {
			w.t.Fatal("waited in vain for ", what)
		}
	}
}

func (w *window) awaitPixel(what string, at image.Point, matches func(r, g, b uint32) bool) {
	w.t.Helper()
	w.await(what, func() bool {
		data, _ := w.tool("import", "-silent", "-window", w.id, "-crop", fmt.Sprintf("1x1+%d+%d", at.X, at.Y), "png:-")
		pixel, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return false
		}
		r, g, b, _ := pixel.At(0, 0).RGBA()
		return matches(r>>8, g>>8, b>>8)
	})
}

func (w *window) awaitRecorded(text string) {
	w.t.Helper()
	w.await(fmt.Sprintf("a frame with the text %q", text), func() bool { return w.hasRecorded(text) })
}

func (w *window) awaitClipboard(want string) {
	w.t.Helper()
	w.await(fmt.Sprintf("%q on the clipboard", want), func() bool {
		// xclip waits for ever if the clipboard's owner goes before it has answered.
		text, _ := w.tool("timeout", "10", "xclip", "-out", "-selection", "clipboard")
		return string(text) == want
	})
}

// hasRecorded looks only past the last text that it found, since a name that is being typed passes through shorter ones.
func (w *window) hasRecorded(text string) bool {
	frames, _ := os.ReadFile(w.record)
	at := bytes.Index(frames[min(w.found, len(frames)):], []byte(text))
	if at >= 0 {
		w.found += at + len(text)
	}
	return at >= 0
}
