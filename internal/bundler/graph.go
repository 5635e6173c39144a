package bundler

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// graph is what esbuild found the entry to import. Files are named from the entry's folder, with slashes.
type graph struct {
	// own are the app's files, the entry first.
	own []string
	// paths holds, for each of those, the file that each of its import paths leads to.
	paths map[string]map[string]string
	// packages holds the files of npm packages that those import, by their name in stacks.
	packages map[string]string
}

func readGraph(entry, metafile string) (graph, error) {
	var meta struct {
		Inputs map[string]struct {
			Imports []struct {
				Path, Original string
				External       bool
			}
		}
	}
	if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
		return graph{}, err
	}
	rename := linkedPackageNames(filepath.Dir(entry))
	g := graph{own: []string{filepath.Base(entry)}, paths: map[string]map[string]string{}, packages: map[string]string{}}
	for i := 0; i < len(g.own); i++ {
		files := map[string]string{}
		for _, imported := range meta.Inputs[g.own[i]].Imports {
			switch {
			case !imported.External:
				files[cmp.Or(imported.Original, imported.Path)] = imported.Path
			case strings.Contains(imported.Path, "*"): // Any other external import is only of types.
				maps.Copy(files, matchGlob(filepath.Dir(entry), g.own[i], imported.Path, slices.Collect(maps.Keys(meta.Inputs))))
			}
		}
		paths := map[string]string{}
		for _, path := range slices.Sorted(maps.Keys(files)) {
			name := rename(files[path])
			paths[path] = name
			if inPackage(name) {
				g.packages[name] = files[path]
			} else if !slices.Contains(g.own, name) {
				g.own = append(g.own, name)
			}
		}
		g.paths[g.own[i]] = paths
	}
	return g, nil
}
