package manual

import (
	"log"

	"github.com/koromo-ui/koromo"
)

type soundGame struct{ menu *koromo.UI }

func (*soundGame) play(name string) { log.Print(name) }

func Example_sounds() {
	g := &soundGame{menu: koromo.New(koromo.Options{})}
	for _, event := range g.menu.Events() {
		if event.Sound != "" {
			g.play(event.Sound)
		}
	}
}
