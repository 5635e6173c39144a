package server

import (
	"context"
	"encoding/binary"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
	"github.com/koromo-ui/koromo/replication/shard"
)

func wantClose(t *testing.T, conn *websocket.Conn, code websocket.StatusCode, reason string) {
	t.Helper()
	if closed := readToEnd(t, conn); closed.Code != code || !strings.HasPrefix(closed.Reason, reason) {
		t.Errorf("got %v, want %v %q", closed, code, reason)
	}
}

func TestRefusedConnections(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{Connections: 2}}, ":0")
	if !strings.HasPrefix(h.url, "ws://127.0.0.1:") {
		t.Errorf("with no host it listens on %s", h.url)
	}
	bystander := h.joinLive("bystander", h.url)
	wantClose(t, h.dial("shard=arena&v=2&sid=p", nil), 1008, "unauthorized: wrong token")
	wantClose(t, h.dial("shard=arena&v=2&sid=bystander", as("p")), 1008, "unauthorized: ")
	wantClose(t, h.dial("shard=other&v=2&sid=p", as("p")), 1008, "no such shard")
	wantClose(t, h.dial("v=2&sid=p", as("p")), 1008, "no such shard")
	wantClose(t, h.dial("shard=arena&sid=p", as("p")), 1002, "replication needs version 2")

	c, err := client.New(client.Options{URL: h.url, Shard: "arena"})
	if err != nil {
		t.Fatal(err)
	}
	h.players = append(h.players, &player{Client: c})
	h.untilWatched(bystander, "the refusal", func() bool { return c.Status().Failures > 0 })
	if got := c.Status(); got.CloseCode != 1008 || got.Error != "unauthorized: wrong token" || c.Tick() != 0 || h.world.Len() != 1 {
		t.Errorf("with no credentials: %+v, and %d entities", got, h.world.Len())
	}
	c.Close()

	if got := h.dialAs("second").Subprotocol(); got != "bearer.token%20of%20second" {
		t.Errorf("the server echoed %q", got)
	}
	wantClose(t, h.dial("shard=arena&v=2&sid=p", as("p")), 1013, "the shard is full")
}

func TestMountedOnTheGamesOwnServer(t *testing.T) {
	for reason, config := range map[string]Config[float32]{"unauthorized: the server has no Authorize": {}, stoppedReason: {Authorize: byToken}} {
		h := &hosted{game: newGame(t, config)}
		web := httptest.NewServer(h)
		defer web.Close()
		h.url = web.URL
		code := websocket.StatusPolicyViolation
		if config.Authorize != nil {
			h.Close()
			code = websocket.StatusTryAgainLater
		}
		wantClose(t, h.dial("shard=arena&v=2", as("anon")), code, reason)
	}
}

func TestHTTPRefusals(t *testing.T) {
	h := host(t, Config[float32]{Limits: Limits{ConnectionsPerAddress: 1}}, ":0")
	status := func(origin string) int {
		conn, response, _ := websocket.Dial(loopback.Context(t), h.url, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if conn != nil {
			_ = conn.CloseNow()
		}
		return response.StatusCode
	}
	if got := status("https://elsewhere.example"); got != http.StatusForbidden {
		t.Errorf("a foreign page got %d", got)
	}
	first := h.dialAs("p")
	if got := status(""); got != http.StatusTooManyRequests {
		t.Errorf("one connection too many got %d", got)
	}
	_ = first.CloseNow()
	loopback.Until(t, "room for another", func() bool { return status("") == http.StatusSwitchingProtocols })
}

func TestOrigins(t *testing.T) {
	for _, c := range []struct {
		host, origin string
		want         bool
	}{
		{"127.0.0.1:4321", "", true}, {"127.0.0.1:4321", "http://127.0.0.1:4321", true}, {"localhost:4321", "http://localhost:4321", true},
		{"127.0.0.1:4321", "http://127.0.0.1:8080", false}, {"127.0.0.1:4321", "null", false},
		{"rebound.example:4321", "http://rebound.example:4321", false},
		{"api.example", "https://Play.game.example", true}, {"api.example", "http://play.game.example", false},
		{"api.example", "https://play.game.example.other.example", false},
	} {
		r := &http.Request{Host: c.host, Header: http.Header{"Origin": {c.origin}}}
		if originAllowed(r, []string{"https://*.Game.example"}) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestTickets(t *testing.T) {
	secret, soon := []byte("0123456789abcdef"), time.Now().Add(time.Hour).Unix()
	sign := func(ticket Ticket, secret []byte) string {
		text, err := ticket.Sign(secret)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	check := func(secret []byte, text string) (any, error) {
		return Tickets(secret)(Request{Shard: "a", Subscriber: "p", Credentials: shard.Credentials{Ticket: text}})
	}
	good := Ticket{Shard: "a", Subscriber: "p", Expires: soon, UserID: "u"}
	if identity, err := check(secret, sign(good, secret)); err != nil || identity.(Ticket).UserID != "u" {
		t.Errorf("got %v, %v", identity, err)
	}
	for text, want := range map[string]string{
		"": "no ticket", "v1": "signature", sign(good, secret) + "x": "signature", sign(good, []byte("another secret, too")): "signature",
		signed("!", secret): "does not decode",
		sign(Ticket{Shard: "b", Subscriber: "p", Expires: soon}, secret): "another shard",
		sign(Ticket{Shard: "a", Subscriber: "q", Expires: soon}, secret): "another shard or subscriber",
		sign(Ticket{Shard: "a", Subscriber: "p", Expires: 1}, secret):    "expired",
	} {
		if _, err := check(secret, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if _, err := check(nil, signed("e30", nil)); err == nil || !strings.Contains(err.Error(), "shorter") {
		t.Errorf("with no secret: %v", err)
	}
}

// printed is a game's own codec, for numbers.
type printed struct{}

func (printed) Marshal(value any) ([]byte, error) { return fmt.Append(nil, value), nil }

func (printed) Unmarshal(data []byte, into any) error {
	_, err := fmt.Sscan(string(data), into)
	return err
}

func TestSnapshots(t *testing.T) {
	for codec, want := range map[shard.Codec]string{shard.JSON: "3", shard.MessagePack: "\x03", shard.Custom: "3"} {
		h := host(t, Config[float32]{
			Format:   shard.Format{Codec: codec, Serializer: printed{}},
			Snapshot: func(w *ecs.World, s *Subscriber) any { return 3 + ecs.Get[position](w, s.Entity).X },
		}, ":0")
		legacy := h.dial("shard=arena&sid=old", as("old"))
		loopback.Until(t, "the old client", func() bool { return h.subscriber("old") != nil })
		h.Tick()
		if _, data, err := legacy.Read(loopback.Context(t)); string(data) != string(binary.BigEndian.AppendUint64(nil, 1))+want {
			t.Errorf("codec %d, version 1: got %q, %v", codec, data, err)
		}
		_ = legacy.CloseNow()

		c, err := client.New(client.Options{URL: h.url, Shard: "arena", Credentials: shard.Credentials{Token: "token of anon"}, Serializer: printed{}})
		if err != nil {
			t.Fatal(err)
		}
		var got float32
		handlers := client.Handlers{Snapshot: func(s client.Snapshot) error { return s.Decode(&got) }}
		h.until("a snapshot", func() bool { c.Poll(handlers); return got == 3 })
		if _, err := c.Send(1.5); err != nil {
			t.Fatal(err)
		}
		h.until("the step", func() bool { c.Poll(handlers); return got == 4.5 && c.Ack() == 1 })
		c.Close()
	}
}

func TestRunTicksOnInput(t *testing.T) {
	h := host(t, Config[float32]{TickOnInput: true, IdleTicks: 1}, ":0")
	stopped := make(chan struct{})
	go func() {
		h.Run(loopback.Context(t))
		close(stopped)
	}()
	p := h.join("p", h.url)
	loopback.Until(t, "the join's tick", func() bool { p.poll(); return p.Tick() > 0 })
	seq, _ := p.Send(1)
	if loopback.Until(t, "the input's tick", func() bool { p.poll(); return p.Ack() == seq }); p.Tick() != 2 {
		t.Errorf("it is tick %d", p.Tick())
	}
	p.Close()
	if <-stopped; h.tick != 3 {
		t.Errorf("it stopped at tick %d", h.tick)
	}
}

func TestRunEndsWithItsContext(t *testing.T) {
	g := newGame(t, Config[float32]{TickRate: 500})
	ctx, cancel := context.WithCancel(t.Context())
	g.app.AddSystems(ecs.Update, func(*ecs.World) {
		if g.tick == 5 {
			cancel()
		}
	})
	g.Run(ctx)
	if clock := ecs.Resource[ecs.Time](g.world); !g.isStopped() || clock.Elapsed != time.Duration(g.tick)*2*time.Millisecond {
		t.Errorf("after %d ticks: %+v", g.tick, clock)
	}
}

func TestNeedsNoEbitengine(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil || strings.Contains(string(out), "ebiten") {
		t.Errorf("%v\n%s", err, out)
	}
}
