//go:build !js

package session_test

import (
	"path/filepath"
	"testing"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

func targets(*testing.T) []target {
	return []target{{Engine: quickjs.Engine(), limitsHeap: true, locatesStops: true}}
}

func bundle(t *testing.T, entry string) engine.Script {
	t.Helper()
	script, err := build(entry)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func build(entry string) (engine.Script, error) {
	if err := dev.Install(".", nil); err != nil {
		return engine.Script{}, err
	}
	return dev.Bundle(filepath.Join("testdata", entry), dev.Options{})
}
