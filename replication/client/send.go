package client

import (
	"errors"
	"fmt"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication/shard"
)

// Send's errors, other than an input that does not encode.
var (
	ErrNotConnected = errors.New("client: not connected, so the input was not sent")
	ErrBacklog      = errors.New("client: too many inputs await the server (MaxPending), so this one was not sent")
)

// Input is one that has been sent.
type Input struct {
	// Seq counts from 1, and on through reconnections.
	Seq uint64
	// Value is what Send was given.
	Value any
}

// Send numbers an input and queues it for the open socket. An input that fails takes no number and is not kept.
func (c *Client) Send(input any) (seq uint64, err error) {
	if state := c.status.State; state != Syncing && state != Live || c.link.ctx.Err() != nil {
		return 0, ErrNotConnected
	}
	if len(c.pending) >= c.options.MaxPending || len(c.link.outbox) == cap(c.link.outbox) {
		return 0, ErrBacklog
	}
	data, binary, err := shard.EncodeInput(c.codec, input, c.lastSeq+1)
	if err != nil {
		return 0, fmt.Errorf("client: encoding an input: %w", err)
	}
	message := outgoing{websocket.MessageText, data}
	if binary {
		message.kind = websocket.MessageBinary
	}
	c.link.outbox <- message
	c.lastSeq++
	c.pending = append(c.pending, Input{c.lastSeq, input})
	return c.lastSeq, nil
}

// Pending returns the inputs that the server has neither acknowledged nor rejected, oldest first. To predict, replay
// them on top of the server's state. The slice is valid until the next Poll.
func (c *Client) Pending() []Input { return c.pending }
