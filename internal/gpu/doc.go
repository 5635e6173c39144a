// Package gpu draws a paint list with Ebitengine.
//
// Each list has a canvas: an image that holds its last picture. While the list's version stands, a frame is one copy
// of that image. When the list is rebuilt, every command is hashed into the tiles that it touches, and only the tiles
// whose hash has changed are painted again. The tiles under live images and custom commands are painted in each frame.
//
// An effect has a canvas of its own, whose picture goes through a chain of steps. The result is kept, and is one quad on
// the canvas outside it. Blends and backdrops read what has been painted beneath them. Where that reaches the image
// that the list is drawn over, their tiles start as a copy of it in each frame, and replace it afterwards.
//
// One shader paints all commands, so that neighbours share a draw. Every quad is a rectangle of whole device
// pixels, trimmed on the CPU to its clip and to the damage. What does not fit in its vertices is a record in a texture.
package gpu
