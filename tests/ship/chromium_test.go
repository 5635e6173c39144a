//go:build linux

package ship

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/need"
)

type object = map[string]any

// tab is a page in headless Chromium, driven by the DevTools protocol over a pair of pipes.
type tab struct {
	shell
	requests, replies *os.File
	reader            *bufio.Reader
	session           string
	calls             int
	// console holds what the page has logged or thrown.
	console string
	// ending says that the test ends the game, whose listeners on the page then throw.
	ending bool
}

// device is what a tab pretends to be. Its size is in the page's pixels.
type device struct {
	width, height int
	scale         float64
	phone         bool
}

func desktopDevice() device { return device{width: 1280, height: 720, scale: 1} }

// serve runs koromo serve, and opens its address at 1280x720.
func (sh shell) serve(tool, game string) *tab {
	return sh.browse(sh.startServer(tool, game))
}

// browse opens an address at 1280x720.
func (sh shell) browse(address string) *tab {
	b := sh.openTab(desktopDevice())
	b.visit(address)
	return b
}

// startServer runs koromo serve, and returns its address.
func (sh shell) startServer(tool, game string) string {
	server := start(sh.T, sh.with("TMPDIR="+sh.TempDir()).command(tool, "serve", "-port", "0", game))
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	for !address.MatchString(server.said()) { // a first build for wasm takes minutes
		if time.Sleep(200 * time.Millisecond); !server.running() {
			sh.Fatal("koromo serve has ended:", server.exit)
		}
	}
	return address.FindString(server.said())
}

// openTab starts a browser with an empty page.
func (sh shell) openTab(d device, flags ...string) *tab {
	b := sh.startChromium(flags...)
	var target struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &target)
	b.call("Target.attachToTarget", object{"targetId": target.TargetID, "flatten": true}, &target)
	b.session = target.SessionID
	b.become(d)
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	b.call("Runtime.enable", nil, nil)
	b.call("Log.enable", nil, nil)
	b.call("Page.enable", nil, nil)
	return b
}

func (b *tab) become(d device) {
	orientation := object{"type": "portraitPrimary", "angle": 0}
	if d.width > d.height {
		orientation = object{"type": "landscapePrimary", "angle": 90}
	}
	b.call("Emulation.setDeviceMetricsOverride", object{
		"width": d.width, "height": d.height, "deviceScaleFactor": d.scale, "mobile": d.phone, "screenOrientation": orientation,
	}, nil)
	b.call("Emulation.setTouchEmulationEnabled", object{"enabled": d.phone, "maxTouchPoints": 5}, nil)
}

func (b *tab) visit(address string) { b.call("Page.navigate", object{"url": address}, nil) }

func (sh shell) startChromium(flags ...string) *tab {
	need.Programs(sh.T, "chromium")
	command := sh.command("chromium", "--headless", "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--disable-quic", "--no-first-run", "--disable-sync", "--disable-background-networking", "--disable-component-update",
		"--user-data-dir="+sh.TempDir())
	command.Args = append(command.Args, flags...)
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox") // Chromium refuses to run as root without it
	}
	in, requests, err := os.Pipe()
	must(sh.T, err)
	replies, out, err := os.Pipe()
	must(sh.T, err)
	command.ExtraFiles = []*os.File{in, out}
	start(sh.T, command)
	in.Close()
	out.Close()
	b := &tab{shell: sh, requests: requests, replies: replies, reader: bufio.NewReader(replies)}
	sh.Cleanup(func() {
		requests.Close()
		if replies.Close(); sh.Failed() {
			sh.Logf("the page said:\n%s", b.console)
		}
	})
	return b
}

func (b *tab) call(method string, params object, result any) {
	b.Helper()
	b.calls++
	request, err := json.Marshal(struct {
		ID        int    `json:"id"`
		Method    string `json:"method"`
		Params    object `json:"params,omitempty"`
		SessionID string `json:"sessionId,omitempty"`
	}{b.calls, method, params, b.session})
	must(b.T, err)
	_, err = b.requests.Write(append(request, 0))
	must(b.T, err)
	must(b.T, b.replies.SetReadDeadline(time.Now().Add(patience)))
	for {
		data, err := b.reader.ReadBytes(0)
		must(b.T, err)
		var reply struct {
			ID            int
			Result, Error json.RawMessage
			Method        string
			Params        struct {
				Args             []struct{ Value any }
				ExceptionDetails json.RawMessage
				Entry            struct{ Text string }
			}
		}
		must(b.T, json.Unmarshal(data[:len(data)-1], &reply))
		switch {
		case reply.Error != nil:
			b.Fatalf("%s: %s", method, reply.Error)
		case reply.ID == b.calls:
			if result != nil {
				must(b.T, json.Unmarshal(reply.Result, result))
			}
			return
		case b.ending && strings.Contains(string(reply.Params.ExceptionDetails), "Go program has already exited"):
		case reply.Method == "Runtime.exceptionThrown":
			b.Errorf("the page threw %s", reply.Params.ExceptionDetails)
		case strings.Contains(reply.Params.Entry.Text, "INVALID_"):
			b.Errorf("WebGL refused a call: %s", reply.Params.Entry.Text)
		case reply.Method == "Runtime.consoleAPICalled" && len(reply.Params.Args) > 0:
			line, _ := reply.Params.Args[0].Value.(string)
			b.console += line + "\n"
		}
	}
}

func (b *tab) evaluate(code string) {
	b.call("Runtime.evaluate", object{"expression": code, "awaitPromise": true}, nil)
}

// valueOf returns an expression's value as text.
func (b *tab) valueOf(expression string) string {
	var reply struct{ Result struct{ Value string } }
	b.call("Runtime.evaluate", object{"expression": "String(" + expression + ")"}, &reply)
	return reply.Result.Value
}

// has waits until an expression has a value.
func (b *tab) has(expression, want string) {
	b.Helper()
	eventually(b.T, func() string {
		if got := b.valueOf(expression); got != want {
			return fmt.Sprintf("%s is %q, want %q", expression, got, want)
		}
		return ""
	})
}

// says waits for some lines, which must be all that the page has logged since the last call.
func (b *tab) says(lines ...string) {
	b.Helper()
	b.frames()
	want := strings.Join(append(lines, ""), "\n")
	eventually(b.T, func() string {
		b.frames()
		if !strings.HasPrefix(want, b.console) {
			b.Fatalf("the page logged %q, want %q", b.console, want)
		}
		if b.console != want {
			return "the page has not logged: " + want
		}
		return ""
	})
	b.console = ""
}

// frames lets the game run, since it reads the devices once a tick.
func (b *tab) frames() {
	b.evaluate("(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); })()")
}

func (b *tab) logs(line string) {
	b.Helper()
	eventually(b.T, func() string {
		if b.frames(); strings.Contains(b.console, line+"\n") {
			return ""
		}
		return "the page has not logged: " + line
	})
}

func (b *tab) picture() image.Image {
	var shot struct{ Data []byte }
	b.call("Page.captureScreenshot", nil, &shot)
	return decodePNG(b.T, shot.Data)
}

func (b *tab) mouse(kind string, at image.Point, params object) {
	params["type"], params["x"], params["y"] = kind, at.X, at.Y
	b.call("Input.dispatchMouseEvent", params, nil)
	b.frames()
}

func (b *tab) click(at image.Point) {
	b.mouse("mouseMoved", at, object{})
	b.mouse("mousePressed", at, object{"button": "left", "clickCount": 1})
	b.mouse("mouseReleased", at, object{"button": "left", "clickCount": 1})
}

func (b *tab) key(kind, key, code string, keyCode int, params object) {
	params["type"], params["key"], params["code"], params["windowsVirtualKeyCode"] = kind, key, code, keyCode
	b.call("Input.dispatchKeyEvent", params, nil)
	b.frames()
}

func (b *tab) press(key string, keyCode int) {
	b.key("rawKeyDown", key, key, keyCode, object{})
	b.key("keyUp", key, key, keyCode, object{})
}

// typeLetters takes a to z.
func (b *tab) typeLetters(letters string) {
	for _, letter := range letters {
		capital := letter - 'a' + 'A'
		b.key("keyDown", string(letter), "Key"+string(capital), int(capital), object{"text": string(letter)})
		b.key("keyUp", string(letter), "Key"+string(capital), int(capital), object{})
	}
}

func (b *tab) control(letter rune) {
	const controlHeld = 2
	capital := letter - 'a' + 'A'
	b.key("rawKeyDown", "Control", "ControlLeft", 17, object{"modifiers": controlHeld})
	b.key("rawKeyDown", string(letter), "Key"+string(capital), int(capital), object{"modifiers": controlHeld})
	b.key("keyUp", string(letter), "Key"+string(capital), int(capital), object{"modifiers": controlHeld})
	b.key("keyUp", "Control", "ControlLeft", 17, object{})
}

// touch sends one event of one finger.
func (b *tab) touch(kind string, at image.Point) {
	points := []object{}
	if kind == "touchStart" || kind == "touchMove" {
		points = append(points, object{"x": at.X, "y": at.Y})
	}
	b.call("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points}, nil)
}

func (b *tab) tap(at image.Point) {
	b.touch("touchStart", at)
	b.frames()
	b.touch("touchEnd", at)
	b.frames()
}

// insert types as a phone's keyboard does, with no keys.
func (b *tab) insert(text string) {
	b.call("Input.insertText", object{"text": text}, nil)
	b.frames()
}

// compose shows unfinished text, as Android's keyboard does for each word.
func (b *tab) compose(text string) {
	b.call("Input.imeSetComposition", object{"text": text, "selectionStart": len(text), "selectionEnd": len(text)}, nil)
	b.frames()
}

// hasKeyboard waits until the page's focus is, or is not, where a phone would show its keyboard.
func (b *tab) hasKeyboard(shown bool) {
	b.Helper()
	b.has(`document.activeElement.id == "ebitengine-textinput"`, fmt.Sprint(shown))
}
