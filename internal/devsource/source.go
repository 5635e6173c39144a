// Package devsource holds the sources that read a UI's files. Package dev and the tool give them their options.
package devsource

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/devtools"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// folder is a UI's sources: an entry file, and options that name the folder of its assets.
type folder struct {
	entry   string
	options bundler.Options
}

// Assets returns the files that the UI's images and fonts name.
func (f folder) Assets() fs.FS { return os.DirFS(f.options.Assets) }

// Static returns the source that bundles an entry file once.
func Static(entry string, options bundler.Options) reactbridge.Source {
	return static{folder{entry, options}, sync.OnceValues(func() (engine.Script, error) { return bundler.Bundle(entry, options) })}
}

type static struct {
	folder
	script func() (engine.Script, error)
}

func (s static) Script() (engine.Script, error) { return s.script() }

// Watched returns the source that reloads what is saved, and shows the tools.
func Watched(entry string, options bundler.Options) reactbridge.Source {
	return &watched{folder: folder{entry, options}}
}

type watched struct {
	folder
	watcher *bundler.Watcher
	// scriptErr is why the last bundling failed, or nil.
	scriptErr error
}

func (w *watched) Script() (engine.Script, error) {
	if w.watcher == nil {
		if err := bundler.Install(filepath.Dir(w.entry), w.options.Log); err != nil {
			return engine.Script{}, err
		}
		var err error
		if w.watcher, err = bundler.Watch(w.entry, w.options); err != nil {
			return engine.Script{}, err
		}
	}
	script, err := w.watcher.Script()
	w.scriptErr = err
	return script, err
}

// Build adds the tools, and the system that follows the files.
func (w *watched) Build(app *ecs.App) {
	bridge, s := reactbridge.From(app.World()), ecs.Resource[scene.Scene](app.World())
	tools := devtools.New(app)
	tools.LinkReact(app, w.devToolsPort)
	app.AddSystems(ecs.PreUpdate, func(*ecs.World) {
		if w.watcher == nil {
			return
		}
		change, changed := w.watcher.Poll()
		if !changed {
			return
		}
		for _, path := range change.Assets {
			s.Assets.Reload(path)
			w.reloadShaders(s, tools, path)
		}
		if change.Err == nil && change.Script.Code == "" {
			return
		}
		w.scriptErr = change.Err
		w.renewErrors(s, tools)
		switch {
		case change.Err != nil:
		case change.Restart:
			bridge.Restart()
		default:
			bridge.Evaluate(change.Script)
		}
	})
	app.OnClose(func() {
		if w.watcher != nil {
			_ = w.watcher.Close() // nothing is left to tell
		}
	})
}

// reloadShaders compiles the shaders that come from a saved file.
func (w *watched) reloadShaders(s *scene.Scene, tools *devtools.Tools, path string) {
	for _, shader := range s.Shaders {
		if shader.File() == path {
			shader.Reload()
			w.renewErrors(s, tools)
		}
	}
}

// renewErrors takes the errors down, but for those of the saved files that still have one.
func (w *watched) renewErrors(s *scene.Scene, tools *devtools.Tools) {
	tools.ClearErrors()
	s.ForgetReports()
	if w.scriptErr != nil {
		s.ReportError(w.scriptErr)
	}
	for _, shader := range s.Shaders {
		if fault := shader.Fault(); fault != nil {
			s.Report(*fault)
		}
	}
}

func (w *watched) devToolsPort() int {
	if w.watcher == nil {
		return 0
	}
	return w.watcher.DevToolsPort()
}
