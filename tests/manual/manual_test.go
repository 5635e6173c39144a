// Package manual holds the samples of docs/ that are in no example, so that they are compiled.
package manual

import (
	"context"
	"image"
	"log"
	"os"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/mirror"
	"github.com/koromo-ui/koromo/replication/server"
	"github.com/koromo-ui/koromo/replication/shard"
)

type (
	Player struct{ Name string }
	Health struct{ Points int32 }
	Step   struct{ X float32 }
	Bag    string
)

func encodeBag(bag Bag) ([]byte, error) { return []byte(bag), nil }

func decodeBag(data []byte) (Bag, error) { return Bag(data), nil }

func walk(*ecs.World, ecs.Entity, Step) error { return nil }

var components = []replication.Mapping{
	replication.JSON[Player](1),
	replication.Binary[Health](2),
	replication.Custom(3, encodeBag, decodeBag),
}

func Example_server() {
	app, secret, ctx := ecs.NewApp(), []byte(os.Getenv("SECRET")), context.Background()
	srv, err := server.New(app, server.Config[Step]{
		Shard: "arena", Components: components, Authorize: server.Tickets(secret),
		Join:  func(w *ecs.World, s *server.Subscriber) { s.Entity = w.Spawn(replication.Position{}, Player{s.ID}) },
		Leave: func(w *ecs.World, s *server.Subscriber) { w.Despawn(s.Entity) },
		Apply: func(w *ecs.World, s *server.Subscriber, step Step) error { return walk(w, s.Entity, step) },
	})
	log.Print(err)
	url, err := srv.Listen("")
	log.Print(url, err)
	srv.Run(ctx)
}

func Example_client() {
	app, url, ticket := ecs.NewApp(), os.Getenv("URL"), os.Getenv("TICKET")
	c, err := client.New(client.Options{URL: url, Shard: "arena", Subscriber: "ann", Credentials: shard.Credentials{Ticket: ticket}})
	log.Print(err)
	remote, err := mirror.New(c, mirror.Options{Components: components})
	log.Print(err)
	app.AddPlugins(remote)
	seq, err := remote.Send(Step{X: 1})
	log.Print(seq, err)

	js := jsc.Or(quickjs.Engine(), os.Stderr)
	screen, minimap := reactbridge.New(app, reactbridge.Options{Engine: js}), image.NewRGBA(image.Rect(0, 0, 64, 64))
	reactbridge.Resource[client.Status](screen, "connection")
	reactbridge.Query[Player](screen, "players")
	reactbridge.Handle(screen, "send", func(step Step) (uint64, error) { return remote.Send(step) })
	screen.SetView(cmdbuf.MapView, func(_ *cmdbuf.Node, _ image.Point) image.Image { return minimap })
}
