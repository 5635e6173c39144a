// Package assets loads images, sprite sheets and fonts from an [fs.FS], off the game's goroutine. The public package of
// the same name shows games a part of it.
//
// Ask a [Store] for a handle, and call [Store.Poll] each frame to learn which handles have changed. A store with a
// budget frees the images that are not between a [Store.Hold] and a [Store.Release].
package assets
