package tree

import (
	"maps"

	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/internal/text"
)

// VectorState is the element of a node that is an <svg>, or lies in one.
type VectorState struct {
	// Element has the node as its Owner. flow writes its style and its children.
	Element svg.Element

	// Words is what a bare text in a <text> was last shaped from. flow writes it.
	Words WordsSource

	// The rest counts only on the outermost <svg>, and flow writes it.

	// Drawing is nil until the node is displayed, and if it is past a limit.
	Drawing *svg.Drawing
	// Version changes whenever the drawing looks different.
	Version int
	// Ringed lists the shapes that have an outline.
	Ringed []*Node

	// Stale says that the element's attributes have changed since flow last saw them.
	Stale      bool
	attributes map[string]string
}

// WordsSource is all that the shape of some words in an <svg> depends on.
type WordsSource struct {
	Text      string
	Font      text.Style
	Direction text.Direction
	// Fonts is the library's generation.
	Fonts uint32
}

// IsVector reports whether the node is an <svg>, or an element of one.
func IsVector(n *Node) bool { return n.Kind == Vector || n.Kind == Shape }

// ShapeNode returns the node of an element, or nil for none.
func ShapeNode(e *svg.Element) *Node {
	if e == nil {
		return nil
	}
	return e.Owner.(*Node)
}

func newVectorState(n *Node) *VectorState {
	state := &VectorState{Element: svg.Element{Tag: "g", Owner: n}, Stale: true}
	if n.Kind == Vector {
		state.Element.Tag = "svg"
		state.Element.Typeset = true
	}
	return state
}

func setAttributes(n *Node, attributes map[string]string) {
	state := n.ReadExtras().Vector
	if state == nil || maps.Equal(attributes, state.attributes) {
		return
	}
	state.attributes = attributes
	state.Stale = true
	state.Element.SetAttributes(attributes)
	n.MarkText()
}

func setTag(n *Node, tag string) {
	if n.Kind == Shape && tag != "" {
		n.Extras.Vector.Element.Tag = tag
		n.Extras.Vector.Stale = true
		n.MarkText()
	}
}
