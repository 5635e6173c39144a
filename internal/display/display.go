// Package display tells whether a window can be opened.
package display

import (
	"errors"
	"os"
	"runtime"
	"slices"
)

// ErrMissing says that there is no display.
var ErrMissing = errors.New("there is no display: DISPLAY is not set; run this on a desktop, or under xvfb-run")

// Check returns ErrMissing on a system that needs an X server and names none.
func Check() error {
	if slices.Contains([]string{"linux", "freebsd", "netbsd", "openbsd"}, runtime.GOOS) && os.Getenv("DISPLAY") == "" {
		return ErrMissing
	}
	return nil
}
