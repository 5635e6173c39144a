package mirror_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/mirror"
	"github.com/koromo-ui/koromo/replication/server"
	"github.com/koromo-ui/koromo/replication/shard"
)

type Player struct{ Name string }

type Step struct{ X float32 }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A server and a game in one process. The game takes one step, and sees it come back.
func Example() {
	components := []replication.Mapping{replication.JSON[Player](1)}
	secret := []byte(rand.Text())

	srv := must(server.New(ecs.NewApp(), server.Config[Step]{
		Shard: "arena", Components: components, Authorize: server.Tickets(secret),
		Join:  func(w *ecs.World, s *server.Subscriber) { s.Entity = w.Spawn(replication.Position{}, Player{s.ID}) },
		Leave: func(w *ecs.World, s *server.Subscriber) { w.Despawn(s.Entity) },
		Apply: func(w *ecs.World, s *server.Subscriber, step Step) error {
			ecs.Mut[replication.Position](w, s.Entity).X += max(-1, min(step.X, 1))
			return nil
		},
	}))
	url := must(srv.Listen(":0"))
	go srv.Run(context.Background())
	defer srv.Close()

	ticket := must(server.Ticket{Shard: "arena", Subscriber: "ann", Expires: time.Now().Add(time.Hour).Unix()}.Sign(secret))
	c := must(client.New(client.Options{URL: url, Shard: "arena", Subscriber: "ann", Credentials: shard.Credentials{Ticket: ticket}}))
	remote := must(mirror.New(c, mirror.Options{Components: components}))
	game := ecs.NewApp().AddPlugins(remote)
	defer game.Close()

	frame := func() {
		time.Sleep(time.Second / 60)
		game.Step(time.Second / 60)
	}
	for ecs.Resource[client.Status](game.World()).State != client.Live {
		frame()
	}
	for must(remote.Send(Step{X: 1})); len(remote.Pending()) > 0; {
		frame()
	}
	ecs.NewQuery2[Player, mirror.Confirmed](game.World()).Each(func(_ ecs.Entity, p *Player, at *mirror.Confirmed) {
		fmt.Printf("%s is at %.2f\n", p.Name, at.X)
	})
	// Output: ann is at 1.00
}
