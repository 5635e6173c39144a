//go:build !js

package reactbridge

import (
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

func defaultEngine() engine.Engine { return quickjs.Engine() }
