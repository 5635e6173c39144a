package devtools

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

const (
	redialInterval = 500 * time.Millisecond
	dialTimeout    = 5 * time.Second
	// mostUnsent bounds the messages that wait for DevTools to read them.
	mostUnsent          = 4096
	mostUnread          = 256
	largestIncomingText = 16 << 20
)

// socket keeps a WebSocket open to a port on loopback, for as long as something listens there. No method waits.
type socket struct {
	port  int
	news  chan socketNews
	close context.CancelFunc
}

// socketNews is a new connection, a message on the present one, or else the end of that.
type socketNews struct {
	opened *connection
	text   string
}

type connection struct {
	unsent chan string
	close  context.CancelFunc
}

// send drops a connection that has stopped reading, since DevTools cannot miss a message. The next one starts afresh.
func (c *connection) send(text string) {
	select {
	case c.unsent <- text:
	default:
		c.close()
	}
}

func openSocket(port int) *socket {
	ctx, cancel := context.WithCancel(context.Background())
	s := &socket{port: port, news: make(chan socketNews, mostUnread), close: cancel}
	go func() {
		for {
			s.connect(ctx)
			select {
			case <-ctx.Done():
				return
			case <-time.After(redialInterval):
			}
		}
	}()
	return s
}

// connect serves one connection to its end. A failure to make one is no fault: DevTools is not open yet.
func (s *socket) connect(ctx context.Context) {
	// With no proxy and no redirects, nothing can lead off loopback.
	client := &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       dialTimeout,
	}
	conn, _, err := websocket.Dial(ctx, fmt.Sprintf("ws://127.0.0.1:%d", s.port), &websocket.DialOptions{HTTPClient: client})
	if err != nil {
		return
	}
	defer s.tell(ctx, socketNews{})
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(largestIncomingText)

	open, cancel := context.WithCancel(ctx)
	defer cancel()
	c := &connection{unsent: make(chan string, mostUnsent), close: cancel}
	s.tell(open, socketNews{opened: c})
	go c.write(open, conn)
	for {
		_, data, err := conn.Read(open)
		if err != nil {
			return
		}
		if len(data) > 0 {
			s.tell(open, socketNews{text: string(data)})
		}
	}
}

func (c *connection) write(ctx context.Context, conn *websocket.Conn) {
	defer c.close()
	for {
		select {
		case <-ctx.Done():
			return
		case text := <-c.unsent:
			if conn.Write(ctx, websocket.MessageText, []byte(text)) != nil {
				return
			}
		}
	}
}

func (s *socket) tell(ctx context.Context, news socketNews) {
	select {
	case s.news <- news:
	case <-ctx.Done():
	}
}
