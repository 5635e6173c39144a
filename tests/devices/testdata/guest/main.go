// Guest calls Run, and prints each of its steps.
package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
)

func main() {
	menu := koromo.New(koromo.Options{})
	menu.App().AddSystems(ecs.Update, func(*ecs.World) { fmt.Println("a step") })
	menu.App().OnClose(func() { fmt.Println("closed") })
	if err := menu.Run(nil); errors.Is(err, koromo.ErrNoDisplay) {
		fmt.Println(err)
		menu.App().Step(time.Second)
	}
}
