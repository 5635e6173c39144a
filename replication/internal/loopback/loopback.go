// Package loopback has the far ends that replication's tests connect to.
package loopback

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

// patience is only ever used up by a test that fails.
const patience = 30 * time.Second

// Until calls done until it returns true.
func Until(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Context ends with the test, or when patience runs out.
func Context(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// Shard is a server that says only what its test tells it to.
type Shard struct {
	URL   string
	t     testing.TB
	peers chan *Peer
}

// Peer is the server's end of one connection.
type Peer struct {
	*websocket.Conn
	Request *http.Request
	t       testing.TB
}

// NewShard starts a server that lasts until the test ends.
func NewShard(t testing.TB) *Shard {
	s := &Shard{t: t, peers: make(chan *Peer, 64)}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			s.peers <- &Peer{conn, r, t}
		}
	}))
	t.Cleanup(web.Close)
	s.URL = strings.Replace(web.URL, "http", "ws", 1)
	return s
}

// Accept calls poll until a client has connected.
func (s *Shard) Accept(poll func()) *Peer {
	s.t.Helper()
	Until(s.t, "a connection", func() bool {
		poll()
		return len(s.peers) > 0
	})
	p := <-s.peers
	s.t.Cleanup(func() { _ = p.CloseNow() })
	return p
}

// Send writes one binary message.
func (p *Peer) Send(h shard.Header, payload []byte) {
	p.t.Helper()
	if err := p.Write(Context(p.t), websocket.MessageBinary, append(h.Append(nil), payload...)); err != nil {
		p.t.Fatal(err)
	}
}

// SendFrame writes a replication frame, whose precision is 1 unless it has one.
func (p *Peer) SendFrame(tick, ack uint64, f replication.Frame) {
	p.t.Helper()
	if f.Precision == 0 {
		f.Precision = 1
	}
	data, err := f.AppendBinary(nil)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Send(shard.Header{Kind: shard.KindFrame, Codec: shard.Replication, Tick: tick, Ack: ack}, data)
}
