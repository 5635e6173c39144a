package bundler

import (
	"path/filepath"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"
)

// frontName is the file that Options.Front is taken to be, in the entry's folder.
const frontName = "koromo-front.js"

// start returns the file at which bundling starts.
func (p *pipeline) start() string {
	if p.options.Front == "" {
		return p.entry
	}
	return filepath.Join(p.dir, frontName)
}

// loadFront gives esbuild that file, which is on no disk.
func (p *pipeline) loadFront(build api.PluginBuild) {
	if p.options.Front == "" {
		return
	}
	filter := regexp.QuoteMeta(frontName) + "$"
	build.OnResolve(api.OnResolveOptions{Filter: filter}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: p.start()}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: filter}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		return api.OnLoadResult{Contents: &p.options.Front, Loader: api.LoaderJS, ResolveDir: p.dir}, nil
	})
}

// read returns the source of one of the app's own files.
func (p *pipeline) read(file string) (source string, loader api.Loader, err error) {
	if p.options.Front != "" && file == p.start() {
		return p.options.Front, api.LoaderJS, nil
	}
	return readModule(file)
}
