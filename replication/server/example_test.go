package server_test

import (
	"fmt"
	"log"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/server"
)

// A shard's rules are the systems of its app. The example of package mirror connects a game to one.
func ExampleServer_Tick() {
	app := ecs.NewApp()
	boat := app.World().Spawn(replication.Position{})
	app.AddSystems(ecs.Update, func(w *ecs.World) { ecs.Mut[replication.Position](w, boat).X++ })

	srv, err := server.New(app, server.Config[struct{}]{Shard: "lake"})
	if err != nil {
		log.Fatal(err)
	}
	defer srv.Close()
	for range 3 {
		srv.Tick()
	}
	fmt.Println(ecs.Get[replication.Position](app.World(), boat).X)
	// Output: 3
}
