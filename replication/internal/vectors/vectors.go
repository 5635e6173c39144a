// Package vectors reads the replication test data.
package vectors

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Hex is bytes that JSON holds in hex.
type Hex []byte

// UnmarshalText decodes the hex. The result is never nil, which tells "" from null.
func (h *Hex) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode([]byte{}, text)
	return err
}

// Read decodes the project's own vectors.
func Read(t testing.TB, into any) { read(t, "testdata/replication/vectors.json", into) }

// ReadShared decodes a file that holds Pylon's data, and skips the test if it is absent.
func ReadShared(t testing.TB, name string, into any) {
	path := "../shared/replication/" + name
	if _, err := os.Stat(fromRoot(path)); errors.Is(err, fs.ErrNotExist) {
		t.Skip(path + " is absent")
	}
	read(t, path, into)
}

func fromRoot(path string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "../../..", path)
}

func read(t testing.TB, path string, into any) {
	data, err := os.ReadFile(fromRoot(path))
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}
