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

func ExampleSpawn() {
	app := ecs.NewApp()
	defer app.Close()
	bridge := reactbridge.New(app, reactbridge.Options{})
	world := app.World()
	row := ui.Spawn(world, ecs.Entity{}, ui.Style{"gap": 8})
	for _, caption := range []string{"Buy", "Sell"} {
		ui.Spawn(world, row, ui.Clickable{}, ui.Text{Value: caption}, ui.Style{"width": 100})
	}
	bridge.Settle()
	for child := range world.Children(row) {
		fmt.Println(ecs.Get[ui.Text](world, child).Value, "at", ecs.Get[ui.Box](world, child).X)
	}
	// Output:
	// Buy at 0
	// Sell at 108
}

func ExampleStyle() {
	app := ecs.NewApp()
	defer app.Close()
	bridge := reactbridge.New(app, reactbridge.Options{Source: reactbridge.Code(`export default { render(root) {
		__react_append_child(root, 0, __react_create_node(root, "view", '{"style":{"width":40}}'));
	} }`)})
	bridge.Settle()
	world := app.World()
	for bar := range ui.RootChildren(world, reactbridge.MainRoot) {
		ecs.Set(world, bar, ui.Style{"width": 90, "hover": ui.Style{"opacity": 0.5}})
		bridge.Settle()
		fmt.Println(ecs.Get[ui.Box](world, bar).Width)
		ecs.Remove[ui.Style](world, bar)
		bridge.Settle()
		fmt.Println(ecs.Get[ui.Box](world, bar).Width)
	}
	// Output:
	// 90
	// 40
}

func ExampleEvent() {
	app := ecs.NewApp()
	defer app.Close()
	bridge := reactbridge.New(app, reactbridge.Options{})
	world := app.World()
	events := ecs.NewReader[ui.Event](world)
	music := ui.Spawn(world, ecs.Entity{}, ui.Checkbox{Checked: true}, ui.Text{Value: "Music"})
	ecs.Resource[ui.InputFocus](world).Entity = music
	bridge.Settle()
	for _, e := range events.Read() {
		fmt.Println(e.Kind, e.Role, e.Label, e.Value)
	}
	// Output: focused checkbox Music true
}
