//go:build !linux || !amd64 || android

package jsc

import (
	"fmt"
	"runtime"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

func open() (engine.Engine, error) {
	return nil, fmt.Errorf("jsc: it is enabled only on linux/amd64, not on %s/%s", runtime.GOOS, runtime.GOARCH)
}
