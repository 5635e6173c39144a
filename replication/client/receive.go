package client

import (
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

// Handlers hear what [Client.Poll] finds, in order. Each may be nil, and may call any method but Poll.
type Handlers struct {
	// Frame follows each frame that the table has applied. The frame is valid until it returns.
	Frame func(*replication.Frame)
	// Snapshot gets each snapshot. An error means that it does not decode, and goes to Error.
	Snapshot  func(Snapshot) error
	Rejection func(shard.Rejection)
	// Error hears of a message that could not be used. After a [*replication.Error] the table is empty, and Lost follows.
	// Lost also follows a message past MaxMessageBytes. An unknown kind of message is reported once a connection.
	Error func(error)
	// Lost hears why a connection or an attempt ended. Its pending inputs are gone.
	Lost func(error)
}

// Snapshot is a shard's whole state at one tick. It is safe to keep.
type Snapshot struct {
	shard.Header
	Payload    []byte
	serializer shard.Serializer
}

// Decode reads the snapshot into a pointer.
func (s Snapshot) Decode(into any) error {
	return shard.Format{Codec: s.Codec, Serializer: s.serializer}.Unmarshal(s.Payload, into)
}

func (h *Handlers) report(err error) {
	if err != nil && h.Error != nil {
		h.Error(err)
	}
}

func (c *Client) receive(message []byte, h *Handlers) {
	header, payload, err := shard.Parse(message)
	switch {
	case err != nil:
	case header.Kind == shard.KindFrame:
		c.receiveFrame(header, payload, h)
	case header.Kind == shard.KindSnapshot:
		err = c.receiveSnapshot(Snapshot{header, payload, c.options.Serializer}, h)
	case header.Kind == shard.KindRejection:
		err = c.receiveRejection(header, payload, h)
	case !slices.Contains(c.unknownKinds, header.Kind):
		c.unknownKinds = append(c.unknownKinds, header.Kind)
		err = fmt.Errorf("client: messages of kind %d are unknown, and are skipped; the server may be of a later version", header.Kind)
	}
	h.report(err)
}

func (c *Client) receiveFrame(header shard.Header, payload []byte, h *Handlers) {
	frame, err := c.apply(header, payload)
	if err != nil {
		// Later frames build on this one, and only a new connection brings a full frame.
		c.table = replication.Table{}
		if h.report(err); c.status.State != Closed {
			c.reconnect(err, h)
		}
		return
	}
	c.advance(header)
	if h.Frame != nil {
		h.Frame(frame)
	}
	c.becomeLive()
}

func (c *Client) apply(header shard.Header, payload []byte) (*replication.Frame, error) {
	if header.Codec != shard.Replication {
		return nil, fmt.Errorf("client: a frame came with codec %d: %w", header.Codec, &replication.Error{Reason: replication.BadVersion})
	}
	return c.table.Apply(payload)
}

func (c *Client) receiveSnapshot(s Snapshot, h *Handlers) (err error) {
	c.codec = s.Codec
	c.advance(s.Header)
	if err = (shard.Format{Codec: s.Codec, Serializer: s.serializer}).Validate(); err == nil && h.Snapshot != nil {
		err = h.Snapshot(s)
	}
	if err != nil {
		return fmt.Errorf("client: the snapshot of tick %d: %w", s.Tick, err)
	}
	c.becomeLive()
	return nil
}

// A rejection's ack is ignored: it comes ahead of the state that reflects those inputs.
func (c *Client) receiveRejection(header shard.Header, payload []byte, h *Handlers) error {
	c.codec = header.Codec
	r, err := shard.Format{Codec: header.Codec, Serializer: c.options.Serializer}.DecodeRejection(payload)
	if err != nil {
		return fmt.Errorf("client: a rejection of tick %d: %w", header.Tick, err)
	}
	if r.ClientSeq != nil {
		c.pending = slices.DeleteFunc(c.pending, func(in Input) bool { return in.Seq == *r.ClientSeq })
	}
	if h.Rejection != nil {
		h.Rejection(r)
	}
	return nil
}

func (c *Client) advance(header shard.Header) {
	c.tick, c.ack = header.Tick, header.Ack
	c.pending = slices.DeleteFunc(c.pending, func(in Input) bool { return in.Seq <= header.Ack })
}

// becomeLive resets the back-off. An open socket does not, or a frame that always fails would be retried at full speed.
func (c *Client) becomeLive() {
	if c.status.State != Closed {
		c.status, c.backoff = Status{State: Live}, c.options.MinBackoff
	}
}
