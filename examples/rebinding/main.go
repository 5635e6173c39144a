// Rebinding is a screen of controls in two languages, for keys and a pad: go run ./examples/rebinding
package main

import (
	"log"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// Binding is an action's key and pad button, named as ui.Input names them.
type Binding struct {
	Action string       `json:"action"`
	Key    string       `json:"key"`
	Pad    ui.PadButton `json:"pad"`
}

type controls []Binding

func newControls(host reactbridge.Host) controls {
	c := controls{{"jump", "Space", ui.PadConfirm}, {"attack", "KeyF", ui.PadWest}, {"map", "KeyM", ui.PadSelect}}
	reactbridge.Store(host, "bindings", &c)
	reactbridge.Handle(host, "bind", c.bind)
	return c
}

// bind changes an action's binding. An action that had the same key or button gets the old one in exchange.
func (c controls) bind(next Binding) {
	for i, old := range c {
		if old.Action != next.Action {
			continue
		}
		for j := range c {
			if c[j].Key == next.Key {
				c[j].Key = old.Key
			}
			if c[j].Pad == next.Pad {
				c[j].Pad = old.Pad
			}
		}
		c[i] = next
	}
}

func main() {
	menu := koromo.New(koromo.Options{Source: dev.Source("examples/rebinding/ui/main.tsx")})
	newControls(menu)
	if err := menu.Run(nil); err != nil {
		log.Fatal(err)
	}
}
