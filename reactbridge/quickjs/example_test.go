package quickjs_test

import (
	"os"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

func ExampleEngine() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{
		Engine:  quickjs.Engine(),
		Source:  reactbridge.Code(`export default { render: () => console.log(typeof setTimeout, typeof document) }`),
		Console: os.Stdout,
	})
	defer menu.App().Close()
	menu.Settle()
	// Output: function undefined
}
