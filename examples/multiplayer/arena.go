package main

import (
	"context"
	"crypto/rand"
	"math"
	mathrand "math/rand/v2"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/server"
	"github.com/koromo-ui/koromo/replication/shard"
)

const (
	width, height = 1280, 720
	radius        = 16
	stride        = 4
	sight         = 320
	shardName     = "arena"
)

type position = replication.Position

// Player and Coin are the components that travel.
type (
	Player struct {
		Name  string `json:"name"`
		Color string `json:"color"`
		Score int    `json:"score"`
		// Cheers counts the player's cheers, so that each is a change.
		Cheers int `json:"cheers"`
	}
	Coin struct{}
)

// Input is one frame's movement, or a cheer.
type Input struct {
	X     float32 `json:"x,omitempty"`
	Y     float32 `json:"y,omitempty"`
	Cheer bool    `json:"cheer,omitempty"`
}

func components() []replication.Mapping {
	return []replication.Mapping{replication.JSON[Player](1), replication.Binary[Coin](2)}
}

// walk is the rule of movement. The server applies it, and the client predicts with it.
func walk(from position, in Input) position {
	scale := stride / max(1, math.Hypot(float64(in.X), float64(in.Y)))
	along := func(at, by, limit float32) float32 {
		return max(radius, min(at+float32(float64(by)*scale), limit-radius))
	}
	return position{X: along(from.X, in.X, width), Y: along(from.Y, in.Y, height)}
}

func distance(a, b position) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func anywhere() position {
	return position{X: 60 + mathrand.Float32()*(width-360), Y: 90 + mathrand.Float32()*(height-150)}
}

func newArena(secret []byte) (*server.Server[Input], error) {
	app := ecs.NewApp()
	for range 24 {
		app.World().Spawn(Coin{}, anywhere())
	}
	players, coins := ecs.NewQuery2[Player, position](app.World()), ecs.NewQuery1[position](app.World(), ecs.With[Coin]())
	app.AddSystems(ecs.Update, func(w *ecs.World) {
		for coin, at := range coins.All() {
			taken := false
			for player, row := range players.All() {
				_, near := row.Get()
				if !taken && distance(*at, *near) < radius+8 {
					taken = true
					ecs.Mut[Player](w, player).Score++
					w.Commands().Despawn(coin)
					w.Commands().Spawn(Coin{}, anywhere())
				}
			}
		}
	})
	colors, joined := []string{"#5ec8ff", "#ff7a85", "#8be28b", "#c9a0ff", "#ffa95e", "#5ee0cf"}, 0
	return server.New(app, server.Config[Input]{
		Shard: shardName, Components: components(), Authorize: server.Tickets(secret),
		// An input is a stride, so the limit on their rate is also the limit on speed.
		Limits: server.Limits{InputRate: 70, InputBurst: 60},
		Interest: &server.Interest{View: func(w *ecs.World, s *server.Subscriber) (position, float32) {
			return *ecs.Get[position](w, s.Entity), sight
		}},
		Join: func(w *ecs.World, s *server.Subscriber) {
			s.Entity = w.Spawn(Player{Name: s.ID, Color: colors[joined%len(colors)]}, anywhere(), server.Global{})
			joined++
		},
		Leave: func(w *ecs.World, s *server.Subscriber) { w.Despawn(s.Entity) },
		Apply: func(w *ecs.World, s *server.Subscriber, in Input) error {
			ecs.Set(w, s.Entity, walk(*ecs.Get[position](w, s.Entity), in))
			if in.Cheer {
				ecs.Mut[Player](w, s.Entity).Cheers++
			}
			return nil
		},
	})
}

// host keeps an arena running on one loopback port, and issues its tickets.
type host struct {
	url      string
	secret   []byte
	restarts chan struct{}
}

// startHost runs arenas until the context ends. After a restart it stays away for the downtime.
func startHost(ctx context.Context, downtime time.Duration, fail func(error)) (*host, error) {
	h := &host{secret: []byte(rand.Text()), restarts: make(chan struct{})}
	arena, url, err := h.open(":0")
	if err != nil {
		return nil, err
	}
	h.url = url
	go func() {
		for err == nil {
			go arena.Run(ctx)
			select {
			case <-ctx.Done():
				return
			case <-h.restarts:
			}
			arena.Close()
			time.Sleep(downtime)
			arena, _, err = h.open(strings.TrimSuffix(strings.TrimPrefix(url, "ws://"), "/shard"))
		}
		fail(err)
	}()
	return h, nil
}

func (h *host) open(address string) (arena *server.Server[Input], url string, err error) {
	if arena, err = newArena(h.secret); err == nil {
		url, err = arena.Listen(address)
	}
	return arena, url, err
}

// restart does nothing while the server is already away.
func (h *host) restart() {
	select {
	case h.restarts <- struct{}{}:
	default:
	}
}

// connect joins as a player. A real game would fetch each ticket from its login service.
func (h *host) connect(name string) (*client.Client, error) {
	return client.New(client.Options{
		URL: h.url, Shard: shardName, Subscriber: name,
		Renew: func(context.Context) (shard.Credentials, error) {
			ticket, err := server.Ticket{Shard: shardName, Subscriber: name, Expires: time.Now().Add(time.Minute).Unix()}.Sign(h.secret)
			return shard.Credentials{Ticket: ticket}, err
		},
	})
}
