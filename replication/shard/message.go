package shard

import (
	"encoding/binary"
	"fmt"
)

// HeaderSize is the bytes before a message's payload.
const HeaderSize = 18

// Kind says what a message's payload is. A client skips the kinds that it does not know.
type Kind uint8

// The kinds of message.
const (
	KindSnapshot Kind = iota + 1
	KindRejection
	KindFrame
)

// Header starts each message from a server.
type Header struct {
	Kind  Kind
	Codec Codec
	// Tick counts from 1, and may skip.
	Tick uint64
	// Ack is the highest sequence number that a tick has taken from this subscriber, or 0.
	Ack uint64
}

// Append appends the header's bytes.
func (h Header) Append(b []byte) []byte {
	b = binary.BigEndian.AppendUint64(append(b, byte(h.Kind), byte(h.Codec)), h.Tick)
	return binary.BigEndian.AppendUint64(b, h.Ack)
}

// Parse splits a message. It checks neither the kind nor the codec.
func Parse(message []byte) (h Header, payload []byte, err error) {
	if len(message) < HeaderSize {
		return h, nil, fmt.Errorf("shard: a message of %d bytes is shorter than its header of %d", len(message), HeaderSize)
	}
	h = Header{Kind(message[0]), Codec(message[1]), binary.BigEndian.Uint64(message[2:]), binary.BigEndian.Uint64(message[10:])}
	return h, message[HeaderSize:], nil
}

// Code says why an input was rejected. A server may send others than those below.
type Code string

// The codes. Only ApplyFailed moves the ack.
const (
	Invalid      Code = "invalid"      // the envelope or its input does not decode
	Unauthorized Code = "unauthorized" // the game's check said no
	RateLimited  Code = "rate_limited" // the subscriber is over its rate or its share of the queue
	QueueFull    Code = "queue_full"   // the shard's whole queue is full
	Stopped      Code = "stopped"      // the shard has stopped
	ApplyFailed  Code = "apply_failed" // the game took the input and returned an error
)

// Rejection is the payload of [KindRejection].
type Rejection struct {
	// ClientSeq is nil where the server could not tell which input it was.
	ClientSeq *uint64 `json:"client_seq"`
	Code      Code    `json:"code"`
	Message   string  `json:"message"`
}

// DecodeRejection reads a rejection. One with no code is [Invalid].
func (f Format) DecodeRejection(payload []byte) (Rejection, error) {
	r := Rejection{Code: Invalid}
	err := f.Unmarshal(payload, &r)
	return r, err
}
