package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/gotool"
	"github.com/koromo-ui/koromo/internal/npmpkg"
	"github.com/koromo-ui/koromo/internal/outdir"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

// The names that a build writes in its folder.
const (
	scriptName   = "app.js"
	mapName      = "app.js.map"
	bytecodeName = "app.bytecode"
	assetsName   = "assets"
)

// release is one run of koromo build.
type release struct {
	out, assets               string
	keepMap, minify, bytecode bool
}

func declareBuild(flags *flag.FlagSet) func(console, []string) error {
	var r release
	flags.StringVar(&r.out, "o", "", "the `folder` to write (default: dist beside ENTRY)")
	flags.StringVar(&r.assets, "assets", "", "the `folder` of images and fonts (default: assets beside ENTRY)")
	flags.BoolVar(&r.keepMap, "map", false, "keep the source map, which holds the sources, so that errors name their file and line")
	flags.BoolVar(&r.minify, "minify", true, "shorten the code")
	flags.BoolVar(&r.bytecode, "bytecode", true, "also write the script as bytecode, from which the default engine starts sooner")
	return func(c console, names []string) error {
		if len(names) > 1 {
			return wrongCall("name one ENTRY, or none for ui/main.tsx")
		}
		ctx, stop := interruptible()
		defer stop()
		return r.build(ctx, c, append(names, "ui/main.tsx")[0])
	}
}

func (r release) build(ctx context.Context, c console, entry string) error {
	dir := filepath.Dir(entry)
	if _, err := os.Stat(r.assets); r.assets != "" && err != nil {
		return wrongCall("-assets: " + err.Error())
	}
	r.out, r.assets = cmp.Or(r.out, filepath.Join(dir, "dist")), cmp.Or(r.assets, filepath.Join(dir, "assets"))
	if err := cmp.Or(r.checkOverlap(r.assets), checkVersion(dir)); err != nil {
		return err
	}
	if err := bundler.InstallContext(ctx, dir, c.err); err != nil {
		return err
	}
	script, err := bundler.Bundle(entry, bundler.Options{Minify: r.minify, Log: c.err})
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	if r.keepMap {
		files[mapName] = script.SourceMap
	}
	if r.bytecode {
		addBytecode(c, files, script.Code)
	}
	if _, err := os.Lstat(r.assets); !errors.Is(err, fs.ErrNotExist) {
		if err := r.readTree(files, assetsName, r.assets); err != nil {
			return err
		}
	}
	return r.write(ctx, c, script.Code, files)
}

// addBytecode does not fail the build, whose script may be meant for another engine.
func addBytecode(c console, files map[string][]byte, code string) {
	bytecode, err := session.Compile(quickjs.Engine(), engine.Script{Name: scriptName, Code: code})
	if err != nil {
		fmt.Fprintf(c.err, "koromo: wrote no %s, since the default engine cannot run this script: %v\n", bytecodeName, err)
		return
	}
	files[bytecodeName] = bytecode
}

// write replaces the last build with a script and its files.
func (r release) write(ctx context.Context, c console, code string, files map[string][]byte) error {
	folder, err := outdir.Open(r.out)
	if err != nil {
		return err
	}
	defer folder.Close()
	earlier, names := readManifest(folder.Versions(scriptName)), []string{scriptName, mapName, bytecodeName, assetsName}
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(r.out, name)); err == nil && !earlier.built {
			return notOurs(r.out, []string{name})
		}
	}
	if err := folder.Stage(ctx, files); err != nil {
		return err
	}
	// The script's text depends on the plan. Planned as empty, it is always replaced.
	files[scriptName] = nil
	plan, err := folder.Plan(names, files, earlier.owner)
	if err != nil {
		return err
	}
	for _, name := range append(plan.Kept, scriptName) {
		delete(files, name)
	}
	script := withManifest(code, files)
	if err := folder.Stage(ctx, map[string][]byte{scriptName: script}); err != nil {
		return err
	}
	// The script leaves first and comes last, so that a mix of two builds never has one.
	if at := slices.Index(plan.Add, scriptName); at >= 0 {
		plan.Add = append(slices.Delete(plan.Add, at, at+1), scriptName)
	}
	if err := follow(ctx, c, folder, r.out, plan); err != nil {
		return err
	}
	size := len(script)
	for _, data := range files {
		size += len(data)
	}
	fmt.Fprintf(c.err, "koromo: wrote %s: %d KiB\n", r.out, (size+1023)/1024)
	if len(plan.Kept) > 0 {
		fmt.Fprintf(c.err, "koromo: kept %s, which no build is known to have written.\n", listed(r.out, plan.Kept))
	}
	return nil
}

// checkOverlap refuses a source of assets that the build would copy into itself, or replace.
func (r release) checkOverlap(source string) error {
	out, outErr := realPath(r.out)
	assets, assetsErr := realPath(source)
	if err := errors.Join(outErr, assetsErr); err != nil {
		return err
	}
	if within(assets, out) || within(filepath.Join(out, assetsName), assets) {
		return wrongCall(fmt.Sprintf("-o %s overlaps the assets in %s; name a folder of its own", r.out, source))
	}
	return nil
}

// checkVersion stops a tool of one version from bundling for a game that links another.
func checkVersion(dir string) error {
	linked, err := gotool.Go{Dir: dir, Env: []string{"GOPROXY=off"}}.Run("list", "-f", "{{.Dir}}", gotool.Module+"/js")
	if err == nil && npmpkg.Check(os.DirFS(linked)) != nil { // outside a game there is nothing to match
		return errors.New("this tool is not the version of koromo that the game's go.mod names; run `go tool koromo build`")
	}
	return nil
}

// readTree adds a file or a folder, less hidden files. It follows links, as a game does in development and go:embed does not.
func (r release) readTree(files map[string][]byte, name, path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.Mode().IsRegular():
		files[name], err = os.ReadFile(path)
		return err
	case !info.IsDir():
		return fmt.Errorf("the asset %s is not a plain file", path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		inner := filepath.Join(path, entry.Name())
		if !entry.Type().IsRegular() {
			if err := r.checkOverlap(inner); err != nil {
				return err
			}
		}
		if err := r.readTree(files, name+"/"+entry.Name(), inner); err != nil {
			return err
		}
	}
	return nil
}
