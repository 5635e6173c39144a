package main

import (
	"context"
	"math"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication/mirror"
)

// seat is one player's view of the arena: the window's, or a bot's.
type seat struct {
	*mirror.Mirror
	world   *ecs.World
	coins   *ecs.Query1[position]
	players *ecs.Query2[Player, position]
	// me is zero while the server has no such player.
	me ecs.Entity
}

// sit mirrors the arena into an app. In each step it sends what steer returns, and shows the outcome at once.
func sit(app *ecs.App, h *host, name string, steer func(*seat) Input) (*seat, error) {
	c, err := h.connect(name)
	if err != nil {
		return nil, err
	}
	remote, err := mirror.New(c, mirror.Options{Components: components()})
	if err != nil {
		c.Close()
		return nil, err
	}
	s := &seat{Mirror: remote, world: app.World(), coins: ecs.NewQuery1[position](app.World(), ecs.With[Coin]())}
	s.players = ecs.NewQuery2[Player, position](s.world)
	app.AddPlugins(remote).AddSystems(ecs.Update, func(*ecs.World) {
		s.me = ecs.Entity{}
		for e, row := range s.players.All() {
			p, _ := row.Get()
			if p.Name == name {
				s.me = e
			}
		}
		if s.me.IsZero() {
			return
		}
		if in := steer(s); in != (Input{}) {
			_, _ = s.Send(in) // With no connection the player stands still, under the banner.
		}
		s.predict()
	})
	return s, nil
}

func (s *seat) predict() {
	at := position(*ecs.Get[mirror.Confirmed](s.world, s.me))
	for _, pending := range s.Pending() {
		at = walk(at, pending.Value.(Input))
	}
	ecs.Set(s.world, s.me, at)
}

// chase is a bot's mind: it ambles to the nearest coin that no rival is nearer to, or else to the middle.
func chase(s *seat) Input {
	from, to, nearest := *ecs.Get[position](s.world, s.me), position{X: width / 2, Y: height / 2}, math.Inf(1)
	for _, at := range s.coins.All() {
		d, lost := distance(from, *at), false
		for _, row := range s.players.All() {
			_, rival := row.Get()
			lost = lost || distance(*rival, *at) < d
		}
		if d < nearest && !lost {
			to, nearest = *at, d
		}
	}
	scale := float32(0.45 / max(distance(from, to), stride))
	return Input{X: (to.X - from.X) * scale, Y: (to.Y - from.Y) * scale}
}

// startBot plays over a real connection until the context ends.
func startBot(ctx context.Context, h *host, name string) error {
	app := ecs.NewApp()
	if _, err := sit(app, h, name, chase); err != nil {
		return err
	}
	go func() {
		defer app.Close()
		for frames := time.Tick(time.Second / 60); ctx.Err() == nil; <-frames {
			app.Step(time.Second / 60)
		}
	}()
	return nil
}
