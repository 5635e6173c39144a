package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// workshop is a UI in development, with its folder.
type workshop struct {
	screen
	dir string
}

func develop(t *testing.T, files map[string]string) workshop {
	w := workshop{dir: project(t)}
	w.t = t
	w.save("main.tsx", `import { createApp } from "koromo"; import { App } from "./app"; export default createApp(<App />);`)
	for name, content := range files {
		w.save(name, content)
	}
	w.screen = start(t, reactbridge.Options{Source: dev.Source(filepath.Join(w.dir, "main.tsx"))})
	return w
}

func (w workshop) save(name, content string) {
	if name == "app.tsx" {
		content = preamble + "export " + content
	}
	path := filepath.Join(w.dir, name)
	must(w.t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(w.t, os.WriteFile(path, []byte(content), 0o666))
}

// until ticks while the watcher, which runs on the real clock, catches up.
func (w workshop) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		if w.Ticks(1); done() {
			return
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("%s never came: %s", what, w.Dump())
		}
	}
}

func (w workshop) shows(text string) {
	w.t.Helper()
	w.until(text, func() bool { return strings.Contains(w.Dump(), text) })
}

const lowCounter = `function App() {
	const [n, setN] = useState(0);
	return <Node style={{ ...column, marginTop: 600 }}><Text>Clicks: {n}</Text><Button testID="more" onClick={() => setN(n + 1)}>More</Button></Node>;
}`

func TestABadSaveShowsAnOverlayAndTheFixKeepsTheState(t *testing.T) {
	t.Parallel()
	w := develop(t, map[string]string{"app.tsx": lowCounter})
	w.Click("#more")
	w.Click("#more")
	w.save("app.tsx", replace(lowCounter, "useState(0)", "useState(0"))
	w.shows("app.tsx:2")
	contains(t, w.Dump(), w.reported(ui.Error, "app.tsx:2").Message[:8], "useState(0;")
	w.Click("#more")
	w.save("app.tsx", replace(lowCounter, "Clicks", "Taps"))
	w.shows("Taps: 3")
	equal(t, "the roots", len(w.scene().Roots), 1)

	w.save("app.tsx", replace(lowCounter, "return", `throw new Error("in render"); return`))
	w.shows("at App")
	w.reported(ui.Error, "app.tsx:3", "in render")
	w.Key("Escape")
	equal(t, "the roots after Escape", len(w.scene().Roots), 1)
	w.save("app.tsx", replace(lowCounter, "Clicks", "Well"))
	w.shows("Well: ")
}

func TestABrokenFirstLoadRecovers(t *testing.T) {
	t.Parallel()
	for _, broken := range []string{"function App( {", `function App() {} throw new Error("on load");`} {
		w := develop(t, map[string]string{"app.tsx": broken})
		w.shows("app.tsx:1")
		w.reported(ui.Error)
		w.save("app.tsx", lowCounter)
		w.shows("Clicks: 0")
		equal(t, "the roots", len(w.scene().Roots), 1)
	}
}

func TestASpansNewWordsAndColourAreMeasuredAndDrawn(t *testing.T) {
	t.Parallel()
	source := replace(lowCounter, "<Text>Clicks: {n}", `<Text testID="p">Clicks: {n} <Text style={{ color: "red" }}>so</Text>`)
	w := develop(t, map[string]string{"app.tsx": source})
	w.Click("#more")
	narrow := w.Find("#p").Box.Width
	w.save("app.tsx", replace(source, `"red" }}>so`, `"blue" }}>so very far`))
	w.shows("Clicks: 1 so very far")
	equal(t, "wider", w.Find("#p").Box.Width > narrow, true)
	blue := false
	for _, glyphs := range w.scene().Roots[0].List().Glyphs {
		blue = blue || glyphs.Color.B == 1 && glyphs.Color.R == 0
	}
	equal(t, "blue", blue, true)
}

func TestASavedImageReloads(t *testing.T) {
	t.Parallel()
	w := develop(t, map[string]string{
		"app.tsx": `const App = () => <Node style={column}><Image testID="i" src="a.png" /></Node>;`, "assets/a.png": string(solidPNG(t, 5, 5, red)),
	})
	w.boxIs("#i", 0, 0, 5, 5)
	w.save("assets/a.png", string(solidPNG(t, 9, 7, red)))
	w.until("the new size", func() bool { return w.Find("#i").Box.Width == 9 })
}

func TestTheInspectorPicksANodeAndKeepsTheClick(t *testing.T) {
	t.Parallel()
	w := develop(t, map[string]string{"app.tsx": `function App() {
		return <Node style={column}><Node testID="card" onClick={() => log("click")} style={{ width: 120, height: 80, padding: 9, backgroundColor: "red" }} /></Node>;
	}`})
	card := w.Find("#card")
	w.Key("F12")
	w.Click("50,50")
	w.Move("600,600")
	w.Wait(time.Second)
	contains(t, w.Dump(), "#card in \\u003cApp\\u003e", card.Entity.String(), "120 x 80", "9 9 9 9", "#ff0000ff", "Layout ")
	w.Key("F12")
	equal(t, "the game's keys", len(w.Input().Keys), 0)
	w.Click("50,50")
	w.logged("click")
	equal(t, "the entities", w.World().Len(), 2)
}
