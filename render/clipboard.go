//go:build !js

package render

import (
	"errors"
	"runtime"
	"syscall"
	"time"

	"github.com/atotto/clipboard"

	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

// systemClipboard works on other goroutines, since the system's clipboard may be another process that never answers.
type systemClipboard struct {
	// written is closed once the latest write has ended. A read waits for that, and so gets what was written.
	written chan struct{}
	read    func() (string, error)
	write   func(string) error
}

func newSystemClipboard() widgets.Clipboard {
	return clipboardOf(runtime.GOOS)
}

func clipboardOf(goos string) *systemClipboard {
	c := &systemClipboard{written: make(chan struct{}), read: clipboard.ReadAll, write: clipboard.WriteAll}
	if goos == "darwin" {
		c.read, c.write = readPasteboard, writePasteboard
	}
	close(c.written)
	return c
}

func (c *systemClipboard) Read() <-chan widgets.ClipboardResult {
	answer := make(chan widgets.ClipboardResult, 1)
	written := c.written
	go func() {
		awaitBriefly(written)
		text, err := c.read()
		// On Windows, a clipboard that holds no text gives an error whose code is that of success.
		if errors.Is(err, syscall.Errno(0)) {
			err = nil
		}
		answer <- widgets.ClipboardResult{Text: text, Err: err}
	}()
	return answer
}

func (c *systemClipboard) Write(text string) <-chan widgets.ClipboardResult {
	answer := make(chan widgets.ClipboardResult, 1)
	earlier := c.written
	written := make(chan struct{})
	c.written = written
	go func() {
		defer close(written)
		awaitBriefly(earlier)
		answer <- widgets.ClipboardResult{Err: c.write(text)}
	}()
	return answer
}

// awaitBriefly keeps one write that is stuck from holding up all that follows.
func awaitBriefly(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}
