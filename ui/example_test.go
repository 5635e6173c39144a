package ui_test

import (
	"fmt"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func ExampleBox() {
	app := ecs.NewApp()
	defer app.Close()
	reactbridge.New(app, reactbridge.Options{Source: reactbridge.Code(`export default { render(root) {
		__react_append_child(root, 0, __react_create_node(root, "view", '{"testID":"bar","style":{"width":"50%","height":8}}'));
	} }`)}).Settle()
	ecs.NewQuery2[ui.TestID, ui.Box](app.World()).Each(func(_ ecs.Entity, id *ui.TestID, box *ui.Box) {
		fmt.Println(*id, box.Width, box.Height)
	})
	// Output: bar 640 8
}
