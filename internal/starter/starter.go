// Package starter is koromo init: it makes a game, or adds a UI to one.
package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/token"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/gotool"
	"github.com/koromo-ui/koromo/internal/npmpkg"
	"github.com/koromo-ui/koromo/internal/outdir"
)

// Options holds the flags of koromo init.
type Options struct {
	// UI names the folder and its Go package. The rest may be empty.
	UI, Module, Checkout, Tarball string
}

// ValidUI reports whether a name will do for both a folder and a Go package.
func ValidUI(name string) bool {
	return regexp.MustCompile(`^[a-z][a-z0-9]*$`).MatchString(name) && !token.IsKeyword(name) &&
		!slices.Contains([]string{"main", "init", "vendor", "internal", "testdata"}, name)
}

// Project is all that Create will do. Planning it writes nothing.
type Project struct {
	// Root is the module's folder.
	Root string
	// New says that the module is to be made too, with a game in it.
	New bool
	names

	module   string
	requires []string
	files    files
}

// Plan checks that a UI can be put in dir without overwriting anything.
func Plan(dir string, options Options) (*Project, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return nil, errors.New("npm is not on the PATH; install Node.js 20 or later from https://nodejs.org and run this again")
	}
	p := &Project{files: files{}}
	if err := p.planModule(dir, options); err != nil {
		return nil, err
	}
	ui := filepath.Join(dir, options.UI)
	if hasGoFiles(ui) && !exists(filepath.Join(ui, npmpkg.TarballName)) {
		return nil, fmt.Errorf("nothing was written, since %s holds a Go package already; name another folder with -ui", ui)
	}
	folder, err := filepath.Rel(p.Root, ui)
	if err != nil {
		return nil, err
	}
	folder = filepath.ToSlash(folder)
	p.names = names{
		Folder: folder, Package: options.UI, ImportPath: path.Join(p.module, folder), Title: filepath.Base(dir),
		PackageSpec: npmpkg.Spec, React: npmpkg.ReactRange(),
	}
	if p.files[filepath.Join(ui, npmpkg.TarballName)], err = tarball(options.Tarball); err != nil {
		return nil, err
	}
	if err = p.files.render("ui", ui, p.names); err == nil && p.New {
		err = p.files.render("game", dir, p.names)
	}
	return p, cmp.Or(err, p.files.dropWritten())
}

// planModule joins the module of a folder that has a go.mod or Go files. Any other folder gets a module of its own.
func (p *Project) planModule(dir string, options Options) (err error) {
	var mod goMod
	p.New = !exists(filepath.Join(dir, "go.mod")) && !hasGoFiles(dir)
	if p.New {
		p.Root, p.module = dir, cmp.Or(options.Module, modulePathFor(dir))
	} else {
		file, err := gotool.Go{Dir: dir}.ModFile()
		if err != nil {
			return err
		}
		if file == "" {
			return fmt.Errorf("%s has Go files but no go.mod; run `go mod init NAME` there first", dir)
		}
		if mod, err = readGoMod(file); err != nil {
			return err
		}
		p.Root, p.module = filepath.Dir(file), mod.Module.Path
	}
	if !mod.hasKoromo() || options.Checkout != "" {
		p.requires, err = requirement(options.Checkout)
	}
	return err
}

func tarball(path string) ([]byte, error) {
	if path == "" {
		return npmpkg.Tarball()
	}
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := npmpkg.CheckTarball(packed); err != nil {
		return nil, fmt.Errorf("%s is not this tool's version of the package (%w); pack it from the same sources, or leave -npm out", path, err)
	}
	return packed, nil
}

// Create writes the files, and installs the Go and npm packages. If that fails it can be planned and run again.
func (p *Project) Create(ctx context.Context, log io.Writer) error {
	private, err := gotool.Go{}.Run("env", "GOPRIVATE")
	if err != nil {
		return err
	}
	// No proxy or checksum database knows koromo.
	tool := gotool.Go{Dir: p.Root, Env: []string{"GOWORK=off", "GOPRIVATE=" + private + "," + gotool.Module}}
	// Tidying would also change what is not ours in an existing go.mod.
	fetch := []string{"get", "-t", "./" + p.Folder}
	if p.New {
		fetch = []string{"mod", "tidy"}
	}
	if err := p.write(ctx, tool); err != nil {
		return err
	}
	fmt.Fprintf(log, "koromo: adding koromo and its tool to %s, and fetching the Go modules.\n", filepath.Join(p.Root, "go.mod"))
	for _, args := range [][]string{
		append([]string{"mod", "edit", "-ignore=node_modules", "-tool=" + gotool.Module + "/cmd/koromo"}, p.requires...),
		fetch,
		{"list", "-mod=mod", "-deps", "tool"},
	} {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if _, err := tool.Run(args...); err != nil {
			return err
		}
	}
	return bundler.InstallContext(ctx, filepath.Join(p.Root, p.Folder), log)
}

// write adds all the files or none, since half a file, or a new go.mod alone, would mislead the next run.
func (p *Project) write(ctx context.Context, tool gotool.Go) error {
	dir := filepath.Join(p.Root, p.Folder)
	if p.New {
		dir = p.Root
	}
	staged, err := p.files.relativeTo(dir)
	if err != nil {
		return err
	}
	folder, err := outdir.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	// Go files come last: after a crash, Plan takes those without a tarball or a go.mod for the user's.
	var first, last []string
	for _, name := range slices.Sorted(maps.Keys(staged)) {
		if path.Ext(name) == ".go" {
			last = append(last, name)
		} else {
			first = append(first, name)
		}
	}
	if p.New {
		tool.Dir = folder.Staged(".")
		if _, err := tool.Run("mod", "init", p.module); err != nil {
			return fmt.Errorf("%w\nName the module with -module", err)
		}
		first = append(first, "go.mod")
	}
	if err := folder.Stage(ctx, staged); err != nil {
		return err
	}
	return folder.Swap(nil, append(first, last...))
}

func hasGoFiles(dir string) bool {
	entries, _ := os.ReadDir(dir) // a folder that is missing has none
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) == ".go" })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
