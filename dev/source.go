package dev

import (
	"io"
	"os"
	"path/filepath"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/devsource"
	"github.com/koromo-ui/koromo/reactbridge"
)

// Static returns the source that bundles an entry file once, with React's production build, as a release does.
// It does not watch, and shows no tools.
func Static(entry string) reactbridge.Source {
	return devsource.Static(entry, bundler.Options{Assets: assetsBeside(entry)})
}

// Source returns the source to develop with. It installs the npm packages if they are missing, bundles the entry file,
// and reloads what is saved, assets too. It shows errors over the game, and F12 opens the inspector.
// With the setting reactDevTools in package.json, it connects to the standalone React DevTools.
// The assets are in the folder "assets" beside the entry file.
func Source(entry string) reactbridge.Source {
	return devsource.Watched(entry, bundler.Options{Assets: assetsBeside(entry), Log: os.Stderr})
}

func assetsBeside(entry string) string { return filepath.Join(filepath.Dir(entry), "assets") }

// Install fetches the npm packages of the project that dir lies in, if they are missing, and says so to log.
// [Source] does this by itself.
func Install(dir string, log io.Writer) error { return bundler.Install(dir, log) }
