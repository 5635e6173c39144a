package server

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// closeGrace is how long a client has to take its last messages and the close code.
const closeGrace = time.Second

// socket is a WebSocket that can be cut off at any point, even within its closing handshake.
type socket struct {
	*websocket.Conn
	limits  *Limits
	raw     net.Conn
	silence *time.Timer
}

// hijackSpy keeps the connection that the WebSocket library takes over.
type hijackSpy struct {
	http.ResponseWriter
	raw net.Conn
}

func (h *hijackSpy) Hijack() (raw net.Conn, buffers *bufio.ReadWriter, err error) {
	h.raw, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.raw, buffers, err
}

func accept(w http.ResponseWriter, r *http.Request, protocol string, limits *Limits) (*socket, error) {
	s, spy := &socket{limits: limits}, &hijackSpy{ResponseWriter: w}
	conn, err := websocket.Accept(spy, r, &websocket.AcceptOptions{
		Subprotocols:       []string{protocol},
		InsecureSkipVerify: true, // The caller has made a stricter check of the origin.
	})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(int64(limits.InputBytes))
	s.Conn, s.raw, s.silence = conn, spy.raw, time.AfterFunc(limits.Silence, s.cut)
	return s, nil
}

func (s *socket) heard() { s.silence.Reset(s.limits.Silence) }

func (s *socket) cut() { _ = s.raw.Close() }

func (s *socket) release() {
	s.silence.Stop()
	_ = s.CloseNow() // It is usually closed already.
}

// serve passes messages both ways until the connection ends.
func (s *socket) serve(out *outbox, receive func(data []byte, binary bool)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go s.write(ctx, out)
	go s.ping(ctx)
	go func() {
		select {
		case <-ctx.Done():
		case <-out.ended:
			time.AfterFunc(closeGrace, s.cut)
		}
	}()
	for {
		kind, data, err := s.Read(context.Background())
		if err != nil {
			return
		}
		s.heard()
		receive(data, kind == websocket.MessageBinary)
	}
}

func (s *socket) write(ctx context.Context, out *outbox) {
	for ended := false; !ended; {
		select {
		case <-ctx.Done():
			return
		case <-out.ready:
		case <-out.ended:
			ended = true
		}
		for data, ok := out.pop(); ok; data, ok = out.pop() {
			if s.Write(context.Background(), websocket.MessageBinary, data) != nil {
				s.cut()
				return
			}
		}
	}
	_ = s.Close(out.farewell.Code, out.farewell.Reason) // The reader ends either way.
}

func (s *socket) ping(ctx context.Context) {
	for ticks := time.Tick(s.limits.Ping); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if s.Ping(ctx) == nil {
				s.heard()
			}
		}
	}
}
