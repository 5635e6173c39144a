//go:build !js

package main

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"unicode"

	"github.com/koromo-ui/koromo/ui"
)

func speak(ctx context.Context, line ui.Narration) error { return espeak(ctx, line).Run() }

// espeak takes the text on its input, where a name that starts with a hyphen is not an option.
func espeak(ctx context.Context, line ui.Narration) *exec.Cmd {
	const usualPitch = 50
	command := exec.CommandContext(ctx, "espeak-ng", "--stdin", "-v", line.Language, "-p", strconv.Itoa(int(usualPitch*pitchOf(line))))
	// A mark that has just been typed or deleted starts its line, and would be passed over.
	if strings.IndexFunc(line.Text, unicode.IsPunct) == 0 {
		command.Args = append(command.Args, "--punct")
	}
	command.Stdin = strings.NewReader(line.Text)
	return command
}
