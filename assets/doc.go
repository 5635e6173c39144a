// Package assets loads images, sprite sheets and fonts from an [fs.FS], off the game's goroutine. A UI has a store of
// its own, so a game needs this package only to load more for itself, or to follow a [Preload].
//
// Ask a [Store] for a handle with [Store.Image] or [Store.Font], and call [Store.Poll] each frame to learn which
// handles have changed. [Store.SetImage] adds an image made by code, and [Store.Reload] reads a file again.
package assets
