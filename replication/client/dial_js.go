package client

import (
	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication/shard"
)

func dialOptions(c shard.Credentials) *websocket.DialOptions {
	return &websocket.DialOptions{Subprotocols: c.Subprotocols()}
}
