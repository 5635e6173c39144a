package server

import (
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/replication/shard"
)

// maxRejectionText bounds a message, since a decoder's error may quote the input.
const maxRejectionText = 512

type input[I any] struct {
	shard.Envelope[I]
	from *connection
}

// receive queues or rejects one message, on its connection's goroutine.
func (s *Server[I]) receive(c *connection, data []byte, binary bool) {
	envelope, err := shard.DecodeInput[I](s.config.Format, data, binary)
	in := input[I]{envelope, c}
	if err != nil {
		s.reject(in, shard.Invalid, err.Error())
	} else if code, why := s.enqueue(in); code != "" {
		s.reject(in, code, why)
	}
}

func (s *Server[I]) enqueue(in input[I]) (refusal shard.Code, why string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	subscriber, limits := in.from.subscriber, &s.config.Limits
	switch {
	case s.isStopped():
		return shard.Stopped, stoppedReason
	case s.config.Apply == nil:
		return shard.Unauthorized, "this shard takes no inputs"
	case !subscriber.limiter.Allow():
		return shard.RateLimited, "inputs are coming too fast"
	case subscriber.queued >= limits.InputsQueued:
		return shard.RateLimited, "too many of this subscriber's inputs are waiting"
	case len(s.inputs) >= limits.ShardInputQueued:
		return shard.QueueFull, "the shard's input queue is full"
	}
	subscriber.queued++
	s.inputs = append(s.inputs, in)
	wake(s.work)
	return "", ""
}

func (s *Server[I]) reject(in input[I], code shard.Code, why string) {
	if in.from.legacy {
		return
	}
	why = strings.ToValidUTF8(why[:min(len(why), maxRejectionText)], "")
	payload, err := s.config.Format.Marshal(shard.Rejection{ClientSeq: in.ClientSeq, Code: code, Message: why})
	if err != nil {
		// Only a game's own serializer can fail, and the client must still hear.
		in.from.outbox.end(internalError, "a rejection does not encode: "+err.Error())
		return
	}
	header := s.header(in.from, shard.KindRejection, s.config.Format.Codec)
	in.from.outbox.push(message{append(header.Append(nil), payload...), roleRejection})
}

// takeInputs moves this tick's inputs out of the queue, in order of arrival. The caller holds the lock.
func (s *Server[I]) takeInputs() (taken []input[I]) {
	for _, in := range s.inputs {
		in.from.subscriber.taken = 0
	}
	s.inputs = slices.DeleteFunc(s.inputs, func(in input[I]) bool {
		subscriber := in.from.subscriber
		if subscriber.taken == s.config.Limits.InputsPerTick {
			return false
		}
		subscriber.taken++
		subscriber.queued--
		taken = append(taken, in)
		return true
	})
	if len(s.inputs) > 0 {
		wake(s.work)
	}
	return taken
}

func (s *Server[I]) apply(in input[I]) {
	w, subscriber := s.app.World(), in.from.subscriber
	if s.config.Allow != nil {
		if err := s.config.Allow(w, subscriber, in.Input); err != nil {
			s.reject(in, shard.Unauthorized, err.Error())
			return
		}
	}
	if in.ClientSeq != nil {
		s.mu.Lock()
		subscriber.ack = max(subscriber.ack, *in.ClientSeq)
		s.mu.Unlock()
	}
	if err := s.config.Apply(w, subscriber, in.Input); err != nil {
		s.reject(in, shard.ApplyFailed, err.Error())
	}
	w.Commands().Apply()
}
