// Package cmdhost shows a command buffer's tree in a scene.
//
// Each node of the buffer has one node of the scene. A kind that the scene has no widget for is composed of further
// nodes, its parts, which the script never sees. Commands and input mark a view, and marked views are drawn together.
package cmdhost

import (
	"image"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

// zeroID stands for a buffer's id 0, which in a root is the container's.
const zeroID = 1 << 52

// GameView makes the picture of a kind that the game shows itself. An empty size means that the node has gone.
type GameView func(node *cmdbuf.Node, size image.Point) image.Image

// Event is what a script listens for.
type Event struct {
	ID      uint32
	Name    string
	Payload map[string]any
	// Coalesces says that a newer event of this name makes this one needless.
	Coalesces bool
}

// Host is one root's tree.
type Host struct {
	scene     *scene.Scene
	root      *tree.Root
	gameViews map[cmdbuf.Kind]GameView
	tree      cmdbuf.Tree
	now       time.Duration

	views    map[*cmdbuf.Node]*view
	parts    map[*tree.Node]*part // each view's own node too
	shown    *view
	lastPart uint64
	types    map[typeKey]*tree.Type
	sheets   sheets
	icons    map[string]bool

	dirty, loading, echoing []*view
	events                  []Event
	gestures
}

// New takes over a root. The map of the game's views may change later.
func New(s *scene.Scene, root *tree.Root, gameViews map[cmdbuf.Kind]GameView) *Host {
	limits := s.Limits
	h := &Host{
		scene: s, root: root, gameViews: gameViews, lastPart: 1 << 32,
		views: map[*cmdbuf.Node]*view{}, parts: map[*tree.Node]*part{},
		types: map[typeKey]*tree.Type{}, icons: map[string]bool{},
	}
	h.tree.Limits = cmdbuf.Limits{Nodes: limits.Nodes, Depth: limits.Depth, StringBytes: limits.StringBytes}
	h.tree.Changed = h.changed
	root.Dialect = tree.Dialect{ZeroAlias: zeroID, BoxesOverText: true}
	return h
}

// Apply replays a buffer. An error is reported, and the commands before it stay applied.
func (h *Host) Apply(buffer string) {
	if _, err := h.tree.Apply(buffer); err != nil {
		h.root.Report(ui.Diagnostic{Severity: ui.Error, Message: err.Error()})
	}
	h.drawMarked()
}

// Close lets go of the game's views. The root's nodes are the caller's to free.
func (h *Host) Close() {
	for _, v := range h.views {
		v.releasePicture()
	}
	h.root.Dialect.ZeroAlias = 0
}

// Exchange takes the scene's events for this root, and returns those for the script, which last until the next call.
// answered says that the script has dealt with all earlier ones, and that its buffers have been applied.
func (h *Host) Exchange(now time.Duration, input []tree.Event, answered bool) []Event {
	h.now = now
	if answered {
		for _, v := range h.echoing {
			v.unanswered = nil
		}
		h.echoing = nil
	}
	for i := range input {
		h.handle(&input[i])
	}
	h.followTouches()
	h.loading = slices.DeleteFunc(h.loading, (*view).announceImage)
	h.drawMarked()
	events := h.events
	h.events = h.events[:0]
	return events
}

func (h *Host) changed(c cmdbuf.Command, node *cmdbuf.Node) {
	v := h.views[node]
	switch c.Op {
	case cmdbuf.CreateNode:
		h.create(node)
	case cmdbuf.DestroyNode:
		for gone := range node.Subtree() {
			h.destroy(h.views[gone])
		}
	case cmdbuf.InsertChild:
		if node.Parent().Kind() == cmdbuf.StackView {
			v.fillParent()
		}
		h.place(v)
		h.markTexts(node.Parent())
	case cmdbuf.RemoveChild:
		h.place(v)
		h.removeFromTexts(node, h.tree.Node(c.Parent))
	case cmdbuf.SetRoot:
		old := h.shown
		if h.shown = v; old != nil {
			h.place(old)
		}
		h.place(v)
	case cmdbuf.SetStyle:
		v.setStyle(c.Name, c.Text)
	case cmdbuf.SetText:
		v.mark()
		h.markTexts(node)
	case cmdbuf.SetListener:
		if v.mark(); c.Name == "safeArea" {
			v.emit("safeArea", fields{"top": 0, "right": 0, "bottom": 0, "left": 0})
		}
	default:
		v.propChanged(c.Name)
	}
}

func (h *Host) create(node *cmdbuf.Node) {
	v := &view{host: h, wire: node, kind: behaviourOf(node.Kind())}
	id := uint64(node.ID())
	if id == 0 {
		id = zeroID
	}
	h.views[node] = v
	h.attach(&v.part, v, id, typeKey{name: node.Kind().String(), class: v.kind.is})
	v.holder = &v.part
	if v.takeValue(); v.kind.children == inHolder {
		v.draw()
	}
	v.mark()
}

func (h *Host) destroy(v *view) {
	if v == h.shown {
		h.shown = nil
	}
	v.gone = true
	v.releasePicture()
	h.discard(&v.part)
	v.dropParts(0)
	delete(h.views, v.wire)
}

// place puts a view's node where the tree has it. The root is shown on its own, even if it has a parent.
func (h *Host) place(v *view) {
	v.mark()
	switch parent := h.views[v.wire.Parent()]; {
	case !v.alive():
	case v == h.shown:
		v.insertInto(h.root.Container, nil)
	case parent == nil || !parent.holder.alive():
		v.node.Detach()
	default:
		var before *tree.Node
		for next := v.wire.Next(); next != nil && before == nil; next = next.Next() {
			if sibling := h.views[next]; sibling != h.shown && sibling.alive() {
				before = sibling.node
			}
		}
		v.insertInto(parent.holder.node, before)
	}
}

// markTexts marks the Text nodes that show what lies at or below a node, and reports whether there are any.
func (h *Host) markTexts(node *cmdbuf.Node) (found bool) {
	for depth := h.tree.Limits.Depth; node != nil && depth >= 0; node, depth = node.Parent(), depth-1 {
		if node.Kind() == cmdbuf.Text {
			h.views[node].mark()
			found = true
		}
	}
	return found
}

// removeFromTexts also marks the Text nodes that were inside another, and may now show their own words.
func (h *Host) removeFromTexts(node, parent *cmdbuf.Node) {
	if !h.markTexts(parent) {
		return
	}
	for inner := range node.Subtree() {
		if inner.Kind() == cmdbuf.Text {
			h.views[inner].mark()
		}
	}
}

func (h *Host) drawMarked() {
	for _, v := range h.dirty {
		if v.dirty = false; !v.gone {
			v.draw()
		}
	}
	clear(h.dirty)
	h.dirty = h.dirty[:0]
}
