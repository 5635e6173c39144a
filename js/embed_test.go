package js_test

import (
	"encoding/json"
	"io/fs"
	"path"
	"testing"

	"github.com/koromo-ui/koromo/js"
)

func TestEveryEntryPointIsEmbedded(t *testing.T) {
	manifest, err := js.Package.ReadFile("package.json")
	if err != nil {
		t.Fatal(err)
	}
	var npm struct{ Exports map[string]string }
	if err := json.Unmarshal(manifest, &npm); err != nil || npm.Exports["."] == "" {
		t.Fatalf("package.json has no main entry point: %v", err)
	}
	for _, file := range npm.Exports {
		if _, err := fs.Stat(js.Package, path.Clean(file)); err != nil {
			t.Error(err)
		}
	}
}
