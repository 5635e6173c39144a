package outdir

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// WriteFile is os.WriteFile, except that a failure leaves a plain file as it was.
func WriteFile(path string, data []byte) error {
	old, err := os.Lstat(path)
	if err == nil && !old.Mode().IsRegular() {
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			return WriteFile(target, data)
		}
		// A pipe or a device has no contents to lose.
		return os.WriteFile(path, data, 0o666)
	}
	temporary := filepath.Join(filepath.Dir(path), ".koromo-"+rand.Text())
	defer os.Remove(temporary)
	err = os.WriteFile(temporary, data, 0o666)
	if err == nil && old != nil {
		err = os.Chmod(temporary, old.Mode())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		failure.Path = path
	}
	return err
}
