// Counter is the smallest koromo program: go run ./examples/counter
package main

import (
	"log"
	"path/filepath"
	"runtime"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
)

func main() {
	_, file, _, _ := runtime.Caller(0)
	menu := koromo.New(koromo.Options{Source: dev.Source(filepath.Join(filepath.Dir(file), "ui/main.tsx"))})
	if err := menu.Run(nil); err != nil {
		log.Fatal(err)
	}
}
