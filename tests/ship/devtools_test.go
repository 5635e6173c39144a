//go:build linux

package ship

import (
	"context"
	"fmt"
	"image"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/coder/websocket"
)

// devToolsPage runs the standalone React DevTools, which is built for Electron. It gets its socket from the page, and so
// uses none of the modules of Node's that it asks for.
const devToolsPage = `<!doctype html><body style="margin:0"><div id="app" style="height:100vh;display:flex"></div>
<script>
	const nothing = new Proxy(function () {}, { get: (target, key) => (key === "prototype" ? target.prototype : nothing), apply: () => nothing });
	Object.assign(window, { global: window, module: {}, require: () => nothing, Buffer: nothing, __dirname: "", process: { env: {} } });
</script>
<script src="standalone.js"></script>
<script>
	const socket = new WebSocket("ws://" + location.host + "/frontend");
	socket.onopen = () => module.exports.default.setContentDOMNode(document.getElementById("app")).connectToSocket(socket);
</script>`

// listenAsDevTools serves that page on a port of its own, and joins the page's socket to the next that a game opens there.
func (sh shell) listenAsDevTools(standalone string) (address string, port int) {
	games := make(chan *websocket.Conn)
	ctx := sh.Context()
	mux := http.NewServeMux()
	mux.HandleFunc("/page", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, devToolsPage) })
	mux.HandleFunc("/standalone.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, standalone) })
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		if game, err := websocket.Accept(w, r, nil); err == nil {
			select {
			case games <- game:
			case <-ctx.Done():
			}
		}
	})
	mux.HandleFunc("/frontend", func(w http.ResponseWriter, r *http.Request) {
		select {
		case game := <-games:
			if page, err := websocket.Accept(w, r, nil); err == nil {
				go relay(ctx, game, page)
				relay(ctx, page, game)
			}
		case <-ctx.Done():
		}
	})
	server := httptest.NewServer(mux)
	sh.Cleanup(server.Close)
	return server.URL + "/page", server.Listener.Addr().(*net.TCPAddr).Port
}

func relay(ctx context.Context, from, to *websocket.Conn) {
	defer func() { _ = to.CloseNow() }()
	from.SetReadLimit(-1)
	for {
		kind, data, err := from.Read(ctx)
		if err != nil || to.Write(ctx, kind, data) != nil {
			return
		}
	}
}

// element waits for an element that matches a selector and whose text or value holds some words. It returns its middle.
func (b *tab) element(selector, words string) (middle image.Point) {
	b.Helper()
	code := fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => {
		const { x, y, width, height } = e.getBoundingClientRect();
		return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), text: e.value ?? e.textContent };
	})`, selector)
	eventually(b.T, func() string {
		var reply struct {
			Result struct {
				Value []struct {
					X, Y int
					Text string
				}
			}
		}
		b.call("Runtime.evaluate", object{"expression": code, "returnByValue": true}, &reply)
		for _, found := range reply.Result.Value {
			if strings.Contains(found.Text, words) {
				middle = image.Pt(found.X, found.Y)
				return ""
			}
		}
		return fmt.Sprintf("no %s holds %q: %v", selector, words, reply.Result.Value)
	})
	return middle
}

func (b *tab) clickOn(selector, words string) {
	b.Helper()
	b.click(b.element(selector, words))
}

// retype replaces the value of a field, and presses Enter.
func (b *tab) retype(selector, old, with string) {
	b.Helper()
	b.clickOn(selector, old)
	b.evaluate("document.activeElement.select()")
	b.call("Input.insertText", object{"text": with}, nil)
	b.press("Enter", 13)
}
