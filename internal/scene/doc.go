// Package scene holds the UI's trees and the systems that work on them. Every front end edits a tree through
// [Root.Create], [Node.Insert], [Node.Set] and [Node.Destroy], and reads [Scene.TakeEvents].
//
// Work follows change. An edit marks a node and leaves a trail of marks up to the root; each pass walks only the trails.
//
//   - Input: input.go, then pointer.go, keys.go and pad.go, which use hit.go, focus.go and the widgets.
//   - Style: restyle.go, with live.go and paragraph.go.
//   - Layout: boxes.go, then place.go, with portal.go and anchor.go.
//   - Paint: paint.go.
//
// A scene belongs to the game's goroutine.
package scene
