// Package storage has the homes in which a script's localStorage outlives the game. Give one to Options.Storage.
package storage

import (
	"os"
	"path/filepath"

	"github.com/koromo-ui/koromo/internal/outdir"
)

// Home keeps a few small files by name. A game implements it for a place of its own, such as a platform's cloud saves.
// koromo calls the methods one at a time and off the game's goroutine, so they may take time.
type Home interface {
	// Read returns a file, or an error that wraps fs.ErrNotExist if there is none.
	Read(name string) ([]byte, error)
	// Write replaces a file. If it fails, or the process ends meanwhile, the old file must stay whole.
	Write(name string, data []byte) error
}

// User returns the usual home for a game of that name. On a desktop it is the folder of that name in
// [os.UserConfigDir], and in a browser it is the page's own localStorage.
func User(game string) Home {
	if !filepath.IsLocal(game) || filepath.Clean(game) == "." {
		return unusable{&os.PathError{Op: "storage.User needs a folder's name, not", Path: `"` + game + `"`, Err: os.ErrInvalid}}
	}
	return user(game)
}

// Folder returns the home that is a folder. The first write makes it.
func Folder(dir string) Home { return folder(dir) }

type folder string

func (f folder) Read(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(string(f), name))
}

func (f folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Clean(string(f)), 0o700); err != nil {
		return err
	}
	outdir.RemoveLeftovers(filepath.Clean(string(f)))
	return outdir.WriteFile(filepath.Join(string(f), name), data)
}

// unusable is a home that could not be found. Its error is reported when the UI first reads it.
type unusable struct{ err error }

func (u unusable) Read(string) ([]byte, error) { return nil, u.err }

func (u unusable) Write(string, []byte) error { return u.err }
