package main

import (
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
	"os/signal"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/koromo-ui/koromo/internal/gotool"
)

//go:embed page.html
var page string

func declareServe(flags *flag.FlagSet) func(console, []string) error {
	port := flags.Uint("port", 8080, "the port on 127.0.0.1; 0 takes a free one")
	out := flags.String("o", "", "write the site to this `folder`, instead of serving it")
	return func(c console, names []string) error {
		if len(names) > 1 || *port > 65535 {
			return wrongCall("name one PACKAGE, or none for this folder's, and a -port up to 65535")
		}
		game := append(names, ".")[0]
		if *out != "" {
			return buildSite(c, game, *out)
		}
		return serve(c, game, *port)
	}
}

func serve(c console, game string, port uint) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	defer listener.Close()
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site, err := os.MkdirTemp("", "koromo-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(site)
	if err := buildSite(c, game, site); err != nil {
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
func buildSite(c console, game, site string) error {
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
	if _, err := wasm.Run("build", "-tags=release", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(site, "game.wasm"), game); err != nil {
		return err
	}
	goRoot, rootErr := host.Run("env", "GOROOT")
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err := cmp.Or(rootErr, err); err != nil {
		return err
	}
	files := map[string][]byte{"wasm_exec.js": runtime}
	// A page that is there already may have been edited.
	if _, err := os.Stat(filepath.Join(site, "index.html")); err != nil {
		files["index.html"] = []byte(strings.Replace(page, "TITLE", html.EscapeString(path.Base(importPath)), 1))
	}
	_, err = writeTree(site, files)
	return err
}
