// Package session runs one script on its own goroutine. The game queues messages and hands them over with
// [Session.Flush]; what the script sends comes back through a [Host]. The globals that a script sees are written in
// JavaScript, in prelude/, and are the same on every engine.
package session
