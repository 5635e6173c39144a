package cmdbuf

import (
	"cmp"
	"strings"
)

// idLead is how far an id may run ahead of the count of nodes ever created.
const idLead = 1024

// Limits bound a [Tree]. A command past one is refused, as by any other rule.
type Limits struct {
	// Nodes limits the live nodes. Zero means 1,000,000.
	Nodes int
	// Depth limits the ancestors that an insertion may give a node. Zero means 1,024.
	Depth int
	// StringBytes limits one name, value or text. Zero means 1 MiB.
	StringBytes int
}

// Tree holds the nodes that a series of buffers describes. The zero Tree is empty. It is not safe for concurrent use.
type Tree struct {
	Limits Limits
	// Changed, if set, is called after each command that has an effect, with its node: for an insertion or removal,
	// the child. A style's name is in camel case, and one that is no layout style comes as SetPropStr. A destroyed
	// node is first removed from its parent, and still has its subtree.
	Changed func(Command, *Node)

	nodes   map[uint32]*Node
	root    *Node
	created uint64
}

// Root returns the node that is shown, or nil.
func (t *Tree) Root() *Node { return t.root }

// Node returns a live node, or nil.
func (t *Tree) Node(id uint32) *Node { return t.nodes[id] }

// Apply replays a buffer up to its first error, which is an [*Error]. The commands before that stay applied.
// The tree keeps no part of the buffer.
func (t *Tree) Apply(buffer string) (applied int, err error) {
	for command, err := range Decode(buffer) {
		if err != nil {
			return applied, err
		}
		if refusal := t.do(command); refusal != nil {
			refusal.Type, refusal.Offset, refusal.Op = Refused, command.Offset, command.Op
			return applied, refusal
		}
		applied++
	}
	return applied, nil
}

func (t *Tree) do(c Command) *Error {
	if limit := cmp.Or(t.Limits.StringBytes, 1<<20); max(len(c.Name), len(c.Text)) > limit {
		return &Error{Rule: StringTooLong, Node: c.ID, limit: limit}
	}
	node := t.nodes[c.ID]
	switch c.Op {
	case CreateNode:
		return t.create(c)
	case InsertChild:
		return t.insert(c, node)
	case DestroyNode:
		if node != nil {
			t.destroy(c, node)
		}
	case RemoveChild:
		if node != nil && node.parent != nil && node.parent.id == c.Parent {
			node.detach()
			t.changed(c, node)
		}
	case SetListener:
		if node != nil && node.kind != RawText && node.Listens(c.Name) != c.Bool {
			t.set(c, node)
		}
	default:
		if node == nil {
			return &Error{Rule: UnknownNode, Node: c.ID}
		}
		t.set(c, node)
	}
	return nil
}

func (t *Tree) changed(c Command, node *Node) {
	if t.Changed != nil {
		t.Changed(c, node)
	}
}

func (t *Tree) create(c Command) *Error {
	switch limit := cmp.Or(t.Limits.Nodes, 1_000_000); {
	case uint64(c.ID) > idLead+t.created:
		return &Error{Rule: IDOutOfRange, Node: c.ID}
	case t.nodes[c.ID] != nil:
		return &Error{Rule: DuplicateNode, Node: c.ID}
	case len(t.nodes) >= limit:
		return &Error{Rule: TooManyNodes, Node: c.ID, limit: limit}
	case t.nodes == nil:
		t.nodes = map[uint32]*Node{}
	}
	node := &Node{id: c.ID, kind: c.Kind}
	t.nodes[c.ID] = node
	t.created++
	t.changed(c, node)
	return nil
}

func (t *Tree) insert(c Command, child *Node) *Error {
	parent := t.nodes[c.Parent]
	if parent == nil {
		return &Error{Rule: UnknownNode, Node: c.Parent}
	}
	if child == nil {
		return &Error{Rule: UnknownNode, Node: c.ID}
	}
	limit := cmp.Or(t.Limits.Depth, 1024)
	for above, depth := parent, 1; above != nil; above, depth = above.parent, depth+1 {
		if above == child {
			return &Error{Rule: Cycle, Node: c.ID, Parent: c.Parent}
		}
		if depth > limit {
			return &Error{Rule: TooDeep, Node: c.ID, Parent: c.Parent, limit: limit}
		}
	}
	if child.parent != nil {
		return &Error{Rule: AlreadyAttached, Node: c.ID, Parent: c.Parent, Current: child.parent.id}
	}
	parent.insert(child, int(min(c.Index, uint32(parent.count))))
	t.changed(c, child)
	return nil
}

func (t *Tree) destroy(c Command, top *Node) {
	if parent := top.parent; parent != nil {
		top.detach()
		t.changed(Command{Offset: c.Offset, Op: RemoveChild, Parent: parent.id, ID: c.ID}, top)
	}
	for node := range top.Subtree() {
		delete(t.nodes, node.id)
		if node == t.root {
			t.root = nil
		}
	}
	t.changed(c, top)
}

func (t *Tree) set(c Command, node *Node) {
	if c.Op == SetStyle {
		if c.Name = camelCase(c.Name); !layoutStyles[c.Name] {
			c.Op = SetPropStr
		}
	}
	c.Text = strings.Clone(c.Text)
	switch {
	case c.Op == SetStyle && c.Text == "":
		delete(node.styles, c.Name)
	case c.Op == SetStyle:
		put(&node.styles, c.Name, c.Text)
	case c.Op == SetPropStr:
		node.setProp(c.Name, stringValue(c.Text))
	case c.Op == SetPropNum:
		node.setProp(c.Name, numberValue(c.Number))
	case c.Op == SetPropBool:
		node.setProp(c.Name, boolValue(c.Bool))
	case c.Op == SetPropNull:
		delete(node.props, c.Name)
	case c.Op == SetText:
		node.text = c.Text
	case c.Op == SetListener && c.Bool:
		put(&node.listeners, c.Name, struct{}{})
	case c.Op == SetListener:
		delete(node.listeners, c.Name)
	case c.Op == SetRoot:
		t.root = node
	}
	t.changed(c, node)
}
