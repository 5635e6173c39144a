package server

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/replication/internal/wire"
	"github.com/koromo-ui/koromo/replication/shard"
)

// maxCatchUp is the extra ticks that may run back to back after a delay. Time beyond them is lost.
const maxCatchUp = 5

// Run ticks until the context ends, the server is closed or it has idled for IdleTicks, and then closes it.
func (s *Server[I]) Run(ctx context.Context) {
	defer s.Close()
	timer, due, work := time.NewTimer(0), time.Now(), s.work
	defer timer.Stop()
	if s.config.TickOnInput {
		timer.Stop()
	} else {
		work = nil
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.stopped:
			return
		case <-work:
			s.Tick()
		case <-timer.C:
			s.Tick()
			due = nextDue(due, time.Now(), s.step)
			timer.Reset(time.Until(due))
		}
	}
}

func nextDue(due, now time.Time, step time.Duration) time.Time {
	if earliest := now.Add(-(maxCatchUp - 1) * step); due.Add(step).Before(earliest) {
		return earliest
	}
	return due.Add(step)
}

// Tick runs one tick, for a caller that keeps time itself: joins and leaves, inputs, one step of the app, and a
// message for each connection. It never waits for a socket. On a closed server it does nothing.
func (s *Server[I]) Tick() {
	s.mu.Lock()
	if s.isStopped() {
		s.mu.Unlock()
		return
	}
	s.tick++
	changes, inputs, connections := s.changes, s.takeInputs(), slices.Clone(s.connections)
	s.changes = nil
	s.mu.Unlock()

	for _, change := range changes {
		hook := s.config.Leave
		if change.joined {
			hook = s.config.Join
		}
		if hook != nil {
			hook(s.app.World(), change.subscriber)
			s.app.World().Commands().Apply()
		}
	}
	for _, in := range inputs {
		s.apply(in)
	}
	s.app.Step(s.step)
	if s.config.Snapshot != nil {
		s.sendSnapshots(connections)
	} else {
		s.sendFrames(connections)
	}

	if s.idleTicks++; len(connections) > 0 {
		s.idleTicks = 0
	} else if s.idleTicks == s.config.IdleTicks {
		s.Close()
	}
}

func (s *Server[I]) header(c *connection, kind shard.Kind, codec shard.Codec) shard.Header {
	s.mu.Lock()
	defer s.mu.Unlock()
	return shard.Header{Kind: kind, Codec: codec, Tick: s.tick, Ack: c.subscriber.ack}
}

func (s *Server[I]) sendSnapshots(connections []*connection) {
	var failure error
	for _, c := range connections {
		payload, err := s.config.Format.Marshal(s.config.Snapshot(s.app.World(), c.subscriber))
		if err != nil {
			failure = fmt.Errorf("server: the snapshot for %q: %w", c.subscriber.ID, err)
			continue
		}
		header := s.header(c, shard.KindSnapshot, s.config.Format.Codec)
		data := header.Append(nil)
		if c.legacy {
			data = binary.BigEndian.AppendUint64(nil, header.Tick)
		}
		s.queue(c, message{append(data, payload...), roleWhole})
	}
	if failure != nil && !s.snapshotsFailing {
		s.config.OnError(failure)
	}
	s.snapshotsFailing = failure != nil
}

func (s *Server[I]) sendFrames(connections []*connection) {
	s.catalog.update(s.tick, s.config.Precision)
	if s.grid != nil {
		s.grid.fill(s.catalog.placed)
	}
	for _, c := range connections {
		frame := s.differ.diff(&c.baseline, s.look(c.subscriber), s.catalog, c.outbox.needsWhole())
		var err error
		if s.buffer, err = frame.AppendBinary(s.header(c, shard.KindFrame, shard.Replication).Append(s.buffer[:0])); err != nil {
			s.reportUnsendable(c, err)
			c.outbox.end(internalError, err.Error())
			continue
		}
		m := message{slices.Clone(s.buffer), roleDelta}
		if frame.Full {
			m.role = roleWhole
		}
		s.queue(c, m)
	}
}

// queue sends even a message that is too large for most clients, since this one may have raised its limit.
func (s *Server[I]) queue(c *connection, m message) {
	if len(m.data) > wire.MaxMessageBytes {
		s.reportUnsendable(c, fmt.Errorf("it has %d bytes, and a client takes %d MiB unless it raises MaxMessageBytes; "+
			"show each subscriber less, as with Interest", len(m.data), wire.MaxMessageBytes>>20))
	}
	c.outbox.push(m)
}

// reportUnsendable reports only the first, since the client will reconnect and meet the same fault.
func (s *Server[I]) reportUnsendable(c *connection, err error) {
	if !s.reportedUnsendable {
		s.reportedUnsendable = true
		s.config.OnError(fmt.Errorf("server: the message for %q: %w", c.subscriber.ID, err))
	}
}

// look returns what a subscriber can see or, within the margin, go on seeing. It is valid until the next call.
func (s *Server[I]) look(subscriber *Subscriber) []sighting {
	w := s.app.World()
	if s.seen = s.seen[:0]; s.grid != nil {
		s.seen = s.grid.appendNear(s.seen, s.grid.viewOf(w, subscriber))
	} else {
		for _, r := range s.catalog.placed {
			s.seen = append(s.seen, sighting{record: r})
		}
	}
	if s.config.Hide != nil {
		s.seen = slices.DeleteFunc(s.seen, func(seen sighting) bool { return s.config.Hide(w, subscriber, seen.entity) })
	}
	return s.seen
}
