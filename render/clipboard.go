//go:build !js

package render

import (
	"time"

	"github.com/atotto/clipboard"

	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

// systemClipboard works on other goroutines, since the system's clipboard may be another process that never answers.
type systemClipboard struct {
	// written is closed once the latest write has ended. A read waits for that, and so gets what was written.
	written chan struct{}
}

func newSystemClipboard() widgets.Clipboard {
	c := &systemClipboard{written: make(chan struct{})}
	close(c.written)
	return c
}

func (c *systemClipboard) Read() <-chan widgets.ClipboardResult {
	answer := make(chan widgets.ClipboardResult, 1)
	written := c.written
	go func() {
		awaitBriefly(written)
		text, err := clipboard.ReadAll()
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
		answer <- widgets.ClipboardResult{Err: clipboard.WriteAll(text)}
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
