// Package widgets holds the nodes that react in every frame, each as a [tree.Behavior] in a file of its own.
//
// A widget keeps its own state, and changes its own node and that node's parts. It reaches the passes only through the
// interfaces that tree, flow, draw and interact declare, and none of those packages knows of any widget.
//
// The table in internal/protocol lists the classes of node, and names each widget's constructor.
package widgets
