//go:build linux

package ship

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
)

const shownText = `document.querySelector("main")?.checkVisibility() && document.querySelector("main").innerText.replace(/\n+/g, " ")`

func testLoading(s site) {
	wasm := s.read("game.wasm")
	var sendGame atomic.Pointer[http.HandlerFunc]
	pages := http.NewServeMux()
	pages.Handle("/", s.files)
	pages.HandleFunc("/game.wasm", func(w http.ResponseWriter, r *http.Request) { (*sendGame.Load())(w, r) })
	address := s.host(pages)
	b := s.openTab(smallDesktop())
	load := func(send http.HandlerFunc) {
		sendGame.Store(&send)
		b.visit(address)
	}
	failed := func(cause string) {
		b.Helper()
		b.has(shownText, "Deep Fry The game could not be downloaded: "+cause+". Reload the page to try again.")
	}

	cut := make(chan struct{})
	load(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(wasm)))
		fmt.Fprint(w, wasm[:5_000_000])
		w.(http.Flusher).Flush()
		select {
		case <-cut:
		case <-r.Context().Done():
		}
	})
	b.has(shownText, fmt.Sprintf("Deep Fry Loading… 5.0 of %.1f MB", float64(len(wasm))/1e6))
	b.has(`document.querySelector("progress").value.toFixed(2)`, fmt.Sprintf("%.2f", 5e6/float64(len(wasm))))
	b.has("document.title", "Deep Fry")
	close(cut)
	failed("the connection failed")

	load(http.NotFound)
	failed("the server answered 404 for game.wasm")
	load(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") })
	failed("game.wasm is damaged")

	// This host gives neither the file's length nor its type.
	whole := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		fmt.Fprint(w, wasm)
	}
	b.ending = true
	for letter, ending := range map[string]string{"q": "has ended", "p": "has stopped with an error, which the browser's console shows"} {
		b.console = ""
		load(whole)
		b.has(shownText, "false")
		b.fits(smallDesktop())
		b.key("keyDown", letter, "Key"+strings.ToUpper(letter), 0, object{})
		b.has(shownText, "Deep Fry The game "+ending+". Reload the page to play again.")
	}
}

func testNoWebGL(s site) {
	address := s.host(s.files)
	b := s.openTab(smallDesktop(), "--disable-webgl", "--disable-webgl2")
	b.visit(address)
	b.has(shownText, "Deep Fry This game needs WebGL 2. Turn on the browser's graphics acceleration, or try another browser.")
}
