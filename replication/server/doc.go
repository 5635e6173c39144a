// Package server runs an ECS world as one shard, in one process, and replicates it to its subscribers. It needs no display.
//
// Make a [Server] with [New], open it with [Server.Listen] or mount it as an [http.Handler], and call [Server.Run].
// Each entity with a [replication.Position] is replicated, with the components that [Config] names.
package server
