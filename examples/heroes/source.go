//go:build !js

package main

import (
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
)

func source() reactbridge.Source { return dev.Source("examples/heroes/ui/main.tsx") }
