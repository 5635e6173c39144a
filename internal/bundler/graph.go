package bundler

import (
	"cmp"
	"encoding/json"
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
		paths := map[string]string{}
		for _, imported := range meta.Inputs[g.own[i]].Imports {
			if imported.External { // only types
				continue
			}
			name := rename(imported.Path)
			paths[cmp.Or(imported.Original, imported.Path)] = name
			if strings.Contains("/"+name, "/node_modules/") {
				g.packages[name] = imported.Path
			} else if !slices.Contains(g.own, name) {
				g.own = append(g.own, name)
			}
		}
		g.paths[g.own[i]] = paths
	}
	return g, nil
}
