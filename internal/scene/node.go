package scene

import (
	"iter"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/style"
)

// Kind is a node's behaviour.
type Kind uint8

// The kinds of node.
const (
	Box Kind = iota
	Button
	Text
	Span
	BareText
	Image
	InlineImage
	Checkbox
	// DragSlider moves only by dragging, and does not round.
	DragSlider
	Slider
	SliderThumb
	SliderFill
	// KeySink takes every key, for a client that edits text itself.
	KeySink
	Field
	Portal
	Tooltip
)

// Type is a front end's name for a Kind. Nodes share it.
type Type struct {
	Name string
	Kind Kind
	// Internal marks the nodes that a front end composes a widget of. Its client does not know them, so dumps skip them.
	Internal bool
}

// ZeroID stands for a client's id 0, which here is a root's container.
const ZeroID = 1 << 52

// Node is one element or bare text. Its own links are the client's tree; those of its box leave out inline text and portals.
type Node struct {
	marks  marks
	kind   Kind
	state  style.State
	flags  Flag
	shown  *style.Computed
	rect   geom.Rect // the border box, in logical pixels from the viewport's corner
	reach  geom.Rect // all that the subtree may paint, after this node's transform
	text   *paragraph
	extras *extras

	parent, first, last, prev, next *Node

	root     *Root
	typ      *Type
	id       uint64
	entity   ecs.Entity
	handlers EventSet
	sheet    *style.Sheet
	player   *motion.Player
	content  string
	height   int32 // at least the levels below this node

	box layout.Node
}

// extras holds what few nodes have.
type extras struct {
	testID, navID, component string
	painter, dragKind        string
	dropKinds, hotkeys       []string
	bundles                  []string
	nav                      *Nav
	reported                 geom.Rect // the last layout event's

	image, backdrop *assets.Image
	natural, stated geom.Vec
	liveText        *LiveText
	bindings        []binding
	anchor          *anchor
	scroll          *scroller
	portal          *portal
	widget          *widget
	posed           *posed
}

type marks uint32

const (
	styleSelf marks = 1 << iota
	styleSubtree
	styleBelow
	childrenChanged
	placeSelf
	placeBelow

	displayed // attached, with no display: none at or above
	inert     // disabled, or below a node that is
	destroyed // it has no id or entity, though it may still play an exit
	exiting   // its exit animation is playing
	offstage  // its anchor has hidden it
	away      // offstage, or below a node that is
	hovered
	hasParts
	hasTooltip
	zOrdered // a child has had a zIndex
	laidOut  // it has had a layout event
	joined   // a bare text that its neighbour shows

	listedMoving
	listedBound
	listedAnchored
	listedReshaping
	listedGhost
	listedScrolling
	listedTooltip
	listedListener

	styleMarks = styleSelf | styleSubtree | styleBelow | childrenChanged
)

func (n *Node) is(m marks) bool { return n.marks&m != 0 }

func (n *Node) has(f Flag) bool { return n.flags&f != 0 }

func (n *Node) mark(m marks, on bool) { n.marks = with(n.marks, m, on) }

func with[T ~uint8 | ~uint16 | ~uint32 | ~uint64](set, bits T, on bool) T {
	if on {
		return set | bits
	}
	return set &^ bits
}

func (n *Node) scene() *Scene { return n.root.scene }

// more returns the extras, making them if need be.
func (n *Node) more() *extras {
	if n.extras == nil {
		n.extras = new(extras)
	}
	return n.extras
}

// noExtras is read-only.
var noExtras extras

// rare returns the extras for reading.
func (n *Node) rare() *extras {
	if n.extras == nil {
		return &noExtras
	}
	return n.extras
}

// active reports whether the node can take input.
func (n *Node) active() bool { return n.marks&(displayed|inert|destroyed) == displayed }

// within reports whether n is ancestor or lies below it. A nil n is within nothing.
func (n *Node) within(ancestor *Node) bool {
	return n.closest(func(p *Node) bool { return p == ancestor }) != nil
}

// closest returns the nearest node at or above n that matches, or nil.
func (n *Node) closest(matches func(*Node) bool) *Node {
	for ; n != nil; n = n.parent {
		if matches(n) {
			return n
		}
	}
	return nil
}

// visit calls enter on n and its descendants, in tree order, and skips those below a node for which it returns false.
func (n *Node) visit(enter func(*Node) bool) {
	if enter(n) {
		for c := n.first; c != nil; c = c.next {
			c.visit(enter)
		}
	}
}

// ID returns the client's id for the node. A root's container has 0.
func (n *Node) ID() uint64 { return n.id }

// Type returns the front end's name for the node's kind.
func (n *Node) Type() string { return n.typ.Name }

// Kind returns the node's behaviour.
func (n *Node) Kind() Kind { return n.kind }

// Root returns the tree that the node was made in.
func (n *Node) Root() *Root { return n.root }

// Entity returns the node's entity.
func (n *Node) Entity() ecs.Entity { return n.entity }

// TestID returns the node's testID prop.
func (n *Node) TestID() string { return n.rare().testID }

// Component returns the name of the React component that made the node. Only development builds send it.
func (n *Node) Component() string { return n.rare().component }

// Alive reports whether the node has not been destroyed.
func (n *Node) Alive() bool { return !n.is(destroyed) }

// Parent returns the node's parent, which may be the root's container, or nil.
func (n *Node) Parent() *Node { return n.parent }

// Children iterates over the children, without those that only stay to play an exit.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for c := n.first; c != nil; c = c.next {
			if c.Alive() && !yield(c) {
				return
			}
		}
	}
}

// State returns the states that the node's style sees.
func (n *Node) State() style.State { return n.styleState() }

// Style returns the style on screen. It is nil until the node is first displayed.
func (n *Node) Style() *style.Computed { return n.shown }

// Layout returns the node's box within its parent, with its border, padding and margin.
func (n *Node) Layout() layout.Box { return n.box.Box() }

// Rect returns the border box in logical pixels from the viewport's corner, or false if the node is not displayed.
func (n *Node) Rect() (geom.Rect, bool) {
	return n.rect, n.is(displayed) && !n.textOwner().is(away)
}

// nodeList is a set of nodes that a pass visits. A mark on each keeps it from being listed twice.
type nodeList struct {
	nodes []*Node
	mark  marks
}

func (l *nodeList) add(n *Node) {
	if !n.is(l.mark) {
		n.marks |= l.mark
		l.nodes = append(l.nodes, n)
	}
}

// sweep visits each node, those added meanwhile too, and keeps the ones for which keep returns true.
func (l *nodeList) sweep(keep func(*Node) bool) {
	kept := 0
	for i := 0; i < len(l.nodes); i++ {
		if n := l.nodes[i]; keep(n) {
			l.nodes[kept] = n
			kept++
		} else {
			n.marks &^= l.mark
		}
	}
	clear(l.nodes[kept:])
	l.nodes = l.nodes[:kept]
}
