//go:build !js

package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/reactbridge/storage"
)

func targets(t *testing.T) []target {
	all := []target{{Engine: quickjs.Engine(), limitsHeap: true, measuresHeap: true, locatesStops: true, depth: 1024}}
	jit, err := jsc.Open()
	if err != nil {
		t.Run("jsc", func(t *testing.T) { missing(t, err) })
		return all
	}
	return append(all, target{Engine: jit, limitsHeap: true, locatesStops: true, depth: 1024})
}

// missing skips a test that needs something from the machine. CI has it all.
func missing(t *testing.T, err error) {
	if os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}

func newHome(t *testing.T) storage.Home { return storage.Folder(t.TempDir()) }

func bundle(t *testing.T, entry string) engine.Script {
	t.Helper()
	script, err := build(entry)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func build(entry string) (engine.Script, error) {
	if err := bundler.Install(".", nil); err != nil {
		return engine.Script{}, err
	}
	return bundler.Bundle(filepath.Join("testdata", entry), bundler.Options{})
}
