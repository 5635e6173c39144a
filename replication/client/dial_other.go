//go:build !js

package client

import (
	"net/http"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication/shard"
)

func dialOptions(c shard.Credentials) *websocket.DialOptions {
	// A redirect would carry the ticket to another host.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &websocket.DialOptions{HTTPHeader: c.Header(), HTTPClient: &http.Client{CheckRedirect: stay}}
}
