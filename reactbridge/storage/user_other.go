//go:build !js

package storage

import (
	"os"
	"path/filepath"
)

func user(game string) Home {
	dir, err := os.UserConfigDir()
	if err != nil {
		return unusable{err}
	}
	return Folder(filepath.Join(dir, game))
}
