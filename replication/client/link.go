package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

const maxQueuedMessages = 256

var errNotPolled = errors.New("client: messages have waited too long for Poll")

// link is one attempt to connect, and the connection if it succeeds. Its goroutines do all the waiting.
type link struct {
	options *Options
	// ctx ends with the link, and its cause says why.
	ctx context.Context
	end context.CancelCauseFunc

	opened atomic.Bool
	// received counts the bytes of messages, even of one that is not whole yet.
	received    byteCounter
	inbox       chan []byte
	inboxBytes  atomic.Int64
	inboxShrank chan struct{}
	outbox      chan outgoing
}

type byteCounter struct{ atomic.Int64 }

func (c *byteCounter) Write(data []byte) (int, error) {
	c.Add(int64(len(data)))
	return len(data), nil
}

type outgoing struct {
	kind websocket.MessageType
	data []byte
}

func startLink(options *Options, endpoint string, wait time.Duration) *link {
	l := &link{
		options: options, inbox: make(chan []byte, maxQueuedMessages), inboxShrank: make(chan struct{}, 1),
		outbox: make(chan outgoing, options.MaxPending),
	}
	l.ctx, l.end = context.WithCancelCause(context.Background())
	go func() { l.end(l.run(endpoint, wait)) }()
	return l
}

func (l *link) run(endpoint string, wait time.Duration) error {
	select {
	case <-time.After(wait):
	case <-l.ctx.Done():
		return nil
	}
	conn, err := l.dial(endpoint)
	if err != nil {
		return err
	}
	conn.SetReadLimit(int64(l.options.MaxMessageBytes))
	l.opened.Store(true)
	go l.write(conn)
	go l.ping(conn)
	return l.read(conn)
}

func (l *link) dial(endpoint string) (conn *websocket.Conn, err error) {
	ctx, cancel := context.WithTimeout(l.ctx, l.options.Timeout)
	defer cancel()
	credentials := l.options.Credentials
	if l.options.Renew != nil {
		if credentials, err = l.options.Renew(ctx); err != nil {
			return nil, fmt.Errorf("client: renewing the credentials: %w", err)
		}
	}
	conn, _, err = websocket.Dial(ctx, endpoint, dialOptions(credentials))
	return conn, err
}

func (l *link) read(conn *websocket.Conn) error {
	for {
		kind, data, err := l.readMessage(conn)
		if errors.Is(err, websocket.ErrMessageTooBig) {
			return fmt.Errorf("client: the server sent more than Options.MaxMessageBytes (%d) at once; raise that, or have it "+
				"show less of its world: %w", l.options.MaxMessageBytes, err)
		}
		if err == nil && kind == websocket.MessageBinary {
			err = l.put(data)
		}
		if err != nil {
			return err
		}
	}
}

func (l *link) readMessage(conn *websocket.Conn) (websocket.MessageType, []byte, error) {
	// Closing the connection ends the read. Cancelling it would drop the socket with no farewell.
	kind, message, err := conn.Reader(context.Background())
	if err != nil {
		return kind, nil, err
	}
	data, err := io.ReadAll(io.TeeReader(message, &l.received))
	return kind, data, err
}

// put waits for room. It gives up in the end, as a browser would otherwise buffer without limit for a hidden tab.
func (l *link) put(data []byte) error {
	for len(l.inbox) == cap(l.inbox) || l.inboxBytes.Load() >= int64(l.options.MaxMessageBytes) {
		select {
		case <-l.inboxShrank:
		case <-l.ctx.Done():
			return l.ctx.Err()
		case <-time.After(l.options.Timeout):
			return errNotPolled
		}
	}
	l.inboxBytes.Add(int64(len(data)))
	l.inbox <- data
	return nil
}

// take returns a message that is known to be waiting.
func (l *link) take() []byte {
	data := <-l.inbox
	l.inboxBytes.Add(-int64(len(data)))
	select {
	case l.inboxShrank <- struct{}{}:
	default:
	}
	return data
}

func (l *link) write(conn *websocket.Conn) {
	// A browser lets a page close with this code alone.
	defer conn.Close(websocket.StatusNormalClosure, "")
	for {
		select {
		case <-l.ctx.Done():
			return
		case message := <-l.outbox:
			ctx, cancel := context.WithTimeout(context.Background(), l.options.Timeout)
			// A failure closes the socket, and the reader then tells the cause, which may be the server's close code.
			_ = conn.Write(ctx, message.kind, message.data)
			cancel()
		}
	}
}

// ping finds a connection that has died with no word. In a browser it does nothing.
func (l *link) ping(conn *websocket.Conn) {
	for {
		select {
		case <-l.ctx.Done():
			return
		case <-time.After(l.options.Timeout / 2):
		}
		ctx, cancel := context.WithTimeout(context.Background(), l.options.Timeout)
		before := l.received.Load()
		err := conn.Ping(ctx)
		cancel()
		// On a slow link the pong waits behind frames, which show as well that the server is there.
		if errors.Is(err, context.DeadlineExceeded) && l.received.Load() == before {
			l.end(fmt.Errorf("client: the server has not answered a ping in %v", l.options.Timeout))
		}
	}
}
