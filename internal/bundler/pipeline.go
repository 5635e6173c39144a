package bundler

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// transform rewrites one of the app's own source files before esbuild reads it. It is called for one file at a time.
type transform interface {
	// apply takes the file's name from the entry's folder. The code, before and after, may hold types and JSX, and may
	// end with an inline source map.
	apply(name, code string) (string, error)
	close()
}

// pipeline is all that lies between a project's files and esbuild. A release and a hot reload share it, so that both
// read the same sources alike. It lasts until the project's settings or packages change.
type pipeline struct {
	entry, dir string
	options    Options
	settings   settings
	transforms []transform
	// prologue is JavaScript that runs before any module.
	prologue string
	// devTools is the file that runs React DevTools' backend, if that is on.
	devTools string

	mu sync.Mutex
	// rewritten holds each file's last source and result, since a hot reload reads every file on every save.
	rewritten map[string]rewriting
}

type rewriting struct{ source, result string }

func newPipeline(entry string, options Options, log func(format string, args ...any)) (*pipeline, error) {
	p := &pipeline{entry: entry, dir: filepath.Dir(entry), options: options, rewritten: map[string]rewriting{}}
	var err error
	if p.settings, err = readSettings(p.dir); err != nil {
		return nil, err
	}
	// koromo inspect passes a finished bundle through here, and that has had it all.
	if data, _ := os.ReadFile(entry); bytes.HasSuffix(bytes.TrimSpace(data), []byte(BuiltMark)) {
		return p, nil
	}
	if p.prologue, err = intlPrologue(p.dir, p.settings.locales); err != nil {
		return nil, err
	}
	if options.Development && p.settings.devToolsPort != 0 {
		if p.devTools, err = devToolsBackend(p.dir); err != nil {
			return nil, err
		}
	}
	if p.settings.reactCompiler != "" {
		p.transforms = append(p.transforms, &reactCompiler{dir: p.dir, options: p.settings.reactCompiler, log: log})
	}
	if folder, on := newTemplateFolder(p.dir, options, p.settings); on {
		p.transforms = append(p.transforms, folder)
	}
	return p, nil
}

func (p *pipeline) close() {
	for _, t := range p.transforms {
		t.close()
	}
}

// bundle makes one script of the whole app.
func (p *pipeline) bundle() (engine.Script, error) {
	options := p.buildOptions()
	options.Banner = p.banner()
	p.injectDevTools(&options)
	script, err := scriptOf(p.entry, api.Build(options))
	return script, p.placed(err)
}

func (p *pipeline) banner() map[string]string { return map[string]string{"js": p.prologue} }

// placed looks for a build's mistakes again in the files as they were written, since a transform moves their lines.
func (p *pipeline) placed(err error) error {
	if err == nil || len(p.transforms) == 0 {
		return err
	}
	plain := &pipeline{entry: p.entry, dir: p.dir, options: p.options, settings: p.settings}
	if _, plainErr := plain.bundle(); plainErr != nil {
		return plainErr
	}
	return err
}

func (p *pipeline) buildOptions() api.BuildOptions {
	development, mode := p.options.Development, "production"
	if development {
		mode = "development"
	}
	anyCase := map[string]api.Loader{}
	for extension, loader := range loaders {
		anyCase[extension], anyCase[strings.ToUpper(extension)] = loader, loader
	}
	// Each key is also defined by itself, so that esbuild can drop the code that it rules out.
	env := map[string]any{"MODE": mode, "DEV": development, "PROD": !development}
	define := map[string]string{"process.env.NODE_ENV": strconv.Quote(mode), "import.meta.env": toJSON(env)}
	for key, value := range env {
		define["import.meta.env."+key] = toJSON(value)
	}
	return api.BuildOptions{
		EntryPoints:   []string{p.start()},
		AbsWorkingDir: p.dir,
		Outfile:       filepath.Join(p.dir, scriptName(p.entry)),
		Bundle:        true,
		Format:        api.FormatESModule,
		Platform:      api.PlatformBrowser,
		Target:        api.ES2022,
		Conditions:    append([]string{"module", mode}, p.settings.conditions...),
		Define:        define,
		Loader:        anyCase,
		JSX:           api.JSXAutomatic,
		Plugins: []api.Plugin{
			{Name: "koromo-front", Setup: p.loadFront},
			{Name: "koromo", Setup: needUTF8},
			{Name: "koromo-images", Setup: importImages},
			{Name: "koromo-placement", Setup: placeInLinearTime},
			{Name: "koromo-transforms", Setup: p.loadRewritten},
		},
		JSXDev:            development,
		Sourcemap:         api.SourceMapExternal,
		MinifyWhitespace:  p.options.Minify,
		MinifyIdentifiers: p.options.Minify,
		MinifySyntax:      p.options.Minify,
	}
}

func (p *pipeline) loadRewritten(build api.PluginBuild) {
	if len(p.transforms) == 0 {
		return
	}
	rename := linkedPackageNames(p.dir)
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		name, err := filepath.Rel(p.dir, args.Path)
		name = rename(filepath.ToSlash(name))
		if err != nil || !isCode(name) || inPackage(name) {
			return api.OnLoadResult{}, nil
		}
		source, err := os.ReadFile(args.Path)
		if err != nil {
			return api.OnLoadResult{}, err
		}
		code, err := p.rewrite(name, string(source))
		return api.OnLoadResult{Contents: &code, Loader: loaderOf(name)}, err
	})
}

// rewrite runs the transforms on one of the app's files of code.
func (p *pipeline) rewrite(name, source string) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last, found := p.rewritten[name]; found && last.source == source {
		return last.result, nil
	}
	code := strings.TrimPrefix(source, "\uFEFF")
	for _, t := range p.transforms {
		var err error
		if code, err = t.apply(name, code); err != nil {
			return "", err
		}
	}
	p.rewritten[name] = rewriting{source, code}
	return code, nil
}
