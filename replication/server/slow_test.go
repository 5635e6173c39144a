package server

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
)

// slowLink is a proxy to a server, with buffers as deep as a kernel's. Bytes reach the client only as the test lets them.
type slowLink struct {
	url string
	// credit has one token for each KiB that may pass.
	credit chan struct{}
}

func newSlowLink(t *testing.T, url string) *slowLink {
	l := &slowLink{credit: make(chan struct{}, 64)}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	l.url = "ws://" + listener.Addr().String()
	go func() {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		defer near.Close()
		far, err := net.Dial("tcp", hostOf(url))
		if err != nil {
			return
		}
		defer far.Close()
		go func() { _, _ = near.(*net.TCPConn).WriteTo(far) }()
		for chunk := make([]byte, 1<<10); err == nil; {
			select {
			case <-t.Context().Done():
				return
			case <-l.credit:
			}
			var n int
			n, err = far.Read(chunk)
			_, _ = near.Write(chunk[:n]) // The client's own error says more.
		}
	}()
	return l
}

func (l *slowLink) allow(kib int) {
	for range kib {
		wake(l.credit)
	}
}

func TestASlowSubscriberSkipsAheadAndStaysConnected(t *testing.T) {
	t.Parallel()
	h := host(t, Config[float32]{}, ":0")
	e, filler := h.world.Spawn(position{}), strings.Repeat("x", 6<<10)
	h.app.AddSystems(ecs.Update, func(w *ecs.World) { ecs.Set(w, e, name(fmt.Sprint(h.tick, filler))) })
	link := newSlowLink(t, h.url)
	p := h.join("slow", link.url)
	link.allow(1)
	loopback.Until(t, "the join", func() bool { return h.subscriber("slow") != nil })

	// The link carries a third of the stream. Unpaced, it would end 400 ticks behind; a loaded machine only lowers the lag.
	for range 600 {
		h.Tick()
		link.allow(2)
		p.poll()
		time.Sleep(10 * time.Millisecond)
	}
	// The window is 100 ticks of the link, which takes as long again to read, and the queue 64 more.
	if lag := h.tick - p.Tick(); lag > 280 || p.fulls < 2 || len(p.losses)+len(p.errs) > 0 {
		t.Errorf("it is %d ticks behind after %d full frames, with the losses %v and the errors %v", lag, p.fulls, p.losses, p.errs)
	}
}

func TestAFullFrameThatOutlastsTheStallLimitStillArrives(t *testing.T) {
	t.Parallel()
	h := host(t, Config[float32]{Limits: Limits{OutboundMessages: 4, Stall: 2 * time.Second}}, ":0")
	h.world.Spawn(position{}, name(strings.Repeat("x", 12<<20)))
	link := newSlowLink(t, h.url)
	p := h.join("slow", link.url)
	h.until("the frame", func() bool {
		link.allow(64)
		time.Sleep(15 * time.Millisecond)
		return p.Status().State == client.Live || len(p.losses) > 0
	})
	if len(p.losses) > 0 {
		t.Error(p.losses)
	}
}

func TestAWorldTooLargeForAClientIsReportedOnce(t *testing.T) {
	t.Parallel()
	var reports []error
	g := newGame(t, Config[float32]{OnError: func(err error) { reports = append(reports, err) }})
	g.world.Spawn(position{}, name(strings.Repeat("x", 16<<20)))
	g.tap("first")
	g.tap("second")
	g.Tick()
	if len(reports) != 1 || !strings.Contains(reports[0].Error(), "MaxMessageBytes") {
		t.Errorf("got %v", reports)
	}
}

func TestTheWindowFollowsTheLink(t *testing.T) {
	t.Parallel()
	const step, roundTrip = 10 * time.Millisecond, 300 * time.Millisecond
	for _, perStep := range []int{800, 100_000} {
		now := time.Unix(0, 0)
		w := newWindow(now)
		w.pong(w.ping(now), now.Add(roundTrip))
		var probes, answered []probe
		var carried int64
		for range 2000 {
			now = now.Add(step)
			for w.hasRoom(now) {
				if w.wrote(1000, now) {
					probes = append(probes, w.ping(now))
				}
			}
			if w.hasUnpinged() {
				probes = append(probes, w.ping(now))
			}
			carried = min(carried+int64(perStep), w.written)
			for len(probes) > 0 && probes[0].written <= carried {
				answered, probes = append(answered, probe{now, probes[0].written}), probes[1:]
			}
			for len(answered) > 0 && now.Sub(answered[0].at) >= roundTrip {
				w.pong(answered[0], now)
				answered = answered[1:]
			}
		}
		used, backlog := float64(carried)/float64(2000*perStep), time.Duration(w.written-carried)/time.Duration(perStep)*step
		if used < 0.8 || backlog > 2*targetDelay {
			t.Errorf("at %d bytes a step, %.2f of the link is used and %v of data waits", perStep, used, backlog)
		}
	}
}
