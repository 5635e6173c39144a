// Package svg draws SVG: from files, and from the elements that a UI builds.
//
// Both become a tree of [Element], which a [Drawing] measures, rasterises at any scale and hit tests. It never reads
// another file or a network. docs/vectors.md lists what is drawn.
package svg
