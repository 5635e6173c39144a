// Package gpu draws a paint list with Ebitengine.
//
// Each list has a canvas: an image that holds its last picture. While the list's version stands, a frame is one copy
// of that image. When the list is rebuilt, every command is hashed into the tiles that it touches, and only the tiles
// whose hash has changed are painted again. The tiles under live images and custom commands are painted in each frame.
//
// One shader paints everything, so that neighbouring commands share a draw. Every quad is a rectangle of whole device
// pixels, trimmed on the CPU to its clip and to the damage. What does not fit in its vertices is a record in a texture.
package gpu
