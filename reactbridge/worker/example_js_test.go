package worker_test

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/worker"
)

// A browser build has this engine by default.
func ExampleEngine() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{
		Engine: worker.Engine(),
		Source: reactbridge.Code(`export default { render: () => console.log(typeof fetch) }`),
	})
	defer menu.App().Close()
}
