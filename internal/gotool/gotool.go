// Package gotool runs the go command.
package gotool

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Module is koromo's module path.
const Module = "github.com/koromo-ui/koromo"

// Go is the go command in one folder.
type Go struct {
	Dir string
	// Env adds to this process's variables.
	Env []string
}

// Run returns the command's output, trimmed. An error holds what it has complained of.
func (g Go) Run(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = g.Dir
	command.Env = append(command.Environ(), g.Env...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("go is not on the PATH; install Go from https://go.dev/dl and run this again")
	}
	if err != nil {
		return "", fmt.Errorf("`go %s` failed: %w\n%s", strings.Join(args, " "), err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

// ModFile returns the go.mod of the module that the folder lies in, or nothing.
func (g Go) ModFile() (string, error) {
	path, err := g.Run("env", "GOMOD")
	return strings.TrimSuffix(path, os.DevNull), err
}
