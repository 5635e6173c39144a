// Soak runs React on JavaScriptCore beside a live window, with both collectors busy and Go dereferencing nil, and
// exits 0 if all goes well. Run it from the repository's root.
package main

import (
	"flag"
	"fmt"
	"image/color"
	"log"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
)

type soak struct {
	session.Host // the app calls only the methods below
	config       session.Config
	js           *session.Session
	start        time.Time
	length       time.Duration
	ticks, nils  int
	frames       atomic.Int64
	garbage      [][]byte
}

func (s *soak) Frame(brrp.Frame, []byte)                     { s.frames.Add(1) }
func (s *soak) Fault(fault session.Fault)                    { log.Fatal(fault.Message) }
func (*soak) Command(string, uint64, string, string, uint64) {}
func (*soak) Idle()                                          {}
func (*soak) Layout(int, int) (int, int)                     { return 64, 64 }
func (s *soak) Draw(screen *ebiten.Image)                    { screen.Fill(color.Gray{uint8(s.ticks)}) }

func (s *soak) Update() error {
	if s.ticks%7200 == 0 {
		if s.js != nil {
			s.js.Close()
		}
		s.js = session.Start(s.config)
		s.js.Render("main")
	}
	if time.Since(s.start) > s.length {
		return ebiten.Termination
	}
	s.ticks++
	s.js.Publish("tick", fmt.Append(nil, s.ticks))
	s.js.Flush(time.Since(s.start))
	s.garbage = append(s.garbage[max(len(s.garbage)-8, 0):], make([]byte, 1<<20))
	defer func() {
		if recover() != nil {
			s.nils++
		}
	}()
	var nothing *error
	return *nothing
}

func main() {
	s := &soak{start: time.Now()}
	flag.DurationVar(&s.length, "for", 10*time.Minute, "how long to run")
	flag.Parse()
	var err error
	s.config = session.Config{Host: s, MaxHeapBytes: 32 << 20}
	if s.config.Engine, err = jsc.Open(); err != nil {
		log.Fatal(err)
	}
	if s.config.Script, err = bundler.Bundle("reactbridge/jsc/testdata/soak/app.tsx", bundler.Options{}); err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(128, 128)
	if err := ebiten.RunGame(s); err != nil {
		log.Fatal(err)
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Printf("%d ticks, %d commits, %d nil dereferences recovered, %d Go collections, %d bytes of JS heap\n",
		s.ticks, s.frames.Load(), s.nils, stats.NumGC, s.js.HeapBytes())
	s.js.Close()
}
