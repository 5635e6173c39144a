package bundler

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	// Assets is a folder whose changed files [Watch] reports too.
	Assets string
	// Log, if not nil, is where [Watch] says what keeps it from doing its whole job.
	Log io.Writer
}

// loaders says how each kind of source file is read.
var loaders = map[string]api.Loader{
	".js": api.LoaderJSX, ".jsx": api.LoaderJSX, ".mjs": api.LoaderJS, ".cjs": api.LoaderJS,
	".ts": api.LoaderTS, ".tsx": api.LoaderTSX, ".mts": api.LoaderTS, ".cts": api.LoaderTS,
	".json": api.LoaderJSON, ".txt": api.LoaderText,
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
	return realPath(path)
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

func buildOptions(entry string, options Options) api.BuildOptions {
	mode := "production"
	if options.Development {
		mode = "development"
	}
	anyCase := map[string]api.Loader{}
	for extension, loader := range loaders {
		anyCase[extension], anyCase[strings.ToUpper(extension)] = loader, loader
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
		Loader:            anyCase,
		JSX:               api.JSXAutomatic,
		Plugins:           []api.Plugin{{Name: "koromo", Setup: needUTF8}, {Name: "koromo-images", Setup: importImages}},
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

func outputOf(entry string, result api.BuildResult) (script engine.Script, err error) {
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
	return script, nil
}

// scriptOf is outputOf, with the sources under their names in stacks.
func scriptOf(entry string, result api.BuildResult) (engine.Script, error) {
	script, err := outputOf(entry, result)
	if err != nil {
		return script, err
	}
	var fields map[string]json.RawMessage
	var names []string
	if err := errors.Join(json.Unmarshal(script.SourceMap, &fields), json.Unmarshal(fields["sources"], &names)); err != nil {
		return script, err
	}
	rename := linkedPackageNames(filepath.Dir(entry))
	for i, name := range names {
		names[i] = rename(name)
	}
	fields["sources"] = []byte(toJSON(names))
	script.SourceMap, err = json.Marshal(fields)
	return script, err
}

// linkedPackageNames renames the files of a koromo package that npm has linked rather than copied. A fault is placed
// at its first frame outside node_modules, which must not be one of koromo's own.
func linkedPackageNames(dir string) func(name string) string {
	const sources = "node_modules/koromo/src"
	root, found := findUp(dir, sources)
	target, err := filepath.EvalSymlinks(filepath.Join(root, sources))
	return func(name string) string {
		if rest, relErr := filepath.Rel(target, filepath.Join(dir, name)); found && err == nil && relErr == nil && filepath.IsLocal(rest) {
			return sources + "/" + filepath.ToSlash(rest)
		}
		return name
	}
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
