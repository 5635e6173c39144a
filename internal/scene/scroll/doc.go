// Package scroll moves the content of boxes: by a player's hand, by a glide or a fling, to bring a node into view, and
// to keep what is in view still when layout changes. It also says how far a box can scroll, and where a sticky node is.
//
// It writes each node's [tree.ScrollState] and nothing else. It reads the boxes that flow has placed, and marks a node
// for placing when its offset changes.
package scroll
