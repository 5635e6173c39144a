// Package replication is the frame format by which a server tells a client how its entities have changed, and the
// components that both sides share. The format is Pylon's.
//
//   - Write a frame: [Frame.AppendBinary] and [Quantize].
//   - Read frames: [Table.Apply], which refuses a bad one with an [Error].
//   - Say which Go types travel: [JSON], [Binary] and [Custom] each make a [Mapping].
//
// Below it, package server runs a world, client connects to one, mirror shows it as ECS entities, and shard is the
// messages between them.
package replication
