package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	const root = "../.."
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
		if unix.Replace(string(got)) != unix.Replace(string(want)) {
			t.Errorf("%s is stale: run go generate ./internal/protocol", path)
		}
	}
}

func TestAClassCannotNameAPropThatNoRowHas(t *testing.T) {
	_, err := class{Props: []string{"min", "mxa"}}.Members()
	if err == nil || !strings.Contains(err.Error(), `"mxa"`) {
		t.Fatalf("got the error %v", err)
	}
}
