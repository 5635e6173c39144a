package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	const root = "../../.."
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	unix := strings.NewReplacer("\r\n", "\n")
	for path, want := range files {
		got, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		if unix.Replace(string(got)) != unix.Replace(want) {
			t.Errorf("%s is stale: run go generate ./internal/style", path)
		}
	}
}
