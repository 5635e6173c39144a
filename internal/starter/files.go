package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

//go:embed all:game all:ui
var templates embed.FS

// names fills the templates in.
type names struct {
	// Folder is the UI's, from the module's root and with slashes.
	Folder                     string
	Package, ImportPath, Title string
	PackageSpec, React         string
}

// files holds contents by their path on disk.
type files map[string][]byte

// render adds one folder of templates, bound for dir.
func (f files) render(folder, dir string, with names) error {
	return fs.WalkDir(templates, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		// JSX has a use for double braces.
		parsed, err := template.New(path.Base(name)).Delims("[[", "]]").ParseFS(templates, name)
		if err != nil {
			return err
		}
		var text bytes.Buffer
		err = parsed.Execute(&text, with)
		f[filepath.Join(dir, strings.TrimSuffix(strings.TrimPrefix(name, folder), ".tmpl"))] = text.Bytes()
		return err
	})
}

// dropWritten leaves out what an earlier run has written, and refuses to replace anything else.
func (f files) dropWritten() error {
	var taken []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		switch old, err := os.ReadFile(name); {
		case errors.Is(err, fs.ErrNotExist):
		case err == nil && bytes.Equal(old, f[name]):
			delete(f, name)
		default:
			taken = append(taken, name)
		}
	}
	if len(taken) > 0 {
		return fmt.Errorf("nothing was written, since it would overwrite %s; name another folder with -ui", strings.Join(taken, ", "))
	}
	return nil
}

// relativeTo returns the files by their names within dir, with slashes.
func (f files) relativeTo(dir string) (map[string][]byte, error) {
	named := map[string][]byte{}
	for file, data := range f {
		name, err := filepath.Rel(dir, file)
		if err != nil {
			return nil, err
		}
		named[filepath.ToSlash(name)] = data
	}
	return named, nil
}
