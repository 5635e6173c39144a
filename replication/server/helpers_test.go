package server

import (
	"errors"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

type (
	position = replication.Position
	name     string
	health   struct{ Now uint8 }
)

var components = []replication.Mapping{replication.JSON[name](1), replication.Binary[health](9)}

// game is a shard in which each subscriber is an entity, and an input is a step along x.
type game struct {
	*Server[float32]
	t     testing.TB
	world *ecs.World
}

func newGame(t testing.TB, config Config[float32]) *game {
	config.Shard, config.Components = "arena", components
	config.Join = func(w *ecs.World, s *Subscriber) { s.Entity = w.Spawn(position{}, name(s.ID)) }
	config.Leave = func(w *ecs.World, s *Subscriber) { w.Despawn(s.Entity) }
	config.Apply = func(w *ecs.World, s *Subscriber, step float32) error {
		if step == 0 {
			return errors.New("that is no step")
		}
		ecs.Mut[position](w, s.Entity).X += step
		return nil
	}
	app := ecs.NewApp()
	s, err := New(app, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return &game{s, t, app.World()}
}

func around(radius float32) *Interest {
	return &Interest{View: func(w *ecs.World, s *Subscriber) (position, float32) { return *ecs.Get[position](w, s.Entity), radius }}
}

// tap is a connection with no socket, whose test reads its queue.
type tap struct {
	*connection
	t          testing.TB
	table      replication.Table
	header     shard.Header
	frame      *replication.Frame
	rejections []shard.Rejection
}

func (g *game) tap(id string) *tap {
	c, refusal := g.attach(id, nil, false)
	if refusal != nil {
		g.t.Fatal(refusal)
	}
	g.handlers.Done()
	return &tap{connection: c, t: g.t}
}

// drain reads all that is queued, and returns the last frame.
func (p *tap) drain() *replication.Frame {
	p.t.Helper()
	for data, ok := p.outbox.pop(); ok; data, ok = p.outbox.pop() {
		header, payload, err := shard.Parse(data)
		if err != nil {
			p.t.Fatal(err)
		}
		if p.header = header; header.Kind == shard.KindFrame {
			p.frame, err = p.table.Apply(payload)
		} else {
			var r shard.Rejection
			r, err = shard.Format{}.DecodeRejection(payload)
			p.rejections = append(p.rejections, r)
		}
		if err != nil {
			p.t.Fatal(err)
		}
	}
	return p.frame
}
