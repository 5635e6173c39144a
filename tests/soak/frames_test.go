package soak

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/xvfb"
)

// window runs the tests during its Updates. Other packages run theirs in a single one, but Ebitengine frees images only
// between frames.
type window struct {
	// began and ended hand the turn to the tests and back. The end of the tests closes ended.
	began, ended chan struct{}
}

// theWindow is nil if there is no display.
var theWindow *window

func (w *window) Update() error {
	w.began <- struct{}{}
	if _, open := <-w.ended; !open {
		return ebiten.Termination
	}
	return nil
}

func (*window) Draw(*ebiten.Image) {}

func (*window) Layout(int, int) (int, int) { return 16, 16 }

func (w *window) nextFrame() {
	w.ended <- struct{}{}
	<-w.began
}

func TestMain(m *testing.M) {
	flag.Parse()
	code, err := runInWindow(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func runInWindow(m *testing.M) (code int, err error) {
	if testing.Short() {
		return m.Run(), nil
	}
	stop, err := xvfb.Start()
	if err != nil {
		return 0, err
	}
	defer stop()
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return m.Run(), nil
	}
	theWindow = &window{began: make(chan struct{}), ended: make(chan struct{})}
	go func() {
		<-theWindow.began
		code = m.Run()
		close(theWindow.ended)
	}()
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err = ebiten.RunGameWithOptions(theWindow, &ebiten.RunGameOptions{InitUnfocused: true})
	return code, err
}
