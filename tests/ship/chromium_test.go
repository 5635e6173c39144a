//go:build linux

package ship

import (
	"bufio"
	"encoding/json"
	"image"
	"os"
	"regexp"
	"strings"
	"time"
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
}

// serve runs koromo serve, and opens its address at 1280x720.
func (sh shell) serve(tool, game string) *tab {
	need(sh.T, "chromium")
	server := start(sh.T, sh.with("TMPDIR="+sh.TempDir()).command(tool, "serve", "-port", "0", game))
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	for !address.MatchString(server.said()) { // a first build for wasm takes minutes
		if time.Sleep(200 * time.Millisecond); !server.running() {
			sh.Fatal("koromo serve has ended:", server.exit)
		}
	}
	return sh.browse(address.FindString(server.said()))
}

// browse opens an address at 1280x720.
func (sh shell) browse(address string) *tab {
	b := sh.startChromium()
	var target struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &target)
	b.call("Target.attachToTarget", object{"targetId": target.TargetID, "flatten": true}, &target)
	b.session = target.SessionID
	b.call("Emulation.setDeviceMetricsOverride", object{"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false}, nil)
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	b.call("Runtime.enable", nil, nil)
	b.call("Log.enable", nil, nil)
	b.call("Page.navigate", object{"url": address}, nil)
	return b
}

func (sh shell) startChromium() *tab {
	command := sh.command("chromium", "--headless", "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--disable-quic", "--no-first-run", "--disable-sync", "--disable-background-networking", "--disable-component-update",
		"--user-data-dir="+sh.TempDir())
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
