// Package cmdbuf reads and writes Angular Native's command buffers, and keeps the tree that they describe.
//
// [Append] writes commands, [Decode] reads them, and [Tree.Apply] replays a buffer under the format's rules. A buffer
// is read as a string, so that a command's names and texts are parts of it and cost no allocation.
// docs/command-buffer.md describes the format.
package cmdbuf
