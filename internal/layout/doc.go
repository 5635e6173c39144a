// Package layout computes CSS flexbox, grid and block layout as Chromium does.
//
// A parent sees each child as an item, resolves the child's size properties into a frame, and then asks
// up to three things of the child's content: its min-content and max-content widths, its height in that
// frame, and last to arrange its own children there. The first two are pure and cached; only the last
// writes boxes. A node whose content nobody asked about is a relayout boundary: changes inside it stay inside.
// So do changes of a Measurer inside a node whose answers come out the same.
//
// Comments such as "Flexbox 9.7" name sections of the CSS specifications.
package layout
