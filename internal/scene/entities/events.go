package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

func (o observer) Acted(event ui.Event) {
	if input := ecs.Resource[ui.Input](o.world); input != nil {
		event.Device = input.Device
	}
	ecs.Send(o.world, event)
}
