package jsc_test

import (
	"os"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

func ExampleOr() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{
		Engine:  jsc.Or(quickjs.Engine(), os.Stderr),
		Source:  reactbridge.Code(`export default { render: (root) => console.log("in", root) }`),
		Console: os.Stdout,
	})
	defer menu.App().Close()
	menu.Settle()
	// Output: in main
}
