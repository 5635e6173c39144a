package client_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/server"
)

// A game with no ECS polls the client itself. This shard sends its whole state as a snapshot.
func ExampleClient_Poll() {
	srv, err := server.New(ecs.NewApp(), server.Config[struct{}]{
		Shard:     "lobby",
		Authorize: func(server.Request) (any, error) { return nil, nil },
		Snapshot:  func(_ *ecs.World, s *server.Subscriber) any { return "Welcome, " + s.ID },
	})
	if err != nil {
		log.Panic(err)
	}
	defer srv.Close()
	url, err := srv.Listen(":0")
	if err != nil {
		log.Panic(err)
	}
	go srv.Run(context.Background())

	c, err := client.New(client.Options{URL: url, Shard: "lobby", Subscriber: "ann"})
	if err != nil {
		log.Panic(err)
	}
	defer c.Close()
	var greeting string
	for greeting == "" {
		time.Sleep(time.Second / 60)
		c.Poll(client.Handlers{Snapshot: func(s client.Snapshot) error { return s.Decode(&greeting) }})
	}
	fmt.Println(greeting)
	// Output: Welcome, ann
}
