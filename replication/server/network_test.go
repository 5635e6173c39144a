package server

import (
	"errors"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
	"github.com/koromo-ui/koromo/replication/shard"
)

// hosted is a game on a loopback port, which ticks only while its test waits.
type hosted struct {
	*game
	url     string
	players []*player
}

func byToken(r Request) (any, error) {
	if r.Token != "token of "+r.Subscriber {
		return nil, errors.New("wrong token")
	}
	return nil, nil
}

func host(t testing.TB, config Config[float32], address string) *hosted {
	config.Authorize = byToken
	h := &hosted{game: newGame(t, config)}
	var err error
	if h.url, err = h.Listen(address); err != nil {
		t.Fatal(err)
	}
	return h
}

// player is a real client, and what has gone wrong for it.
type player struct {
	*client.Client
	frames, fulls int
	errs, losses  []error
	rejections    []shard.Rejection
}

func (h *hosted) join(id, url string) *player {
	c, err := client.New(client.Options{
		URL: url, Shard: "arena", Subscriber: id, Credentials: shard.Credentials{Token: "token of " + id},
		MinBackoff: time.Millisecond, MaxBackoff: 20 * time.Millisecond,
	})
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(c.Close)
	p := &player{Client: c}
	h.players = append(h.players, p)
	return p
}

func (h *hosted) joinLive(id, url string) *player {
	p := h.join(id, url)
	h.until(id+" to be live", func() bool { return p.Status().State == client.Live })
	return p
}

func (h *hosted) until(what string, done func() bool) {
	h.t.Helper()
	loopback.Until(h.t, what, func() bool {
		h.Tick()
		for _, p := range h.players {
			p.poll()
		}
		return done()
	})
}

func (h *hosted) dial(query string, options *websocket.DialOptions) *websocket.Conn {
	h.t.Helper()
	conn, _, err := websocket.Dial(loopback.Context(h.t), h.url+"?"+query, options)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	return conn
}

func as(id string) *websocket.DialOptions {
	return &websocket.DialOptions{Subprotocols: shard.Credentials{Token: "token of " + id}.Subprotocols()}
}

func (h *hosted) dialAs(id string) *websocket.Conn {
	conn := h.dial("shard=arena&v=2&sid="+id, as(id))
	loopback.Until(h.t, id+" to attach", func() bool { return h.subscriber(id) != nil })
	return conn
}

func (h *hosted) subscriber(id string) *Subscriber {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.subscribers[id]
}

// readToEnd returns the close that follows any messages.
func readToEnd(t testing.TB, conn *websocket.Conn) websocket.CloseError {
	for ctx := loopback.Context(t); ; {
		if _, _, err := conn.Read(ctx); err != nil {
			closed, _ := errors.AsType[websocket.CloseError](err)
			return closed
		}
	}
}

// relay passes one port on to another. Once, it can tamper with bytes on their way to a client, or end there.
type relay struct {
	url    string
	tamper atomic.Pointer[func(chunk []byte) (forward []byte, cut bool)]
}

func newRelay(t testing.TB, target string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	r := &relay{url: "ws://" + listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go r.pass(near, hostOf(target))
		}
	}()
	return r
}

func hostOf(address string) string {
	u, _ := url.Parse(address)
	return u.Host
}

func (r *relay) pass(near net.Conn, target string) {
	defer near.Close()
	far, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer far.Close()
	go func() {
		_, _ = io.Copy(far, near)
		_ = far.Close()
	}()
	for buffer, cut := make([]byte, 1<<16), false; !cut; {
		n, err := far.Read(buffer)
		chunk := buffer[:n]
		if tamper := r.tamper.Swap(nil); tamper != nil {
			chunk, cut = (*tamper)(chunk)
		}
		if _, failed := near.Write(chunk); err != nil || failed != nil {
			return
		}
	}
}
