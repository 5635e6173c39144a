package tests

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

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
