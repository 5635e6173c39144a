package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedFileIsCurrent(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../query_gen.go"); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("query_gen.go is stale: run go generate ./ecs (%v)", err)
	}
}
