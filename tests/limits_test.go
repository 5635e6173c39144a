package tests

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

var fullSize = flag.Bool("limits", false, "try the large limits at their defaults, which takes a minute and 3 GiB")

// large returns the limits that are costly to reach: by default, smaller ones.
func large() ui.Limits {
	if *fullSize {
		return ui.Limits{}.WithDefaults()
	}
	return ui.Limits{FrameBytes: 3 << 20, Nodes: 3000, HeapBytes: 32 << 20}.WithDefaults()
}

func TestLimitOfAFrame(t *testing.T) {
	t.Parallel()
	limits := large()
	s := start(t, reactbridge.Options{Limits: limits})
	s.push(brrp.Op{Code: brrp.CreateText, ID: 1})
	filler := brrp.Op{Code: brrp.UpdateText, ID: 1, Data: strings.Repeat("x", 1<<20-100)}
	var ops []brrp.Op
	for range limits.FrameBytes >> 20 {
		ops = append(ops, filler)
	}
	ops = append(ops, brrp.Op{Code: brrp.UpdateText, ID: 1})
	ops[len(ops)-1].Data = strings.Repeat("y", limits.FrameBytes-len(frame(t, ops...)))
	s.push(ops...)
	ops[len(ops)-1].Data += "y"
	contains(t, s.Push(frame(t, ops...)).Error(), "Limits.FrameBytes")
}

func TestLimitOfNodes(t *testing.T) {
	t.Parallel()
	limits := large()
	s := start(t, reactbridge.Options{Limits: limits})
	var ops []brrp.Op
	for id := range uint64(limits.Nodes) {
		ops = append(ops, create(id+1, "view", `{"style":{"minWidth":1}}`), attach(id/1000, id+1))
		if len(ops) == 100_000 {
			s.push(ops...)
			ops = nil
		}
	}
	s.push(ops...)
	equal(t, "the entities", s.World().Len(), limits.Nodes)
	s.push(create(1<<40, "view", "{}"))
	s.reported(ui.Error, "Limits.Nodes")
	s.push(brrp.Op{Code: brrp.ClearContainer})
	equal(t, "the entities once cleared", s.World().Len(), 0)
}

func TestLimitOfAString(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	text := strings.Repeat("word ", 1<<20)[:1<<20]
	s.push(brrp.Op{Code: brrp.CreateText, ID: 1, Data: text}, attach(0, 1))
	equal(t, "it wraps", s.Find(text).Lines > 1000, true)
	s.push(brrp.Op{Code: brrp.UpdateText, ID: 1, Data: text + "!"})
	s.reported(ui.Error, "Limits.StringBytes")
	s.Find(text)
}

func TestLimitOfGridTracks(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	grid := func(tracks int) string {
		return fmt.Sprintf(`{"testID":"g","style":{"display":"grid","gridTemplateColumns":"repeat(%d, 1px)"}}`, tracks)
	}
	s.push(create(1, "view", grid(10_000)), attach(0, 1))
	equal(t, "the width", s.Find("#g").Box.Width, 10_000)
	for _, tracks := range []int{10_001, 1e9} {
		s.push(update(1, grid(tracks)))
		s.reported(ui.Warning, "gridTemplateColumns", "10000")
	}
}

func TestLimitOfAnImage(t *testing.T) {
	s := start(t, reactbridge.Options{Assets: fstest.MapFS{
		"at.png": {Data: solidPNG(t, 16_384, 1, red)}, "past.png": {Data: solidPNG(t, 16_385, 1, red)},
	}})
	s.push(create(1, "bevy-image", `{"testID":"i","src":"at.png","style":{"alignSelf":"start","flexShrink":0}}`), attach(0, 1))
	s.boxIs("#i", 0, 0, 16_384, 1)
	checkPixels(t, s.Screenshot(), pixels{{900, 0}: red})
	s.push(update(1, `{"src":"past.png"}`))
	s.reported(ui.Warning, "past.png", "16384")
}

func TestLimitOfTheHeap(t *testing.T) {
	t.Parallel()
	limits := large()
	for share, lives := range map[float64]bool{0.9: true, 1.1: false} {
		s := start(t, reactbridge.Options{Limits: limits, Source: reactbridge.Code(fmt.Sprintf(`globalThis.kept = [];
			while (kept.length < %v) kept.push(new ArrayBuffer(1_040_000));
			export default { render() {} };`, share*float64(limits.HeapBytes>>20)))})
		if s.Settle(); !lives {
			s.reported(ui.Fatal, "Limits.HeapBytes")
		}
		equal(t, "running", s.Running(), lives)
		s.App().Close()
	}
}

// It waits on the real clock, so the limit is the default only with -limits.
func TestLimitOfATurn(t *testing.T) {
	t.Parallel()
	limits := large()
	if !*fullSize {
		limits.Turn = 2 * time.Second
	}
	// The shorter spin leaves room for a busy machine.
	for spin, lives := range map[time.Duration]bool{limits.Turn / 10: true, limits.Turn * 11 / 10: false} {
		s := start(t, reactbridge.Options{Limits: limits, Source: reactbridge.Code(fmt.Sprintf(
			`for (const end = Date.now() + %d; Date.now() < end; ); export default { render() {} };`, spin.Milliseconds()))})
		s.Settle()
		if !lives {
			s.reported(ui.Fatal, "Limits.Turn")
		}
		equal(t, "running", s.Running(), lives)
	}
}

func TestLimitOfATurnIsTenSecondsByDefault(t *testing.T) {
	t.Parallel()
	equal(t, "the limit", ui.Limits{}.WithDefaults().Turn, 10*time.Second)
}

func TestLimitOfAVirtualList(t *testing.T) {
	t.Parallel()
	var notices []string
	s := start(t, reactbridge.Options{OnNotice: func(d ui.Diagnostic) { notices = append(notices, d.String()) }, Source: bundle(t, `function App() {
		const [count, setCount] = useState(2 ** 28);
		const list = useRef(null);
		useEffect(() => { list.current.scrollToIndex(count - 1); }, [count]);
		return <VirtualList ref={list} count={count} itemSize={20} style={{ height: 100 }} renderItem={(i) => <Text onClick={() => setCount(count + 1)}>{i}</Text>} />;
	}`)})
	s.Settle()
	equal(t, "the notices at the limit", notices, nil)
	equal(t, "the rows that are painted", len(s.scene().Root("main").List().Glyphs) >= 5, true)
	s.Click("268435455")
	s.Settle()
	contains(t, fmt.Sprint(notices), "node", "268435457 is not a count within the limit of 268435456")
}

func TestLimitOfPlayers(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => Array.from({ length: 16 }, (_, i) => <Button key={i} player={i + 1} autoFocus onClick={(e) => log(e.player)}>a</Button>);`)
	for player := 1; player <= ui.MaxPlayers; player++ {
		s.Gamepad(player).Press(ui.PadConfirm)
		s.logged(fmt.Sprint(player))
	}
}

func TestLimitOfACursor(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Assets: fstest.MapFS{
		"at.png": {Data: solidPNG(t, 256, 256, red)}, "past.png": {Data: solidPNG(t, 1, 257, red)},
	}})
	point := func(name string) {
		s.push(brrp.Op{Code: brrp.ClearContainer},
			create(1, "bevy-button", `{"style":{"width":50,"height":50,"cursor":"url(`+name+`)"}}`), attach(0, 1))
		s.Move("9,9")
		s.Settle()
	}
	point("at.png")
	equal(t, "the diagnostics at the limit", len(s.Diagnostics()), 0)
	point("past.png")
	s.reported(ui.Warning, "style.cursor", "past.png", "limit of 256 pixels")
}

func TestLimitOfAnImportedImage(t *testing.T) {
	t.Parallel()
	dir := project(t)
	entry, picture := filepath.Join(dir, "main.js"), filepath.Join(dir, "big.png")
	must(t, os.WriteFile(entry, []byte(`export { default } from "./big.png";`), 0o666))
	must(t, os.WriteFile(picture, make([]byte, 8<<20+1), 0o666))
	_, err := bundler.Bundle(entry, bundler.Options{})
	contains(t, fmt.Sprint(err), "main.js:1", "big.png", "limit of 8 MiB")
	if !testing.Short() {
		must(t, os.Truncate(picture, 8<<20))
		_, err = bundler.Bundle(entry, bundler.Options{})
		must(t, err)
	}
}

func TestLimitsOfARootsEffects(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		style   string
		nested  bool
		limit   uint64
		refusal string
	}{
		{`"filter":"sepia(1)"`, true, 8, "limit of 8 nested"},
		{`"backdropFilter":"sepia(1)"`, false, 256, "limit of 256 nodes"},
		{`"mixBlendMode":"lighten"`, false, 256, "limit of 256 nodes"},
		// The least that a picture counts as is 128x128.
		{`"filter":"sepia(1)"`, false, 4096, "limit of 64 million pixels"},
	} {
		s := start(t, reactbridge.Options{})
		node := func(id uint64) []brrp.Op {
			var parent uint64
			if c.nested {
				parent = id - 1
			}
			return []brrp.Op{create(id, "view", `{"style":{"position":"absolute","width":9,"height":9,"backgroundColor":"red",`+c.style+`}}`), attach(parent, id)}
		}
		var ops []brrp.Op
		for id := range c.limit {
			ops = append(ops, node(id+1)...)
		}
		s.push(ops...)
		equal(t, "the diagnostics at the "+c.refusal, len(s.Diagnostics()), 0)
		s.push(node(c.limit + 1)...)
		s.reported(ui.Warning, fmt.Sprint("node ", c.limit+1), c.refusal)
	}
}

func TestLimitOfAnEffectsPicture(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		width, height int
		whole         bool
	}{{8180, 9, true}, {8200, 9, false}, {4090, 4090, true}, {4100, 4100, false}} {
		s := start(t, reactbridge.Options{})
		s.Resize(c.width, c.height, 1)
		s.push(create(1, "view", `{"style":{"position":"absolute","inset":0,"backgroundColor":"red","filter":"sepia(1)"}}`), attach(0, 1))
		size := s.scene().Root("main").List().Effects[0].Size
		equal(t, fmt.Sprint("the picture of ", c, " is ", size, ", which is whole"), size.X >= c.width, c.whole)
		equal(t, fmt.Sprint(size, " is within the limits"), size.X <= 8192 && size.X*size.Y <= 16<<20, true)
	}
}

func TestLimitOfMissingCharacters(t *testing.T) {
	t.Parallel()
	for count, want := range map[int]int{16: 16, 17: 16} {
		notices, text := 0, ""
		for i := range count {
			text += string('一' + rune(i))
		}
		s := start(t, reactbridge.Options{OnNotice: func(ui.Diagnostic) { notices++ }})
		s.push(brrp.Op{Code: brrp.CreateText, ID: 1, Data: text}, attach(0, 1))
		equal(t, fmt.Sprint("the notices of ", count, " characters"), notices, want)
	}
}

func TestLimitOfTheTextsInALabel(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => [8, 9].map((n) => <Button key={n} testID={"of" + n}>{Array.from({ length: n }, (_, i) => <Text key={i}>{i + 1}</Text>)}</Button>);`)
	contains(t, s.Find("#of8").Label, "8")
	equal(t, "the label of nine texts", s.Find("#of9").Label, s.Find("#of8").Label)
}
