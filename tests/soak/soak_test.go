package soak

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

var moves = flag.Int("soak.moves", 60, "the moves in each of a soak's ten rounds")

const (
	rounds, players = 10, 4
	// The screen has few pixels, since software rendering takes most of the time.
	width, height, scale = 640, 400, 0.25
	movesInAFrame        = 3
)

// party is four players at one UI. Any diagnostic fails the test.
type party struct {
	*uitest.UI
	t        *testing.T
	renderer *render.Renderer
	screen   *ebiten.Image
	random   *rand.Rand
	// level changes the effects' values, and the images that show.
	level  int
	charge float64
	// seen counts what has happened, to show that the play has reached it.
	seen map[string]int
	// nodes has each node that a frame has had, until it is collected.
	nodes map[weak.Pointer[tree.Node]]bool
}

func newParty(t *testing.T, source reactbridge.Source, dir string) *party {
	p := &party{t: t, screen: ebiten.NewImage(width*scale, height*scale), random: rand.New(rand.NewPCG(4, 4)), seen: map[string]int{}}
	p.nodes = map[weak.Pointer[tree.Node]]bool{}
	t.Cleanup(p.screen.Deallocate)
	p.UI = uitest.New(t, reactbridge.Options{
		Source: source, Assets: os.DirFS(filepath.Join(dir, "assets")), Storage: storage.Folder(t.TempDir()), Limits: ui.Limits{AssetBytes: 1 << 20},
		OnNarration: func(ui.Narration) { p.seen["narration"]++ },
		OnNotice:    func(notice ui.Diagnostic) { t.Errorf("a notice: %v", notice) },
	})
	p.renderer = render.New(p.App())
	p.renderer.SetShaderFile("wave", "wave.kage")
	reactbridge.Store(p, "level", &p.level)
	reactbridge.Live(p, "charge", &p.charge)
	reactbridge.Handle(p, "saw", func(what string) { p.seen[what]++ })
	reactbridge.HandleAsync(p, "slow", func(ctx context.Context, player int) (int, error) {
		// Half of the calls end only when they are aborted.
		if player%2 == 0 {
			<-ctx.Done()
		}
		return player, ctx.Err()
	})
	p.Resize(width, height, scale)
	return p
}

func (p *party) frame() {
	p.charge = p.random.Float64()
	p.Ticks(1)
	p.screen.Clear()
	p.renderer.Draw(p.screen)
	p.Narrated()
	root := ecs.Resource[scene.Scene](p.World()).Root("main")
	for _, id := range root.IDs() {
		p.nodes[weak.Make(root.Node(id))] = true
	}
	theWindow.nextFrame()
}

func (p *party) pick(words string) string {
	all := strings.Fields(words)
	return all[p.random.IntN(len(all))]
}

func (p *party) move() {
	pad := p.Gamepad(1 + p.random.IntN(players))
	switch p.random.IntN(24) {
	case 0:
		pad.Disconnect()
	case 1:
		pad.Connect([]ui.PadKind{ui.PadKindXbox, ui.PadKindPlayStation, ui.PadKindNintendo, ui.PadKindOther}[p.random.IntN(4)])
	case 2:
		pad.RightStick(float64(p.random.IntN(3)-1), float64(p.random.IntN(3)-1))
	case 3:
		p.Click(fmt.Sprint(p.random.IntN(width), ",", p.random.IntN(height)))
	case 4:
		p.Key(p.pick("Enter Escape Tab ArrowDown a Backspace"))
	case 5, 6, 7:
		// The levels come round again after some two rounds. Caches that are still filling would look like a leak.
		p.level = (p.level + 1) % max(*moves/4, pictures)
	case 8:
		p.Wait(300 * time.Millisecond)
	default:
		pad.Press(ui.PadButton(p.pick("up down down left right confirm confirm confirm back west north start")))
	}
	if p.Has("@keyboard") {
		p.seen["keyboard"]++
	}
}

// rest closes all that is open, so that each round's figures are of the same screen.
func (p *party) rest() {
	for player := range players {
		pad := p.Gamepad(player + 1)
		pad.Connect(ui.PadKindXbox)
		pad.Press(ui.PadBack, ui.PadBack, ui.PadBack)
	}
	p.AwaitCalls()
	p.Wait(time.Second)
	for range 3 {
		p.frame()
	}
}

// figure is something that must level off. It may end slack above its most in the first half of the rounds.
type figure struct {
	name  string
	slack int
	read  func() int
}

func (p *party) figures() []figure {
	return []figure{
		{"JS heap KiB", 256, func() int { return int(p.HeapBytes() >> 10) }},
		{"Go heap KiB", 3 << 10, func() int {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int(stats.HeapAlloc >> 10)
		}},
		{"entities", 16, p.World().Len},
		{"nodes held", 200, func() int {
			runtime.GC()
			maps.DeleteFunc(p.nodes, func(n weak.Pointer[tree.Node], _ bool) bool { return n.Value() == nil })
			return len(p.nodes)
		}},
		{"goroutines", 4, runtime.NumGoroutine},
		{"GPU KiB", 8 << 10, func() int {
			var info ebiten.DebugInfo
			ebiten.ReadDebugInfo(&info)
			return int(info.TotalGPUImageMemoryUsageInBytes >> 10)
		}},
	}
}

// play runs the rounds, and calls between in the middle of each one's play.
func (p *party) play(between func()) {
	figures := p.figures()
	readings := make([][]int, len(figures))
	for range rounds {
		for i := range *moves {
			p.move()
			if i%movesInAFrame == 0 {
				p.frame()
			}
			if i%100 == 30 {
				between()
			}
		}
		p.rest()
		for i, f := range figures {
			readings[i] = append(readings[i], f.read())
		}
	}
	for i, f := range figures {
		p.t.Logf("%-12s %v", f.name, readings[i])
		// A cache that is full now and then is no leak, so the lower of the last two counts.
		if early, late := slices.Max(readings[i][:rounds/2]), slices.Min(readings[i][rounds-2:]); late > early+f.slack {
			p.t.Errorf("%s grew from %d to %d", f.name, early, late)
		}
	}
	p.t.Log(p.seen)
	for _, what := range strings.Fields("narration keyboard modal answer abort write") {
		if p.seen[what] == 0 {
			p.t.Errorf("the play never came to any %s", what)
		}
	}
}

// project copies the UI to a folder in which the workspace's packages resolve.
func project(t *testing.T) string {
	if testing.Short() {
		t.Skip("slow: it is a soak test")
	}
	xvfb.NeedGame(t)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	writeArt(t, filepath.Join(dir, "assets"))
	modules, err := filepath.Abs("../../node_modules")
	must(t, err)
	need.Symlink(t, modules, filepath.Join(dir, "node_modules"))
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOneScriptLevelsOff(t *testing.T) {
	dir := project(t)
	newParty(t, uitest.Bundle(t, filepath.Join(dir, "main.tsx")), dir).play(func() {})
}

// A restart gives the script a new heap, so it would hide a leak from the test above.
func TestSavesAndRestartsLevelOff(t *testing.T) {
	dir := project(t)
	p := newParty(t, dev.Source(filepath.Join(dir, "main.tsx")), dir)
	save := func(name, old, with string) {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, "saving"), []byte(strings.Replace(string(data), old, with, 1)), 0o666))
		must(t, os.Rename(filepath.Join(dir, "saving"), filepath.Join(dir, name)))
	}
	p.play(func() {
		p.seen["save"]++
		count := fmt.Sprint(p.seen["save"])
		save("assets/wave.kage", "= 3", "= "+count)
		save("app.tsx", "Save 0", "Save "+count)
		for deadline := time.Now().Add(time.Minute); !p.Has("Save " + count); time.Sleep(5 * time.Millisecond) {
			p.Ticks(1)
			if time.Now().After(deadline) {
				t.Fatalf("the save never showed: %s", p.Dump())
			}
		}
		p.frame()
		p.Restart()
	})
}
