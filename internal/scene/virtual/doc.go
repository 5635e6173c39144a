// Package virtual lays out the lists of which only the items in view have nodes.
//
// Such a list is a box that scrolls, its one child with a [tree.ListShape], and in that a cell for each mounted item.
// Layout sizes each cell at the list's start. This package measures the cells, gives each its place along the list,
// keeps what is in view still, and tells the client which items to mount. All of that takes effect in the tick of the
// change, so a slow client can leave a gap but never makes the list jump. Places are in double precision.
//
// After each layout flow calls [Measure], lays out again for as long as that asks, and calls [Scroll]. Once all is
// placed it calls [Report].
package virtual
