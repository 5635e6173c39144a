//go:build linux

package session_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func goForWasm(t *testing.T, args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOFLAGS=")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestWasmLinksNoQuickJS(t *testing.T) {
	if packages := goForWasm(t, "list", "-deps", ".", "../../reactbridge/worker"); strings.Contains(packages, "quickjs") {
		t.Error(packages)
	}
}

// TestInChromium builds this package's tests for wasm, and runs them on the worker engine.
func TestInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		missing(t, err)
	}
	dir := t.TempDir()
	goForWasm(t, "test", "-c", "-o", filepath.Join(dir, "test.wasm"))

	result := make(chan string, 1)
	routes := http.NewServeMux()
	for route, file := range map[string]string{
		"/{$}":          "testdata/page.html",
		"/test.wasm":    filepath.Join(dir, "test.wasm"),
		"/wasm_exec.js": filepath.Join(goForWasm(t, "env", "GOROOT"), "lib/wasm/wasm_exec.js"),
	} {
		routes.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	}
	routes.HandleFunc("/bundle/{entry...}", func(w http.ResponseWriter, r *http.Request) {
		script, err := build(r.PathValue("entry"))
		if err != nil || json.NewEncoder(w).Encode(script) != nil {
			t.Error("no bundle was sent:", err)
		}
	})
	routes.HandleFunc("/result", func(_ http.ResponseWriter, r *http.Request) {
		output, _ := io.ReadAll(r.Body)
		result <- string(output)
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	browser := exec.Command(chromium, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
		"--disable-background-networking", "--disable-component-update", "--user-data-dir="+filepath.Join(dir, "profile"))
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // Chromium refuses to run as root without it
	}
	browser.Args = append(browser.Args, server.URL)
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	var exit error
	go func() {
		exit = browser.Wait()
		close(ended)
	}()
	defer func() {
		_ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) // it may have ended already
		<-ended
	}()

	select {
	case output := <-result:
		t.Log(output)
		if !strings.HasSuffix(output, "exit: 0") || !strings.Contains(output, "--- PASS: TestReactApp/worker") {
			t.Fail()
		}
	case <-ended:
		t.Fatal("Chromium ended early:", exit)
	case <-time.After(5 * time.Minute):
		t.Fatal("the page gave no result")
	}
}
