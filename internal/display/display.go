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

// HasStandIn reports whether Ebitengine may be able to run a game with no display: as a VM's guest, or on a framebuffer.
// Trying would tell, but no image can be made after a try that has failed.
func HasStandIn() bool { return builtAsGuest || canOpen("/dev/fb0") }

func canOpen(device string) bool {
	file, err := os.Open(device)
	return err == nil && file.Close() == nil
}
