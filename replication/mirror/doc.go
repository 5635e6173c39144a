// Package mirror is an ECS plugin that shows a shard's entities as entities of the game's own world.
//
// Each has a [replication.ID], a [replication.Position] that glides between ticks, a [Confirmed] position, and the
// components that [Options] names. The resource [client.Status] holds the connection's state. The events are
// [shard.Rejection], [client.Snapshot] and [Fault].
package mirror
