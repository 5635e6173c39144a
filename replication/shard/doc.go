// Package shard is version 2 of Pylon's shard wire protocol: the messages that a server sends, and the envelopes in
// which inputs return. It knows no socket.
package shard
