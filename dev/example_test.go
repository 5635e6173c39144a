package dev_test

import (
	"os"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
)

func ExampleStatic() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{Source: dev.Static("testdata/hello.ts"), Console: os.Stdout})
	defer menu.App().Close()
	menu.Settle()
	// Output: hello, main
}
