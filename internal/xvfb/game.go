package xvfb

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Main runs a package's tests inside one Update of a game, where they can read an image's pixels, and exits. With no
// display it runs them with no game.
func Main(m *testing.M) {
	if !available() {
		os.Exit(m.Run())
	}
	g := &game{tests: m}
	if err := g.run(); err != nil {
		fmt.Fprintln(os.Stderr, "xvfb:", err)
		os.Exit(1)
	}
	os.Exit(g.code)
}

// NeedGame skips a test if [Main] found no display, or fails it when CI is "true".
func NeedGame(t testing.TB) {
	t.Helper()
	need(t)
}

type game struct {
	tests *testing.M
	code  int
}

// Start has this process and its children open their windows on a private Xvfb, where that is installed.
func Start() (stop func(), err error) {
	display, stop, err := open()
	if err != nil || !installed() {
		return stop, err
	}
	if err := errors.Join(os.Setenv("DISPLAY", display), os.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

func (g *game) run() error {
	stop, err := Start()
	if err != nil {
		return err
	}
	defer stop()
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true})
}

func (g *game) Update() error {
	g.code = g.tests.Run()
	return ebiten.Termination
}

func (*game) Draw(*ebiten.Image) {}

func (*game) Layout(int, int) (int, int) { return 320, 240 }
