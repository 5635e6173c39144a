package bundler

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

const (
	// quiet is how long the files must rest before a build: one save is several writes and renames.
	quiet = 15 * time.Millisecond
	// errorDelay holds an error back, in case it came from half a save.
	errorDelay = 100 * time.Millisecond
)

// Change is all that has happened since the last call to [Watcher.Poll] or [Watcher.Script].
type Change struct {
	// Err is set if the sources now fail to build; mistakes in them are a [*BuildError]. The old UI can run on.
	Err error
	// Script has Code if the sources have been built, which ends any earlier error. Evaluated in the VM that runs
	// the earlier scripts, it updates every root and keeps the components' state.
	Script engine.Script
	// Restart means that Script is the whole app, for a new VM: there was no build before, or the packages changed.
	Restart bool
	// Assets are the files in Options.Assets that were written, named as in an [fs.FS] of that folder.
	Assets []string
}

// Watcher builds an app again each time that one of its files is saved. It is safe for concurrent use.
type Watcher struct {
	files   *fsnotify.Watcher
	builder *builder
	assets  string
	log     func(format string, args ...any)
	changed chan struct{}
	done    chan struct{}

	mu            sync.Mutex
	latest, given *build // the last good build, and the one that the VM has
	err           error
	rebuilt       bool
	written       map[string]bool
}

// Watch builds the entry file with React's development build, and follows it until [Watcher.Close]. A mistake in the
// sources is not its error, but that of [Watcher.Script].
//
// Keeping state needs Node.js and the npm packages @babel/core and react-refresh. Without them, or if a module uses
// top-level await, each save restarts the UI, and Options.Log is told why.
func Watch(entry string, options Options) (*Watcher, error) {
	entry, err := findEntry(entry)
	if err != nil {
		return nil, err
	}
	w := &Watcher{changed: make(chan struct{}, 1), done: make(chan struct{}), written: map[string]bool{}}
	w.log = logOnce(options.Log)
	if options.Assets != "" {
		if w.assets, err = realPath(options.Assets); errors.Is(err, os.ErrNotExist) {
			// It may be made later.
			w.assets, err = realPath(filepath.Dir(options.Assets))
			w.assets = filepath.Join(w.assets, filepath.Base(options.Assets))
		}
		if err != nil {
			return nil, fmt.Errorf("dev: the assets folder: %w", err)
		}
	}
	if w.files, err = fsnotify.NewWatcher(); err != nil {
		return nil, fmt.Errorf("dev: cannot watch files: %w", err)
	}
	w.builder = &builder{entry: entry, dir: filepath.Dir(entry), front: options.Front, log: w.log}
	w.followTree(w.builder.dir, func(string) {})
	if w.assets != "" {
		w.followTree(w.assets, func(string) {})
	}
	if root, found := packageRoot(w.builder.dir); found {
		w.follow(root)
	}
	w.latest, w.err = w.build()
	go w.run()
	return w, nil
}

// Script returns the whole app, for a new VM, and Poll goes on from there. If the sources fail to build now, it
// returns the error, beside the last good build if there was one.
func (w *Watcher) Script() (script engine.Script, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.given, w.rebuilt = w.latest, false; w.latest != nil {
		script, _ = w.latest.script(nil)
	}
	return script, w.err
}

// Poll returns what has changed, if anything has. It does not wait, so a game can call it on each tick.
func (w *Watcher) Poll() (change Change, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.rebuilt && len(w.written) == 0 {
		return change, false
	}
	if w.rebuilt {
		if change.Err = w.err; w.err == nil {
			change.Script, change.Restart = w.latest.script(w.given)
			w.given = w.latest
		}
	}
	change.Assets = slices.Sorted(maps.Keys(w.written))
	w.rebuilt = false
	clear(w.written)
	return change, true
}

// DevToolsPort returns the port that the project's settings give React DevTools, or 0.
func (w *Watcher) DevToolsPort() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.latest == nil {
		return 0
	}
	return w.latest.devToolsPort
}

// Changed gets a value when Poll may have something new.
func (w *Watcher) Changed() <-chan struct{} { return w.changed }

// Close stops watching.
func (w *Watcher) Close() error {
	err := w.files.Close()
	<-w.done
	return err
}

func (w *Watcher) run() {
	defer close(w.done)
	defer w.builder.close()
	touched := map[string]bool{}
	var rested, blamed <-chan time.Time
	var failure error
	for {
		select {
		case event, open := <-w.files.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || ignored(event.Name) {
				continue
			}
			if touched[event.Name] = true; event.Has(fsnotify.Create) {
				w.followTree(event.Name, func(file string) { touched[file] = true })
			}
			if rested == nil || isSource(event.Name) || w.assetName(event.Name) != "" { // a log must not put a build off
				rested = time.After(quiet)
			}
		case err, open := <-w.files.Errors:
			if !open {
				return
			}
			w.log("some saves may have gone unnoticed: %v", err)
			touched[w.builder.entry], rested = true, time.After(quiet)
		case <-rested:
			if rested = nil; w.sort(touched) {
				var next *build
				if next, failure = w.build(); failure == nil {
					blamed = nil
					w.publish(func() { w.latest, w.err, w.rebuilt = next, nil, w.rebuilt || w.err != nil || !next.same(w.latest) })
				} else {
					blamed = time.After(errorDelay)
				}
			}
			clear(touched)
		case <-blamed:
			w.publish(func() { w.err, w.rebuilt = failure, true })
		}
	}
}

// sort publishes the assets among some files, and reports whether the others call for a build.
func (w *Watcher) sort(files map[string]bool) (rebuild bool) {
	for file := range files {
		if slices.Contains([]string{"package.json", "package-lock.json", "tsconfig.json"}, filepath.Base(file)) {
			w.builder.forget()
		}
		rebuild = rebuild || isSource(file) || imageFile.MatchString(file) || filepath.Ext(file) == "" // perhaps a folder
		if info, err := os.Stat(file); err == nil && !info.IsDir() && w.assetName(file) != "" {
			w.publish(func() { w.written[w.assetName(file)] = true })
		}
	}
	return rebuild
}

func (w *Watcher) assetName(file string) string {
	if name, err := filepath.Rel(w.assets, file); w.assets != "" && err == nil && filepath.IsLocal(name) {
		return filepath.ToSlash(name)
	}
	return ""
}

func (w *Watcher) publish(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// build also follows the folders of the files that it meets, which may lie outside the entry's.
func (w *Watcher) build() (*build, error) {
	next, err := w.builder.build()
	var names []string
	if err == nil {
		names = next.own
	} else if failed, ok := errors.AsType[*BuildError](err); ok {
		for _, problem := range failed.Problems {
			names = append(names, problem.File)
		}
	}
	for _, name := range names {
		w.follow(filepath.Dir(filepath.Join(w.builder.dir, name)))
	}
	return next, err
}

// follow watches a folder rather than its files, since many editors save by replacing the file.
func (w *Watcher) follow(dir string) {
	if err := w.files.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fsnotify.ErrClosed) {
		w.log("saves in %s will go unnoticed: %v", dir, err)
	}
}

func (w *Watcher) followTree(top string, found func(file string)) {
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // it has gone again
		case path != top && ignored(path):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir():
			w.follow(path)
		default:
			found(path)
		}
		return nil
	})
}

// ignored is true of packages, hidden files and editors' backups.
func ignored(path string) bool {
	name := filepath.Base(path)
	return name == "node_modules" || strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
}

func isSource(path string) bool {
	_, known := loaders[strings.ToLower(filepath.Ext(path))]
	return known
}
