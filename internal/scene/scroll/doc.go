// Package scroll moves the content of boxes: by a player's hand, by a glide or a fling, and to bring a node into view.
//
// It writes each node's [tree.ScrollState] and nothing else. It reads the boxes that flow has placed, and marks a node
// for placing when its offset changes.
package scroll
