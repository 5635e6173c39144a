// Package assets loads images, sprite sheets and fonts from an [fs.FS], off the game's goroutine.
//
// Ask a [Store] for a handle with [Store.Image] or [Store.Font], and call [Store.Poll] each frame to learn which
// handles have changed. [Store.SetImage] adds an image made by code, and [Store.Reload] reads a file again.
// A store with a budget frees the images that are not between a [Store.Hold] and a [Store.Release].
package assets
