package server

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
)

const (
	// closeGrace is how long a client has to take its last messages and the close code.
	closeGrace = time.Second
	// fragmentBytes is the size of a large message's pieces. Pings and pongs can pass only between them.
	fragmentBytes = 16 << 10
	// pingRetry is how soon a writer that waits for a pong pings again, since a ping that cannot leave in time is dropped.
	pingRetry = time.Second
)

// socket is a WebSocket that can be cut off at any point, even within its closing handshake.
type socket struct {
	*websocket.Conn
	limits  *Limits
	raw     net.Conn
	silence *time.Timer
	window  *window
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
	s, spy := &socket{limits: limits, window: newWindow(time.Now())}, &hijackSpy{ResponseWriter: w}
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
	s.ping(ctx)
	go s.write(ctx, out)
	go s.keepAlive(ctx)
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
		for {
			// A message is taken only when it can go, so that until then a newer one can replace it.
			s.awaitRoom(ctx, out)
			data, ok := out.pop()
			if !ok {
				break
			}
			if s.send(ctx, out, data) != nil {
				s.cut()
				return
			}
		}
	}
	_ = s.Close(out.farewell.Code, out.farewell.Reason) // The reader ends either way.
}

func (s *socket) send(ctx context.Context, out *outbox, data []byte) error {
	if len(data) <= fragmentBytes {
		err := s.Write(context.Background(), websocket.MessageBinary, data)
		s.count(ctx, len(data))
		return err
	}
	message, err := s.Writer(context.Background(), websocket.MessageBinary)
	if err != nil {
		return err
	}
	for fragment := range slices.Chunk(data, fragmentBytes) {
		s.awaitRoom(ctx, out)
		if _, err := message.Write(fragment); err != nil {
			return err
		}
		s.count(ctx, len(fragment))
		out.progressed()
	}
	return message.Close()
}

func (s *socket) count(ctx context.Context, bytes int) {
	if s.window.wrote(bytes, time.Now()) {
		s.ping(ctx)
	}
}

// awaitRoom returns once the window has room, or the connection is ending.
func (s *socket) awaitRoom(ctx context.Context, out *outbox) {
	for !s.window.hasRoom(time.Now()) {
		if s.window.hasUnpinged() {
			s.ping(ctx)
		}
		select {
		case <-ctx.Done():
			return
		case <-out.ended:
			return
		case <-s.window.opened:
		case <-time.After(pingRetry):
			s.ping(ctx)
		}
	}
}

// ping does not wait for the pong.
func (s *socket) ping(ctx context.Context) {
	sent := s.window.ping(time.Now())
	go func() {
		ctx, cancel := context.WithTimeout(ctx, s.limits.Silence)
		defer cancel()
		if s.Ping(ctx) == nil {
			s.heard()
			s.window.pong(sent, time.Now())
		}
	}()
}

func (s *socket) keepAlive(ctx context.Context) {
	for ticks := time.Tick(s.limits.Ping); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.ping(ctx)
		}
	}
}
