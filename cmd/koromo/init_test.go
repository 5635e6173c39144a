package main

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

// tests/ship has the runs of init that succeed, since they fetch packages.
func TestInitRefusesBeforeItWrites(t *testing.T) {
	t.Parallel()
	need.Programs(t, "go", "npm")
	const goMod = "module example.com/old\n"
	for says, c := range map[string]struct {
		files map[string]string
		flags []string
	}{
		"would overwrite":     {files: map[string]string{"ui/main.tsx": "mine"}},
		"Go package already":  {files: map[string]string{"go.mod": goMod, "ui/old.go": "package ui"}},
		"go mod init":         {files: map[string]string{"main.go": "package main"}},
		"with -from":          {flags: []string{"-from", "."}},
		"not an npm tarball":  {flags: []string{"-npm", panel}},
		"module with -module": {flags: []string{"-module", "not a path"}},
	} {
		t.Run(says, func(t *testing.T) {
			dir := folder(t, c.files)(".")
			before := listing(t, dir)
			koromo(t, append([]string{"init", dir}, c.flags...)...).exits(1, says)
			equal(t, "files", listing(t, dir), before)
		})
	}
}

func TestInitWithoutNodeSaysWhatToInstall(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", "")
	koromo(t, "init", dir).exits(1, "install Node.js")
	equal(t, "files", listing(t, dir), "")
}
