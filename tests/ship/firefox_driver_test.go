//go:build linux

package ship

import (
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

var inFirefox = flag.Bool("firefox", false, "also play in Firefox")

//go:embed testdata/firefox-prefs.js
var firefoxPreferences string

// WebDriver's names for keys.
const (
	backspaceKey = "\uE003"
	controlKey   = "\uE009"
	arrowLeftKey = "\uE012"
)

// firefox is a tab of Firefox, driven by WebDriver BiDi. It is not headless, since Firefox has WebGL only with a display.
type firefox struct {
	shell
	socket *websocket.Conn
	tab    string
	calls  int
	// console holds what the page has logged.
	console string
}

func needFirefox(t *testing.T) {
	t.Helper()
	if !*inFirefox {
		t.Skip("slow: make test-firefox runs it")
	}
	need.Programs(t, "firefox-esr")
}

// openInFirefox opens an address at 1280x720.
func (sh shell) openInFirefox(address string) *firefox {
	f := &firefox{shell: sh}
	socket, _, err := websocket.Dial(sh.Context(), sh.startFirefox()+"/session", nil)
	must(sh.T, err)
	socket.SetReadLimit(-1) // for screenshots
	f.socket = socket
	sh.Cleanup(func() {
		_ = socket.CloseNow() // It may have been closed by Firefox.
		if sh.Failed() {
			sh.Logf("the page said:\n%s", f.console)
		}
	})
	f.call("session.new", object{"capabilities": object{}}, nil)
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
	var tab struct{ Context string }
	f.call("browsingContext.create", object{"type": "tab"}, &tab)
	f.tab = tab.Context
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 1280, "height": 720}}, nil)
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "interactive"}, nil)
	f.call("browsingContext.activate", object{"context": f.tab}, nil)
	return f
}

// startFirefox returns the address of its remote agent.
func (sh shell) startFirefox() string {
	// Loopback goes past a proxy. Whatever else the preferences have missed ends at this one, with no lookup of its name.
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sh.Log("Firefox was kept from", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	sh.Cleanup(proxy.Close)
	proxyAddress, err := url.Parse(proxy.URL)
	must(sh.T, err)
	profile := sh.in(sh.TempDir())
	profile.write("user.js", strings.ReplaceAll(firefoxPreferences, "PROXY_PORT", proxyAddress.Port()))

	browser := start(sh.T, profile.with(
		"DISPLAY="+xvfb.Display(sh.T), "WAYLAND_DISPLAY=", "LIBGL_ALWAYS_SOFTWARE=1", "HOME="+profile.dir,
		"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", // Firefox ignores services.settings.server without it.
	).command("firefox-esr", "--no-remote", "--profile", profile.dir, "--remote-debugging-port", "0", "--width", "1400", "--height", "900", "about:blank"))
	address := regexp.MustCompile(`(ws://127\.0\.0\.1:\d+)\n`)
	eventually(sh.T, func() string {
		if !browser.running() {
			sh.Fatal("Firefox has ended:", browser.exit)
		}
		if !address.MatchString(browser.said()) {
			return "Firefox has not named its port"
		}
		return ""
	})
	return address.FindStringSubmatch(browser.said())[1]
}

func (f *firefox) call(method string, params object, result any) {
	f.Helper()
	ctx, cancel := context.WithTimeout(f.Context(), patience)
	defer cancel()
	f.calls++
	must(f.T, wsjson.Write(ctx, f.socket, object{"id": f.calls, "method": method, "params": params}))
	for {
		var reply struct {
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Type, Text string }
		}
		must(f.T, wsjson.Read(ctx, f.socket, &reply))
		switch {
		case reply.Type == "error":
			f.Fatalf("%s: %s", method, reply.Message)
		case reply.Type == "success":
			if result != nil {
				must(f.T, json.Unmarshal(reply.Result, result))
			}
			return
		case reply.Params.Type == "javascript":
			f.Errorf("the page threw %s", reply.Params.Text)
		default:
			f.console += reply.Params.Text + "\n"
		}
	}
}

// evaluate runs code as if the player had just clicked, which the clipboard asks for.
func (f *firefox) evaluate(code string) {
	f.Helper()
	var outcome struct{ ExceptionDetails *struct{ Text string } }
	f.call("script.evaluate", object{"expression": code, "target": object{"context": f.tab}, "awaitPromise": true, "userActivation": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		f.Fatalf("%s: %s", code, outcome.ExceptionDetails.Text)
	}
}

// frames lets the game run, since it reads the devices once a tick.
func (f *firefox) frames() {
	f.evaluate("(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); })()")
}

// logs waits for some whole lines, and forgets all that came before their end.
func (f *firefox) logs(lines string) {
	f.Helper()
	eventually(f.T, func() string {
		f.frames()
		_, rest, found := strings.Cut(f.console, lines+"\n")
		if !found {
			return fmt.Sprintf("the page has not logged %q", lines)
		}
		f.console = rest
		return ""
	})
}

func (f *firefox) logged() string { return f.console }

func (f *firefox) picture() image.Image {
	var shot struct{ Data []byte }
	f.call("browsingContext.captureScreenshot", object{"context": f.tab}, &shot)
	return decodePNG(f.T, shot.Data)
}

// act gives a device some actions, with frames after each.
func (f *firefox) act(device string, actions ...object) {
	for _, action := range actions {
		source := object{"type": device, "id": device, "actions": []object{action}}
		f.call("input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
		f.frames()
	}
}

func (f *firefox) hover(at image.Point) {
	f.act("pointer", object{"type": "pointerMove", "x": at.X, "y": at.Y})
}

func (f *firefox) click(at image.Point) {
	f.hover(at)
	f.act("pointer", object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) press(key string) {
	f.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
}

func (f *firefox) typeLetters(letters string) {
	for _, letter := range letters {
		f.press(string(letter))
	}
}

func (f *firefox) control(letter string) {
	f.act("key", object{"type": "keyDown", "value": controlKey})
	f.press(letter)
	f.act("key", object{"type": "keyUp", "value": controlKey})
}
