package bundler

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

//go:embed hot/runtime.js
var hotRuntime string

// build is the app at one moment. It never changes, and shares what has not changed with the build before it.
type build struct {
	name string
	graph
	// base is hot/runtime.js and the npm packages, which a VM loads once. It is nil if the app cannot be split into
	// modules, and is then all in whole.
	base    *chunk
	modules map[string]*module
	whole   engine.Script

	devToolsPort int
}

type module struct {
	source string
	chunk
}

// script returns what brings a VM from the build old to this one, and whether that must be a new VM.
func (b *build) script(old *build) (script engine.Script, restart bool) {
	if b.base == nil {
		return b.whole, true
	}
	var chunks []*chunk
	if restart = old == nil || old.base != b.base; restart {
		chunks = append(chunks, b.base)
	}
	for _, name := range b.own {
		if restart || old.modules[name] != b.modules[name] {
			chunks = append(chunks, &b.modules[name].chunk)
		}
	}
	end := &chunk{head: "__koromo_hot.apply(" + toJSON(b.own) + ");", tail: "export default __koromo_hot.app;"}
	return join(b.name, append(chunks, end)), restart
}

func (b *build) same(old *build) bool {
	return old != nil && old.base == b.base && old.whole.Code == b.whole.Code && maps.Equal(old.modules, b.modules)
}

// builder makes builds. It first bundles the whole app, as [Bundle] would, for the import graph and the errors.
type builder struct {
	entry, dir string
	front      string
	log        func(format string, args ...any)
	// pipeline and checker are nil until a build has read the project's settings.
	pipeline *pipeline
	checker  api.BuildContext
	babel    *babel
	babelErr error

	modules  map[string]*module
	base     *chunk
	packages map[string]string // those in base
}

// prepare makes what depends on the project's settings and packages, unless it is there.
func (b *builder) prepare() error {
	if b.pipeline != nil {
		return nil
	}
	if b.babel == nil {
		b.babel, b.babelErr = startFastRefresh(b.dir)
	}
	p, err := newPipeline(b.entry, Options{Development: true, Front: b.front}, b.log)
	if err != nil {
		return err
	}
	options := p.buildOptions()
	options.Sourcemap, options.Metafile = api.SourceMapNone, true
	checker, failure := api.Context(options)
	if failure != nil {
		return failure
	}
	b.pipeline, b.checker = p, checker
	return nil
}

// forget drops all that depends on the project's settings and packages.
func (b *builder) forget() {
	if b.pipeline != nil {
		b.checker.Dispose()
		b.pipeline.close()
	}
	b.pipeline, b.checker, b.modules, b.packages = nil, nil, nil, nil
}

func (b *builder) close() {
	b.forget()
	if b.babel != nil {
		b.babel.close()
	}
}

func (b *builder) build() (*build, error) {
	if _, err := findEntry(b.entry); err != nil {
		return nil, err
	}
	if err := b.prepare(); err != nil {
		return nil, err
	}
	checked := b.checker.Rebuild()
	if _, err := outputOf(b.entry, checked); err != nil {
		return nil, b.pipeline.placed(err)
	}
	g, err := readGraph(b.pipeline.start(), checked.Metafile)
	if err != nil {
		return nil, err
	}
	next := &build{name: scriptName(b.entry), graph: g, devToolsPort: b.pipeline.settings.devToolsPort}
	if reason := b.split(next); reason != nil {
		if next.whole, err = b.pipeline.bundle(); err != nil {
			return nil, err
		}
		b.log("a save will restart the UI, since Fast Refresh cannot be used: %v", reason)
	}
	return next, nil
}

func (b *builder) split(next *build) error {
	if b.babel == nil {
		return b.babelErr
	}
	modules := map[string]*module{}
	for _, name := range next.own {
		m, err := b.module(name, next.paths[name])
		if errors.Is(err, errBabelEnded) {
			b.babel, b.babelErr = startFastRefresh(b.dir)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		modules[name] = m
	}
	b.modules = modules
	if err := b.bundlePackages(next.packages); err != nil {
		return err
	}
	next.base, next.modules = b.base, modules
	return nil
}

// module turns one file into a function that hot/runtime.js can run again.
func (b *builder) module(name string, paths map[string]string) (*module, error) {
	file := filepath.Join(b.dir, name)
	source, loader, err := b.pipeline.read(file)
	if err != nil {
		return nil, err
	}
	m := &module{source: source}
	m.head = fmt.Sprintf("__koromo_hot.define(%s, %s, function (module, exports, require, $RefreshReg$, $RefreshSig$) {",
		toJSON(name), toJSON(paths))
	m.tail = "});"
	if old := b.modules[name]; old != nil && old.source == m.source && old.head == m.head {
		return old, nil
	}

	input := api.StdinOptions{Contents: strings.TrimPrefix(m.source, "\uFEFF"), ResolveDir: filepath.Dir(file), Sourcefile: path.Base(name)}
	input.Loader = loader
	if isCode(name) {
		if input.Contents, err = b.pipeline.rewrite(name, m.source); err != nil {
			return nil, err
		}
		if input.Contents, _, err = b.babel.transform(input.Sourcefile, input.Contents); err != nil {
			return nil, err
		}
	}
	// With a name such as .mts, esbuild would take each import for one of Node's CommonJS modules.
	input.Sourcefile += ".js"
	options := b.pipeline.buildOptions()
	options.EntryPoints, options.Stdin, options.Bundle, options.Format = nil, &input, false, api.FormatCommonJS
	options.Supported = map[string]bool{"dynamic-import": false}
	if root, found := findUp(input.ResolveDir, "tsconfig.json"); found {
		options.Tsconfig = filepath.Join(root, "tsconfig.json")
	}
	script, err := outputOf(b.entry, api.Build(options))
	if failed, ok := errors.AsType[*BuildError](err); ok {
		return nil, errors.New(failed.Problems[0].Message) // its place is in Babel's output
	}
	m.body, m.sourceMap = script.Code, script.SourceMap
	return m, err
}

func readModule(file string) (source string, loader api.Loader, err error) {
	if imageFile.MatchString(file) {
		source, err = imageModule(file)
		return source, api.LoaderJS, err
	}
	data, err := os.ReadFile(file)
	return string(data), loaderOf(file), err
}

// bundlePackages makes base, unless it has all the packages already.
func (b *builder) bundlePackages(packages map[string]string) error {
	code := hotRuntime
	missing := b.packages == nil
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		missing = missing || b.packages[name] == ""
		code += fmt.Sprintf("__koromo_hot.definePackage(%s, () => require(%s));\n", toJSON(name), toJSON("./"+packages[name]))
	}
	if !missing {
		return nil
	}
	options := b.pipeline.buildOptions()
	options.EntryPoints, options.Format, options.Banner = nil, api.FormatIIFE, b.pipeline.banner()
	b.pipeline.injectDevTools(&options)
	options.Stdin = &api.StdinOptions{Contents: code, ResolveDir: b.dir, Sourcefile: "node_modules/koromo/hot.js"}
	script, err := scriptOf(b.entry, api.Build(options))
	if err != nil {
		return err
	}
	if b.packages = packages; b.base == nil || b.base.body != script.Code {
		b.base = &chunk{body: script.Code, sourceMap: script.SourceMap}
	}
	return nil
}
