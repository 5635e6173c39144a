package tests

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/ui"
)

// frontend stands where the standalone React DevTools would, and talks to the real backend. tests/ship has the real one.
type frontend struct {
	workshop
	connections chan *websocket.Conn
	messages    chan gjson.Result
	conn        *websocket.Conn
	renderer    int64
}

type fields = map[string]any

// listenAsDevTools returns a frontend on a port of its own, and the package.json that names that port.
func listenAsDevTools(t *testing.T) (f *frontend, manifest string) {
	f = &frontend{connections: make(chan *websocket.Conn, 16), messages: make(chan gjson.Result, 4096)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = conn.CloseNow() }()
		conn.SetReadLimit(-1)
		f.connections <- conn
		for {
			_, data, err := conn.Read(t.Context())
			if err != nil {
				return
			}
			f.messages <- gjson.ParseBytes(data)
		}
	}))
	t.Cleanup(server.Close)
	return f, fmt.Sprintf(`{"koromo": {"reactDevTools": %d}}`, server.Listener.Addr().(*net.TCPAddr).Port)
}

func developWithDevTools(t *testing.T, source string) *frontend {
	f, manifest := listenAsDevTools(t)
	f.workshop = develop(t, map[string]string{"app.tsx": source, "package.json": manifest})
	return f
}

// connect waits for the game's next connection, and returns the operations that describe its tree.
func (f *frontend) connect() string {
	f.t.Helper()
	f.until("a connection", func() bool { return len(f.connections) > 0 })
	f.conn = <-f.connections
	f.await("backendInitialized")
	operations := f.await("operations").Array()
	f.renderer = operations[0].Int()
	// The names of the components are a table of code points.
	var names strings.Builder
	for _, code := range operations[3 : 3+operations[2].Int()] {
		names.WriteRune(rune(code.Int()))
	}
	return names.String()
}

func (f *frontend) send(event string, payload any) {
	f.t.Helper()
	if all, is := payload.(fields); is {
		all["rendererID"] = f.renderer
	}
	data, err := json.Marshal(fields{"event": event, "payload": payload})
	must(f.t, err)
	must(f.t, f.conn.Write(context.Background(), websocket.MessageText, data))
}

// await returns the payload of the next message of a kind.
func (f *frontend) await(event string) (payload gjson.Result) {
	f.t.Helper()
	f.until(event, func() bool {
		for len(f.messages) > 0 {
			if message := <-f.messages; message.Get("event").Str == event {
				payload = message.Get("payload")
				return true
			}
		}
		return false
	})
	return payload
}

// pickPurse chooses that node with the mouse, and returns the id of its component.
func (f *frontend) pickPurse() int64 {
	f.t.Helper()
	const target = "#purse"
	f.send("startInspectingHost", false)
	f.until("the mark under the mouse", func() bool {
		f.Move("1,1")
		f.Move(target)
		f.Ticks(1)
		return len(f.marks()) == 1
	})
	f.Click(target)
	return f.await("selectElement").Int()
}

func (f *frontend) marks() (boxes []geom.Rect) {
	if root := f.scene().Root("koromo:highlights"); root != nil {
		for n := range root.Container.Children() {
			boxes = append(boxes, n.Bounds())
		}
	}
	return boxes
}

func (f *frontend) marked(want ...geom.Rect) {
	f.t.Helper()
	f.until(fmt.Sprint("the marks ", want), func() bool { return fmt.Sprint(f.marks()) == fmt.Sprint(want) })
}

const purse = `function App() {
	return <ScrollView testID="list" style={{ margin: 20, width: 300, height: 100 }}><Node style={{ height: 30 }} /><Purse owner="Ebi" /><Node style={{ height: 900 }} /></ScrollView>;
}
function useTax() { return useRef(0); }
function Purse({ owner }) {
	const [coins, setCoins] = useState(3);
	useTax();
	return <Node testID="purse" onClick={() => setCoins(coins + 1)} style={{ width: 200, height: 40 }}>{owner} has {coins}</Node>;
}`

func TestReactDevToolsShowsEditsAndHighlightsAComponent(t *testing.T) {
	t.Parallel()
	f := developWithDevTools(t, purse)
	contains(t, f.connect(), "App", "ScrollView", "Purse")

	id := f.pickPurse()
	f.send("inspectElement", fields{"id": id, "requestID": 1, "path": nil, "forceFullData": true})
	element := f.await("inspectedElement").Get("value")
	equal(t, "the prop", element.Get("props.data.owner").Str, "Ebi")
	equal(t, "the hook, which the picking click left alone", element.Get("hooks.data.0.name").Str+element.Get("hooks.data.0.value").Raw, "State3")
	equal(t, "the app's own hook", element.Get("hooks.data.1.name").Str+">"+element.Get("hooks.data.1.subHooks.0.name").Str, "Tax>Ref")

	f.send("overrideValueAtPath", fields{"id": id, "type": "hooks", "hookID": 0, "path": []string{}, "value": 40})
	f.shows(`"40"`)
	f.send("overrideValueAtPath", fields{"id": id, "type": "props", "path": []string{"owner"}, "value": "Kani"})
	f.shows("Kani")

	f.send("highlightHostInstance", fields{"id": id})
	f.marked(geom.Rect{X: 20, Y: 50, W: 200, H: 40})
	f.Move("#purse")
	f.Wheel(0, 10)
	f.marked(geom.Rect{X: 20, Y: 40, W: 200, H: 40})
	f.Click("#purse")
	f.shows(`"41"`)
	f.send("clearHostInstanceHighlight", nil)
	f.marked()

	f.send("setTraceUpdatesEnabled", true)
	f.send("getBackendVersion", nil)
	f.await("backendVersion") // By now the message before it has arrived too.
	f.Click("#purse")
	f.marked(geom.Rect{X: 20, Y: 40, W: 200, H: 40})
	f.Wait(time.Second)
	f.marked()

	f.send("startProfiling", fields{"recordChangeDescriptions": true})
	f.await("profilingStatus")
	f.Click("#purse")
	f.send("stopProfiling", nil)
	f.send("getProfilingData", fields{})
	commits := f.await("profilingData").Get("dataForRoots.0.commitData").Array()
	equal(t, "the profile's commits", len(commits), 1)
	equal(t, "the render took time, though the game's clock stood still", commits[0].Get("duration").Num > 0, true)
	equal(t, "why it rendered", commits[0].Get("changeDescriptions.#.1.hooks").Raw, "[[0]]")
	f.logged()
}

func TestReactDevToolsOutlastsSavesRestartsAndItsOwnClosing(t *testing.T) {
	t.Parallel()
	f := developWithDevTools(t, purse)
	f.connect()
	f.Click("#purse")
	f.save("app.tsx", replace(purse, " has ", " owns "))
	f.shows("owns")
	contains(t, f.Dump(), `"4"`)
	equal(t, "new connections after a save", len(f.connections), 0)

	f.send("highlightHostInstance", fields{"id": f.pickPurse()})
	f.marked(geom.Rect{X: 20, Y: 50, W: 200, H: 40})
	must(t, f.conn.CloseNow())
	f.marked()
	contains(t, f.connect(), "Purse")

	f.Restart()
	contains(t, f.connect(), "Purse")
	f.send("overrideValueAtPath", fields{"id": f.pickPurse(), "type": "props", "path": []string{"owner"}, "value": "Kani"})
	f.shows("Kani")

	f.save("package.json", "{}")
	f.until("the end of the connection", func() bool { return f.conn.Write(t.Context(), websocket.MessageText, []byte("{}")) != nil })
}

func TestReactDevToolsNamesHooksOnJavaScriptCore(t *testing.T) {
	t.Parallel()
	f := developWithDevTools(t, purse)
	f.App().Close()
	f.screen = start(t, reactbridge.Options{Source: dev.Source(filepath.Join(f.dir, "main.tsx")), Engine: jsc.Or(quickjs.Engine(), t.Output())})
	f.connect()
	f.send("inspectElement", fields{"id": f.pickPurse(), "requestID": 1, "path": nil, "forceFullData": true})
	hooks := f.await("inspectedElement").Get("value.hooks.data")
	equal(t, "the hooks", hooks.Get("#.name").Raw+hooks.Get("1.subHooks.#.name").Raw, `["State","Tax"]["Ref"]`)
}

func TestReactDevToolsWorksWhereFastRefreshCannot(t *testing.T) {
	t.Parallel()
	f := developWithDevTools(t, purse+"\nawait null;")
	contains(t, f.connect(), "Purse")
}

func TestReactDevToolsIsOptInAndGivesTheScriptNothing(t *testing.T) {
	t.Parallel()
	const probe = `function App() {
		log(typeof WebSocket, typeof fetch, typeof __REACT_DEVTOOLS_GLOBAL_HOOK__.getFiberRoots, localStorage.length);
		return null;
	}`
	plain := develop(t, map[string]string{"app.tsx": probe})
	plain.logged("undefined undefined undefined 0")

	f := developWithDevTools(t, probe)
	f.connect()
	f.logged("undefined undefined function 0")
	equal(t, "the generated types", f.TypeScript(), start(t, reactbridge.Options{}).TypeScript())

	release, err := dev.Static(filepath.Join(f.dir, "main.tsx")).Script()
	must(t, err)
	for _, trace := range []string{"koromo:tool:", "react-devtools-core"} {
		equal(t, "a release holds "+trace, strings.Contains(release.Code, trace), false)
	}
}

func TestReactDevToolsTakesOnlyAPort(t *testing.T) {
	t.Parallel()
	for _, value := range []string{`"localhost"`, "0", "65536", "1.5"} {
		w := develop(t, map[string]string{"app.tsx": purse, "package.json": `{"koromo": {"reactDevTools": ` + value + `}}`})
		w.Settle()
		w.reported(ui.Error, "reactDevTools must be true, false or a port from 1 to 65535")
	}
}

func TestNoMessageOfDevToolsStopsTheApp(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it sends hundreds of messages")
	}
	t.Parallel()
	f := developWithDevTools(t, purse)
	f.connect()
	events := strings.Fields(`inspectElement highlightHostInstance clearHostInstanceHighlight setTraceUpdatesEnabled startProfiling stopProfiling
		getProfilingData updateComponentFilters getOwnersList scrollToHostInstance stopInspectingHost unknown`)
	payloads := []any{nil, 0, "", true, []any{nil}, fields{}, fields{"id": -1}, fields{"id": 2, "path": 7}, fields{"id": "a"}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		f.send(events[random.IntN(len(events))], payloads[random.IntN(len(payloads))])
		f.Ticks(1)
	}
	// The game must go on reading, or a long write would never end.
	write := func(text string) {
		written := make(chan error, 1)
		go func() { written <- f.conn.Write(t.Context(), websocket.MessageText, []byte(text)) }()
		f.until("the end of a write", func() bool { return len(written) > 0 })
	}
	for _, text := range []string{"{", "null", "[]", `{"event":7}`, "\x00", strings.Repeat("[", 1<<20), strings.Repeat(" ", 16<<20-2) + "{}"} {
		write(text)
	}
	f.send("getBackendVersion", nil)
	f.await("backendVersion")
	// A message past the limit ends the connection, and the game makes another.
	write(strings.Repeat(" ", 16<<20+1))
	contains(t, f.connect(), "Purse")
	for _, d := range f.Diagnostics() {
		equal(t, d.String()+" is fatal", d.Severity == ui.Fatal, false)
	}
	f.shows("Ebi")
}
