package reactbridge

import (
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/worker"
)

func defaultEngine() engine.Engine { return worker.Engine() }
