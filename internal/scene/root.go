package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/internal/idmap"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Root is one tree, with its own ids and its own paint list.
type Root struct {
	// Native says that the client is koromo's own: it gets only the events that it handles, neighbouring bare texts
	// share a line, and arrows stop at the edge of a menu. Set it before the first node.
	Native bool
	// Commands says that the client writes command buffers, and so may use ZeroID.
	Commands bool
	// OnTop keeps the root above those without it.
	OnTop bool

	scene     *Scene
	id        string
	container *Node
	nodes     idmap.Map[*Node]
	// portals is in the order that they opened, and layers in that of painting.
	portals, layers []*Node
	// offscreen is nil for a root that shares the screen.
	offscreen *screen
	viewport  Viewport
	list      paint.List

	needsPlace, needsPaint, resized bool
}

// AddRoot makes an empty tree above the others.
func (s *Scene) AddRoot(id string, options ui.RootOptions) (*Root, error) {
	if id == "" {
		return nil, errors.New("a root's id must not be empty")
	}
	if s.Root(id) != nil {
		return nil, fmt.Errorf("the root %q exists already", id)
	}
	sheet := s.rootSheet
	if options.Style != "" {
		own, faults := style.Parse([]byte(options.Style))
		if len(faults) > 0 {
			return nil, fmt.Errorf("the style of the root %q: %w", id, errors.Join(faults...))
		}
		sheet = style.Merge(sheet, own)
	}
	r := &Root{scene: s, id: id}
	r.container = &Node{root: r, typ: &Type{Name: "root"}, sheet: sheet, marks: styleSubtree}
	r.container.box.Owner = r.container
	if options.Offscreen {
		r.offscreen = new(newScreen(options.Scaling))
	}
	r.fit()
	at := slices.IndexFunc(s.roots, func(other *Root) bool { return other.OnTop })
	if at < 0 {
		at = len(s.roots)
	}
	s.roots = slices.Insert(s.roots, at, r)
	return r, nil
}

// Root returns the tree with an id, or nil.
func (s *Scene) Root(id string) *Root {
	for _, r := range s.roots {
		if r.id == id {
			return r
		}
	}
	return nil
}

// Roots lists the trees from the bottom up. The caller must not change the list.
func (s *Scene) Roots() []*Root { return s.roots }

// ID returns the root's name.
func (r *Root) ID() string { return r.id }

// Offscreen reports whether the game draws the root into an image of its own.
func (r *Root) Offscreen() bool { return r.offscreen != nil }

// List returns what the last paint pass listed.
func (r *Root) List() *paint.List { return &r.list }

// Container returns the parent of the root's children.
func (r *Root) Container() *Node { return r.container }

// Node returns the node with an id, or nil.
func (r *Root) Node(id uint64) *Node { return r.nodes.Get(id) }

// IDs lists the ids in use, in rising order.
func (r *Root) IDs() []uint64 { return slices.Collect(r.nodes.IDs()) }

// Report reports a fault in this root, naming the node if it exists.
func (r *Root) Report(diagnostic ui.Diagnostic) {
	if diagnostic.Root = r.id; r.Node(diagnostic.Node) != nil {
		diagnostic.NodeName = r.Node(diagnostic.Node).Name()
	}
	r.scene.Report(diagnostic)
}

// Reset destroys every node, attached or not, with no exit animations.
func (r *Root) Reset() {
	for r.container.first != nil {
		r.container.first.Discard()
	}
	for id := range r.nodes.IDs() {
		r.Node(id).Discard()
	}
}

// Close destroys every node and takes the root out of the scene.
func (r *Root) Close() {
	r.Reset()
	r.scene.roots = slices.DeleteFunc(r.scene.roots, func(other *Root) bool { return other == r })
}
