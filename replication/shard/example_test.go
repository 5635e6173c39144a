package shard_test

import (
	"fmt"

	"github.com/koromo-ui/koromo/replication/shard"
)

func ExampleEncodeInput() {
	message, binary, err := shard.EncodeInput(shard.JSON, map[string]int{"x": 1}, 7)
	fmt.Println(string(message), binary, err)
	// Output: {"input":{"x":1},"client_seq":7} false <nil>
}
