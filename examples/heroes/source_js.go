package main

import (
	"embed"

	"github.com/koromo-ui/koromo/reactbridge"
)

//go:embed all:ui/dist
var dist embed.FS // koromo serve builds this

func source() reactbridge.Source { return reactbridge.Built(dist, "ui/dist") }
