//go:build !linux

package xvfb

import "os/exec"

func endWithParent(*exec.Cmd) {}
