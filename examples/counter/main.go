// Counter is the smallest koromo program: go run ./examples/counter
package main

import (
	"log"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
)

func main() {
	menu := koromo.New(koromo.Options{Source: dev.Source("examples/counter/ui/main.tsx")})
	if err := menu.Run(nil); err != nil {
		log.Fatal(err)
	}
}
