package manual

import (
	"context"
	"os"
	"strconv"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
)

type Difficulty string

const (
	Easy Difficulty = "easy"
	Hard Difficulty = "hard"
)

func Example_calls() {
	host := reactbridge.New(ecs.NewApp(), reactbridge.Options{})
	var s struct{ Coins int }
	reactbridge.Union(host, Easy, Hard)
	reactbridge.HandleAsync(host, "load", func(ctx context.Context, slot int) (int, error) {
		data, err := os.ReadFile("slot" + strconv.Itoa(slot) + ".txt") // The game runs on meanwhile.
		if err != nil {
			return 0, err
		}
		coins := len(data)
		return coins, reactbridge.WithWorld(ctx, func(*ecs.World) { s.Coins = coins })
	})
}
