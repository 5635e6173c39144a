package tree

import (
	"errors"
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/idmap"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Dialect holds what differs between the clients of a root. The zero value is what koromo's own clients expect.
// Set it before the root has nodes.
type Dialect struct {
	// UnheardEvents queues every event, and not only those that a handler waits for.
	UnheardEvents bool
	// WheelPerScroller sends a wheel event to each scrolling box that it reaches, in place of one that bubbles.
	WheelPerScroller bool
	// SeparateBareTexts gives each bare text a box of its own, where neighbours would share a line.
	SeparateBareTexts bool
	// BoxesOverText lays out the boxes in a text as it does those in any box, where they would sit in its lines.
	BoxesOverText bool
	// ArrowsFollowOrder lets an arrow go on in tree order where no control lies that way.
	ArrowsFollowOrder bool
	// ZeroAlias, unless it is 0, is the id of the node that the client calls 0.
	ZeroAlias uint64
}

// RootOptions describes a new root.
type RootOptions struct {
	// Sheet is the style of the container.
	Sheet *style.Sheet
	// Offscreen gives the root an image of its own, to which Scaling fits it.
	Offscreen bool
	Scaling   ui.Scaling
	// OnTop keeps the root above those without it.
	OnTop bool
}

// Root is one tree, with its own ids and its own paint list.
type Root struct {
	Forest  *Forest
	ID      string
	OnTop   bool
	Dialect Dialect
	// Container is the parent of the root's children.
	Container *Node
	Viewport  Viewport
	World     WorldState

	// Portals lists the displayed portals in the order in which they opened.
	Portals []*Node
	// Layers lists them from the bottom up. flow writes it.
	Layers []*Node
	// Lifts lists the nodes that are being dragged. interact writes it.
	Lifts []*Lift
	// list and PaintRecord are written by draw.
	list        paint.List
	PaintRecord any
	// Repaint lists the subtrees whose boxes or looks have changed since the last paint. flow adds to it.
	Repaint []*Node

	// NeedsPlace and NeedsPaint ask for placing and for a whole new list, and Resized for layout. Any part may set them.
	NeedsPlace, NeedsPaint, Resized bool

	nodes idmap.Map[*Node]
	// offscreen is nil for a root that shares the screen.
	offscreen *screen
}

// Lift is a node that is drawn above all else in its root, away from its place.
type Lift struct {
	Node *Node
	// Shift is how far, in the viewport's logical pixels.
	Shift geom.Vec
}

// AddRoot makes an empty tree above the others.
func (f *Forest) AddRoot(id string, options RootOptions) (*Root, error) {
	if id == "" {
		return nil, errors.New("a root's id must not be empty")
	}
	if f.Root(id) != nil {
		return nil, fmt.Errorf("the root %q exists already", id)
	}
	r := &Root{Forest: f, ID: id, OnTop: options.OnTop}
	r.Container = &Node{Root: r, Type: &Type{Name: "root"}, Sheet: options.Sheet, Marks: StyleSubtree}
	r.Container.Box.Owner = r.Container
	if options.Offscreen {
		r.offscreen = new(newScreen(options.Scaling))
	}
	r.fit()
	at := slices.IndexFunc(f.Roots, func(other *Root) bool { return other.OnTop })
	if at < 0 {
		at = len(f.Roots)
	}
	f.Roots = slices.Insert(f.Roots, at, r)
	return r, nil
}

// Root returns the tree with an id, or nil.
func (f *Forest) Root(id string) *Root {
	for _, r := range f.Roots {
		if r.ID == id {
			return r
		}
	}
	return nil
}

// AwaitsPaint reports whether the root's list is out of date.
func (r *Root) AwaitsPaint() bool { return r.NeedsPaint || len(r.Repaint) > 0 }

// Offscreen reports whether the game draws the root into an image of its own.
func (r *Root) Offscreen() bool { return r.offscreen != nil }

// Node returns the node with an id, or nil. It may be one that is [Despawned].
func (r *Root) Node(id uint64) *Node { return r.nodes.Get(id) }

// IDs lists the ids in use, in rising order.
func (r *Root) IDs() []uint64 { return slices.Collect(r.nodes.IDs()) }

// Report reports a fault in this root, naming the node if it exists.
func (r *Root) Report(diagnostic ui.Diagnostic) {
	diagnostic.Root = r.ID
	if n := r.Node(diagnostic.Node); n != nil {
		diagnostic.NodeName = n.Name()
	}
	r.Forest.Report(diagnostic)
}

// Reset destroys every node, attached or not, with no exit animations. It spares the spawned nodes that hang from the root.
func (r *Root) Reset() {
	for c := r.Container.First; c != nil; {
		next := c.Next
		if !c.Type.Spawned {
			c.Discard()
		}
		c = next
	}
	for id := range r.nodes.IDs() {
		r.Node(id).Discard()
	}
}

// Close destroys every node and takes the root out of the forest.
func (r *Root) Close() {
	// The container is never destroyed, so it must let go of the focus by other means.
	CloseToKeys(r)
	r.Reset()
	for r.Container.First != nil {
		r.Container.First.Discard()
	}
	r.Forest.Roots = slices.DeleteFunc(r.Forest.Roots, func(other *Root) bool { return other == r })
}

// List returns what the last paint pass has listed.
func (r *Root) List() *paint.List { return &r.list }
