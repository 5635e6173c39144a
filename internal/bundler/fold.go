package bundler

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/internal/bundler/templates"
)

// templateFolder is the transform that folds static runs of elements into templates.
type templateFolder struct {
	dir string
	// runtime is the file that expands them.
	runtime string
}

// newTemplateFolder returns false if templates are off, or the installed package cannot expand them.
func newTemplateFolder(dir string, options Options, s settings) (*templateFolder, bool) {
	const runtime = "node_modules/koromo/src/renderer/template.ts"
	root, found := findUp(dir, runtime)
	// In development, React checks each element, and the tools show each one.
	off := options.Development || options.NoTemplates || !s.templates || os.Getenv("KOROMO_TEMPLATES") == "off"
	return &templateFolder{dir: dir, runtime: filepath.Join(root, runtime)}, found && !off
}

func (t *templateFolder) apply(name, code string) (string, error) {
	if !strings.Contains(code, "koromo") || !strings.Contains(code, "</") {
		return code, nil
	}
	dir := filepath.Dir(filepath.Join(t.dir, name))
	options := api.BuildOptions{
		Stdin:         &api.StdinOptions{Contents: code, ResolveDir: dir, Sourcefile: path.Base(name), Loader: loaderOf(name)},
		AbsWorkingDir: dir,
		Target:        api.ES2022,
		JSX:           api.JSXAutomatic,
		Sourcemap:     api.SourceMapInline,
	}
	if root, found := findUp(dir, "tsconfig.json"); found {
		options.Tsconfig = filepath.Join(root, "tsconfig.json")
	}
	printed := api.Build(options)
	if len(printed.Errors) > 0 {
		return code, nil // the build itself reports them
	}
	if folded, changed := templates.Fold(string(printed.OutputFiles[0].Contents), t.runtime); changed {
		return folded, nil
	}
	return code, nil
}

func (*templateFolder) close() {}
