package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

var (
	soakTicks  = flag.Int("soak.ticks", 1000, "how long TestRandomPlay plays")
	soakEngine = flag.String("soak.engine", "quickjs", "the engine that it plays on")
)

// Any diagnostic or panic fails it. With -v it reports memory ten times.
func TestRandomPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it is a soak test")
	}
	options, err := uiOptions(*soakEngine)
	if err != nil {
		t.Fatal(err)
	}
	options.Source = uitest.Bundle(t, "ui/main.tsx")
	options.Storage = storage.Folder(t.TempDir())
	g := newGame(options, &noPlatform{})
	p, random := uitest.Drive(t, g.ui, nil), rand.New(rand.NewPCG(7, 7))
	pick := func(words string) string { return strings.Fields(words)[random.IntN(len(strings.Fields(words)))] }
	spot := func() string { return fmt.Sprint(300+random.IntN(680), ",", 100+random.IntN(560)) }
	screens := map[string]bool{}
	for tick := 1; tick <= *soakTicks; tick++ {
		switch random.IntN(40) {
		case 0:
			p.Click(spot())
		case 1:
			p.Drag(spot(), spot())
		case 2:
			p.Key(pick("Enter Escape Tab Space ArrowUp ArrowDown ArrowLeft ArrowRight i e x Backspace"))
		case 3:
			p.Pad(ui.PadButton(pick("up down left right confirm confirm back west north start select")))
		case 4:
			p.Stick(random.Float64()*2-1, random.Float64()*2-1)
		case 5:
			p.Stick(0, 0)
		}
		p.Ticks(1)
		screens[p.Focused().TestID] = true
		if tick%(*soakTicks/10) == 0 {
			var stats runtime.MemStats
			script := p.HeapBytes()
			runtime.GC()
			runtime.ReadMemStats(&stats)
			t.Logf("tick %d: Go heap %d KiB, JS heap %d KiB, %d nodes, %d goroutines",
				tick, stats.HeapAlloc>>10, script>>10, ecs.NewQuery1[ui.Node](p.World()).Count(), runtime.NumGoroutine())
		}
	}
	if len(screens) < 4 || !p.Running() {
		t.Fatalf("the focus visited only %v, and the script's running is %t", screens, p.Running())
	}
}
