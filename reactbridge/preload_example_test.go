package reactbridge_test

import (
	"fmt"
	"testing/fstest"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
)

func ExamplePreload() {
	app := ecs.NewApp()
	defer app.Close()
	icon := &fstest.MapFile{Data: []byte(`<svg width="8" height="8"/>`)}
	menu := reactbridge.New(app, reactbridge.Options{Assets: fstest.MapFS{"map.svg": icon, "compass.svg": icon}})

	art := reactbridge.Preload(menu, "map.svg", "compass.svg")
	defer art.Release()
	reactbridge.LiveFunc(menu, "loading", func() float64 { return art.Progress().Fraction() })

	menu.Settle()
	fmt.Println(art.Progress().Done(), art.Err())
	// Output: true <nil>
}
