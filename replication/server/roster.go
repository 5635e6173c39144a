package server

import (
	"slices"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/koromo-ui/koromo/ecs"
)

// Subscriber is one player. Connections with the same id share it. Its fields belong to the goroutine that ticks.
type Subscriber struct {
	ID string
	// Identity is what Authorize returned for its first connection.
	Identity any
	// Entity is the game's to set, usually in Join.
	Entity ecs.Entity

	// The server's lock guards these.
	connections, queued int
	ack                 uint64
	limiter             *rate.Limiter
	// taken counts the inputs of the present tick.
	taken int
}

// connection is one socket, as the tick sees it.
type connection struct {
	subscriber *Subscriber
	outbox     *outbox
	// legacy is set for version 1 of the protocol, which has no acks or rejections.
	legacy   bool
	baseline baseline
}

type rosterChange struct {
	subscriber *Subscriber
	joined     bool
}

// attach adds a connection, or says why it is refused.
func (s *Server[I]) attach(id string, identity any, legacy bool) (*connection, *websocket.CloseError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	limits := &s.config.Limits
	switch {
	case s.isStopped():
		return nil, &websocket.CloseError{Code: websocket.StatusTryAgainLater, Reason: stoppedReason}
	case len(s.connections) >= limits.Connections:
		return nil, &websocket.CloseError{Code: websocket.StatusTryAgainLater, Reason: "the shard is full"}
	}
	subscriber := s.subscribers[id]
	if subscriber == nil {
		subscriber = &Subscriber{ID: id, Identity: identity, limiter: rate.NewLimiter(rate.Limit(limits.InputRate), limits.InputBurst)}
		s.subscribers[id], s.changes = subscriber, append(s.changes, rosterChange{subscriber, true})
	}
	subscriber.connections++
	s.handlers.Add(1)
	c := &connection{subscriber: subscriber, outbox: newOutbox(limits), legacy: legacy}
	s.connections = append(s.connections, c)
	wake(s.work)
	return c, nil
}

// detach removes a connection. With a subscriber's last go the inputs that no tick has taken.
func (s *Server[I]) detach(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections = slices.DeleteFunc(s.connections, func(other *connection) bool { return other == c })
	subscriber := c.subscriber
	if subscriber.connections--; subscriber.connections == 0 {
		delete(s.subscribers, subscriber.ID)
		s.inputs = slices.DeleteFunc(s.inputs, func(in input[I]) bool { return in.from.subscriber == subscriber })
		s.changes = append(s.changes, rosterChange{subscriber, false})
		wake(s.work)
	}
}
