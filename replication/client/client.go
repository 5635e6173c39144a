package client

import (
	"context"
	"errors"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

// State is how far a connection has come.
type State string

// The states.
const (
	Connecting   State = "connecting"   // the first attempt is under way
	Syncing      State = "syncing"      // the socket is open, and no frame or snapshot has come on it
	Live         State = "live"         // one has
	Reconnecting State = "reconnecting" // a connection or an attempt has ended, and another will follow
	Closed       State = "closed"       // the game has called Close
)

// Status is what a player may be shown of the connection. It does not change from tick to tick.
type Status struct {
	State State `json:"state"`
	// Failures counts the connections and attempts that have ended since the state was last Live.
	// The fields below describe the latest, and are zero while it is.
	Failures int `json:"failures"`
	// BackoffMS is the wait that followed it, in milliseconds.
	BackoffMS int64 `json:"backoffMs"`
	// CloseCode is the server's WebSocket close code, or 0. In a browser it is always 0.
	CloseCode int `json:"closeCode"`
	// Error is the server's reason for closing, or else the error's text.
	Error string `json:"error"`
}

// Client is a subscription to one shard. One goroutine uses it.
type Client struct {
	options  Options
	endpoint string
	link     *link
	status   Status
	backoff  time.Duration

	table     replication.Table
	codec     shard.Codec
	tick, ack uint64
	lastSeq   uint64
	pending   []Input
	// unknownKinds are those that have been reported on this connection.
	unknownKinds []shard.Kind
}

// New starts to connect, and returns at once. It fails only for faulty options.
func New(options Options) (*Client, error) {
	endpoint, err := options.endpoint()
	if err = errors.Join(err, options.setDefaults()); err != nil {
		return nil, err
	}
	c := &Client{options: options, endpoint: endpoint, status: Status{State: Connecting}, backoff: options.MinBackoff}
	c.link = startLink(&c.options, endpoint, 0)
	return c, nil
}

// Status returns the state as of the last Poll.
func (c *Client) Status() Status { return c.status }

// Table returns the replicated entities, for reading. They stay through a lost connection until the next full frame.
func (c *Client) Table() *replication.Table { return &c.table }

// Tick returns the tick of the latest frame or snapshot.
func (c *Client) Tick() uint64 { return c.tick }

// Ack returns the last of this connection's inputs that the latest frame or snapshot reflects, or 0.
func (c *Client) Ack() uint64 { return c.ack }

// Close ends the subscription. The socket closes in the background.
func (c *Client) Close() {
	c.link.end(nil)
	c.status, c.pending = Status{State: Closed}, nil
}

// Poll handles the messages that have arrived, and reconnects if the connection has ended.
func (c *Client) Poll(h Handlers) {
	// All that an ended link received is in its inbox, so the order of these three matters.
	l := c.link
	cause, waiting, opened := context.Cause(l.ctx), len(l.inbox), l.opened.Load()
	if opened && (c.status.State == Connecting || c.status.State == Reconnecting) {
		c.status.State = Syncing
	}
	for ; waiting > 0 && c.uses(l); waiting-- {
		c.receive(l.take(), &h)
	}
	if errors.Is(cause, websocket.ErrMessageTooBig) && c.uses(l) {
		// Unlike other losses, this one will not pass by itself.
		h.report(cause)
	}
	if cause != nil && c.uses(l) {
		c.reconnect(cause, &h)
	}
}

// uses is false once a handler has closed the client, or a refused frame has ended the link.
func (c *Client) uses(l *link) bool { return c.link == l && c.status.State != Closed }

func (c *Client) reconnect(cause error, h *Handlers) {
	c.link.end(cause)
	c.status = Status{State: Reconnecting, Failures: c.status.Failures + 1, BackoffMS: c.backoff.Milliseconds(), Error: cause.Error()}
	if closed, ok := errors.AsType[websocket.CloseError](cause); ok {
		if c.status.CloseCode = int(closed.Code); closed.Reason != "" {
			c.status.Error = closed.Reason
		}
	}
	c.link = startLink(&c.options, c.endpoint, c.backoff)
	c.backoff = min(2*c.backoff, c.options.MaxBackoff)
	// The next server may have another codec, and every one takes JSON.
	c.codec, c.ack, c.pending = shard.JSON, 0, nil
	c.unknownKinds = nil
	if h.Lost != nil {
		h.Lost(cause)
	}
}
