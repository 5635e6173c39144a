// Package reactbridge joins a React app to an ECS app. It runs the script on its own goroutine, applies its commits
// each frame, sends it events, and carries the game's data across. It needs no display.
//
//   - Start: [New], with [Options] and a [Source]. Package koromo does this for a game with a window.
//   - Publish state: [Store], [StoreFunc], [Resource], [Query] and [Rows].
//   - Show numbers with no JavaScript: [Live], [LiveFunc], [LiveComponent] and [LiveByID].
//   - Answer calls and send events: [Handle], [HandleAsync] and [NewEvent].
//   - Type all of that for the script: [Bridge.TypeScript] and [Union].
//   - Build a tree from Go alone: [Bridge.Push].
//
// Except for Push, PushCommands and [Event.Emit], a bridge belongs to the game's goroutine. docs/embedding.md says what
// its methods do when a callback calls them.
package reactbridge
