package jsc

import (
	"fmt"
	"io"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// Open loads JavaScriptCore, once for the process, or says why it cannot.
func Open() (engine.Engine, error) { return open() }

// Or returns JavaScriptCore if it can be loaded. Otherwise it says why to log, and returns fallback.
func Or(fallback engine.Engine, log io.Writer) engine.Engine { return or(Open, fallback, log) }

func or(open func() (engine.Engine, error), fallback engine.Engine, log io.Writer) engine.Engine {
	loaded, err := open()
	if err != nil {
		fmt.Fprintf(log, "koromo: using %s instead of JavaScriptCore: %v\n", fallback.Name(), err)
		return fallback
	}
	return loaded
}
