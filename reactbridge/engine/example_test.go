package engine_test

import (
	"fmt"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

type announced struct{ engine.Engine }

func (a announced) Start(options engine.Options) (engine.VM, error) {
	fmt.Println("starting", a.Name())
	return a.Engine.Start(options)
}

// A game can wrap an engine, here to hear of each start.
func ExampleEngine() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{
		Engine: announced{quickjs.Engine()},
		Source: reactbridge.Code(`export default { render() {} }`),
	})
	defer menu.App().Close()
	menu.Settle()
	// Output: starting quickjs
}
