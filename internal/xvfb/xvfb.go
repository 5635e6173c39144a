// Package xvfb gives tests a display: a private Xvfb with Mesa's software OpenGL, or else the user's own.
//
// A test that starts a program with a window calls [Display]. A package whose tests draw in their own process calls
// [Main] from TestMain, and [NeedGame] from each test that reads pixels.
package xvfb

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// Display returns a value for DISPLAY that lasts until the test ends: a screen of 1920x1080 of its own where Xvfb is
// installed. With neither Xvfb nor a display it skips the test, or fails it when CI is "true".
func Display(t testing.TB) string {
	t.Helper()
	need(t)
	display, stop, err := open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return display
}

// Env returns this process's environment for a program that is to open its window on the display.
func Env(display string) []string {
	return append(os.Environ(), "DISPLAY="+display, "WAYLAND_DISPLAY=", "LIBGL_ALWAYS_SOFTWARE=1")
}

func installed() bool {
	_, err := exec.LookPath("Xvfb")
	return err == nil && !hasOwnWindows()
}

// hasOwnWindows reports whether the system opens windows without X.
func hasOwnWindows() bool { return runtime.GOOS == "windows" || runtime.GOOS == "darwin" }

func available() bool { return hasOwnWindows() || installed() || os.Getenv("DISPLAY") != "" }

func need(t testing.TB) {
	t.Helper()
	const why = "needs a display: DISPLAY is not set and Xvfb is not installed (Debian: xvfb and libgl1-mesa-dri)"
	switch {
	case available():
	case os.Getenv("CI") == "true":
		t.Fatal(why)
	default:
		t.Skip(why)
	}
}

func open() (display string, stop func(), err error) {
	if !installed() {
		return os.Getenv("DISPLAY"), func() {}, nil
	}
	// The server picks a free number, and prints it once it takes connections.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset")
	endWithParent(server)
	var log bytes.Buffer
	server.Stderr = &log
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		err = errors.Join(err, server.Wait())
		return "", nil, fmt.Errorf("starting Xvfb: %w\n%s", err, &log)
	}
	return ":" + strings.TrimSpace(number), func() {
		_ = server.Process.Signal(os.Interrupt) // It may have ended already.
		_ = server.Wait()
	}, nil
}
