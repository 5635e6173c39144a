package tests

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

// stripPNG is a red, a green and a blue square of 8x8.
func stripPNG(t *testing.T) []byte {
	strip := image.NewRGBA(image.Rect(0, 0, 24, 8))
	for i := range 24 * 8 {
		strip.Pix[4*i+i%24/8], strip.Pix[4*i+3] = 255, 255
	}
	var data bytes.Buffer
	must(t, png.Encode(&data, strip))
	return data.Bytes()
}

func spriteFolder(t *testing.T) fstest.MapFS {
	return fstest.MapFS{"strip.png": {Data: stripPNG(t)}, "strip.json": {Data: []byte(`{"frames":[
		{"filename":"a.ase","frame":{"x":0,"w":8,"h":8},"duration":1000},
		{"filename":"b 0.ase","frame":{"x":8,"w":8,"h":8},"duration":1000},{"filename":"b 1.ase","frame":{"x":16,"w":8,"h":8},"duration":2000}],
		"meta":{"app":"aseprite","image":"strip.png","frameTags":[{"name":"glow","from":0,"to":1}],
		"slices":[{"name":"vague","keys":[{"bounds":{"w":4,"h":4}}]}]}}`)}}
}

func withSprites(t *testing.T, source string) screen {
	return start(t, reactbridge.Options{Source: bundle(t, source), Assets: spriteFolder(t)})
}

func (s screen) shownColumns() (columns []int) {
	s.Settle()
	for _, shown := range s.scene().Root("main").List().Images {
		columns = append(columns, shown.Frame().Region.Min.X/8)
	}
	return columns
}

func TestATagPlaysWithNoScriptAndTellsWhenItEnds(t *testing.T) {
	t.Parallel()
	s := withSprites(t, `const src = "strip.json#glow"; const App = () => <Node>
		<Image src={src + "&repeat=1"} onAnimationEnd={(e) => log(e.name)} />
		<Node style={{ width: 8, height: 8, backgroundImage: "url(" + src + ")" }} /><Text>a<Image src={src} /></Text></Node>`)
	equal(t, "the first frames", s.shownColumns(), []int{1, 1, 1})
	turns, before := s.Turns(), s.scene().Stats()
	s.Wait(900 * time.Millisecond)
	equal(t, "the work between frames", s.scene().Stats(), before)
	s.Wait(2 * time.Second)
	equal(t, "the second frames", s.shownColumns(), []int{2, 2, 2})
	before.Paints++
	equal(t, "the work for a frame", s.scene().Stats(), before)
	equal(t, "the script's turns", s.Turns(), turns)
	s.logged()
	s.Wait(200 * time.Millisecond)
	equal(t, "the frames after the end", s.shownColumns(), []int{2, 1, 1})
	s.Wait(4 * time.Second)
	s.logged("strip.json#glow&repeat=1")
}

func TestASpriteThatIsNotSeenPaintsNothing(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Assets: spriteFolder(t)})
	s.push(create(1, "bevy-image", `{"src":"strip.json#glow"}`), attach(0, 1))
	for _, c := range []struct {
		style  string
		column int
	}{{`{"display":"none"}`, 1}, {`{"top":5000}`, 2}} {
		s.push(update(1, `{"style":`+c.style+`}`))
		paints := s.scene().Stats().Paints
		s.Wait(1100 * time.Millisecond)
		first := s.scene().Stats().Paints
		s.Wait(3 * time.Second)
		if first > paints+1 || s.scene().Stats().Paints != first {
			t.Errorf("with %s, the paints went from %d to %d and %d", c.style, paints, first, s.scene().Stats().Paints)
		}
		s.push(update(1, `{"style":{}}`))
		equal(t, "the frame after "+c.style, s.shownColumns(), []int{c.column})
	}
	s.push(update(1, `{"style":{"backgroundImage":"url(strip.png)"}}`))
	equal(t, "the frames once another image has changed", s.shownColumns(), []int{0, 2})
}

func TestASliceOfAnUnknownFileIsANotice(t *testing.T) {
	t.Parallel()
	var notices []ui.Diagnostic
	s := start(t, reactbridge.Options{Assets: spriteFolder(t), OnNotice: func(d ui.Diagnostic) { notices = append(notices, d) }})
	s.push(create(1, "bevy-image", `{"src":"strip.json#vague"}`), attach(0, 1))
	equal(t, "the notices", len(notices), 1)
	contains(t, notices[0].Message, "#b/vague")
}

func TestAnImageTellsOnceOfEachLoadOrFailure(t *testing.T) {
	t.Parallel()
	s := withSprites(t, `const sources = ["strip.png", "strip.png#xywh=0,0,3,2", "gone.png", "strip.png"];
		function App() { const [i, set] = useState(0); const [hidden, hide] = useState(false);
		return <Node><Button onClick={() => set(i + 1)}>next</Button><Button onClick={() => hide(!hidden)}>hide</Button>
		<Image src={sources[i]} hidden={hidden} onLoad={(e) => log(e.width, e.height)} onError={(e) => log(e.message)} /></Node> }`)
	s.logged("24 8")
	s.Click("hide")
	s.Click("hide")
	s.logged()
	for _, want := range []string{"3 2", `image "gone.png": file does not exist`, "24 8"} {
		s.Click("next")
		s.logged(want)
	}
}

func TestTheGamePreloadsPastTheBudget(t *testing.T) {
	t.Parallel()
	folder := newThumbnails(t, 2)
	s := start(t, reactbridge.Options{Assets: folder, Limits: ui.Limits{AssetBytes: 1}})
	list := reactbridge.Preload(s, "0.png", "1.png", "gone.png")
	equal(t, "the progress at first", list.Progress().Fraction(), 0)
	s.Settle()
	s.Ticks(20)
	equal(t, "the progress", list.Progress(), assets.Progress{Loaded: 2, Failed: 1, Total: 3})
	contains(t, list.Err().Error(), "gone.png")
	s.push(create(1, "bevy-image", `{"src":"1.png"}`), attach(0, 1))
	equal(t, "the reads", folder.reads["1.png"], 1)
	seen := s.shownTextures()
	list.Release()
	s.push(update(1, `{"src":null}`))
	equal(t, "the pictures in memory", inMemory(seen), 0)
}

func TestReactPreloadsWhileItsComponentIsMounted(t *testing.T) {
	t.Parallel()
	source := bundle(t, `import { usePreload } from "koromo";
		function Loading() { const p = usePreload(["0.png", "1.png", "gone.png"]);
			useEffect(() => { if (p.done || p.fraction === 0) log(p.loaded, p.failed, p.total, p.fraction, p.errors.length) }, [p]); return null }
		function App() { const [on, set] = useState(true); return <Button onClick={() => set(!on)}>toggle{on && <Loading />}</Button> }`)
	folder := newThumbnails(t, 2)
	s := start(t, reactbridge.Options{Source: source, Assets: folder, Limits: ui.Limits{AssetBytes: 1}})
	s.logged("0 0 3 0 0", "2 1 3 1 1")
	state := func() assets.State {
		s.Ticks(20)
		return assets.State(s.scene().Assets.Image("0.png").State())
	}
	equal(t, "the image while it is held", state(), assets.Ready)
	s.Click("toggle")
	equal(t, "the image once the component has gone", state(), assets.Loading)
	s.Click("toggle")
	s.logged("0 0 3 0 0", "2 1 3 1 1")
	s.Restart()
	s.logged("0 0 3 0 0", "2 1 3 1 1")
	s.Click("toggle")
	equal(t, "the image that an earlier script held", state(), assets.Loading)
}

func TestImportedImagesShowFromEachKindOfBuild(t *testing.T) {
	t.Parallel()
	dir := project(t)
	entry := filepath.Join(dir, "main.tsx")
	must(t, os.WriteFile(filepath.Join(dir, "my (strip).PNG"), stripPNG(t), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "icon.svg"), []byte(`<svg width="5" height="6"/>`), 0o666))
	must(t, os.WriteFile(entry, []byte(app(`import strip from "./my (strip).PNG"; import icon from "./icon.svg";
		const App = () => <Node style={{ ...column, backgroundImage: "url(" + strip + ")" }}><Image testID="a" src={strip} /><Image testID="b" src={icon} /></Node>`)), 0o666))
	release, err := bundler.Bundle(entry, bundler.Options{Minify: true})
	must(t, err)
	watcher, err := bundler.Watch(entry, bundler.Options{})
	must(t, err)
	defer watcher.Close()
	development, err := watcher.Script()
	must(t, err)
	built := func(code string) reactbridge.Source {
		return reactbridge.Built(fstest.MapFS{"dist/app.js": {Data: []byte(code)}}, "dist")
	}

	var s screen
	for _, source := range []reactbridge.Source{uitest.Bundle(t, entry), built(release.Code), built(development.Code)} {
		s = start(t, reactbridge.Options{Source: source})
		s.boxIs("#a", 0, 0, 24, 8)
		s.boxIs("#b", 0, 8, 5, 6)
	}

	must(t, os.WriteFile(filepath.Join(dir, "icon.tmp"), []byte(`<svg width="7" height="9"/>`), 0o666))
	must(t, os.Rename(filepath.Join(dir, "icon.tmp"), filepath.Join(dir, "icon.svg")))
	for {
		if change, _ := watcher.Poll(); change.Script.Code != "" {
			s.Evaluate(change.Script)
			break
		}
		select {
		case <-watcher.Changed():
		case <-time.After(time.Minute):
			t.Fatal("the save of an imported image made no build")
		}
	}
	s.Settle()
	s.boxIs("#b", 0, 8, 7, 9)
}

func TestACursorsImageFollowsTheMouseByItsHotSpot(t *testing.T) {
	s := withSprites(t, `const box = { width: 100, height: 100, backgroundColor: "black" }; const App = () => <Node>
		<Node style={{ cursor: "url(strip.json#glow) 2 3, crosshair" }}><Node testID="a" style={box} /></Node>
		<Node testID="b" style={{ ...box, cursor: "url(gone.png), pointer" }} /></Node>`)
	s.Resize(400, 200, 2)
	s.Move("#a")
	s.Settle()
	black, green := color.RGBA{A: 255}, color.RGBA{G: 255, A: 255}
	picture := s.Screenshot()
	for at, want := range map[image.Point]color.RGBA{{96, 94}: green, {111, 109}: green, {95, 94}: black, {96, 93}: black, {112, 109}: black} {
		equal(t, "the pixel at "+at.String(), picture.RGBAAt(at.X, at.Y), want)
	}
	s.Wait(1100 * time.Millisecond)
	equal(t, "the next frame", s.Screenshot().RGBAAt(100, 100), color.RGBA{B: 255, A: 255})

	s.Move("#b")
	s.Settle()
	equal(t, "the fallback", s.scene().Router.Cursor(), style.CursorPointer)
	equal(t, "the pixel under a failed image", s.Screenshot().RGBAAt(301, 101), black)
	s.reported(ui.Warning, "style.cursor", "gone.png")
}
