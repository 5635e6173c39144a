package dev

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// Options says how to bundle. The zero value gives React's production build, readable.
type Options struct {
	// Development selects React's development build, which warns of mistakes and is several times slower.
	Development bool
	// Minify shortens the code. Components lose their names in stacks, but not their places.
	Minify bool
}

// Bundle joins an entry file and all that it imports into one script with a source map. The map names files from the
// entry's folder. Mistakes in the sources come as a [*BuildError].
func Bundle(entry string, options Options) (engine.Script, error) {
	path, err := findEntry(entry)
	if err != nil {
		return engine.Script{}, err
	}
	return scriptOf(path, api.Build(buildOptions(path, options)))
}

// findEntry returns the entry's absolute path, with links followed as esbuild follows them.
func findEntry(entry string) (string, error) {
	path, err := filepath.Abs(entry)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("dev: the entry file %s: %w; check its name, and run the game from the folder that the "+
			"name is relative to, or make a UI with `koromo init`", path, fs.ErrNotExist)
	case err != nil:
		return "", fmt.Errorf("dev: the entry file: %w", err)
	case info.IsDir():
		return "", fmt.Errorf("dev: the entry %s is a folder; name the file in it that exports the app", path)
	}
	return filepath.EvalSymlinks(path)
}

func buildOptions(entry string, options Options) api.BuildOptions {
	mode := "production"
	if options.Development {
		mode = "development"
	}
	return api.BuildOptions{
		EntryPoints:       []string{entry},
		AbsWorkingDir:     filepath.Dir(entry),
		Outfile:           filepath.Join(filepath.Dir(entry), scriptName(entry)),
		Bundle:            true,
		Format:            api.FormatESModule,
		Platform:          api.PlatformBrowser,
		Target:            api.ES2022,
		Conditions:        []string{"module", mode},
		Define:            map[string]string{"process.env.NODE_ENV": strconv.Quote(mode), "import.meta.env": `{"MODE":"` + mode + `"}`},
		Loader:            map[string]api.Loader{".js": api.LoaderJSX},
		JSX:               api.JSXAutomatic,
		JSXDev:            options.Development,
		Sourcemap:         api.SourceMapExternal,
		MinifyWhitespace:  options.Minify,
		MinifyIdentifiers: options.Minify,
		MinifySyntax:      options.Minify,
	}
}

func scriptName(entry string) string {
	return strings.TrimSuffix(filepath.Base(entry), filepath.Ext(entry)) + ".bundle.js"
}

func scriptOf(entry string, result api.BuildResult) (script engine.Script, err error) {
	if len(result.Errors) > 0 {
		return script, newBuildError(filepath.Dir(entry), result.Errors)
	}
	script.Name = scriptName(entry)
	for _, file := range result.OutputFiles {
		switch filepath.Base(file.Path) {
		case script.Name:
			script.Code = string(file.Contents)
		case script.Name + ".map":
			script.SourceMap = file.Contents
		default:
			return script, fmt.Errorf("dev: %s imports a style sheet, which koromo cannot use; write style props", entry)
		}
	}
	script.SourceMap, err = nameLinkedPackage(script.SourceMap, filepath.Dir(entry))
	return script, err
}

// nameLinkedPackage renames the sources of a koromo package that npm has linked rather than copied. A fault is placed
// at its first frame outside node_modules, which must not be one of koromo's own.
func nameLinkedPackage(sourceMap []byte, dir string) ([]byte, error) {
	const sources = "node_modules/koromo/src"
	root, found := findUp(dir, sources)
	if !found {
		return sourceMap, nil
	}
	target, err := filepath.EvalSymlinks(filepath.Join(root, sources))
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	var names []string
	if err := errors.Join(json.Unmarshal(sourceMap, &fields), json.Unmarshal(fields["sources"], &names)); err != nil {
		return nil, err
	}
	for i, name := range names {
		if rest, err := filepath.Rel(target, filepath.Join(dir, name)); err == nil && filepath.IsLocal(rest) {
			names[i] = sources + "/" + filepath.ToSlash(rest)
		}
	}
	if fields["sources"], err = json.Marshal(names); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// findUp returns the nearest folder, at or above dir, that holds name.
func findUp(dir, name string) (string, bool) {
	for !exists(filepath.Join(dir, name)) {
		if filepath.Dir(dir) == dir {
			return "", false
		}
		dir = filepath.Dir(dir)
	}
	return dir, true
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
