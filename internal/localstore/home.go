package localstore

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"github.com/koromo-ui/koromo/reactbridge/storage"
)

const fileName = "localStorage.json"

// home reads and writes the file in the place that the game has chosen.
type home struct {
	place  storage.Home
	report func(message string)
}

// load returns the stored items. They are nil if there is no file, or if it was damaged and has now been set aside.
func (h home) load() (stored items, err error) {
	defer recoverInto(&err)
	data, err := h.place.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	stored, err = decode(data)
	switch {
	case err == nil:
		return stored, nil
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return nil, h.setAside(data, err)
}

// setAside copies a damaged file before it empties it. The copy is named by its contents, so it never replaces another.
func (h home) setAside(data []byte, damage error) error {
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("localStorage.damaged-%x.json", sum[:4])
	if err := h.place.Write(name, data); err != nil {
		return fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", fileName, damage, err)
	}
	h.report(fmt.Sprintf("%s was damaged, and has been set aside as %s: %v", fileName, name, damage))
	return h.place.Write(fileName, encode(nil))
}

// update writes the changed items over those that the home has now. So two windows of one game, or two tabs, keep each
// other's keys.
func (h home) update(current items, changed map[string]bool) (err error) {
	defer recoverInto(&err)
	stored, err := h.load()
	if err != nil {
		return err
	}
	if stored == nil {
		stored = current
	}
	for id := range changed {
		if item, present := current[id]; present {
			stored[id] = item
		} else {
			delete(stored, id)
		}
	}
	return h.place.Write(fileName, encode(stored))
}

// recoverInto keeps a panic in a game's own home from ending the process.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("Options.Storage panicked: %v", cause)
	}
}
