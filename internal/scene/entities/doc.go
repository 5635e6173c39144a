// Package entities keeps each node's entity in step with the node.
//
// It follows a forest as its [tree.Observer], and writes the components of package ui. It edits a tree only in
// [Entities.Read], for what the game's systems have done to the entities.
package entities
