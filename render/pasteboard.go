//go:build !js

package render

import (
	"os"
	"os/exec"
	"strings"
)

// pasteboardCommand is macOS's pbcopy or pbpaste. They take their encoding from the locale, and an app that Finder has
// opened has none, so they would read "é" as Mac Roman.
func pasteboardCommand(name string) *exec.Cmd {
	command := exec.Command(name)
	command.Env = append(os.Environ(), "LC_ALL=", "LC_CTYPE=UTF-8")
	return command
}

func readPasteboard() (string, error) {
	text, err := pasteboardCommand("pbpaste").Output()
	return string(text), err
}

func writePasteboard(text string) error {
	command := pasteboardCommand("pbcopy")
	command.Stdin = strings.NewReader(text)
	return command.Run()
}
