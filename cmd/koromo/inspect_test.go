package main

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
)

const panel = "testdata/panel.tsx"

// shape is the part of a node that React decides.
type shape struct {
	ID         int
	Type, Text string
	Children   []shape
}

type node struct {
	Type, Text, TestID string
	Lines              int
	Rect               []float64
	Focused            bool
	Children           []node
}

type dump[N any] struct {
	Roots []struct {
		ID       string
		Children []N
	}
}

// byTestID returns the named nodes of each dump.
func byTestID(o outcome) (dumps []map[string]node) {
	for _, d := range printed[dump[node]](o) {
		named := map[string]node{}
		for todo := d.Roots[0].Children; len(todo) > 0; todo = append(todo[1:], todo[0].Children...) {
			named[todo[0].TestID] = todo[0]
		}
		dumps = append(dumps, named)
	}
	return dumps
}

func frame(t *testing.T, root string, ops ...brrp.Op) string {
	data, err := brrp.Encode(brrp.Frame{Root: root, Ops: append(ops, brrp.Op{Code: brrp.Commit})})
	must(t, err)
	return string(data)
}

func box(id uint64, props string) []brrp.Op {
	return []brrp.Op{{Code: brrp.CreateNode, ID: id, Type: "bevy-node", Data: props}, {Code: brrp.AppendChild, ID: id}}
}

func TestInspectPrintsTheTree(t *testing.T) {
	t.Parallel()
	result := koromo(t, "inspect", panel).exits(0, "mounted")
	dumps := byTestID(result)
	equal(t, "dumps", len(dumps), 1)
	nodes := dumps[0]
	equal(t, "page", nodes["page"].Rect, []float64{0, 0, 1280, 720})
	equal(t, "second", nodes["second"].Rect, []float64{0, 40, 200, 40})
	equal(t, "bare text", nodes["first"].Children[0].Type+nodes["first"].Children[0].Text, "#textCafé")
	equal(t, "lines", []int{nodes["said"].Lines, nodes["wrapped"].Lines}, []int{1, 3})
	equal(t, "a later timer", nodes["timer"].Text, "early")
	if !strings.Contains(result.out, `"type":"bevy-node","rect":null,"testID":"hidden","children":[]}`) || strings.Contains(result.out, "focused") {
		t.Error(result.out)
	}
}

func TestInspectSizeAndScale(t *testing.T) {
	t.Parallel()
	nodes := byTestID(koromo(t, "inspect", panel, "-size", "400x600", "-scale", "2").exits(0))[0]
	equal(t, "viewport", nodes["viewport"].Text, "400x600@2")
	equal(t, "page", nodes["page"].Rect, []float64{0, 0, 400, 600})
}

func TestInspectOnJavaScriptCore(t *testing.T) {
	t.Parallel()
	if _, err := jsc.Open(); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	equal(t, "tree", koromo(t, "inspect", "-engine", "jsc", panel).exits(0).out, koromo(t, "inspect", panel).out)
	// Only JavaScriptCore has the whole of Intl.
	probe := file(t, "probe.js", `console.log(typeof Intl.Segmenter); export default { render() {} };`)
	koromo(t, "inspect", "-engine", "jsc", probe).exits(0, "function")
	koromo(t, "inspect", "-engine", "quickjs", probe).exits(0, "undefined")
}

func TestInspectNeedsNoPackagesForABundle(t *testing.T) {
	t.Parallel()
	code := fmt.Sprintf(`export default { render: () => __react_commit_ops(new Uint8Array("%x".match(/../g).map((pair) => parseInt(pair, 16)))) };`,
		frame(t, "main", box(7, `{"style":{"width":10,"height":20}}`)...))
	for _, name := range []string{"a.tsx", "a.ts", "a.jsx", "a.js", "a.mjs", "A.JS"} {
		equal(t, name, koromo(t, "inspect", file(t, name, "\uFEFF"+code+"\r\n")).exits(0).out,
			`{"roots":[{"id":"main","children":[{"id":7,"type":"bevy-node","rect":[0,0,10,20],"children":[]}]}]}`+"\n")
	}
}

func TestInspectReplaysTraces(t *testing.T) {
	t.Parallel()
	traces, err := filepath.Glob("../../testdata/brrp/traces/*.brrp")
	must(t, err)
	equal(t, "traces", len(traces), 9)
	for _, trace := range traces {
		name := strings.TrimSuffix(filepath.Base(trace), ".brrp")
		want := vectors[struct {
			Frames int
			Trees  [][]shape
		}](t, "brrp/traces/"+name+".json")
		args := []string{"inspect", trace}
		if len(want.Trees) == want.Frames {
			args = append(args, "-each")
		}
		var got [][]shape
		for _, d := range printed[dump[shape]](koromo(t, args...).exits(0)) {
			got = append(got, d.Roots[0].Children)
		}
		equal(t, name, got, want.Trees)
	}
}

func TestInspectMakesEachRoot(t *testing.T) {
	t.Parallel()
	path := file(t, "two.brrp", frame(t, "hud", box(1, "{}")...)+frame(t, "menu", box(1, "{}")...))
	dumps := printed[dump[shape]](koromo(t, "inspect", path).exits(0))
	equal(t, "dumps", fmt.Sprint(dumps), "[{[{hud [{1 bevy-node  []}]} {menu [{1 bevy-node  []}]}]}]")
}

func TestInspectTellsErrorsFromWarnings(t *testing.T) {
	t.Parallel()
	good := frame(t, "ui", box(1, `{"testID":"good"}`)...)
	deep := []brrp.Op{}
	for id := uint64(2); id < 1100; id++ {
		deep = append(deep, box(id, "{}")[0], brrp.Op{Code: brrp.AppendChild, Parent: id - 1, ID: id})
	}
	for says, c := range map[string]struct {
		frame  string
		status int
	}{
		"colr":     {frame(t, "ui", box(2, `{"style":{"colr":"red"}}`)...), 0},
		"sideways": {frame(t, "ui", box(2, `{"style":{"flexDirection":"sideways"}}`)...), 0},
		"":         {frame(t, "ui", brrp.Op{Code: brrp.DestroyNode, ID: 99}), 0},
		"frame 2":  {good[:len(good)-3], 1},
		"node 1":   {frame(t, "ui", box(1, "{}")...), 1},
		"1024":     {frame(t, "ui", deep...), 1},
	} {
		t.Run(says, func(t *testing.T) {
			result := koromo(t, "inspect", file(t, "a.brrp", good+c.frame)).exits(c.status, says)
			equal(t, "the good node", byTestID(result)[0]["good"].Type, "bevy-node")
		})
	}
}

func TestInspectPlacesAScriptsErrors(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"\nthrow new Error('early');", "\nlet a = = 1;"} {
		result := koromo(t, "inspect", file(t, "main.ts", source)).exits(1, "main.ts:2:")
		equal(t, "output", result.out, `{"roots":[{"id":"main","children":[]}]}`+"\n")
	}
}

func TestInspectAppliesACommandBuffer(t *testing.T) {
	t.Parallel()
	all := vectors[validAndInvalid](t, "command-buffer/vectors.json")
	inspect := func(vector object) outcome {
		data, err := hex.DecodeString(vector["hex"].(string))
		must(t, err)
		return koromo(t, "inspect", file(t, "a.cmdbuf", string(data)))
	}
	for _, vector := range all.Valid {
		root := printed[dump[shape]](inspect(vector).exits(0))[0].Roots[0]
		if id, hasRoot := vector["tree"].(object)["root"].(float64); hasRoot {
			equal(t, fmt.Sprint(vector["name"]), fmt.Sprint(root.ID, root.Children[0].ID), fmt.Sprint("main", id))
		}
		if vector["name"] == "bootstrap root" {
			equal(t, "kind", root.Children[0].Type, "View")
		}
	}
	for _, vector := range all.Invalid {
		equal(t, "dumps", len(printed[any](inspect(vector).exits(1))), 1)
	}
}

func TestInspectSavesAPicture(t *testing.T) {
	t.Parallel()
	path := folder(t, nil)("shot.png")
	script := file(t, "steps.txt", "resize 300x500")
	spawned(t, xvfb.Env(xvfb.Display(t)), "inspect", "-scale", "2", "-script", script, "-png", path, panel).exits(0)
	picture, err := png.Decode(strings.NewReader(read(t, path)))
	must(t, err)
	equal(t, "size", picture.Bounds().Size(), image.Pt(600, 1000))
	page := color.RGBA{0x20, 0x40, 0x60, 255}
	equal(t, "the page", color.RGBAModel.Convert(picture.At(410, 40)), color.Color(page))
	if color.RGBAModel.Convert(picture.At(390, 40)) == page {
		t.Error("the first button is not drawn out to 400 pixels")
	}
}

func TestInspectWithNoDisplayStillPrints(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this system always has a display")
	}
	t.Setenv("DISPLAY", "")
	result := koromo(t, "inspect", "-png", folder(t, nil)("shot.png"), panel).exits(1, "xvfb-run")
	equal(t, "dumps", len(byTestID(result)), 1)
}
