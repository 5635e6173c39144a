// Package tree holds the UI's nodes, their roots and their props. Every front end edits a tree through [Root.Create],
// [Node.Insert], [Node.Set] and [Node.Destroy], and reads [Forest.TakeEvents].
//
// An edit does no styling or layout. It marks the node, leaves a trail of marks up to the root, or adds the node to a
// list in [Work], and the other parts of the scene find it there.
//
// This package imports none of those parts. A node's fields are exported for them, and each field's comment names the
// package that writes it. A field that names none is written here alone.
//
// A forest belongs to the game's goroutine.
package tree
