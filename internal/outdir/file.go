package outdir

import (
	"cmp"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// WriteFile is os.WriteFile, except that a failure, a kill or a power cut leaves a plain file as it was.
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
	err = writeSynced(temporary, data)
	if err == nil && old != nil {
		err = os.Chmod(temporary, old.Mode())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		failure.Path = path
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return &os.PathError{Op: "replace", Path: path, Err: failure.Err}
	}
	return err
}

// writeSynced returns once the data is on the disk. Without that, a rename could get there first.
func writeSynced(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// leftover matches the names of WriteFile's temporary files.
var leftover = regexp.MustCompile(`^\.koromo-[A-Z2-7]{26}$`)

// RemoveLeftovers removes the temporary files of writes that were killed. It spares new ones, which may be in use.
func RemoveLeftovers(dir string) {
	entries, _ := os.ReadDir(dir) // What cannot be removed only takes room.
	for _, entry := range entries {
		if !leftover.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
