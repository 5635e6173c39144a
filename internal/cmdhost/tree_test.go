package cmdhost_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

type rect = [4]float64

func TestLayoutFollowsTheFormat(t *testing.T) {
	const box = `$width: 10, $height: 10`
	for name, c := range map[string]struct {
		code   string
		want   rect
		faults []string
	}{
		"a column that does not shrink": {code: `n("View", {$height: 5}, n("View", {` + box + `}), n("View", {testID: "x", ` + box + `}))`, want: rect{0, 10, 10, 10}},
		"dashed names, camel keywords": {code: `n("View", {$width: "100px", "$flex-direction": "rowReverse", $justify_content: " spaceBetween "},
			n("View", {` + box + `}), n("View", {testID: "x", ` + box + `}))`, want: rect{0, 0, 10, 10}},
		"shorthands in arrival order": {code: `n("View", {testID: "x", $marginTop: 9, $margin: 4, $marginStart: 7, ` + box + `})`, want: rect{7, 4, 10, 10}},
		"flex":                        {code: `n("View", {$flex: 1}), n("View", {testID: "x", $flex: 3, $height: 700, $width: "50%"})`, want: rect{0, 180, 640, 540}},
		"a length ignores a keyword": {code: `n("View", {testID: "x", $padding: 4, $paddingLeft: "auto", $paddingTop: "row"})`,
			want: rect{0, 0, 8, 8}, faults: []string{"paddingLeft", "paddingTop"}},
		"nonsense restores the default": {code: `n("View", {testID: "x", $padding: 4, $paddingLeft: "8 16", $paddingTop: "", $paddingRight: "Inf"})`,
			want: rect{0, 0, 0, 4}, faults: []string{`View #x: style.paddingLeft: "8 16"`, "paddingRight"}},
		"only the style's border takes room": {code: `n("View", {testID: "x", $borderWidth: 2, borderWidth: 9})`, want: rect{0, 0, 4, 4}},
		"a ScrollView has no content size":   {code: `n("ScrollView", {testID: "x"}, n("View", {` + box + `}))`, want: rect{}},
		"a horizontal ScrollView is a row": {code: `n("ScrollView", {horizontal: true, $width: 50, $height: 50, $padding: 5, $gap: 2},
			n("View", {$width: "100%"}), n("View", {testID: "x", $width: 70}))`, want: rect{47, 5, 70, 40}},
		"a StackView's children fill it": {code: `n("StackView", {$width: 30}, n("View"), n("View", {testID: "x", ` + box + `}))`, want: rect{0, 0, 30, 720}},
		"an image keeps its aspect":      {code: `n("Image", {testID: "x", intrinsicWidth: 40, intrinsicHeight: 20, $width: 100})`, want: rect{0, 0, 100, 50}},
		"line height is in points":       {code: `n("Text", {testID: "x", $width: 90, "$line-height": 30}, "a\nb")`, want: rect{0, 0, 90, 60}},
		"Alert":                          {code: `n("Alert", {testID: "x", visible: true})`, want: rect{}},
		"Switch":                         {code: `n("Switch", {testID: "x"})`, want: rect{0, 0, 51, 31}},
		"Slider":                         {code: `n("Slider", {testID: "x"})`, want: rect{0, 0, 200, 32}},
		"ActivityIndicator":              {code: `n("ActivityIndicator", {testID: "x"})`, want: rect{0, 0, 20, 20}},
		"ProgressBar":                    {code: `n("ProgressBar", {testID: "x"})`, want: rect{0, 0, 200, 4}},
		"Button":                         {code: `n("Button", {testID: "x", title: "Go"}, n("View", {$width: 500}))`, want: rect{0, 0, 80, 44}},
		"TabBar":                         {code: `n("TabBar", {testID: "x", items: ["a"]})`, want: rect{0, 0, 320, 49}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "show("+c.code+")")
			if got, shown := s.rects()["x"]; got != c.want || !shown {
				t.Errorf("got %v, want %v", got, c.want)
			}
			s.faults(c.faults...)
		})
	}
}

func TestATextShowsEveryRawTextBelowItInItsOwnFont(t *testing.T) {
	s := start(t, `show(n("Text", {testID: "flat"}, "abc"), "unseen",
		n("Text", {testID: "outer"}, "a", n("View", {testID: "box"}, n("Text", {testID: "inner", fontSize: 90}, "b")), "c"))`)
	if rects := s.rects(); len(rects) != 3 || rects["flat"][2] == 0 || rects["flat"][2] != rects["outer"][2] || s.Find("#root").Text != "abc abc" {
		t.Errorf("got %v, showing %q", rects, s.Find("#root").Text)
	}
	s.run(`dom.removeChild(ids.outer, ids.box); dom.insertChild(ids.root, ids.box, 0)`)
	if got := s.Find("#root").Text; got != "b abc ac" {
		t.Errorf("it shows %q", got)
	}
}

func outline(nodes []drive.NodeDump) (text string) {
	for _, node := range nodes {
		text += fmt.Sprintf("%d%s(%s)", node.ID, node.Type, outline(node.Children))
	}
	return text
}

func wireOutline(node *cmdbuf.Node) string {
	if node == nil {
		return ""
	}
	children := ""
	for child := range node.Children() {
		children += wireOutline(child)
	}
	return fmt.Sprintf("%d%v(%s)", node.ID(), node.Kind(), children)
}

// push applies a buffer to a host and to a bare tree, and checks that the dump is that tree.
func (s screen) push(tree *cmdbuf.Tree, buffer []byte) error {
	s.t.Helper()
	_, refusal := tree.Apply(string(buffer))
	if err := s.PushCommands(reactbridge.MainRoot, buffer); err != nil {
		s.t.Fatal(err)
	}
	if s.Settle(); outline(s.dump()) != wireOutline(tree.Root()) {
		s.t.Fatalf("the scene has %s\nthe tree has  %s", outline(s.dump()), wireOutline(tree.Root()))
	}
	return refusal
}

func TestVectorsShowTheirTrees(t *testing.T) {
	var file struct{ Valid, Invalid []struct{ Name, Hex string } }
	data, _ := os.ReadFile("../../testdata/command-buffer/vectors.json")
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	for _, v := range slices.Concat(file.Valid, file.Invalid) {
		t.Run(v.Name, func(t *testing.T) {
			s := screen{UI: uitest.New(t, reactbridge.Options{}), t: t}
			buffer, _ := hex.DecodeString(v.Hex)
			refusal := s.push(new(cmdbuf.Tree), buffer)
			errs := slices.DeleteFunc(s.Diagnostics(), func(d ui.Diagnostic) bool { return d.Severity == ui.Warning })
			if refusal == nil && len(errs) > 0 || refusal != nil && (len(errs) != 1 || errs[0].Message != refusal.Error()) {
				t.Errorf("got %v, want %v", errs, refusal)
			}
		})
	}
}

func TestRandomCommandsAndInputKeepTheSceneInStep(t *testing.T) {
	const ids = 24
	props := strings.Fields(`value selectedIndex on visible items icons buttons title name icon progress minimumValue stepValue iconSize
		enabled horizontal refreshing showsBack variant mode presentation opacity color fontSize animate scale source intrinsicWidth`)
	styles := strings.Fields("width height flex padding position flexDirection display")
	texts := []string{"", "20", "50%", "row", "none", `["home","b"]`, "sheet", "tonal", "time", `"}\`}
	numbers := []float64{0, 1, 30, -1, 1e15, 1e300, math.NaN()}
	events := strings.Fields("press change select pan longPress layout load refresh back hover focus")
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from []string) string { return from[random.IntN(len(from))] }
		s := screen{UI: uitest.New(t, reactbridge.Options{Limits: ui.Limits{Depth: 4 * ids}}), t: t}
		var tree cmdbuf.Tree
		for step := range 700 {
			c := cmdbuf.Command{
				Op: cmdbuf.Opcode(1 + random.IntN(12)), ID: random.Uint32N(ids), Parent: random.Uint32N(4), Index: random.Uint32N(4),
				Kind: cmdbuf.Kind(random.IntN(26)), Name: pick(props), Text: pick(texts), Number: numbers[random.IntN(len(numbers))], Bool: step%4 > 0,
			}
			switch node := tree.Node(c.ID); {
			case node == nil && c.ID < 4 && seed%2 == 0:
				c.Op, c.Kind = cmdbuf.CreateNode, []cmdbuf.Kind{cmdbuf.View, cmdbuf.ScrollView, cmdbuf.Modal, cmdbuf.View}[c.ID]
			case node == nil:
				c.Op = cmdbuf.CreateNode
			case c.Op == cmdbuf.CreateNode:
				c.Op = cmdbuf.InsertChild
			case c.Op == cmdbuf.SetRoot:
				c.ID = c.Parent
			case c.Op == cmdbuf.SetStyle:
				c.Name = pick(styles)
			case c.Op == cmdbuf.SetListener:
				c.Name = pick(events)
			}
			buffer, _ := cmdbuf.Append(nil, c)
			if _ = s.push(&tree, buffer); step%10 == 0 {
				s.Click(fmt.Sprintf("%d,%d", random.IntN(200), random.IntN(100)))
				s.Key(pick([]string{"Tab", "Enter", "Escape", "ArrowRight"}))
			}
		}
		for id := range uint32(ids) {
			buffer, _ := cmdbuf.Append(nil, cmdbuf.Command{Op: cmdbuf.DestroyNode, ID: id})
			_ = s.push(&tree, buffer)
		}
		if s.Diagnostics(); ecs.Resource[scene.Scene](s.World()).Len() != 0 {
			t.Errorf("seed %d left %d nodes", seed, ecs.Resource[scene.Scene](s.World()).Len())
		}
	}
}

func TestPartsPastTheLimitOfNodesAreRefused(t *testing.T) {
	screen := screen{t: t, UI: uitest.New(t, reactbridge.Options{
		Limits: ui.Limits{Nodes: 4}, Source: reactbridge.Code(client + `show(n("Stepper"), n("Slider"), n("ScrollView"))`),
	})}
	screen.Click("5,5")
	got := screen.Diagnostics()
	if len(got) == 0 || !strings.Contains(got[0].Message, "limit of 4 nodes") {
		t.Errorf("got %v", got)
	}
}

func TestBadPropsNameTheirPlace(t *testing.T) {
	s := start(t, `show(n("Button", {testID: "b", variant: "filed", icon: "hom", opacity: NaN, backgroundColor: '"red'}), n("Select", {items: "[1]"}))`)
	s.faults(`Button #b: variant`, `"home"`, `opacity: "NaN"`, "backgroundColor", `Picker: items: "[1]"`)
}

func TestATurnsFlushesAreOneBufferThatStopsAtItsError(t *testing.T) {
	s := start(t, `show(n("Text", {}, "kept")); __an_drain(); __an.flush(Uint8Array.of(0xff, 1), 1); show(n("Text", {}, "lost"))`)
	s.faults("UnknownOpcode at byte")
	if !s.Has("kept") || s.Has("lost") || s.Buffers() != 1 {
		t.Errorf("%d buffers gave %s", s.Buffers(), s.Dump())
	}
	s.Restart()
	s.faults("UnknownOpcode at byte") // and no duplicate id
}

func TestModulesReachTheGame(t *testing.T) {
	s := start(t, `
		__an_native.on("store", "gold", (gold) => __an.log(1, "gold " + gold));
		__an_native.on("audio", "ended", (track) => __an.log(2, track));
		__an_native.call("audio", "play", 2).then((answer) => console.log(answer.error));
		__an_native.call("game", "quit").catch((error) => console.log(error.message.slice(0, 23)));`)
	reactbridge.StoreFunc(s, "gold", func() int { return 7 })
	reactbridge.Handle(s, "audio.play", func(track int) map[string]string { return map[string]string{"error": fmt.Sprint("data ", track)} })
	ended := reactbridge.NewEvent[string](s, "audio.ended")
	s.heard("gold 7", "data 2", `no call is named "quit"`)
	ended.Emit("theme")
	s.heard("warn: theme")
}

func TestTheGamesViewFollowsItsNode(t *testing.T) {
	s := start(t, `show(n("MapView", {testID: "map", $width: 30, $height: 20}), n("WebView"), n("WebView"))`)
	var calls []string
	s.SetView(cmdbuf.MapView, func(node *cmdbuf.Node, size image.Point) image.Image {
		calls = append(calls, fmt.Sprint(node.Prop("zoom"), size))
		return image.NewRGBA(image.Rectangle{Max: size})
	})
	s.faults("a WebView shows a placeholder")
	s.Wait(time.Second)
	s.run(`dom.setProp(ids.map, "zoom", 3)`)
	s.run(`dom.destroyNode(ids.map)`)
	if want := []string{"12 (30,20)", "3 (30,20)", "3 (0,0)"}; !slices.Equal(calls, want) {
		t.Errorf("got %q, want %q", calls, want)
	}
}

func TestAnimateTweensLaterChanges(t *testing.T) {
	s := start(t, `show(n("View", {testID: "x", $width: 100, animate: 1000, animateEasing: "linear"}))`)
	s.Ticks(1)
	s.run(`dom.setStyle(ids.x, "width", 200); dom.setProp(ids.x, "translateX", 40)`)
	s.Ticks(30)
	shown := ecs.Resource[scene.Scene](s.World()).Entities.NodeOf(s.Find("#x").Entity).Bounds()
	if math.Abs(float64(shown.W)-150) > 1 || math.Abs(float64(shown.X)-20) > 1 {
		t.Errorf("halfway it is at %v", shown)
	}
}
