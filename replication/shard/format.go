package shard

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Codec is the encoding of a payload.
type Codec uint8

// The codecs.
const (
	JSON Codec = iota
	MessagePack
	Bincode
	Custom
	Replication
)

// Serializer is a game's own encoding. It is given snapshots, a [Rejection] or an [Envelope], on any goroutine.
type Serializer interface {
	Marshal(value any) ([]byte, error)
	Unmarshal(data []byte, into any) error
}

// Format reads and writes payloads. The zero value is JSON. MessagePack holds the same values as JSON, so a type
// needs only its json tags and methods.
type Format struct {
	Codec Codec
	// Serializer serves Bincode and Custom.
	Serializer Serializer
}

// Validate returns an error unless the format can read and write.
func (f Format) Validate() error {
	switch {
	case f.Codec > Custom:
		return fmt.Errorf("shard: codec %d is not one for snapshots, rejections or inputs", f.Codec)
	case f.Codec > MessagePack && f.Serializer == nil:
		return fmt.Errorf("shard: codec %d needs a Serializer from the game", f.Codec)
	}
	return nil
}

// Marshal encodes a value.
func (f Format) Marshal(value any) ([]byte, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	if f.Codec > MessagePack {
		return f.Serializer.Marshal(value)
	}
	data, err := json.Marshal(value)
	if err != nil || f.Codec == JSON {
		return data, err
	}
	return pack(data)
}

// Unmarshal decodes a whole payload into a pointer.
func (f Format) Unmarshal(data []byte, into any) error {
	err := f.Validate()
	switch {
	case err != nil:
	case f.Codec > MessagePack:
		return f.Serializer.Unmarshal(data, into)
	case f.Codec == MessagePack:
		data, err = unpack(data)
	}
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// Envelope carries one input to a server.
type Envelope[I any] struct {
	Input I `json:"input"`
	// ClientSeq is nil for an input that is not to be acknowledged.
	ClientSeq *uint64 `json:"client_seq,omitempty"`
}

// EncodeInput makes an input's message for a shard of the given codec: binary for MessagePack, and else JSON text.
func EncodeInput(codec Codec, input any, seq uint64) (message []byte, binary bool, err error) {
	if codec != MessagePack {
		codec = JSON
	}
	message, err = Format{Codec: codec}.Marshal(Envelope[any]{input, &seq})
	return message, codec == MessagePack, err
}

// DecodeInput reads a message from a client: text is JSON, and binary is in the shard's format.
// With an error, the envelope still has its sequence number if that could be read.
func DecodeInput[I any](f Format, message []byte, binary bool) (e Envelope[I], err error) {
	if !binary {
		f = Format{}
	}
	if f.Codec > MessagePack {
		err = f.Unmarshal(message, &e)
		return e, err
	}
	var raw Envelope[json.RawMessage]
	if err := f.Unmarshal(message, &raw); err != nil {
		return e, err
	}
	if e.ClientSeq = raw.ClientSeq; raw.Input == nil {
		return e, errors.New(`the envelope has no "input"`)
	}
	err = json.Unmarshal(raw.Input, &e.Input)
	return e, err
}
