package tree

import (
	"fmt"
	"iter"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Kind is how a node takes part in layout.
type Kind uint8

// The kinds of node.
const (
	Box Kind = iota
	Text
	Span
	BareText
	Image
	InlineImage
	// Portal is laid out apart from its parent, on the top layer.
	Portal
	// Vector is an outermost <svg>, and Shape an element inside one.
	Vector
	Shape
)

// Type is what the nodes of one sort share.
type Type struct {
	// Name is the front end's.
	Name string
	Kind Kind
	// Role is empty unless the node is a control, which takes the focus and stops the pointer.
	Role ui.Role
	// New, if set, makes each node's behaviour.
	New func(*Node) Behavior
	// Internal marks the nodes that a front end composes a widget of. Its client does not know them, so dumps skip them.
	Internal bool
	// Spawned marks the nodes that the game has made from entities. They have no ids, and no client knows of them.
	Spawned bool
}

// Node is one element or bare text. Its own links are the client's tree; those of its Box leave out inline text and portals.
type Node struct {
	// The fields that painting reads of every node come first, to share a cache line.

	Marks  Mark
	listed uint16
	Kind   Kind
	State  style.State
	// Style is the one on screen, and nil until the node is first displayed. flow writes it.
	Style *style.Computed
	// Rect is the border box, in logical pixels from the viewport's corner, before transforms. flow writes it.
	Rect geom.Rect
	// Reach bounds all that the subtree may paint, after this node's own transform. flow writes it.
	Reach geom.Rect
	// Paragraph is nil unless the node shows text of its own. flow writes it.
	Paragraph *Paragraph
	Extras    *Extras

	Parent, First, Last, Prev, Next *Node

	Root *Root
	Type *Type
	// ID is the client's. A root's container and a spawned node have 0.
	ID uint64
	// Entity is written by entities.
	Entity   ecs.Entity
	Handlers EventSet
	Sheet    *style.Sheet
	// Player is nil unless the node's style moves. flow writes it.
	Player *motion.Player
	// Content is a text's own words, or an image's source.
	Content string
	Flags   Flag
	// height is at least the number of levels below this node.
	height int32

	// Box is written by flow.
	Box layout.Node
}

// Has reports whether any of some boolean props is set.
func (n *Node) Has(flags Flag) bool { return n.Flags&flags != 0 }

// Forest returns the forest that the node was made in.
func (n *Node) Forest() *Forest { return n.Root.Forest }

// Alive reports whether the node has not been destroyed.
func (n *Node) Alive() bool { return !n.Is(Destroyed) }

// Active reports whether the node can take input.
func (n *Node) Active() bool { return n.Marks&(Displayed|Inert|Destroyed) == Displayed }

// Shown reports whether the node is displayed, and no anchor has hidden it.
func (n *Node) Shown() bool { return n.Is(Displayed) && !n.TextOwner().Is(InHiddenAnchor) }

// IsControl reports whether the node is a widget, or has asked to act as one.
func (n *Node) IsControl() bool {
	return n.Type.Role != "" || n.Has(Focusable) || n.ReadExtras().DragKind != ""
}

// IsImage reports whether the node's content is a picture.
func (n *Node) IsImage() bool { return n.Kind == Image || n.Kind == InlineImage }

// TestID returns the node's testID prop.
func (n *Node) TestID() string { return n.ReadExtras().TestID }

// Name returns the node's type, with its testID and its component if it has them.
func (n *Node) Name() string {
	name := n.Type.Name
	if id := n.TestID(); id != "" {
		name += " #" + id
	}
	if component := n.ReadExtras().Component; component != "" {
		name += fmt.Sprintf(" in <%s>", component)
	}
	return name
}

// Children iterates over the children, without those that only stay to play an exit.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for c := n.First; c != nil; c = c.Next {
			if c.Alive() && !yield(c) {
				return
			}
		}
	}
}

// Visit calls enter on n and its descendants, in tree order, and skips those below a node for which it returns false.
func (n *Node) Visit(enter func(*Node) bool) {
	if !enter(n) {
		return
	}
	for c := n.First; c != nil; c = c.Next {
		c.Visit(enter)
	}
}

// Within reports whether n is ancestor or lies below it. A nil n is within nothing.
func (n *Node) Within(ancestor *Node) bool {
	return n.Closest(func(p *Node) bool { return p == ancestor }) != nil
}

// Closest returns the nearest node at or above n that matches, or nil. n may be nil.
func (n *Node) Closest(matches func(*Node) bool) *Node {
	for ; n != nil; n = n.Parent {
		if matches(n) {
			return n
		}
	}
	return nil
}

// ParentInLayer returns the parent, or nil for a portal, which shares no hover, press or scrolling with its own.
func (n *Node) ParentInLayer() *Node {
	if n.Kind == Portal {
		return nil
	}
	return n.Parent
}

// ClosestInLayer is Closest, up to and including a portal.
func (n *Node) ClosestInLayer(matches func(*Node) bool) *Node {
	for ; n != nil; n = n.ParentInLayer() {
		if matches(n) {
			return n
		}
	}
	return nil
}

// OwnerOf returns the node of a layout box, or nil for none.
func OwnerOf(box *layout.Node) *Node {
	if box == nil {
		return nil
	}
	return box.Owner.(*Node)
}

// BoxParent returns the node whose box holds n's. It is nil for a container, a portal and an inline node.
func (n *Node) BoxParent() *Node { return OwnerOf(n.Box.Parent()) }
