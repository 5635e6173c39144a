package server

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
)

// BenchmarkShard runs 10,000 moving entities at 20 Hz for 100 real clients, which decode in this same process.
// Each sees a circle of about 300. Tick times are also given as a share of the 50 ms that a tick may take.
func BenchmarkShard(b *testing.B) {
	const side, radius, subscribers = 2000, 200, 100
	type velocity struct{ X, Y float32 }
	h, random := host(b, Config[float32]{Interest: around(radius), Limits: Limits{ConnectionsPerAddress: subscribers}}, ":0"), rand.New(rand.NewPCG(1, 2))
	scatter := func(e ecs.Entity) {
		h.world.Insert(e, position{X: random.Float32() * side, Y: random.Float32() * side}, velocity{random.Float32()*2 - 1, random.Float32()*2 - 1})
	}
	for range 10_000 - subscribers {
		scatter(h.world.Spawn(health{100}))
	}
	for i := range subscribers {
		h.joinLive(fmt.Sprint(i), h.url)
		scatter(h.subscriber(fmt.Sprint(i)).Entity)
	}
	movers := ecs.NewQuery2[position, velocity](h.world)
	h.app.AddSystems(ecs.Update, func(*ecs.World) {
		movers.Each(func(_ ecs.Entity, p *position, v *velocity) { p.X, p.Y = p.X+v.X, p.Y+v.Y })
	})
	h.Tick()
	for _, p := range h.players {
		h.caughtUp(p)
	}

	var updates, bytes, fulls int
	var encoded []byte
	handlers := client.Handlers{Frame: func(f *replication.Frame) {
		encoded, _ = f.AppendBinary(encoded[:0])
		if updates, bytes = updates+len(f.Updates), bytes+18+len(encoded); f.Full {
			fulls++
		}
	}}
	var ticks []time.Duration
	for pace := time.Tick(h.step); b.Loop(); <-pace {
		start := time.Now()
		h.Tick()
		ticks = append(ticks, time.Since(start))
		for _, p := range h.players {
			loopback.Until(b, "the frame", func() bool {
				p.Poll(handlers)
				return p.Tick() == h.tick
			})
		}
	}
	if fulls > 0 {
		b.Errorf("%d resyncs", fulls)
	}
	slices.Sort(ticks)
	b.ReportMetric(ticks[b.N/2].Seconds()*1000, "ms/tick")
	b.ReportMetric(ticks[b.N-1].Seconds()*1000, "worst-ms/tick")
	b.ReportMetric(float64(ticks[b.N/2])/float64(h.step), "of-budget")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "Hz")
	b.ReportMetric(float64(bytes)/float64(updates), "B/update")
	b.ReportMetric(float64(updates)/float64(b.N), "updates/tick")
}
