// Package entities keeps each node and its entity in step, both ways.
//
// As the forest's [tree.Observer] it writes the components of package ui, and the world's hierarchy. As a front end, it
// makes nodes for the entities that the game spawns, and takes what systems write. It edits a tree only in
// [Entities.Read]: the world's hooks just take notes, so the game may change its entities at any time.
package entities
