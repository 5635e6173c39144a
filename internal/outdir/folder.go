// Package outdir changes the files of a user's folder all at once, or not at all.
//
// New files are first written to a hidden stage inside the folder, so that they are on its file system. [Folder.Swap]
// then only renames, and never onto a name that exists, which every platform allows and which can be undone.
package outdir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	stagePrefix = ".koromo-stage-"
	// markerName shows that a stage is ours. As a go.mod it also keeps go:embed out of one that a killed run has left.
	markerName = "go.mod"
	markerText = "module koromo.invalid/stage\n"
	// A stage has a folder for the files that will come in, and one for those that have gone out.
	incoming, outgoing = "new", "old"
)

// Folder is a folder that this process alone is changing. Names within it have forward slashes.
type Folder struct {
	dir, stage string
	// abandoned are the stages of runs that were killed.
	abandoned []string
	created   bool
	swapped   bool
	// stranded is set if a failed swap could not be undone, so the stage holds files that belong in the folder.
	stranded bool
	unlock   func()
}

// Open makes the folder if need be, and waits for any other process that has it open.
func Open(dir string) (*Folder, error) {
	f := &Folder{dir: dir, created: !exists(dir)}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	var err error
	if f.unlock, err = lock(dir); err != nil {
		return nil, err
	}
	if err := f.makeStage(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *Folder) makeStage() error {
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if path := f.path(entry.Name()); entry.IsDir() && strings.HasPrefix(entry.Name(), stagePrefix) && isStage(path) {
			f.abandoned = append(f.abandoned, path)
		}
	}
	if f.stage, err = os.MkdirTemp(f.dir, stagePrefix); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(f.stage, markerName), []byte(markerText), 0o666); err != nil {
		return err
	}
	return os.Mkdir(f.Staged("."), 0o777)
}

// isStage also accepts one whose run was killed before the marker was whole.
func isStage(path string) bool {
	marker, _ := os.ReadFile(filepath.Join(path, markerName))
	entries, _ := os.ReadDir(path)
	return string(marker) == markerText || len(entries) == 0 || len(entries) == 1 && entries[0].Name() == markerName && len(marker) == 0
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Staged returns the path at which a file waits for Swap.
func (f *Folder) Staged(name string) string { return filepath.Join(f.stage, incoming, name) }

// Stage writes files for Swap to add.
func (f *Folder) Stage(ctx context.Context, files map[string][]byte) error {
	for name, data := range files {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := os.MkdirAll(filepath.Dir(f.Staged(name)), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(f.Staged(name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Versions returns the contents of a plain file of the folder, and of those that killed runs were swapping for it.
func (f *Folder) Versions(name string) (versions [][]byte) {
	paths := []string{f.path(name)}
	for _, stage := range f.abandoned {
		if exists(filepath.Join(stage, outgoing)) {
			paths = append(paths, filepath.Join(stage, outgoing, name), filepath.Join(stage, incoming, name))
		}
	}
	for _, path := range paths {
		if data, ok := readPlain(path); ok {
			versions = append(versions, data)
		}
	}
	return versions
}

type move struct{ from, to string }

// Swap takes files or folders out, and then puts staged ones in, each in order. If one cannot move, all move back.
func (f *Folder) Swap(remove, add []string) error {
	if err := os.Mkdir(filepath.Join(f.stage, outgoing), 0o777); err != nil {
		return err
	}
	var moves []move
	for _, name := range remove {
		moves = append(moves, move{f.path(name), filepath.Join(f.stage, outgoing, name)})
	}
	for _, name := range add {
		moves = append(moves, move{f.Staged(name), f.path(name)})
	}
	for i, m := range moves {
		if err := rename(m.from, m.to); err != nil {
			return errors.Join(err, f.undo(moves[:i]))
		}
	}
	f.swapped = true
	return nil
}

func (f *Folder) undo(moves []move) error {
	for _, m := range slices.Backward(moves) {
		if err := rename(m.to, m.from); err != nil {
			f.stranded = true
			return fmt.Errorf("the earlier files are in %s: %w", f.stage, err)
		}
	}
	return nil
}

func rename(from, to string) error {
	if exists(to) {
		return &fs.PathError{Op: "create", Path: to, Err: fs.ErrExist}
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// Close deletes the stage, and lets other processes in. What it cannot delete, a later run will.
func (f *Folder) Close() {
	if f.stage != "" && !f.stranded {
		removeStage(f.stage)
	}
	for _, stage := range f.abandoned {
		// One that was killed in its swap is the only record of that, until another swap is done.
		if f.swapped || !exists(filepath.Join(stage, outgoing)) {
			removeStage(stage)
		}
	}
	f.unlock()
	if f.created && !f.swapped {
		_ = os.Remove(f.dir) // This fails unless it is empty.
	}
}

// removeStage deletes the marker last, so that a stage which is half gone is still known for one.
func removeStage(stage string) {
	if errors.Join(os.RemoveAll(filepath.Join(stage, outgoing)), os.RemoveAll(filepath.Join(stage, incoming))) == nil {
		_ = os.RemoveAll(stage)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readPlain reads a file that is no link, folder or device.
func readPlain(path string) (data []byte, ok bool) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	data, err := os.ReadFile(path)
	return data, err == nil
}
