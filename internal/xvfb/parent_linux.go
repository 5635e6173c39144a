package xvfb

import (
	"os/exec"
	"syscall"
)

// endWithParent keeps a test that panics or times out from leaving its server behind.
func endWithParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }
