package npmpkg

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTarballPassesUnlessCut(t *testing.T) {
	packed, err := Tarball()
	if err != nil {
		t.Fatal(err)
	}
	if err := CheckTarball(packed); err != nil {
		t.Error(err)
	}
	if CheckTarball(packed[:len(packed)/2]) == nil {
		t.Error("half of it passed")
	}
}

func TestCheckIgnoresOnlyLineEnds(t *testing.T) {
	other := fstest.MapFS{}
	err := eachFile(func(name string, data []byte) error {
		other[name] = &fstest.MapFile{Data: bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))}
		return nil
	})
	if err != nil || Check(other) != nil {
		t.Fatal(err, Check(other))
	}
	other["src/index.ts"].Data[0]++
	if err := Check(other); err == nil || !strings.Contains(err.Error(), "src/index.ts") {
		t.Errorf("got %v", err)
	}
}

func TestReactRangeIsRead(t *testing.T) {
	if !strings.Contains(ReactRange(), "19.") {
		t.Errorf("got %q", ReactRange())
	}
}
