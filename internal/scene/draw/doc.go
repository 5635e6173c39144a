// Package draw turns placed trees into paint lists.
//
// It reads styles, boxes and paragraphs, and writes each root's List and nothing else. It knows nothing of input: a
// node that is being dragged reaches it as a [tree.Lift]. A widget draws its own content through [Content].
//
// A root that needs painting gets a whole new list. Subtrees that lie out of view are skipped.
package draw
