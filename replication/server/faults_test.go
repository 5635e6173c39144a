package server

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
	"github.com/koromo-ui/koromo/replication/shard"
)

func (p *player) poll() {
	p.Poll(client.Handlers{
		Frame: func(f *replication.Frame) {
			if p.frames++; f.Full {
				p.fulls++
			}
		},
		Rejection: func(r shard.Rejection) { p.rejections = append(p.rejections, r) },
		Error:     func(err error) { p.errs = append(p.errs, err) },
		Lost:      func(err error) { p.losses = append(p.losses, err) },
	})
}

// caughtUp waits, with no tick, until the player has the latest.
func (h *hosted) caughtUp(p *player) {
	h.t.Helper()
	loopback.Until(h.t, "the latest tick", func() bool {
		p.poll()
		return p.Tick() == h.tick
	})
}

// untilWatched is until in step with a bystander, who must get every tick and suffer nothing.
func (h *hosted) untilWatched(bystander *player, what string, done func() bool) {
	h.t.Helper()
	h.caughtUp(bystander)
	frames, fulls, tick := bystander.frames, bystander.fulls, h.tick
	watch := func(done func() bool) {
		h.until(what, func() bool {
			h.caughtUp(bystander)
			return done()
		})
	}
	watch(done)
	seq, err := bystander.Send(1)
	watch(func() bool { return bystander.Ack() == seq })
	if err != nil || uint64(bystander.frames-frames) != h.tick-tick || bystander.fulls != fulls ||
		len(bystander.errs)+len(bystander.losses)+len(bystander.rejections) > 0 {
		h.t.Errorf("the bystander suffered in %d ticks: %v, %+v", h.tick-tick, err, *bystander)
	}
}

func (h *hosted) wantSame(a, b *player, entities int) {
	h.t.Helper()
	h.until("the tables to agree", func() bool {
		return a.Table().Len() == entities && reflect.DeepEqual(a.Table().Rows(), b.Table().Rows())
	})
}

func TestADamagedStream(t *testing.T) {
	for damage, tamper := range map[string]func([]byte) ([]byte, bool){
		"cut mid-frame": func(chunk []byte) ([]byte, bool) { return chunk[:2+shard.HeaderSize+3], true },
		"corrupt": func(chunk []byte) ([]byte, bool) {
			chunk[2+shard.HeaderSize] = 7 // The version, after a short WebSocket header and the shard's.
			return chunk, false
		},
	} {
		t.Run(damage, func(t *testing.T) {
			h := host(t, Config[float32]{}, ":0")
			r := newRelay(t, h.url)
			victim, bystander := h.joinLive("victim", r.url), h.joinLive("bystander", h.url)
			doomed := h.world.Spawn(position{})
			h.wantSame(victim, bystander, 3)
			h.caughtUp(victim)
			fulls := victim.fulls

			r.tamper.Store(&tamper)
			h.world.Despawn(doomed)
			h.untilWatched(bystander, "a resync", func() bool { return len(victim.losses) > 0 && victim.fulls > fulls })
			refusal, refused := errors.AsType[*replication.Error](errors.Join(victim.errs...))
			if refused != (damage == "corrupt") || refused && refusal.Reason != replication.BadVersion || len(victim.losses) != 1 {
				t.Errorf("errors %v, and losses %v", victim.errs, victim.losses)
			}
			h.wantSame(victim, bystander, 2)
		})
	}
}

func TestServerRestart(t *testing.T) {
	h := host(t, Config[float32]{}, ":0")
	h.world.Spawn(position{}, name("old"))
	p := h.joinLive("p", h.url)
	seq, _ := p.Send(1)
	h.until("the ack", func() bool { return p.Ack() == seq })

	h.Close()
	if h.until("the close", func() bool { return len(p.losses) > 0 }); websocket.CloseStatus(p.losses[0]) != websocket.StatusNormalClosure {
		t.Errorf("got %v", p.losses[0])
	}
	h.until("failed attempts", func() bool { return p.Status().Failures > 2 })
	again := host(t, Config[float32]{}, hostOf(h.url))
	again.players = h.players
	if again.until("the new server", func() bool { return p.Status().State == client.Live }); p.Ack() != 0 || p.Table().Len() != 1 {
		t.Errorf("the ack is %d, with %v", p.Ack(), p.Table().Rows())
	}
	if seq, err := p.Send(2); seq != 2 {
		t.Fatal(seq, err)
	}
	if again.until("the next ack", func() bool { return p.Ack() == 2 }); p.Table().Get(1).At() != (replication.Point{200}) {
		t.Errorf("got %v", p.Table().Rows())
	}
}

// chatter makes each frame large, to fill the kernel's buffers for a reader that has stalled.
func (h *hosted) chatter() {
	e, filler := h.world.Spawn(position{}), strings.Repeat("x", 128<<10)
	h.app.AddSystems(ecs.Update, func(w *ecs.World) { ecs.Set(w, e, name(fmt.Sprint(h.tick, filler))) })
}

func TestAStalledReaderIsDropped(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{OutboundMessages: 4, Stall: 50 * time.Millisecond}}, ":0")
	bystander, stalled := h.joinLive("bystander", h.url), h.dialAs("stalled")
	out := h.connections[1].outbox
	h.chatter()
	h.untilWatched(bystander, "the verdict", func() bool {
		out.mu.Lock()
		defer out.mu.Unlock()
		return out.farewell.Code != 0
	})
	if out.farewell.Code != websocket.StatusTryAgainLater {
		t.Errorf("got %v", out.farewell)
	}
	loopback.Until(t, "the socket to be cut", func() bool { return h.subscriber("stalled") == nil })
	_ = readToEnd(t, stalled) // The close code may not have fitted in the socket.
}

func TestAReaderThatResumesGetsAFullFrame(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{OutboundMessages: 4, Stall: time.Hour}}, ":0")
	bystander, slow := h.joinLive("bystander", h.url), h.dialAs("slow")
	out := h.connections[1].outbox
	h.chatter()
	h.untilWatched(bystander, "a full queue", func() bool { return h.connections[1].baseline.known != nil && out.needsWhole() })

	var table replication.Table
	gaps := 0
	for last := uint64(0); last != h.tick; {
		_, data, err := slow.Read(loopback.Context(t))
		if err != nil {
			t.Fatal(err)
		}
		header, payload, _ := shard.Parse(data)
		frame, err := table.Apply(payload)
		if err != nil || header.Tick != last+1 && !frame.Full {
			t.Fatalf("tick %d follows %d with no full frame (%v)", header.Tick, last, err)
		}
		if last != 0 && header.Tick != last+1 {
			gaps++
		}
		last = header.Tick
	}
	if gaps == 0 || !reflect.DeepEqual(table.Rows(), bystander.Table().Rows()) {
		t.Errorf("after %d gaps, the tables have %d and %d entities", gaps, table.Len(), bystander.Table().Len())
	}
}

func TestAFloodOfInputs(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{OutboundMessages: 1000}}, ":0")
	bystander, flooder := h.joinLive("bystander", h.url), h.joinLive("flooder", h.url)
	const sent = 800
	for range sent {
		if _, err := flooder.Send(1); err != nil {
			t.Fatal(err)
		}
	}
	h.untilWatched(bystander, "an answer to each", func() bool { return len(flooder.Pending()) == 0 })
	applied := int(ecs.Get[position](h.world, h.subscriber("flooder").Entity).X)
	if applied < 240 || len(flooder.rejections) == 0 || applied+len(flooder.rejections) != sent || flooder.rejections[0].Code != shard.RateLimited {
		t.Errorf("%d applied and %d rejected, with losses %v", applied, len(flooder.rejections), flooder.losses)
	}
}

func TestAFlooderThatDoesNotReadIsDropped(t *testing.T) {
	h := host(t, Config[float32]{}, ":0")
	bystander, flooder := h.joinLive("bystander", h.url), h.dialAs("flooder")
	out, ctx := h.connections[1].outbox, loopback.Context(t)
	go func() {
		for err := error(nil); err == nil; {
			err = flooder.Write(ctx, websocket.MessageText, []byte(`{"input":1}`))
		}
	}()
	if h.untilWatched(bystander, "the drop", func() bool { return h.subscriber("flooder") == nil }); out.farewell.Code != websocket.StatusTryAgainLater {
		t.Errorf("got %v", out.farewell)
	}
}

func TestAnOversizedInputClosesItsConnection(t *testing.T) {
	h := host(t, Config[float32]{}, ":0")
	conn := h.dialAs("p")
	if err := conn.Write(loopback.Context(t), websocket.MessageText, make([]byte, 16<<10+1)); err != nil {
		t.Fatal(err)
	}
	if closed := readToEnd(t, conn); closed.Code != websocket.StatusMessageTooBig {
		t.Errorf("got %v", closed)
	}
}

func TestSilenceEndsAConnectionButPongsDoNot(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{Ping: 20 * time.Millisecond, Silence: time.Second}}, ":0")
	bystander := h.joinLive("bystander", h.url)
	h.dialAs("silent")
	h.untilWatched(bystander, "the drop", func() bool { return h.subscriber("silent") == nil })
}
