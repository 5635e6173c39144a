package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/koromo-ui/koromo/internal/bundler"
)

// browserPatience bounds the browser's start and each of its steps.
const browserPatience = time.Minute

// chromium is the table in react-dom. Its page times each step, from the state change to the end of layout.
type chromium struct {
	steps   chan step
	answers chan pageAnswer
	last    pageAnswer

	server  *httptest.Server
	process *exec.Cmd
	stop    context.CancelFunc
	profile string
}

// pageAnswer also says what the table shows: its height, and the cells of its first row.
type pageAnswer struct {
	answer
	Height float32
	Texts  []string
	Widths []float32
}

func startChromium() (*chromium, error) {
	app, err := bundler.Bundle(source("ui/dom.jsx"), bundler.Options{})
	if err != nil {
		return nil, err
	}
	c := &chromium{steps: make(chan step, 1), answers: make(chan pageAnswer, 1)}
	if c.profile, err = os.MkdirTemp("", "koromo-bench"); err != nil {
		return nil, err
	}
	var running context.Context
	running, c.stop = context.WithCancel(context.Background())
	c.server = httptest.NewServer(c.routes(running, app.Code))
	c.process = exec.CommandContext(running, "chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-sync",
		"--disable-background-networking", "--disable-component-update", "--user-data-dir="+c.profile)
	if os.Geteuid() == 0 {
		c.process.Args = append(c.process.Args, "--no-sandbox") // Chromium refuses to run as root without it
	}
	c.process.Args = append(c.process.Args, c.server.URL)
	c.process.Cancel = func() error { return c.process.Process.Signal(os.Interrupt) }
	// The pipe stays open, and Wait waits, until the browser's children have gone too.
	c.process.Stderr, c.process.WaitDelay = io.Discard, 10*time.Second
	if err = c.process.Start(); err == nil {
		err = c.await()
	}
	if err != nil {
		return nil, errors.Join(err, c.close())
	}
	return c, nil
}

func (c *chromium) routes(running context.Context, app string) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		// Only an isolated page gets a fine clock.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		http.ServeFile(w, r, source("ui/page.html"))
	})
	routes.HandleFunc("/app.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, app)
	})
	routes.HandleFunc("/font.ttf", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(goregular.TTF) })
	routes.HandleFunc("POST /step", func(w http.ResponseWriter, r *http.Request) {
		var a pageAnswer
		if json.NewDecoder(r.Body).Decode(&a) != nil {
			return
		}
		c.answers <- a
		select {
		case s := <-c.steps:
			_ = json.NewEncoder(w).Encode(s) // a page that has gone shows as a missing answer
		case <-running.Done():
		}
	})
	return routes
}

func (c *chromium) await() error {
	select {
	case c.last = <-c.answers:
		return nil
	case <-time.After(browserPatience):
		return fmt.Errorf("the page in Chromium gave no answer in %v", browserPatience)
	}
}

func (c *chromium) run(s step) (time.Duration, error) {
	c.steps <- s
	err := c.await()
	return c.last.spent(), err
}

func (c *chromium) close() error {
	c.stop()
	_ = c.process.Wait() // it was interrupted
	c.server.Close()
	return os.RemoveAll(c.profile)
}
