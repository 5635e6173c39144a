//go:build release || js

package main

import (
	"embed"
	"errors"
	"strings"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/reactbridge"
)

//go:embed all:ui/dist
var dist embed.FS // if there is no ui/dist, run: go generate ./cmd/demo

// uiOptions takes the UI's script from the binary, for the platform's default engine.
func uiOptions(engine string) (koromo.Options, error) {
	if !strings.EqualFold(engine, "quickjs") {
		return koromo.Options{}, errors.New("a release has one engine; leave -engine out")
	}
	return koromo.Options{Source: reactbridge.Built(dist, "ui/dist")}, nil
}
