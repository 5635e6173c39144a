package storage_test

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/storage"
)

func ExampleUser() {
	app := ecs.NewApp()
	defer app.Close() // This finishes the last write.
	reactbridge.New(app, reactbridge.Options{Storage: storage.User("mygame")})
}
