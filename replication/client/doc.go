// Package client connects a game to a shard over a WebSocket, on a desktop or in a browser, and keeps it connected.
//
// Make a [Client] with [New], call [Client.Poll] once a frame and [Client.Send] for each input. Neither ever waits for
// the network. To have the shard's entities in an ECS world, hand the client to package mirror instead of polling it.
package client
