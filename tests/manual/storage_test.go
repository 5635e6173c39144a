package manual

import (
	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/storage"
)

func Example_storage() {
	var ui struct{ Source func() reactbridge.Source } // This stands for the game's package.
	menu := koromo.New(koromo.Options{Source: ui.Source(), Storage: storage.User("mygame")})
	defer menu.Close()
}
