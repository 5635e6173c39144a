package main

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"html"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/gotool"
	"github.com/koromo-ui/koromo/internal/outdir"
)

//go:embed page.html
var page string

func declareServe(flags *flag.FlagSet) func(console, []string) error {
	port := flags.Uint("port", 8080, "the port on 127.0.0.1; 0 takes a free one")
	out := flags.String("o", "", "write the site to this `folder`, instead of serving it")
	title := flags.String("title", "", "the game's `name` on its page (default: that of its folder)")
	return func(c console, names []string) error {
		if len(names) > 1 || *port > 65535 {
			return wrongCall("name one PACKAGE, or none for this folder's, and a -port up to 65535")
		}
		game := append(names, ".")[0]
		interrupted, stop := interruptible()
		defer stop()
		if *out != "" {
			return buildSite(interrupted, c, game, *title, *out)
		}
		return serve(interrupted, c, game, *title, *port)
	}
}

func serve(interrupted context.Context, c console, game, title string, port uint) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	defer listener.Close()
	site, err := os.MkdirTemp("", "koromo-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(site)
	if err := buildSite(interrupted, c, game, title, site); err != nil {
		return err
	}
	files := http.FileServer(http.Dir(site))
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // the next run has another game at this address
		files.ServeHTTP(w, r)
	})}
	context.AfterFunc(interrupted, func() { server.Close() })
	fmt.Fprintf(c.out, "http://%s/\n", listener.Addr())
	fmt.Fprintln(c.err, "koromo: open that address. Ctrl+C stops the server.")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// buildSite bundles each UI that a game imports from its own module, and writes the game's wasm with a page for it.
func buildSite(ctx context.Context, c console, game, title, site string) error {
	host, wasm := gotool.Go{}, gotool.Go{Env: []string{"GOOS=js", "GOARCH=wasm"}}
	// With -e, an embedded folder may still be missing.
	found, err := wasm.Run("list", "-e", "-tags=release", "-f", "{{.Name}} {{.ImportPath}}", game)
	if err != nil {
		return err
	}
	importPath, isMain := strings.CutPrefix(found, "main ")
	if !isMain || strings.Contains(found, "\n") {
		return wrongCall(fmt.Sprintf("%s is not one main package; name the game's folder, as in ./cmd/game", game))
	}
	own, err := wasm.Run("list", "-e", "-tags=release", "-deps", "-f", "{{if and .Module .Module.Main}}{{.ImportPath}}{{end}}", game)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.err, "koromo: building %s for the browser.\n", importPath)
	if _, err := host.Run(append([]string{"generate", "-run", `koromo\S* build`}, strings.Fields(own)...)...); err != nil {
		return err
	}
	folder, err := outdir.Open(site)
	if err != nil {
		return err
	}
	defer folder.Close()
	if _, err := wasm.Run("build", "-tags=release", "-trimpath", "-ldflags=-s -w", "-o", folder.Staged("game.wasm"), game); err != nil {
		return err
	}
	goRoot, rootErr := host.Run("env", "GOROOT")
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err := cmp.Or(rootErr, err); err != nil {
		return err
	}
	files := map[string][]byte{"wasm_exec.js": runtime}
	// A page that is there already may have been edited.
	if _, err := os.Lstat(filepath.Join(site, "index.html")); err != nil {
		files["index.html"] = []byte(strings.ReplaceAll(page, "TITLE", html.EscapeString(cmp.Or(title, path.Base(importPath)))))
	} else if title != "" {
		fmt.Fprintf(c.err, "koromo: kept %s with the title that it has; delete it to get a new page.\n", filepath.Join(site, "index.html"))
	}
	if err := folder.Stage(ctx, files); err != nil {
		return err
	}
	if files["game.wasm"], err = os.ReadFile(folder.Staged("game.wasm")); err != nil {
		return err
	}
	plan, err := folder.Plan([]string{"game.wasm", "wasm_exec.js"}, files, func(name string, data []byte) outdir.Owner {
		return siteOwner(name, data, importPath)
	})
	if err != nil {
		return err
	}
	return follow(ctx, c, folder, site, plan)
}

// siteOwner goes by what Go puts in a site's files. Another game's wasm, or a runtime of another Go, may be the user's.
func siteOwner(name string, data []byte, importPath string) outdir.Owner {
	isWasm := name == "game.wasm" && bytes.HasPrefix(data, []byte("\x00asm"))
	switch {
	case isWasm && bytes.Contains(data, []byte("path\t"+importPath+"\n")):
		return outdir.Tool
	case isWasm, name == "wasm_exec.js" && bytes.Contains(data, []byte("The Go Authors")):
		return outdir.Unknown
	}
	return outdir.User
}
