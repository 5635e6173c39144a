package main

import (
	"errors"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/display"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

// window runs one frame at a time, and stands still in between. It opens when it is first asked to.
type window struct {
	frames  chan frame
	done    chan error
	current *frame
	// held says that current came before the game began, and has yet to run.
	held bool
}

// frame is a game's Update and Draw. Both run on one thread.
type frame struct {
	update func()
	draw   func(screen *ebiten.Image)
}

// withWindow calls use on another goroutine, since Ebitengine needs the main one and runs only once in a process.
func withWindow(use func(*window) error) error {
	w := &window{frames: make(chan frame), done: make(chan error)}
	var useErr error
	go func() {
		defer close(w.frames)
		useErr = use(w)
	}()
	first, wanted := <-w.frames
	if !wanted {
		return useErr
	}
	w.current, w.held = &first, true
	err := w.open()
	if w.current != nil {
		w.done <- err
	}
	for range w.frames {
		w.done <- err
	}
	return errors.Join(useErr, err)
}

// needDisplay starts Xvfb if there is no display.
func needDisplay() (stop func(), err error) {
	if display.Check() == nil {
		return func() {}, nil
	}
	return xvfb.Start()
}

func (w *window) open() error {
	stop, err := needDisplay()
	if err != nil {
		return err
	}
	defer stop()
	if err := display.Check(); err != nil {
		return err
	}
	ebiten.SetWindowSize(screenWidth, screenHeight)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: true})
}

func (w *window) run(f frame) error {
	w.frames <- f
	return <-w.done
}

// Update ends the last frame only now, when its drawing has gone to the GPU.
func (w *window) Update() error {
	if w.held {
		runtime.LockOSThread()
	} else {
		w.done <- nil
		w.current = nil
		next, more := <-w.frames
		if !more {
			return ebiten.Termination
		}
		w.current = &next
	}
	w.held = false
	w.current.update()
	return nil
}

func (w *window) Draw(screen *ebiten.Image) { w.current.draw(screen) }

func (*window) Layout(int, int) (width, height int) { return screenWidth, screenHeight }
