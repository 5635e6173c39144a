// Package scene wires the parts of a UI's core together, and runs them in order. It has no logic of its own.
//
//   - tree holds the nodes, which every front end edits.
//   - scroll moves the content of boxes.
//   - virtual lays out the lists of which only the items in view have nodes.
//   - flow styles, shapes, lays out and places.
//   - draw writes the paint lists.
//   - interact hands the input out.
//   - widgets holds the nodes that have a behaviour.
//   - entities keeps the nodes' components in step.
//
// A scene belongs to the game's goroutine.
package scene
